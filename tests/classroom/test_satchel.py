"""The progress file on a pupil's page, and the mastery that goes with the pupil."""

import json

from cardlib.classroom import roster
from cardlib.screens.classroom.satchel import LONGEST_GAME, MAX_SIZE, OPEN
from cardlib.screens.frames.request import Request
from cardlib.session import progress
from tests.support.answering import cast
from tests.support.carrying import HERE, SAMPLE, THERE, WRONG, Page, changed, table
from tests.support.room import GAMES, HEARTS, full_disk, send_to
from tests.support.screens import one_move, plain

DONE = {"hearts": list(HEARTS.ids[:2])}
DUE = {"hearts.follow-suit": 0}


def at(room, game, part):
    send_to(room, GAMES[game], 0)
    for pupil in room.pupils:
        pupil.click(f"part:{part}")
    return room.pupils


def opening(pupil, file):
    pupil.click("file:open", file.encode())
    return pupil.text


def saving(pupil):
    pupil.click("file:save")
    file = pupil.page["download"]["text"]
    pupil.click("file:ok")
    assert "download" not in pupil.page
    return file


def test_ticks_mastery_and_a_game_come_from_home_and_go_back_further_on(open_room):
    room, begun = open_room(["Ann", "Bo"]), table(HERE, moves=2).game
    table(HERE, "hearts", 1, players=3)
    ann, bo = at(room, "gops", "play")
    done = {"hearts": [*DONE["hearts"], "_check", "no-such-step"], "own-gops-0123456789": ["one"]}
    file = Page(HERE, done=done, mastery=DUE | {"hearts.no-such-rule": 0}).save()
    said = opening(ann, file)
    assert "added 2 finished steps, 1 rule learnt and 1 game in progress. 1 game or check in progress cannot" in said
    assert (ann.game.record(), ann.frame["notice"]) == (begun.record(), None)
    assert room.export()["Ann"]["Steps finished"] == "2"
    assert "added" not in opening(ann, file)

    one_move(ann)
    back = saving(room.reload(0))
    assert (progress.read(back).done, progress.read(back).due) == ({"hearts": sorted(DONE["hearts"])}, DUE)
    assert Page(HERE, done=done, mastery=DUE).open(back) == "The file added 1 game in progress."
    assert table(HERE).game.record() == ann.game.record() != begun.record()
    assert progress.read(saving(bo)) == progress.Progress()


def test_a_different_game_is_kept_until_the_pupil_asks(open_room):
    (ann,), other = at(open_room(["Ann"]), "gops", "play"), table(THERE, moves=1).game
    one_move(ann)
    own = ann.game.record()
    assert "it has been kept" in opening(ann, Page(THERE).save())
    assert ann.game.record() == own
    ann.click("file:swap")
    assert ann.game.record() == other.record()


def test_the_file_holds_nothing_of_a_shared_table(open_room):
    room = open_room(["Ann", "Bo"])
    room.form(GAMES["gops"])
    ann = room.pupils[0]
    assert ann.play_one(GAMES["gops"].verbs, room.rng)
    assert progress.read(saving(ann)) == progress.Progress()
    assert progress.read(ann.presenter.handle({"key": "progress:save", "visit": "v"})["text"]) == progress.Progress()


def test_a_wrong_file_is_refused_as_at_home_and_changes_nothing(open_room):
    room = open_room(["Ann"])
    (ann,), before = room.pupils, room.store.changes
    unread = ("of GOPS cannot", "holds more", "limit is 8 MB")  # a table that a class passes over, and two sizes
    wrong = {cause: file for cause, file in WRONG.items() if cause not in unread}
    for cause, file in (wrong | {"limit is 1 MB": SAMPLE + " " * MAX_SIZE, "too large": progress.TOO_LARGE}).items():
        ann.click("file:open", file)
        assert cause in ann.text
        assert ("Nothing was changed" in ann.text, room.store.changes) == (True, before)


def test_a_game_too_long_to_replay_while_the_class_waits_is_not_opened(open_room):
    (ann,) = at(open_room(["Ann"]), "gops", "play")
    table(HERE, moves=1)
    file = json.loads(Page(HERE).save())
    for saved in file["tables"].values():
        saved["record"] += " " * LONGEST_GAME
    assert "1 game or check in progress cannot" in opening(ann, json.dumps(file))
    ann.press("panel:settings")
    ann.press("open", saved["record"])
    assert "limit is 32 kB" in plain(ann.frame["lines"][0]["text"])
    assert not ann.game.moves


def test_opening_is_done_between_taps_and_outlasts_another_message(open_room):
    room = open_room(["Ann"])
    page = room.pupils[0].presenter
    next(page.work_for(Request(OPEN, value=changed(done=DONE, tables={}).encode())))
    room.teacher.click("send")
    assert (page.stale(), roster.finished_steps(room.store, page.id, "hearts")) == (False, set())
    assert list(page.work_for(Request("tick")))
    assert "added 2 finished steps" in room.pupils[0].text


def test_a_file_opened_with_a_full_disk_comes_in_when_there_is_room(open_room):
    room = open_room(["Ann"])
    (ann,) = room.pupils
    with full_disk():
        assert "added" not in opening(ann, changed(done=DONE, tables={}))
    room.wait()
    assert "added 2 finished steps" in ann.text


def test_mastery_stays_with_the_pupil_and_not_with_the_tablet(open_room):
    room = open_room(["Ann", "Bo"])
    ann, bo = at(room, "hearts", "practice")
    question = ann.presenter.inner.session.question
    cast(ann, question, question.answer)
    assert ann.frame["keep"] is None
    assert list(room.reload(0).presenter.inner.session.mastery.due) == [question.rule]
    bo.send({"key": "hello", "mastery": DUE})
    assert bo.presenter.inner.session.mastery.due == {}


def test_a_score_pad_is_the_pupils_own_and_goes_into_their_file(open_room):
    room = open_room(["Ann", "Bo"])
    ann, bo = at(room, "hearts", "real")
    for key in ("tab:scores", "pad:add", "hearts/0=4", "hearts/1=0", "hearts/2=9", "hearts/3=0", "pad:write"):
        ann.press(key)
    ann = room.reload(0)
    assert [tally["total"] for tally in ann.frame["shown"]["tallies"]] == ["−4", "6", "−9", "6"]
    assert [*progress.read(saving(ann)).tables] == ["pad of hearts"]
    assert progress.read(saving(bo)).tables == {}
