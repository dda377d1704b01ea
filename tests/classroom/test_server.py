"""The real server, on loopback: what a pupil cannot do, and what no failure loses."""

import asyncio
import json
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from random import Random
from types import SimpleNamespace

import psutil
import pytest
import websocket

import cardlib
from cardlib.classroom import roster
from cardlib.classroom.opening import open_class
from cardlib.hosts.server import connections, line
from cardlib.hosts.server.app import addresses
from cardlib.hosts.server.gate import TRIES
from cardlib.hosts.server.switchboard import Farewell
from cardlib.lessons.reader import built_in
from cardlib.publish import servers
from tests.support.harness import wait_until
from tests.support.wire import ClassServer, Wire

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("class-server")]

HEARTS = cardlib.GAMES["hearts"]
STEP = built_in(HEARTS).steps[0]


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    """A full class of two, who have done a step and begun a game of Hearts."""
    with ClassServer(tmp_path_factory.mktemp("class"), "--pupils", "2") as server:
        teacher = Wire(server).open(server.teachers_link)
        pupils = [Wire(server).open("/", code=server.setting("code"), nickname=name) for name in ("Ann", "<i>Bo")]
        teacher.pick_from("course", "Hearts")
        teacher.click("send")
        pupils[0].until(lambda: pupils[0].page["inner"])
        pupils[0].answer(STEP, STEP.solution)
        for wire in (teacher, *pupils):
            wire.heard.clear()
        teacher.click("tab:tables")
        teacher.pick_from("pace", "Fast")
        teacher.click("form")
        yield server, teacher, pupils
        for wire in (teacher, *pupils):
            wire.close()
        assert "Traceback" not in server.log()


def moves(server):
    return server.read("SELECT seat, text FROM entries WHERE kind = 'move' ORDER BY number")


def one_move(pupils, slip=False):
    """Whichever pupil's turn comes first plays. Returns them, with the card."""
    for pupil in pupils:
        pupil.look()  # a sign of life, so that no bot stands in
    wait_until(lambda: any("hint" in pupil.keys and not pupil.frame.get("heading") for pupil in pupils), what="a turn")
    pupil = next(pupil for pupil in pupils if "hint" in pupil.keys)
    for barred in [card for card in pupil.frame["felt"]["hand"] if card["dim"] and slip][:2]:
        pupil.press(barred["key"])
    card = next(card["card"] for card in pupil.frame["felt"]["hand"] if not card["dim"])
    pupil.press(f"hand:{card}")
    assert card not in pupil.hand
    return pupil, card


def test_it_says_where_it_serves(lesson):
    server, *_ = lesson
    assert f"to this computer alone at {server.url}" in server.log()
    listening = psutil.Process(server.process.pid).net_connections()
    assert not psutil.Process(server.process.pid).children()
    assert {each.laddr.ip for each in listening if each.status == "LISTEN"} == {"127.0.0.1"}
    assert {address.startswith("169.254") or address == "0.0.0.0" for address in addresses("0.0.0.0")} == {False}


def test_no_hidden_card_is_in_a_pupils_traffic(lesson):
    server, teacher, pupils = lesson
    screen = Wire(server, teacher.cookies).open("/projector")
    while not (missed := server.read("SELECT rule FROM slips WHERE at_table")):
        one_move(pupils, slip=True)
    one_move(pupils), teacher.greet()
    for key in ("stuck", "missed"):  # the button is disabled, and its key does nothing
        teacher.send({"key": f"page:{key}:{missed[0][0]}"})
    screen.greet().close()
    for pupil in pupils:
        for key in ("hint", "panel:log", "panel:recap", "panel:sheet", "panel:settings", "save", "review", "undo"):
            pupil.send({"key": key, "token": pupil.frame["token"]})
        pupil.send({"key": "progress:save", "device": "d" * 16, "visit": "v"})
        pupil.greet()
    ((record,),), played = server.read("SELECT record FROM tables"), {card for _, card in moves(server)}
    game = cardlib.load(record)
    for wire, seat in [
        *((pupil, pupil.frame["felt"]["seats"][0]["seat"]) for pupil in pupils),
        (teacher, None),
        (screen, None),
    ]:
        traffic = "".join(wire.heard)
        hidden = {card for other in range(4) if other != seat for card in game.view(other).hand} - played
        forms = [form for card in hidden for form in (f'"{card}"', f":{card}", card.label)]
        forms = [form for form in forms if not any(form in rule.text() for rule in HEARTS.rules.values())]
        assert len(forms) > len(hidden) > 20
        assert [form for form in forms if re.search(re.escape(form) + r"(?!\w)", traffic)] == []
        assert seat is None or [f'"{card}"' in traffic for card in game.view(seat).hand] == [True] * 13
        kinds = {json.loads(text)["kind"] for text in wire.heard}
        assert kinds & {"page", "fault"} == {"page"}
        assert json.loads(record)["seed"] not in traffic


