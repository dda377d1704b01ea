"""Proving a lesson by playing it: each solution works, and each listed mistake fails with its own answer."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from itertools import islice

from cardlib.core.errors import CardlibError, LessonError
from cardlib.core.events import IllegalMove
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.lessons.attempt import Attempt, Outcome
from cardlib.lessons.fields import Section
from cardlib.lessons.model import Answer, Step
from cardlib.text.words import LANGUAGES, Text, Words

MAX_ENDINGS = 300  #: ways of playing on from a mistake that are tried
MAX_SECONDS = 30  #: for the whole lesson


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


def prove(info: GameInfo, top: Section, steps: Mapping[Section, Step]) -> None:
    """Note each reason that a step does not work, at the field to blame and in the engine's own words."""
    deadline = time.monotonic() + MAX_SECONDS
    for section, step in steps.items():
        for field, cause in disproofs(info, step, deadline):
            (top if field == "options" and field not in section.fields else section).fault(field, cause)
        if time.monotonic() > deadline:
            section.fault("", Words("fault.slow", seconds=MAX_SECONDS))
            return


def set_up_faults(info: GameInfo, step: Step) -> Iterator[tuple[str, Words]]:
    """Why the step cannot even begin, if it cannot."""
    return (fault for fault in disproofs(info, step, 0) if fault[0] not in ("solution", "replies", "mistakes"))


def disproofs(info: GameInfo, step: Step, deadline: float) -> Iterator[tuple[str, Words]]:
    field = "options" if step.players in info.players else "players"
    try:
        info.settle(step.players, step.options)
        field = "position"
        game = Game(info, step.players, step.options, seeded(step.seed), step.position)
        field = "seat"
        game.legal_moves(step.seat)
        field = "opening"
        for scripted in step.opening:
            if reason := game.why_not(scripted.seat, scripted.choices[0]):
                yield field, Words("fault.illegal", field=field, move=str(scripted), why=told(info, reason))
                return
            game.play(scripted.seat, scripted.choices[0])
        field = "solution"
        verdict = give(attempt := Attempt(info, step), step.solution)
        if step.task == "play" and verdict and verdict.reason:
            move = str(step.moves[len(attempt.made)])
            yield field, Words("fault.illegal", field=field, move=move, why=told(info, verdict.reason))
        elif not verdict or not verdict.passed:
            yield field, Words("fault.unsolved", why=_why_unsolved(info, attempt, verdict))
        elif unplayed := attempt.skipped + attempt.script:
            yield "replies", Words("fault.unused", move=str(unplayed[0]))
        field = "mistakes"
        for answer, _ in step.mistakes:
            for verdict in islice(_endings(info, step, answer), MAX_ENDINGS):
                if time.monotonic() > deadline:
                    return
                if verdict.passed or not (verdict.mistake and _begins(verdict.mistake.answer, answer)):
                    written = str(answer) if isinstance(answer, int) else ", ".join(answer) or "[]"
                    yield field, Words("fault.mistake-passes" if verdict.passed else "fault.no-mistake", answer=written)
                    break
    except IllegalMove as error:
        yield field, Words("error.own", text=told(info, error.reason))
    except CardlibError as error:
        yield field, error.words
    except Exception as error:  # a step that no engine foresaw is still the file's fault, and gets no traceback
        yield field, Words("fault.unplayable", field=field, cause=type(error).__name__)


def _endings(info: GameInfo, step: Step, answer: Answer) -> Iterator[Outcome]:
    if verdict := give(attempt := Attempt(info, step), answer):
        yield verdict
    else:
        for move in attempt.game.legal_moves(step.seat):
            yield from _endings(info, step, (*attempt.made, move))


def _begins(answer: Answer, start: Answer) -> bool:
    return answer == start or (isinstance(answer, tuple) and isinstance(start, tuple) and answer[: len(start)] == start)


def told(info: GameInfo, words: Words | Text) -> Text:
    return {lang: Voice(lang, info.phrases).plain(words) for lang in LANGUAGES}


def _why_unsolved(info: GameInfo, attempt: Attempt, verdict: Outcome | None) -> Words | Text:
    step = attempt.step
    if verdict is None:
        return Words("why.short")
    if step.count and (event := step.count[0].last_in(attempt.game.events)):
        return Words("why.answer", answer=str(event.data[step.count[1]]))
    if step.task == "playable":
        return Words("why.answer", answer=" ".join(sorted(attempt.playable)) or '""')
    if step.task == "winner" and (best := [face.card for _, face in attempt.contested() if face.mark == "best"]):
        return Words("why.answer", answer=str(best[0]))
    if step.task != "play":
        return told(info, verdict.reason) if verdict.reason else Words("why.other")
    for pattern in step.goal.never:
        if event := pattern.last_in(attempt.events):
            return Words("why.never", event=pattern.event, what=told(info, event))
    if len(attempt.made) < len(step.moves):
        return Words("why.long", n=len(attempt.made))
    missing = [pattern.event for pattern in step.goal.must if not pattern.last_in(attempt.events)]
    return Words("why.must", events=missing, seen=list(dict.fromkeys(event.key for event in attempt.events)))
