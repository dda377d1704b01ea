"""The rules that a teacher sets for the class."""

from cardlib import GAMES
from cardlib.classroom import polls, rules, slips
from cardlib.classroom.opening import open_class
from cardlib.core.ours import Ours
from cardlib.screens.classroom.replay import replay
from cardlib.session import link
from tests.support.answering import cast
from tests.support.room import go_to, send_to
from tests.support.screens import one_move

GOPS, CHOFUGO = GAMES["gops"], GAMES["chofugo"]


def switch(room, option, on=True):
    room.teacher.click("tab:rules")
    room.teacher.pick_from(f"set:option:{option}", on)
    room.wait(0)


def test_they_reach_every_part_of_a_pupils_page_and_stay_in_the_file(open_room):
    room = open_room(("Ann",))
    (ann,) = room.pupils
    send_to(room, CHOFUGO, 0)
    assert not ann.game.options["revolution"]
    room.teacher.click("tab:rules")
    room.teacher.click("paste", link.write(ours := Ours.of(CHOFUGO, {"preset": "common"})))
    room.teacher.click("take")
    room.wait(0)
    assert ann.game.options["revolution"] and "Our rules" in ann.text
    for part in ("practice", "play"):
        ann.click(f"part:{part}")
        assert Ours.of(CHOFUGO, ann.game.options).of_a_deal == ours
    ann.press("panel:settings")
    assert not [key for key in ann.keys if key.startswith("set:option")]
    ann.click("part:real")
    assert ann.presenter.inner.ours == ours
    for kind in ("learn", "vote", "tables"):
        go_to(room, kind)
        assert Ours.of(CHOFUGO, ann.game.options).of_a_deal == ours, kind
    reopened = open_class(room.store.path)
    assert rules.of(reopened, CHOFUGO) == ours
    reopened.close()


def test_a_change_leaves_a_game_a_vote_and_a_slip_as_they_were(open_room):
    room = open_room(("Ann",))
    (ann,) = room.pupils
    send_to(room, GOPS, 0)
    switch(room, "upset")
    ann.click("part:practice")
    question = ann.presenter.inner.session.question
    cast(ann, question, [next(choice.id for choice in question.choices if choice.id not in question.answer)])
    ann.click("part:play")
    one_move(ann)
    switch(room, "ace_high")
    assert not ann.game.options["ace_high"] and "keeps the rules" in ann.notice
    slip = slips.read(room.store.value("SELECT position FROM slips"))
    assert replay(room.store, slip, "en").question.game.record() == question.game.record()

    polls.put(room.store, "gops", "gops.ace-high")
    switch(room, "upset", False)
    assert polls.current(room.store).question.game.options["upset"]
