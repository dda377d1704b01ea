"""The class file: whole by itself, served once, checked at the start, and patient with a full disk."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

import cardlib
from cardlib.classroom import claim, courses, polls, report, results, roster, store
from cardlib.classroom.opening import VERSION, open_class
from cardlib.classroom.tables import SharedGame
from cardlib.text.words import LANGUAGES
from tests.support import DATA
from tests.support.answering import cast
from tests.support.room import HEARTS, LESSON, blocks_in, collect, deal, full_disk, moves_made, send_to, words_in
from tests.support.texts import bare


def version_1(path, script=""):
    """A connection to a class of version 1, all of which is still in its -wal file."""
    old = sqlite3.connect(path, isolation_level=None)
    old.execute("PRAGMA journal_mode=WAL")
    old.executescript((DATA / "class-v1.sql").read_text(encoding="utf-8") + script)
    return old


def left_by_a_crash(folder, script=""):
    with closing(version_1(folder / "running", script)) as old:
        old.execute("INSERT INTO settings VALUES ('lessons', ?)", [json.dumps({"mine": LESSON})])
        for ending in ("", "-wal", "-shm"):
            shutil.copy(folder / f"running{ending}", folder / f"class{ending}")
    (folder / "running").unlink()
    return folder / "class"


def nicknames(path):
    with closing(open_class(path)) as opened:
        return [pupil.nickname for pupil in roster.pupils(opened)]


def test_a_version_1_file_with_its_wal_opens_whole_and_becomes_one_private_file(tmp_path):
    path = left_by_a_crash(tmp_path)
    path.chmod(0o644)
    opened = open_class(path)
    assert report.export(opened, "en").decode("utf-8-sig").splitlines()[1].startswith("はる,1,Hearts: 1,1,1,0,0,,1,")
    assert (len(SharedGame(opened, 1).game.moves), opened.get("key"), opened.get("code")) == (2, "a sample", "933891")
    assert courses.find(opened, "own:mine").ids == courses.read(LESSON).ids
    assert list(tmp_path.iterdir()) == [path]
    with opened.writing():
        opened.set("most", 30)
        assert [each.stat().st_mode & 0o777 for each in tmp_path.iterdir()] == [0o600] * 2
    assert nicknames(shutil.copyfile(path, tmp_path / "copy")) == ["はる", "Ann"]


def test_a_file_on_a_network_drive_has_an_address_that_sqlite_takes(tmp_path):
    assert store.uri(PureWindowsPath(r"C:\3 B\class")) == "file:///C:/3%20B/class"
    assert store.uri(PureWindowsPath(r"\\school\share\3#B")) == "file:////school/share/3%23B"
    open_class(tmp_path / "class").close()
    with closing(
        sqlite3.connect(store.uri(PureWindowsPath(f"/{tmp_path}/class")), uri=True)
    ) as db:  # "tmp" is the host
        assert db.execute("PRAGMA user_version").fetchall() == [(VERSION,)]


def test_a_copy_of_a_running_class_is_whole(open_room, tmp_path):
    room = open_room([f"p{count}" for count in range(30)])
    room.form(HEARTS.info)
    room.wait(5)
    with closing(open_class(shutil.copyfile(room.path, tmp_path / "copy"))) as copy:
        assert len(roster.pupils(copy)) == 30
        assert copy.rows("SELECT * FROM entries") == room.store.rows("SELECT * FROM entries") != []


def test_a_server_that_is_killed_in_mid_change_loses_only_that_and_blocks_nobody(tmp_path):
    script = """if True:
        import sys, pathlib
        from cardlib.classroom import claim, opening, roster
        store = opening.open_class(pathlib.Path(sys.argv[1]))
        claim.take(store, "http://127.0.0.1:1/")
        roster.join(store, "Ann", 40)
        store.run("PRAGMA cache_size=1")
        with store.writing():
            store.set("half", "x" * 1_000_000)
            print(flush=True)
            input()
    """
    command = [sys.executable, "-c", script, path := tmp_path / "class"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        server.kill()
        os.waitid(os.P_PID, server.pid, os.WEXITED | os.WNOWAIT)  # dead, but still listed
        assert (tmp_path / "class-journal").exists()
        assert nicknames(path) == ["Ann"]


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_file_that_is_being_served_is_refused_by_any_path_but_its_copy_is_not(open_room, tmp_path, link):
    room = open_room(("Ann",))
    claim.take(room.store, "http://127.0.0.1:1/")
    before = room.path.read_bytes()
    link(room.path, tmp_path / "link")
    with pytest.raises(cardlib.SetupError, match=r"already running at http://127\.0\.0\.1:1/"):
        open_class(tmp_path / "link")
    assert room.path.read_bytes() == before
    assert nicknames(shutil.copyfile(room.path, tmp_path / "copy")) == ["Ann"]


def test_a_file_that_the_last_release_is_serving_is_refused(tmp_path):
    with closing(version_1(tmp_path / "class")) as old:
        with pytest.raises(cardlib.SetupError, match="Another program"):
            open_class(tmp_path / "class")
        assert old.execute("PRAGMA user_version").fetchall() == [(1,)]


def refusal(path):
    before = path.read_bytes(), path.stat().st_mode
    with pytest.raises(cardlib.SetupError) as caught:
        open_class(path)
    assert (path.read_bytes(), path.stat().st_mode) == before
    return str(caught.value)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA application_id=0", "not a cardlib class"),
        (f"PRAGMA user_version={VERSION + 1}", f"version {VERSION + 1}"),
        ("DROP TABLE saves", "damaged"),
        ("UPDATE tables SET scores = '[1', winners = '[]', open = 0; UPDATE entries SET seat = 0", "damaged"),
        ("UPDATE entries SET text = 'C4'", "damaged"),
        ("UPDATE results SET value = 'x'", "damaged"),
        ("UPDATE pupils SET place = '[]'", "damaged"),
        ("UPDATE pupils SET nickname = CAST(x'ff' AS TEXT)", "damaged"),
        ("UPDATE settings SET value = '7' WHERE name = 'activity'", "damaged"),
        ("DELETE FROM pupils WHERE id = 2", "damaged"),
        ("INSERT INTO settings VALUES ('stage', '[\"hearts\", \"1\", 0, []]')", "damaged"),
    ],
)
def test_a_file_that_is_not_a_sound_class_is_refused_and_left_alone(tmp_path, script, cause):
    assert cause in refusal(left_by_a_crash(tmp_path, script))


def test_damage_to_any_page_is_found_at_the_start(tmp_path):
    version_1(path := tmp_path / "class").close()
    open_class(path).close()
    whole, size = path.read_bytes(), 4096
    for at in range(0, len(whole), size):
        for damaged in (whole[:at] + b"\xa5" * size + whole[at + size :], whole[: at + 100]):
            path.write_bytes(damaged)
            assert "damaged" in refusal(path), at


def warning(screen):
    screen.look()
    return " ".join(words_in(each) for each in blocks_in(screen.page, "text") if each["style"] == "alert")


def beat(room):
    room.now += 5
    for screen in room.pupils:
        screen.presenter.heard()
    room.live.tick()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_with_a_full_disk_everyone_is_told_and_the_game_goes_on_afterwards(open_room, lang):
    room = open_room(("a", "b"), lang=lang)
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    mover, screen = room.pupils[1], room.projector()
    card, exported = mover.hand[0], room.export()
    with full_disk():
        mover.press(f"hand:{card}")
        assert (card in mover.hand, bool(warning(mover)), bare(mover.page["head"])) == (True, True, [])
        for _ in range(12):
            beat(room)
        assert all(map(warning, (room.teacher, screen, room.reload(0), room.projector())))
        room.teacher.click("tab:lesson")
        room.teacher.click("wait")
        assert (room.export(), moves_made(room)) == (exported, 0)
    beat(room)
    assert [warning(each) for each in (room.teacher, screen, *room.pupils)] == [""] * 4
    mover.press(f"hand:{card}")
    room.wait(1)
    with full_disk():
        room.wait(2)
    assert moves_made(room) == 2
    room.wait(2), room.wait(1)
    assert room.store.rows("SELECT seat, by_bot FROM entries") == [(1, 0), (2, 1), (3, 1)]


def test_progress_made_with_a_full_disk_is_saved_when_there_is_room(open_room):
    room, step = open_room(("a",)), HEARTS.find("follow-suit")
    send_to(room, HEARTS.info, at := HEARTS.ids.index(step.id))
    (pupil,) = room.pupils
    with full_disk():
        pupil.answer(step, step.mistakes[0].answer)
        pupil.answer(step, step.solution)
        pupil.click("onward")
        assert "cannot save" in warning(pupil)
    beat(room)
    row = room.export()["a"]
    assert (row["Steps finished"], row["Mistakes"], room.reload(0).presenter.inner.step) == (
        "1",
        "1",
        HEARTS.steps[at + 1],
    )


def test_a_vote_or_a_result_that_there_was_no_room_for_can_be_sent_again(open_room, monkeypatch):
    monkeypatch.setattr(results, "BATCHES", 1)
    room = open_room(("a",))
    (pupil,), tally = room.pupils, collect(room, "frog")
    with full_disk():
        for key in ("digit:7", "send"):
            pupil.click(f"{key}:{tally}")
        assert "cannot save" in warning(pupil)
    pupil.click(f"send:{tally}")
    assert (room.store.rows("SELECT value FROM results"), warning(pupil)) == ([(7,)], "")
    polls.put(room.store, "nobunaga", "nobunaga.spade-ace")
    pupil.look()
    question = polls.current(room.store).question
    with full_disk():
        cast(pupil, question, question.answer)
        assert ("cannot save" in warning(pupil), pupil.frame["table"]["lines"]) == (True, [])
    cast(pupil, question, question.answer)
    assert "Your vote is in" in words_in(pupil.frame["table"]["lines"])


def test_the_teacher_is_told_of_a_disk_with_room_for_only_the_smallest_change(open_room, monkeypatch):
    room = open_room(())
    monkeypatch.setattr(store, "ROOM", 10**18)
    beat(room)
    assert "disk seems to be full" in warning(room.teacher)


def test_starting_with_a_full_disk_is_an_error_that_spoils_nothing(tmp_path):
    version_1(path := tmp_path / "class").close()
    with full_disk(), pytest.raises(cardlib.SetupError, match="cannot be opened"):
        open_class(path)
    assert nicknames(path) == ["はる", "Ann"]


def test_a_pupils_own_game_is_kept_again_after_a_full_disk(open_room):
    room, eight = open_room(("a",)), cardlib.GAMES["eight"]
    room.choose(eight)
    room.teacher.click("free")
    (pupil,) = room.pupils
    with full_disk():
        pupil.click("part:play")
        pupil.wait()
        assert pupil.play_one(eight.verbs, room.rng)
        assert "cannot save" in warning(pupil)
    pupil.wait()
    assert pupil.play_one(eight.verbs, room.rng)
    assert room.reload(0).game.moves == pupil.game.moves
