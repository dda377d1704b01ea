"""Proving one of a teacher's steps, and saying in the engine's own words why it does not work."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import islice

from cardlib.core.errors import CardlibError
from cardlib.core.events import IllegalMove
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.lessons.attempt import Attempt, Outcome
from cardlib.lessons.checker import MAX_ENDINGS, endings, fails_as, give
from cardlib.lessons.model import Answer, Step
from cardlib.text.words import LANGUAGES, Text, Words


def disproofs(info: GameInfo, step: Step, deadline: float) -> Iterator[tuple[str, Words]]:
    """Each reason that the step does not work, with the field to blame. Raises TimeoutError past the deadline."""
    field = "players"
    try:
        if step.players in info.players:
            field = "options"
        info.settle(step.players, step.options)
        field = "seed"
        chance = seeded(step.seed)
        field = "position"
        game = Game(info, step.players, step.options, chance, step.position)
        field = "seat"
        game.legal_moves(step.seat)
        field = "opening"
        for scripted in step.opening:
            if reason := game.why_not(scripted.seat, scripted.choices[0]):
                yield field, Words("fault.illegal", field=field, move=str(scripted), why=_told(info, reason))
                return
            game.play(scripted.seat, scripted.choices[0])
        field = "solution"
        yield from _solution(info, step)
        field = "mistakes"
        for mistake in step.mistakes:
            for verdict in islice(endings(info, step, mistake.answer), MAX_ENDINGS):
                if time.monotonic() > deadline:
                    break
                if not fails_as(verdict, mistake):
                    key = "fault.mistake-passes" if verdict.passed else "error.lesson.no-mistake"
                    yield field, Words(key, answer=_written(mistake.answer))
                    break
    except IllegalMove as error:
        yield field, Words("error.own", text=_told(info, error.reason))
    except CardlibError as error:
        yield field, error.words
    except Exception as error:  # a step that no engine foresaw is still the file's fault, and gets no traceback
        yield field, Words("fault.unplayable", field=field, cause=type(error).__name__)
    if time.monotonic() > deadline:
        raise TimeoutError


def _written(answer: Answer) -> str:
    return str(answer) if isinstance(answer, int) else ", ".join(answer) or "[]"


def _told(info: GameInfo, words: Words) -> Text:
    return {lang: Voice(lang, info.phrases).plain(words) for lang in LANGUAGES}


def _solution(info: GameInfo, step: Step) -> Iterator[tuple[str, Words]]:
    attempt = Attempt(info, step)
    verdict = give(attempt, step.solution)
    if step.task == "play" and verdict and verdict.reason:
        move = str(step.moves[len(attempt.made)])
        yield "solution", Words("fault.illegal", field="solution", move=move, why=_told(info, verdict.reason))
    elif not verdict or not verdict.passed:
        yield "solution", Words("fault.unsolved", why=_why_unsolved(info, attempt, verdict))
    elif unplayed := attempt.skipped + attempt.script:
        yield "replies", Words("error.lesson.unused", move=str(unplayed[0]))


def _why_unsolved(info: GameInfo, attempt: Attempt, verdict: Outcome | None) -> Words | Text:
    step = attempt.step
    if verdict is None:
        return Words("why.short")
    if step.count and (event := step.count[0].last_in(attempt.game.events)):
        return Words("why.answer", answer=str(event.data[step.count[1]]))
    if step.task == "playable":
        cards = sorted({card for move in attempt.game.legal_moves(step.seat) for card in move.cards})
        return Words("why.answer", answer=" ".join(cards) or '""')
    if step.task == "winner" and (best := [face.card for _, face in attempt.contested() if face.mark == "best"]):
        return Words("why.answer", answer=str(best[0]))
    if step.task != "play":
        return _told(info, verdict.reason) if verdict.reason else Words("why.other")
    for pattern in step.goal.never:
        if event := pattern.last_in(attempt.events):
            return Words("why.never", event=pattern.event, what=_told(info, event))
    if len(attempt.made) < len(step.moves):
        return Words("why.long", n=len(attempt.made))
    missing = [pattern.event for pattern in step.goal.must if not pattern.last_in(attempt.events)]
    return Words("why.must", events=missing, seen=list(dict.fromkeys(event.key for event in attempt.events)))
