"""The real server, on loopback: what a pupil cannot do, and what no failure loses."""

import json
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import websocket

import cardlib
from cardlib.classroom import roster
from cardlib.classroom.opening import open_class
from cardlib.hosts.server.app import addresses, allow_open_files
from cardlib.hosts.server.gate import TRIES
from cardlib.lessons.reader import built_in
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
        assert "Traceback" not in server.log()


def moves(server):
    return server.read("SELECT seat, text FROM entries WHERE kind = 'move' ORDER BY number")


def one_move(pupils):
    """Whichever pupil's turn comes first plays. Returns them, with the card."""
    for pupil in pupils:
        pupil.look()  # a sign of life, so that no bot stands in
    wait_until(lambda: any("hint" in pupil.keys and not pupil.frame.get("heading") for pupil in pupils), what="a turn")
    pupil = next(pupil for pupil in pupils if "hint" in pupil.keys)
    card = next(card["card"] for card in pupil.frame["felt"]["hand"] if not card["dim"])
    pupil.press(f"hand:{card}")
    assert card not in pupil.hand
    return pupil, card


def kernel_process(server, wire):
    return next(process for process in server.kernels() if wire.kernel in " ".join(process.cmdline()))


def test_it_says_where_it_serves(lesson):
    server, *_ = lesson
    assert f"to this computer alone at {server.url}" in server.log()
    listening = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in listening if each.status == "LISTEN"} == {"127.0.0.1"}
    assert {address.startswith("169.254") or address == "0.0.0.0" for address in addresses("0.0.0.0")} == {False}


def test_no_hidden_card_is_in_a_pupils_traffic(lesson):
    server, teacher, pupils = lesson
    for _ in range(3):
        one_move(pupils)
    for pupil in pupils:
        for key in ("hint", "panel:log", "panel:recap", "panel:sheet", "panel:settings", "save", "review", "undo"):
            pupil.send({"key": key, "token": pupil.frame["token"]})
        pupil.request("comm_open", {"comm_id": "c", "target_name": "jupyter.widget.control", "data": {}})
        pupil.request("comm_msg", {"comm_id": "c", "data": {"method": "request_states"}})
        pupil.look()
    ((record,),), played = server.read("SELECT record FROM tables"), {card for _, card in moves(server)}
    game = cardlib.load(record)
    for wire, seat in [*((pupil, pupil.frame["felt"]["seats"][0]["seat"]) for pupil in pupils), (teacher, None)]:
        traffic = json.dumps([json.loads(text)["content"] for text in wire.heard], ensure_ascii=False)
        hidden = {card for other in range(4) if other != seat for card in game.view(other).hand} - played
        forms = [form for card in hidden for form in (f'"{card}"', f":{card}", card.label)]
        forms = [form for form in forms if not any(form in rule.text() for rule in HEARTS.rules.values())]
        assert len(forms) > len(hidden) > 20
        assert [form for form in forms if re.search(re.escape(form) + r"(?!\w)", traffic)] == []
        assert seat is None or [f'"{card}"' in traffic for card in game.view(seat).hand] == [True] * 13
        kinds = {json.loads(text)["content"].get("data", {}).get("kind") for text in wire.heard}
        assert kinds & {"page", "fault"} == {"page"}
        assert json.loads(record)["seed"] not in traffic


def test_a_second_server_is_refused_and_told_where_the_first_is(lesson):
    server, *_ = lesson
    second = subprocess.run(server.command, capture_output=True, text=True, env=server.env)
    assert (second.returncode, "Traceback" in second.stderr) == (2, False)
    assert f"already running at {server.url}" in second.stderr


def test_a_pupil_cannot_run_code(lesson, tmp_path):
    _, _, (pupil, _) = lesson
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    pupil.request("execute_request", {"code": code, "silent": False})
    pupil.request("execute_request", {"code": "", "silent": True, "user_expressions": {"a": code}}, "control")
    pupil.request("debug_request", {"command": "evaluate", "arguments": {"expression": code}}, "control")
    pupil.request("complete_request", {"code": f"{code}.", "cursor_pos": len(code) + 1})
    pupil.open(f"/pupil?lang=en');{code}#".replace(" ", "").replace("#", "%23"))
    pupil.look()
    assert not (tmp_path / "ran").exists()


