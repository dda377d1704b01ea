"""Finding the answer to a step by playing it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from cardlib.core.cards import PASS, Move
from cardlib.core.errors import LessonError
from cardlib.core.info import GameInfo
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.model import Answer, Step

MAX_LINES = 2000  #: ways of playing that are tried. It is a count, so that a slow computer gives the same verdict.


def solve(info: GameInfo, step: Step, lengths: Iterable[int]) -> Answer:
    """The step's own solution if it holds, or else another. That of a `play` has one of these numbers of moves."""
    attempt = Attempt(info, step)
    if step.task == "play":
        return _moves(info, step, lengths)
    if step.task == "playable":
        return tuple(sorted(attempt.playable))
    if step.task in ("watch", "deal"):
        return ()
    answers: list[Answer] = [(said,) for said in (info.engine.interjection, PASS) if said]
    if step.task == "winner":
        answers = [(face.card,) for _, face in attempt.contested() if face.card]
    elif step.count:
        event = step.count[0].last_in(attempt.game.events)
        answers = [value] if event and isinstance(value := event.data.get(step.count[1]), int) else []
    for answer in answers:
        if (verdict := give(attempt, answer)) and verdict.passed:
            return answer
    if step.count:
        raise LessonError("lesson.no-count", event=step.count[0].event)
    raise LessonError("lesson.no-winner")


def endings(info: GameInfo, step: Step, made: tuple[Move, ...] = ()) -> Iterator[Attempt]:
    """Every way of playing a step out, with the moves of its solution tried first."""
    if give(attempt := Attempt(info, step), made):
        yield attempt
        return
    known = [each for each in step.moves[len(made) : len(made) + 1] if not attempt.refusal(each)]
    for each in dict.fromkeys([*known, *attempt.game.legal_moves(step.seat)]):
        yield from endings(info, step, (*made, each))


def _moves(info: GameInfo, step: Step, lengths: Iterable[int]) -> Answer:
    sized = (replace(step, solution=(*step.moves, *[PASS] * length)[:length]) for length in lengths)
    tried = []
    for attempt in islice((attempt for each in sized for attempt in endings(info, each)), MAX_LINES):
        if attempt.made and attempt.outcome and attempt.outcome.passed:
            return attempt.made
        tried.append(attempt)
    if len(tried) == MAX_LINES:
        raise LessonError("lesson.gave-up", most=MAX_LINES)
    raise Unsolvable(tried)


class Unsolvable(Exception):
    def __init__(self, tried: list[Attempt]) -> None:
        self.tried = tried