def test_a_second_server_is_refused_and_told_where_the_first_is(lesson):
    server, *_ = lesson
    second = subprocess.run(server.command, capture_output=True, text=True, env=server.env)
    assert (second.returncode, "Traceback" in second.stderr) == (2, False)
    assert f"already running at {server.url}" in second.stderr


@pytest.mark.parametrize(
    ("message", "code"),
    [("[", 1007), ("[" * 50_000, 1007), ("7", 1007), (" " * line.LARGEST_MESSAGE + "{}", 1009)],
    ids=["broken", "deep", "no object", "long"],
)
def test_a_message_that_is_none_closes_its_socket_alone(lesson, message, code):
    _, _, (pupil, other) = lesson
    pupil.socket.send(message)
    pupil.until(lambda: pupil.closed == code)
    other.look()
    assert pupil.greet().hand


def test_a_file_past_the_limit_is_refused_before_it_is_read(lesson):
    _, _, (pupil, _) = lesson
    pupil.socket.sock.sendall(b"\x82\xff" + (line.LARGEST_FILE + 1).to_bytes(8) + b"mask")
    pupil.until(lambda: pupil.closed == 1009)
    pupil.greet()


def test_a_flood_waits_its_turn_and_others_do_not(lesson):
    _, _, (flood, other) = lesson
    flood.heard.clear()
    began = time.monotonic()
    for _ in range(2000):
        flood.tell({"key": "beat"})
    other.look()
    flood.until(lambda: len(flood.heard) > line.BURST / 2)
    assert len(flood.heard) <= line.BURST + 5 + line.RATE * (time.monotonic() - began) < 2000
    flood.greet()


@pytest.mark.parametrize(("parsing", "answering"), [(0.04, 0), (0, 0.04), (0.02, 0.02)])
def test_a_socket_pays_for_the_time_taken_to_parse_and_to_answer(monkeypatch, parsing, answering):
    clock = iter([100, 100 + parsing, 101])
    monkeypatch.setattr(line, "time", SimpleNamespace(monotonic=clock.__next__))
    inbox = SimpleNamespace(put=lambda window, fields, done: done(answering))
    end = SimpleNamespace(_read=json.loads, _file=None, _leaving=None, settings={"inbox": inbox})
    end._window = SimpleNamespace(line=end, paid_until=100)
    with ThreadPoolExecutor() as pool:  # a browser test may have left a loop running on this thread
        pool.submit(asyncio.run, line.Socket.on_message(end, '{"key": "beat"}')).result()
    assert end._window.paid_until == pytest.approx(100 + 0.04 / line.SHARE)


def test_a_pupil_reaches_nothing_of_the_teachers_or_of_anybody_elses(lesson):
    server, teacher, (pupil, _) = lesson
    for path in (
        "/teacher",
        "/projector",
        "/teacher/class.csv",
        "/teacher/key/guess",
        "/teacher/paper/hearts/key",
        "/teacher/summary",
    ):
        assert pupil.get(path)[0] == 403, path
    closed = ("/api/kernels", "/voila/tree", "/voila/render/teacher-en.ipynb", "/voila/files/teacher-en.ipynb")
    for path in (*closed, "/voila/api/contents", "/api/contents", "/login", "/voila/static/../../class.sqlite"):
        assert pupil.get(path)[0] in (403, 404), path
    assert "Class code" in Wire(server).get("/pupil")[1]
    intruder = Wire(server, pupil.cookies)
    for address in (teacher.line, teacher.line.replace("teacher", "projector"), pupil.line + "0"):
        intruder.connect(address)
        intruder.until(lambda: intruder.closed == Farewell.RELOAD)
    for origin in ("http://example.invalid", "http://127.0.0.1:1", "null"):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            intruder.connect(pupil.line, origin=origin)
    assert intruder.heard == []
    pupil.look(), teacher.look()
    assert server.setting("key") not in pupil.html + "".join(pupil.heard)
    assert teacher.get("/teacher/class.csv")[1].count("\n") == 3
    assert "学んだこと（2人）" in teacher.get("/teacher/summary?lang=ja")[1]


def test_past_the_limit_a_visitor_gets_a_polite_page_and_the_class_goes_on(lesson):
    server, _, pupils = lesson
    status, page = Wire(server).get("/", code=server.setting("code"), nickname="Cy")
    assert (status, "Sorry, this class is full" in page) == (503, True)
    _, card = one_move(pupils)
    assert card in [text for _, text in moves(server)]


def test_wrong_codes_are_rate_limited_and_what_was_typed_stays_text(lesson):
    server, _, (pupil, _) = lesson
    answers = [Wire(server).get("/", code='"><x>', nickname="<script>") for _ in range(TRIES + 1)]
    assert [status for status, _ in answers] == [403] * TRIES + [429]
    assert {("&lt;script&gt;" in page, "<script>" in page, "<x>" in page) for _, page in answers} == {
        (True, False, False)
    }
    pupil.open("/")  # those who are in are not held up


def everyone(wires, action):
    with ThreadPoolExecutor(len(wires)) as pool:
        return list(pool.map(action, wires))


def join(server, names):
    return everyone(names, lambda name: Wire(server).open("/", code=server.setting("code"), nickname=name))


