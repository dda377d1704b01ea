"""Every lesson step, on the table."""

from dataclasses import replace

import ipywidgets
import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.tables import open_step
from cardlib.text.words import LANGUAGES
from tests.support.screens import Screen, plain

STEPS = [
    pytest.param(info, step, id=f"{info.id}-{step.id}")
    for info in cardlib.GAMES.values()
    for step in built_in(info).steps
]
every_step = pytest.mark.parametrize(("info", "step"), STEPS)


def opened(info, step, lang="en"):
    screen = Screen(open_step(built_in(info), step, lang, key=info.id))
    screen.wait()
    return screen


@every_step
def test_the_solution_passes_and_each_mistake_gets_its_own_answer(info, step):
    for lang in LANGUAGES:
        screen, voice = opened(info, step, lang), Voice(lang, renames=info.under(step.options).renames)
        assert plain(screen.frame["heading"]["text"]) == voice.plain(step.text)
        for mistake in step.mistakes:
            screen.answer(step, mistake.answer)
            while screen.frame["tone"] != "wrong":  # its cost shows later
                assert not screen.frame["done"]
                screen.answer(step, screen.game.legal_moves(step.seat)[:1])
            assert voice.plain(mistake.text) in screen.said
            assert not screen.frame["done"]
            screen.do("retry")
        screen.answer(step, step.solution)
        assert screen.frame["done"] == {"game": info.id, "step": step.id}
        assert voice.plain(step.done) in screen.said


@every_step
def test_hints_come_one_at_a_time_and_being_shown_does_not_finish_the_step(info, step):
    screen = opened(info, step)
    for hint in step.hints * 2:
        screen.do("hint")
        assert screen.said == Voice("en").plain(hint)
    if step.task not in ("watch", "deal"):
        screen.do("show")
        assert (screen.frame["tone"], screen.frame["done"]) == ("right", None)


@pytest.mark.parametrize(("info", "step"), [each for each in STEPS if each.values[1].task not in ("play", "deal")])
def test_a_question_does_not_show_its_answer(info, step):
    frame = opened(info, step).frame
    assert frame["lines"] == [] or step.task == "watch"
    assert frame["panel"] is None or step.study
    assert not any(card["dim"] for card in frame["felt"]["hand"])
    if step.task == "winner":
        assert not any(face["mark"] or face["tag"] for seat in frame["felt"]["seats"] for face in seat["played"])
        chips = [chip for strip in frame["felt"]["strips"] for chip in strip["chips"]]
        assert not any(chip["cards"] or chip["state"] == "now" for chip in chips)


def test_what_is_hidden_comes_with_the_answer_and_what_is_omitted_never_does():
    info = cardlib.GAMES["hearts"]
    step = replace(built_in(info).find("follow-suit"), hide=("strips",), omit=("badges", "notes"))
    screen = opened(info, step)

    def parts():
        felt = screen.frame["felt"]
        return bool(felt["strips"]), felt["badges"], felt["seats"][1]["notes"]

    assert parts() == (False, [], [])
    screen.answer(step, step.solution)
    assert parts() == (True, [], [])


def test_the_public_lesson():
    lesson = cardlib.lesson("hearts", lang="ja")
    assert (lesson.steps[1].id, lesson.steps[1].rules) == ("follow-suit", ("hearts.follow-suit",))
    widget = lesson.step("follow-suit")
    assert repr(widget) == "<Step follow-suit of hearts (ja): play, to do>"
    assert widget.get_state().keys() == ipywidgets.Box().get_state().keys()  # a browser can overwrite any trait
