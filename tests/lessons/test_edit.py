"""A step changed from its cell."""

from dataclasses import replace
from random import Random

import pytest

import cardlib
from cardlib.core.cards import PACK
from cardlib.games import GAMES
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.edit.call import as_call
from cardlib.lessons.edit.cards import hand_field, piles
from cardlib.lessons.edit.change import change
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.tables import open_step


def changed(step, game="hearts", **keywords):
    return change(GAMES[game], built_in(GAMES[game]).find(step), keywords).step


def shown(lesson, step, lang):
    frame = open_step(lesson, step, lang).frame()
    return {name: value for name, value in frame.items() if name != "token"}


@pytest.mark.parametrize("game", GAMES.built_in)
def test_every_step_printed_and_run_is_the_same_step(game):
    class Reader:
        @staticmethod
        def step(name, **keywords):
            return change(lesson.info, lesson.find(name), keywords)

    lesson = built_in(GAMES[game])
    for step, lang in zip(lesson.steps, ["ja", "en"] * 50, strict=False):
        again, replaced = eval(as_call(step, lang, prose=True), {"lesson": Reader})
        words = {name: getattr(step, name) for name in ("title", "text", "more", "ask", "done", "hints", "guide")}
        assert replace(again, goal=step.goal, mistakes=step.mistakes, **words) == step
        assert (again.goal[:3], again.ask[lang], replaced) == (step.goal[:3], step.ask[lang], ())
        assert [(a, text[lang]) for a, text in again.mistakes] == [(a, text[lang]) for a, text in step.mistakes]


@pytest.mark.parametrize("game", GAMES.built_in)
def test_a_hand_with_another_card_is_solved_or_refused_with_a_cause(game):
    lesson, luck = built_in(GAMES[game]), Random(1)
    for old in (step for step in lesson.steps if step.task != "deal"):
        hand = piles(old.position).get((hand_field(old), old.seat), [])
        hand = [*hand[luck.randrange(2) :], luck.choice([card for card in PACK if card not in hand])]
        try:
            step = change(lesson.info, old, {"hand": hand}).step
        except LessonFaults as report:
            assert "Error" not in report.explain("en") + report.explain("ja")
            continue
        assert piles(step.position)[hand_field(step), step.seat] == hand
        assert give(Attempt(lesson.info, step), step.solution).passed
        assert shown(lesson, step, "ja")["kind"] == "table"


def test_a_hand_takes_its_cards_from_other_seats_which_keep_in_size():
    step = changed("follow-suit", hand="♠3, クラブの5 and H9")
    hands = [hand.split() for hand in step.position["hands"]]
    assert hands[0] == ["S3", "C5", "H9"] and [len(hand) for hand in hands] == [3] * 4
    assert step.solution == ("C5",) and "♣9" in step.ask["en"]
    assert not step.mistakes and not step.goal.needs and "♣2" not in str(step.hints)


def test_no_other_seat_is_given_a_card_that_is_out_of_play():
    assert "4" not in str(changed("same-two", "nobunaga", hand="D2 D7 H3 C8").position["hands"])  # the 4s are removed


def test_a_trick_is_dealt_to_those_who_play_it_and_the_instruction_follows():
    step = changed("follow-suit", trick="D9 SK D7")  # Natsu held diamonds, and the pupil held ♦7
    assert "♦9" in step.ask["en"] and "♦9" in step.ask["ja"] and step.solution[0].suit == "D"


def test_an_instruction_about_other_cards_gives_way_to_what_the_engine_says():
    step = changed("hearts-cost", trick="C9 HJ C4")
    assert "two" not in step.ask["en"] and step.aim.key == "hearts-cost.taken" and "two" not in step.done["en"]


def test_words_alone_change_nothing_else():
    step, old = changed("follow-suit", ask="Your go!"), built_in(GAMES["hearts"]).find("follow-suit")
    assert step.ask["en"] == "Your go!" and replace(step, ask=old.ask) == old


def test_the_engine_answers_each_kind_of_question():
    assert changed("trick", trick="H2 SA H9 H5").solution == ("H9",)
    assert changed("follow-suit", task="playable").solution == ("C2", "C7")
    count = next(step.id for step in built_in(GAMES["frog"]).steps if step.count)
    step = changed(count, "frog", trick="C5 C9 C4 CK")
    assert step.solution != built_in(GAMES["frog"]).find(count).solution and len(step.mistakes) == 3
    call = next(step for step in built_in(GAMES["neko_no_me"]).steps if step.solution == ("dobon",))
    assert changed(call.id, "neko_no_me", hand="SA DA").solution == ("pass",)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"hand": "SA H5 D7"}, "no way of playing succeeds"),
        ({"hand": "C9 C2"}, "♣9 is wanted twice"),
        ({"hand": "C2 JK"}, "joker"),
        ({"hand": 5}, "hand is malformed"),
        ({"trick": "C9"}, "3 plays"),
        ({"hnad": "C2"}, "hand"),
        ({"solution": "H5"}, "Leave solution out"),
        ({"title": "Mine"}, "Markdown cell above"),
    ],
)
def test_a_refused_change_leaves_the_step_and_says_why(keywords, cause, capsys):
    table = cardlib.lesson("hearts", prose=False).step("follow-suit", **keywords).presenter
    assert table.step is built_in(GAMES["hearts"]).find("follow-suit")
    assert cause in capsys.readouterr().err and "could not be changed" in str(table.frame())
