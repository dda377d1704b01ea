"""Proving a lesson by playing it: each solution works, and each listed mistake fails with its own answer."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from cardlib.core.cards import Move
from cardlib.core.errors import LessonError
from cardlib.core.info import GameInfo
from cardlib.lessons.attempt import Attempt, Outcome
from cardlib.lessons.model import Answer, Lesson, Mistake, Step
from cardlib.lessons.reader import in_step

MAX_ENDINGS = 300
"""How many ways of playing on from a mistake are tried."""


def check(lesson: Lesson) -> None:
    """Raise a LessonError that names the first step that does not work, and why."""
    for step in lesson.steps:
        with in_step(step.id):
            _check_solution(lesson.info, step)
            for mistake in step.mistakes:
                for verdict in islice(endings(lesson.info, step, mistake.answer), MAX_ENDINGS):
                    if not fails_as(verdict, mistake):
                        raise LessonError("lesson.no-mistake", answer=str(mistake.answer))


def fails_as(verdict: Outcome, mistake: Mistake) -> bool:
    return not verdict.passed and verdict.mistake is not None and _begins(verdict.mistake.answer, mistake.answer)


def _begins(answer: Answer, start: Answer) -> bool:
    return answer == start or (isinstance(answer, tuple) and isinstance(start, tuple) and answer[: len(start)] == start)


def give(attempt: Attempt, answer: Answer) -> Outcome | None:
    """Give an answer, and return the verdict, or None if the learner has more moves to make."""
    if isinstance(answer, int):
        return attempt.count(answer)
    cards = [card for move in answer for card in move.cards]
    if attempt.step.task == "call":
        return attempt.call(answer[0])
    if attempt.step.task == "playable":
        return attempt.tap_playable(cards)
    if attempt.step.task == "winner":
        if len(cards) != 1:
            raise LessonError("lesson.no-answer")
        return attempt.tap_winner(cards[0])
    moves = list(answer)
    while not attempt.outcome:
        if attempt.replier is not None:
            attempt.reply()
        elif not moves:
            return None
        elif refusal := attempt.refusal(moves[0]):
            return refusal
        else:
            attempt.play(moves.pop(0))
    return Outcome(False) if moves else attempt.outcome


def _check_solution(info: GameInfo, step: Step) -> None:
    attempt = Attempt(info, step)
    verdict = give(attempt, step.solution)
    if step.task == "play" and verdict and verdict.reason and (rule := info.rule_behind(verdict.reason)):
        raise LessonError("lesson.illegal", field="solution", move=str(step.moves[len(attempt.made)]), rule=rule.id)
    if not verdict or not verdict.passed:
        raise LessonError("lesson.unsolved")
    if unplayed := attempt.skipped + attempt.script:
        raise LessonError("lesson.unused", move=str(unplayed[0]))


def endings(info: GameInfo, step: Step, answer: Answer) -> Iterator[Outcome]:
    attempt = Attempt(info, step)
    if verdict := give(attempt, answer):
        yield verdict
        return
    made: tuple[Move, ...] = attempt.made
    for move in attempt.game.legal_moves(step.seat):
        yield from endings(info, step, (*made, move))
