"""Why an answer to a step was wrong: what it did, what the step needed, and the author's own remark, if any."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardlib.core.cards import Move
from cardlib.core.events import Event, Kind, seen_by
from cardlib.lessons.attempt import Attempt, Outcome
from cardlib.lessons.checker import give
from cardlib.lessons.model import Pattern
from cardlib.screens.wording import ui
from cardlib.text.words import Text, Words

NAMED = 4
"""How many of the learner's moves are named: the last so many."""


def reasons(attempt: Attempt, verdict: Outcome) -> list[Words | Text]:
    found: list[Words | Text]
    if verdict.reason:
        found = [verdict.reason]
    elif isinstance(verdict.given, int):
        found = [ui("miss.number", n=verdict.given)]
    elif attempt.step.task == "playable":
        found = [*_picking(attempt, verdict.given)]
    elif attempt.step.task == "call":
        found = [*_chance_missed(attempt)]
    elif attempt.step.task == "winner":
        found = [ui("miss.loses", card=verdict.given[0])]
    else:
        found = [*_goal_missed(attempt)]
    return [*found, verdict.mistake.text] if verdict.mistake else found


def _picking(attempt: Attempt, picked: Sequence[Move]) -> Iterator[Words]:
    seat, game = attempt.step.seat, attempt.game
    if not picked:
        yield ui("miss.none-picked")
        return
    if barred := [card for card in dict.fromkeys(picked) if card not in attempt.playable]:
        yield game.why_not(seat, barred[0]) or ui("miss.barred", cards=barred[:1])
    if barred[1:]:
        yield ui("miss.barred-too", cards=barred[1:])
    if not barred:
        left = attempt.playable.difference(picked)
        yield ui("miss.left-out", cards=[card for card in dict.fromkeys(game.view(seat).hand) if card in left])


def _chance_missed(attempt: Attempt) -> Iterator[Words]:
    """The call is made on a copy, to hear what the engine says of it."""
    seat, game, call = attempt.step.seat, attempt.game.copy(), attempt.game.info.engine.interjection
    yield ui("miss.no-call", move=call)
    if call and not game.why_not(seat, call):
        for event in seen_by(seat, game.play(seat, call))[:1]:
            yield ui("miss.would-be", event=event)


def _goal_missed(attempt: Attempt) -> Iterator[Words | Text]:
    goal, seat = attempt.step.goal, attempt.step.seat
    events = seen_by(seat, attempt.events)
    spoiler = next(filter(None, (pattern.last_in(attempt.events) for pattern in goal.never)), None)
    missing = next((pattern for pattern in goal.must if not pattern.last_in(attempt.events)), None)
    result = (spoiler and spoiler.as_seen_by(seat)) or _instead(missing, events, seat)
    moves = attempt.made[-NAMED:]
    if not (result and _tells_of(result, seat, moves, first=result == events[0])):
        plays, info = all(not move.verb for move in moves), attempt.game.info
        labels = info.scene(Attempt(info, attempt.step).game.view(seat)).labels  # as the buttons were worded
        yield ui(
            "miss.played" if plays else "miss.chose",
            moves=[ui("quoted", value=labels.get(move, move)) if move.verb else move for move in dict.fromkeys(moves)],
        )
    if result:
        yield result
    if goal.needs:
        yield goal.needs
    elif spoiler:
        yield ui("miss.avoid")
    elif missing:
        give(solved := Attempt(attempt.game.info, attempt.step), attempt.step.solution)
        wanted = missing.last_in(solved.events)
        yield ui("miss.needed", event=(wanted and wanted.as_seen_by(seat)) or attempt.step.ask)


def _instead(missing: Pattern | None, events: Sequence[Event], seat: int) -> Event | None:
    """What happened in its place: the like under the same rule, or else the first thing that a table would stop for."""
    if missing and (alike := missing.of_its_rule().last_in(events)):
        return alike
    own = (event for event in reversed(events) if event.data.get("seat") == seat)
    return next((event for event in events if event.pauses), None) or next(own, events[-1] if events else None)


def _tells_of(event: Event, seat: int, moves: Sequence[Move], first: bool) -> bool:
    """Whether the event already says what the learner played."""
    if event.data.get("seat") != seat or len(moves) != 1:
        return False
    return moves[0].cards == event.cards if event.kind is Kind.PLAYED else first and not moves[0].cards
