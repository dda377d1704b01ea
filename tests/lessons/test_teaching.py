"""How our lessons teach: short chapters, few words, goals that accept only what is taught, and a reason for a miss."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.tables import open_step
from cardlib.text.words import LANGUAGES, read_toml
from tests.support import DATA
from tests.support.answers import judged, told
from tests.support.screens import Screen, plain

LESSONS = [built_in(info) for info in cardlib.GAMES.values()]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.info.id)

LONGEST = {"title": 28, "text": 130, "ask": 76, "said": 120, "needs": 80}
"""Characters of English, which fit a phone beside the table. Japanese may have half as many, spaces apart."""


def sentences(text, lang):
    plain = re.sub("“.*?”|「.*?」", "…", Voice(lang).plain(text))
    return len(re.findall(r"[。！？]|[.!?](?: |$)", plain))


def worded(step):
    yield from (("title", step.title), ("text", step.text), ("ask", step.ask), ("said", step.done))
    yield from (("ask", text) for text in step.guide)
    yield from (("said", text) for text in (*step.hints, *(mistake.text for mistake in step.mistakes)))
    yield from [("needs", step.goal.needs)] if step.goal.needs else ()
    yield from [("title", step.chapter.title), ("said", step.chapter.can)] if step.chapter else ()


@every_lesson
def test_chapters_are_short_and_the_first_ends_with_a_real_deal(lesson):
    chapters = [(chapter, steps) for chapter, steps in lesson.chapters if not steps[0].spare]
    assert [len(steps) for _, steps in chapters if not 3 <= len(steps) <= 6] == []
    assert chapters[0][1][-1].task == "deal"
    optional = [chapter.optional for chapter, _ in chapters]
    assert optional == sorted(optional)
    assert not optional[0]


@every_lesson
def test_a_step_is_two_short_sentences_and_the_first_tap_comes_within_two(lesson):
    first = lesson.steps[0]
    for lang in LANGUAGES:
        assert sentences(first.text, lang) + sentences(first.ask, lang) <= 2
        assert [
            step.id for step in lesson.steps if max(sentences(step.text, lang), sentences(step.ask, lang)) > 2
        ] == []
        sizes = (
            (step.id, part, len(plain) if lang == "en" else 2 * len(plain.replace(" ", "")))
            for step in lesson.steps
            for part, text in worded(step)
            for plain in [Voice(lang).plain(text)]
        )
        assert [(lang, *each) for each in sizes if each[2] > LONGEST[each[1]]] == []


@every_lesson
def test_a_real_deal_is_short_however_it_is_played(lesson):
    for step in (step for step in lesson.steps if step.task == "deal"):
        for seed in range(5):
            screen, rng, taps = Screen(open_step(lesson, step, "en", key="key")), Random(seed), 0
            screen.go_on()
            while "hint" in screen.keys:
                screen.make(rng.choice(screen.game.legal_moves(step.seat))) if seed else screen.follow_the_hint()
                screen.go_on()
                taps += 1
            assert screen.frame["done"]
            assert taps <= (30 if seed else 12)


@every_lesson
def test_every_first_answer_is_one_that_the_step_teaches_or_gets_its_reason(lesson):
    """tests/data/accepted/ lists the first moves that may succeed, for each step where the solution's is not alone."""
    info, accepted = lesson.info, {}
    for step in lesson.steps:
        assert step.goal.needs or step.task != "play", step.id
        verdicts = list(judged(info, step))
        if len(right := sorted(answer[0] for answer, can, _ in verdicts if can and step.task == "play")) > 1:
            accepted[step.id] = right
        for count, failure in enumerate(failure for _, _, failure in verdicts if failure is not None):
            screen = told(info, step, failure, lang := LANGUAGES[count % 2])
            voice, said = Voice(lang, info.phrases, renames=info.under(step.options).renames), screen.said
            assert screen.frame["tone"] == "wrong", (step.id, failure)
            if step.task == "play" and screen.presenter.attempt.outcome:
                assert voice.plain(step.goal.needs) in said
            if step.task == "count":
                assert any(voice.plain(text) in said for answer, text in step.mistakes if answer == failure)
                continue
            at_fault = failure[-1:]
            if step.task == "playable" and failure:
                at_fault = set(failure) - set(step.solution) or set(step.solution) - set(failure)
            for card in (card for move in at_fault for card in move.cards):
                assert (card.label if card.suit else voice.word("joker")).lower() in said.lower(), (step.id, failure)
    assert accepted == {step: sorted(moves) for step, moves in read_toml(DATA / f"accepted/{info.id}.toml").items()}


def test_a_miss_is_explained_even_where_the_author_wrote_nothing_for_it():
    """As in a teacher's own lesson, with no `mistakes` and no `goal.needs`."""
    explained = set()
    for info, step in ((lesson.info, step) for lesson in LESSONS for step in lesson.steps if step.task == "play"):
        bare = replace(step, mistakes=(), goal=step.goal._replace(needs=None))
        for failure in islice((failure for _, _, failure in judged(info, bare) if failure), 2):
            screen = told(info, bare, failure)
            if screen.presenter.attempt.outcome:  # or else the engine refused the move, and said why
                *did, needed = (plain(line["text"]) for line in screen.frame["lines"])
                assert needed.startswith("The goal was") and did, (step.id, failure)
                assert all(card.label in " ".join(did) for card in failure[-1].cards if card.suit), (step.id, failure)
                explained.add(info.id)
    assert len(explained) > 10
