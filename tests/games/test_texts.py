"""Every rule and message exists in both languages, is taught, and can come up."""

import pickle
import re
from random import Random
from string import Formatter

import pytest

import cardlib
from cardlib.core.phrases import core_phrases
from cardlib.core.voice import Voice
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.own import open_lesson
from cardlib.lessons.reader import built_in
from cardlib.text.words import LANGUAGES, flatten, read_toml
from tests.support.playing import positions, some_setups, unlikely_moves
from tests.support.texts import EASY, PACKAGE, own_texts, texts_in, without_marks

every_game = pytest.mark.parametrize("name", cardlib.GAMES)


@pytest.mark.parametrize(
    "path",
    sorted({*PACKAGE.rglob("*.toml")} - {EASY, *PACKAGE.rglob("observation.toml")}),
    ids=lambda path: str(path.relative_to(PACKAGE)),
)
def test_every_text_is_in_both_languages(path):
    texts = list(texts_in(read_toml(path)))
    assert texts
    for key, text in texts:
        for lang in LANGUAGES:
            assert text.get(lang, "").strip(), f"{key} has no {lang}"
            assert text[lang].count("**") % 2 == 0, f"{key}.{lang} leaves bold open"
            assert not re.search("[《》｜]", Voice(lang).plain(text)), f"{key}.{lang} has a stray reading"
        if not re.search(r"[ぁ-んァ-ヶ一-鿿]|\{", text["ja"]):
            assert not re.search("[a-z]{4}", text["ja"]), f"{key}.ja is in English"


@every_game
def test_both_languages_fill_in_the_same_blanks(name):
    easy = read_toml(EASY)
    sayings = {f"{rule}.{saying}" for rule, parts in easy["rules"].items() for saying in parts["says"]}
    for key, phrase in cardlib.GAMES[name].phrases.items():
        if "en" not in phrase:
            assert key in sayings or key in dict(flatten(easy["words"]))
            continue
        ja, en = ({blank for _, blank, _, _ in Formatter().parse(phrase[lang]) if blank} for lang in LANGUAGES)
        assert ja - {"seat"} == en - {"seat"}, key  # Japanese may leave out the subject


SPELT_OTHERWISE = re.compile("クィーン|一番|初めて|(?<![基日一])本の(ルール|コツ)|[Tt]he book|[5５]万手|50,000")


@every_game
def test_a_learner_meets_one_spelling_no_book_and_no_limit_on_moves(name):
    said = ((key, text) for key, text in own_texts(cardlib.GAMES[name]) if "endless" not in key)
    said = ((key, text) for key, text in said if not key.startswith(("error.", "explore.", "experiment")))
    assert [key for key, text in said if SPELT_OTHERWISE.search(without_marks(text["ja"] + text.get("en", "")))] == []


def test_every_error_that_the_code_raises_has_words():
    core = dict(core_phrases())
    own = {info.folder: dict(flatten(read_toml(info.folder / "text.toml")["words"])) for info in cardlib.GAMES.values()}
    raised = []
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for kind, key in re.findall(
            r'((?:Cardlib|Setup|Position|Record|Lesson|Bot)Error|conflict)\(\s*"([\w.-]+)"', source
        ):
            known = core | own.get(path.parent, {}) if kind in ("SetupError", "conflict") else core
            assert f"error.{key}" in known, path
            raised.append(key)
    assert len(raised) > 30
    assert {"rank-gone", "not-alone", "option-needs", "option-excludes"} <= set(raised)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("war", 6, {"upset": "2"}),
        ("high_and_low", 1, {"jokers": True}),
        ("pigs_tail", 3, {"multiples": True}),
        ("pigs_tail", 3, {"most_wins": True, "slap": True}),
    ],
)
def test_a_games_own_error_can_be_said_without_the_game(name, players, options):
    with pytest.raises(cardlib.SetupError) as caught:
        cardlib.new(name, players, **options)
    error = pickle.loads(pickle.dumps(caught.value))
    outer = cardlib.RecordError("record.setup", n=0, cause=error.words)
    assert error.explain("ja") != error.explain("en")
    for lang in LANGUAGES:
        assert error.explain(lang) == caught.value.explain(lang)
        assert error.explain(lang) in outer.explain(lang)


@every_game
def test_every_rule_is_stated_and_taught(name):
    info = cardlib.GAMES[name]
    for rule in info.rules.values():
        assert rule.id.startswith(f"{name}.")
        assert all(rule.title(lang) and rule.text(lang) for lang in LANGUAGES)
        assert rule.option is None or rule.option in info.options
    untaught = set(info.rules) - {rule for step in built_in(info).steps for rule in step.rules}
    assert [rule for rule in untaught if not info.rules[rule].minor] == []
    assert {option.rule for option in info.options.values()} <= set(info.rules)


@every_game
def test_the_lesson_works(name):
    lesson = built_in(cardlib.GAMES[name])
    assert open_lesson(lesson.info.folder / "lesson.toml", name).steps == lesson.steps
    assert sum(step.task == "watch" for step in lesson.steps) <= len(lesson.steps) // 5
    assert all(step.hints for step in lesson.steps if step.task not in ("watch", "deal"))
    assert sum(bool(step.mistakes) for step in lesson.steps) >= len(lesson.steps) // 2


@every_game
def test_every_rule_comes_up_and_whatever_is_said_can_be_put_into_words(name):
    info, said = cardlib.GAMES[name], []
    for setup in some_setups(name, 12):
        rng = Random(setup["seed"])
        for count, game in enumerate(positions(cardlib.new(**setup), rng)):
            if count % 7 == 0 and game.to_act:
                seat = rng.choice((*game.to_act, 0))
                said += filter(None, (game.why_not(seat, move) for move in unlikely_moves(game, seat, rng)))
        said += game.events
    for step in built_in(info).steps:
        for answer in (step.solution, *(mistake.answer for mistake in step.mistakes)):
            attempt = Attempt(info, step)
            verdict = give(attempt, answer)
            said += [*attempt.game.events, *([verdict.reason] if verdict and verdict.reason else [])]
            if step.task == "playable":  # the table says why a picked card cannot be played
                said += filter(None, (attempt.game.why_not(step.seat, card) for card in answer))
    said += [words.otherwise for words in said if getattr(words, "otherwise", None)]
    samples = {(words.key, count % 5): words for count, words in enumerate(said)}.values()
    for words in samples:
        for lang in LANGUAGES:
            for you in (None, 0):
                sentence = Voice(lang, info.phrases, you=you).plain(words)
                assert not re.search(r"[{}*]|None|^[a-z]", sentence), sentence
    unreachable = {f"{name}.endless"}  # tested with a game made for it, in test_game.py
    assert {info.rule_behind(words).id for words in samples} | unreachable >= set(info.rules)