def play_until_cut_off(pupil):
    with suppress(OSError, websocket.WebSocketException):
        while True:
            pupil.until(lambda: "hint" in pupil.keys)
            pupil.press(next(card["key"] for card in pupil.frame["felt"]["hand"] if not card["dim"]))


def cards_played(wire):
    tables = (frame["inner"] for frame in map(json.loads, wire.heard) if frame.get("inner"))
    return {face["card"] for table in tables for seat in table["felt"]["seats"] for face in seat["played"]}


def test_killed_at_random_moments_it_loses_nothing_seen_and_everyone_comes_back_at_once(tmp_path):
    rng, names = Random(16), [f"p{number}" for number in range(11)]
    with ThreadPoolExecutor(len(names)) as pool, ClassServer(tmp_path) as server:
        teacher, pupils = Wire(server).open(server.teachers_link), join(server, names)
        teacher.pick_from("course", "Hearts")
        teacher.click("tab:tables")
        teacher.pick_from("pace", "Fast")
        teacher.click("form")
        everyone(pupils, Wire.greet)
        sql = "SELECT at_table, seat FROM seats JOIN pupils ON pupil = id WHERE nickname = ?"
        seats = [server.read(sql, name)[0] for name in names]
        dealt = [set(pupil.hand) for pupil in pupils]
        for stay in (0, 1.5) * 4:  # as the cards fall, or as the trick is taken
            playing = [pool.submit(play_until_cut_off, pupil) for pupil in pupils]
            time.sleep(stay + rng.uniform(0, 0.1))
            server.kill()
            assert [each.result() for each in playing] == [None] * len(pupils)
            seen = [cards_played(pupil) for pupil in pupils]
            server.__enter__()
            kept = server.read("SELECT at_table, seat, text FROM entries WHERE kind = 'move'")
            everyone([teacher, *pupils], Wire.greet)
            for pupil, (table, seat), cards, hand in zip(pupils, seats, seen, dealt, strict=True):
                assert cards <= {card for at, _, card in kept if at == table}
                assert pupil.frame["felt"]["seats"][0]["seat"] == seat
                assert set(pupil.hand) == hand - {card for *place, card in kept if place == [table, seat]}
        for wire in (teacher, *pupils):
            wire.close()
        assert len(kept) > len(names)
        assert server.read("SELECT * FROM entries JOIN seats USING (at_table, seat) WHERE by_bot AND pupil") == []
        assert "Traceback" not in server.log()


def test_at_a_limit_of_open_files_that_cannot_be_raised_the_class_is_full_and_plays_on(tmp_path):
    room = 4
    limit = room + connections.FOR_PAGES + connections.OWN_FILES
    with ClassServer(tmp_path, ulimit=f"-n {limit}") as server, ExitStack() as stack:
        teacher, pupils = Wire(server).open(server.teachers_link), join(server, "abcd")
        status, page = Wire(server).get("/", code=server.setting("code"), nickname="e")
        assert (status, "this class is full" in page) == (503, True)
        for _ in range(2 * limit):  # as browsers open them before they need them
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        teacher.pick_from("course", "Hearts")
        teacher.click("tab:tables")
        teacher.click("form")
        assert one_move(pupils)[1] == moves(server)[0][1]
        stack.close()
        pupils[0].close()
        wait_until(lambda: Wire(server).get("/", code=server.setting("code"), nickname="e")[0] == 200)
        for wire in (teacher, *pupils):
            wire.close()
        assert "Traceback" not in server.log()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP])
def test_it_raises_a_low_limit_and_ends_well_at_ctrl_c_or_the_closing_of_its_terminal(tmp_path, ending):
    with ClassServer(tmp_path, ulimit="-Sn 256") as server:
        (pupil,) = join(server, ["Ann"])
        assert not psutil.LINUX or psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 2 * 200
        server.process.send_signal(ending)
        assert (server.process.wait(20), "Traceback" in server.log()) == (0, False)
        pupil.close()
    with closing(open_class(shutil.copyfile(server.file, tmp_path / "copy.sqlite"))) as copy:
        assert [each.nickname for each in roster.pupils(copy)] == ["Ann"]


def test_on_windows_there_are_no_more_connections_than_select_takes(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "resource", None)
        patch.setattr(sys, "platform", "win32")
        most = connections.most_connections()
    assert 200 + connections.FOR_PAGES < most < 512


def test_a_port_that_answers_is_taken_even_where_it_could_be_bound_as_on_macos(monkeypatch):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        taken, bind = other.getsockname()[1], socket.create_server
        monkeypatch.setattr(socket, "create_server", lambda address, family: bind(address, reuse_port=True))
        with pytest.raises(cardlib.SetupError, match=str(taken)):
            servers.free_port(taken)
    assert servers.free_port(None, usual=taken) == taken


def test_an_address_that_is_not_ours_is_an_error_and_no_traceback(tmp_path):
    command = [sys.executable, "-m", "cardlib", "class", "--host", "a" * 70, "--data", tmp_path / "class.sqlite"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "Check --host" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