def test_a_pupil_reaches_nothing_of_the_teachers_or_of_anybody_elses(lesson):
    server, teacher, (pupil, other) = lesson
    before = len(server.kernels())
    for path in ("/teacher", "/projector", "/teacher/class.csv", "/teacher/key/guess", "/teacher/paper/hearts/key"):
        assert pupil.get(path)[0] == 403, path
    closed = ("/api/kernels", "/voila/tree", "/voila/render/teacher-en.ipynb", "/voila/files/teacher-en.ipynb")
    for path in (*closed, "/voila/api/contents", "/api/contents", "/login", "/voila/static/../../class.sqlite"):
        assert pupil.get(path)[0] in (403, 404), path
    assert "Class code" in Wire(server).get("/pupil")[1]
    intruder = Wire(server)
    intruder.cookies = pupil.cookies
    for victim in (teacher, other):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            intruder.connect(victim.kernel)
    assert server.setting("key") not in pupil.html + "".join(pupil.heard)
    assert len(server.kernels()) == before
    assert teacher.get("/teacher/class.csv")[1].count("\n") == 3


def test_past_the_limit_a_visitor_gets_a_polite_page_and_the_class_goes_on(lesson):
    server, _, pupils = lesson
    status, page = Wire(server).get("/", code=server.setting("code"), nickname="Cy")
    assert (status, "Sorry, this class is full" in page, len(server.kernels())) == (503, True, 3)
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


@pytest.mark.parametrize("fault", ["reload", "dropped connection", "killed kernel", "killed server"])
def test_nothing_confirmed_is_lost_and_the_pupil_returns_to_their_seat(lesson, fault):
    server, teacher, pupils = lesson
    pupil, card = one_move(pupils)
    seat, hand, before = pupil.frame["felt"]["seats"][0]["seat"], pupil.hand, moves(server)
    if fault == "dropped connection":
        pupil.close()
        pupil.connect()
        count = len(pupil.arrivals)
        pupil.send({"key": "sync", "value": 0})  # as a page does that missed a frame
        assert len(pupil.arrivals) > count
    elif fault == "killed kernel":
        kernel_process(server, pupil).kill()
        wait_until(lambda: "gone" in pupil.get(f"/alive/pupil/{pupil.kernel}")[1], what="the server to notice")
    elif fault == "killed server":
        orphans = server.kernels()
        server.process.kill()
        server.process.wait()
        server.__enter__()
        wait_until(lambda: not any(each.is_running() and each.status() != "zombie" for each in orphans))
        assert teacher.get("/teacher/class.csv")[0] == 200
    if fault != "dropped connection":
        earlier = pupil.kernel
        pupil.open("/")
        assert "replaced" in pupil.get(f"/alive/pupil/{earlier}")[1]
    assert (pupil.frame["felt"]["seats"][0]["seat"], pupil.hand) == (seat, hand)
    assert (moves(server)[: len(before)], (seat, card) in before) == (before, True)
    assert server.read("SELECT step FROM steps") == [(STEP.id,)]
    assert len(server.kernels()) == (1 if fault == "killed server" else 3)


def test_a_class_from_its_start_under_a_low_limit_to_the_closing_of_its_terminal(tmp_path):
    server = ClassServer(tmp_path, "--idle", "3")
    server.command = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *server.command]
    with server:
        assert not psutil.LINUX or psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 20 * 100
        pupil = Wire(server).open("/", code=server.setting("code"), nickname="Ann")
        assert len(server.kernels()) == 1
        wait_until(lambda: not server.kernels(), what="an abandoned kernel to be culled, though its socket is open")
        assert pupil.get("/pupil")[0] == 200
        assert server.read("SELECT awaited > seen FROM pupils") == [(1,)]  # until the page has loaded
        assert "Ann" in pupil.open("/").text
        assert server.read("SELECT awaited FROM pupils") == [(0,)]
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(20) == 0
    with closing(open_class(shutil.copyfile(server.file, tmp_path / "copy.sqlite"))) as copy:
        assert [each.nickname for each in roster.pupils(copy)] == ["Ann"]


def test_windows_has_no_limit_of_open_files_to_raise(monkeypatch):
    monkeypatch.setitem(sys.modules, "resource", None)
    allow_open_files()


def test_an_address_that_is_not_ours_is_an_error_and_no_traceback(tmp_path):
    command = [sys.executable, "-m", "cardlib", "class", "--host", "a" * 70, "--data", tmp_path / "class.sqlite"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "Check --host" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
