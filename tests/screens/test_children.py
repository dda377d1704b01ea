"""In the family games every kanji has its reading: in the lesson, on the table and on the page round them."""

import re
from random import Random

import pytest

from cardlib.core.phrases import common_terms, core_phrases
from cardlib.core.voice import Voice
from cardlib.lab import experiments
from cardlib.lessons.practice import askable
from cardlib.lessons.practice.wording import phrases
from cardlib.lessons.reader import built_in
from cardlib.publish import cells, pages
from cardlib.screens.deferred import open_explore, open_practice
from cardlib.screens.learn.tables import open_step
from cardlib.screens.play.opening import open_table
from cardlib.screens.wording import table_phrases
from cardlib.text.words import flatten, read_toml
from cardlib.web import WORDS
from tests.support.playing import some_setups
from tests.support.screens import Screen
from tests.support.texts import EASY, FAMILY, bare, texts_in

every_family_game = pytest.mark.parametrize("info", FAMILY, ids=lambda info: info.id)


def test_the_check_finds_a_missing_reading():
    voice = Voice("ja")
    assert bare(voice.spans({"ja": "山札と点《てん》"})) == []
    assert bare({"lines": [voice.spans({"ja": "点《てん》を数える"})], "note": "三"}) == ["を数える", "三"]


def test_the_easy_words_replace_words_that_exist():
    known = {*core_phrases(), *table_phrases(), *dict(flatten(cells.TEXT))}
    assert set(dict(flatten(read_toml(EASY)["words"]))) <= known


def test_what_every_game_shares_with_them():
    texts = [*WORDS.values(), *(text for term in common_terms().values() for text in term[:2])]
    assert bare([Voice("ja").spans(text) for text in texts]) == []


@every_family_game
def test_all_that_the_game_can_say(info):
    texts = [text for name in ("text", "lesson") for _, text in texts_in(read_toml(info.folder / f"{name}.toml"))]
    texts += [
        *info.phrases.values(),
        *(text for rule in info.rules.values() for text in (rule.heading, rule.statement)),
    ]
    texts += [rule.reason for rule in info.rules.values() if rule.reason]
    assert bare([Voice("ja").spans(text) for text in texts]) == []


@every_family_game
def test_every_frame_of_the_lesson(info):
    for step in built_in(info).steps:
        screen = Screen(open_step(built_in(info), step, "ja"))
        assert bare(screen.frame) == []
        for answer in (*(mistake.answer for mistake in step.mistakes), step.solution):
            screen.do("retry")
            screen.answer(step, answer)
            assert bare(screen.frame) == []
        if "finish" in screen.keys:
            screen.do("finish")
            assert bare(screen.frame) == []


@every_family_game
@pytest.mark.slow
def test_every_frame_of_free_play(info):
    for setup in some_setups(info.id, 6):
        rng = Random(setup["seed"])
        game, players, seed, options = setup.pop("game"), setup.pop("players"), setup.pop("seed"), setup
        screen = Screen(open_table(game, "ja", players, seed, "book", options))
        for _ in range(300):
            assert bare(screen.frame) == []
            if screen.frame["race"]:
                screen.press("race", rng.choice([{}, {"0": 400}]))
            else:
                key = "tick" if screen.frame["tick"] is not None and rng.random() < 0.8 else rng.choice(screen.keys)
                screen.press(key, b"{" if key == "open" else rng.randrange(4))


@every_family_game
def test_every_frame_of_practice(info):
    assert bare([Voice("ja").spans(text) for text in phrases(info).values()]) == []
    for rule in askable(info):
        screen = Screen(open_practice(info, "ja", rule, seed=1))
        for key in (
            None,
            next(key for key in screen.keys if key.startswith(("answer:", "played:", "check"))),
            "report",
        ):
            if key:
                screen.press(key)
            assert bare(screen.frame) == []


@every_family_game
def test_every_frame_of_explore(info):
    assert bare([Voice("ja").spans(text) for text in experiments.phrases(info).values()]) == []
    screen = Screen(open_explore(info, "ja", seed=1))
    for name in experiments.experiments(info):
        for key in (f"topic:{name}", "predict:above", "run:10", *["tick"] * 10):
            screen.press(key)
            screen.frame["inquiry"]["chart"].pop("alt")  # it is spoken, never shown
            assert bare(screen.frame) == []
        assert screen.frame["inquiry"]["verdict"]


@every_family_game
def test_the_dashboard(info):
    (page,) = (page for page in pages.pages() if page.path == f"ja/{info.id}.ipynb")
    shown = [cell.source for cell in page.cells if cell.kind == "markdown" and "cardlib" in cell.metadata]
    assert bare([re.sub("<ruby>.*?</ruby>", "", source) for source in shown]) == []
    assert bare([page.about[part] for part in ("words", "heading", "chosen")]) == []
