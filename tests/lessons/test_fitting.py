"""Lessons and practice under each preset, and under each option by itself."""

import pytest

from cardlib import GAMES, LessonError
from cardlib.core.options import LENGTH
from cardlib.core.ours import Ours
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.fitting import lesson_for, own_steps, step_for, variant
from cardlib.lessons.own import open_lesson
from cardlib.lessons.practice import ask, askable
from cardlib.lessons.practice.mastery import to_learn
from cardlib.lessons.reader import built_in
from tests.released import sample

MOST_VALUES = 6
"""Of an option that names a rank, only the first and the last are tried."""


def by(game, **options):
    return Ours.of(GAMES[game], options)


def singles(info):
    """One that needs a switch as well gets it."""
    for name, option in info.options.items():
        values = [value for value in option.choices or (False, True) if value != option.default and name != LENGTH]
        for value in values if len(values) <= MOST_VALUES else (values[0], values[-1]):
            alone = Ours.of(info, {name: value})
            helped = (alone.with_option(it, True) for it, its in info.options.items() if its.default is False)
            yield next(ours for ours in (alone, *helped) if not ours.refusal)


def each_of(choices):
    return pytest.mark.parametrize("ours", choices, ids=lambda ours: f"{ours.info.id}-{ours.options}"[:60])


PRESETS = [by(game, preset=name) for game, info in GAMES.items() for name in info.presets]
SINGLES = [ours for info in GAMES.values() for ours in singles(info)]


@each_of([*PRESETS, *SINGLES])
def test_every_step_that_is_left_holds_and_every_option_is_taught(ours):
    info, lesson = ours.info, lesson_for(ours)
    for step in lesson.steps:
        assert step.options.keys() >= ours.options.keys()
        if step.task == "deal":
            assert Ours.of(info, Attempt(info, step).game.options).of_a_deal == ours
            continue
        assert give(Attempt(info, step), step.solution).passed, step
        verdicts = [give(Attempt(info, step), mistake.answer) for mistake in step.mistakes]
        assert not any(verdict and verdict.passed for verdict in verdicts), step
    taught = {info.rules[rule].id for step in lesson.steps for rule in step.rules}
    assert {rule.id for rule in Ours(info).rules if rule not in ours.rules} & taught == set()
    shown = {name for step in map(built_in(info).find, lesson.ids) for name in variant(ours, step).options}
    assert shown == ours.options.keys()
    assert any(step.task == "deal" for step in lesson.chapters[0][1])


@each_of(PRESETS)
def test_a_preset_keeps_a_whole_first_chapter_and_has_questions_of_its_own(ours):
    lesson, usual = lesson_for(ours), lesson_for(Ours(ours.info))
    assert len(lesson.chapters[0][1]) == len(usual.chapters[0][1])
    own = [(chapter, steps) for chapter, steps in lesson.chapters if chapter.title["en"].startswith("Our rules")]
    assert [step.id for _, steps in own for step in steps] == own_steps(ours)
    assert all(3 <= len(steps) <= 6 and not chapter.optional for chapter, steps in own)
    assert {ours.rule_for(name).id for name in ours.options} & set(askable(ours.info)) <= set(to_learn(ours))
    for rule in askable(ours):
        question = ask(ours, rule, seed=1)
        assert Ours.of(ours.info, question.game.options).of_a_deal == ours
        assert question.judge(question.answer).right


@pytest.mark.parametrize("game", GAMES.built_in)
def test_the_usual_lesson_has_every_released_step_and_no_house_rule(game):
    info = GAMES[game]
    usual = lesson_for(Ours(info))
    assert set(sample("ids.json")[game]["steps"]) <= set(usual.ids)
    assert not any(info.rules[rule].house for step in usual.steps for rule in step.rules)
    assert all(step.options == built_in(info).find(step.id).options for step in usual.steps)


def test_a_step_that_still_plays_is_left_out_or_shortened_where_its_words_are_false():
    ours, whole = by("chofugo", revolution=True, diamond_three=True), built_in(GAMES["chofugo"])
    assert step_for(ours, whole.find("save-two")) is None
    assert whole.find("lead").more and step_for(ours, whole.find("lead")).more is None


def test_a_stand_in_takes_the_place_of_its_step_and_is_otherwise_unseen():
    usual, countered = (lesson_for(by("chofugo", spade_three=on)).ids for on in (False, True))
    assert countered[usual.index("joker")] == "joker-high" and "joker" not in countered
    assert "joker-high" not in usual
    assert "any-bid" not in lesson_for(by("nobunaga", stakes=True)).ids


@pytest.mark.parametrize("field", ['unless.step = ["jokers"]', 'unless.title = ["deals"]', 'instead = "nowhere"'])
def test_a_file_cannot_name_what_does_not_exist(field):
    source = (GAMES["frog"].folder / "lesson.toml").read_text("utf-8").replace("\ntask =", f"\n{field}\ntask =", 1)
    with pytest.raises(LessonError, match=r"jokers|title|nowhere"):
        open_lesson("lesson.toml", "frog", source=source)
