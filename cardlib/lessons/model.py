"""A lesson as data. The file format is described in docs/teach/lesson-file.md."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardlib.core.cards import Move
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.events import Event
from cardlib.core.info import GameInfo
from cardlib.text.words import Text

TASKS = ("play", "winner", "playable", "count", "call", "watch")

Answer = tuple[Move, ...] | int
"""Moves in order; the cards tapped; or, for a count, a number."""


class Pattern(NamedTuple):
    """Describes events: by their key or just their rule, and by any of their values."""

    event: str
    values: Mapping[str, Any]

    def fits(self, event: Event) -> bool:
        if event.key != self.event and event.rule != f"{event.info.id}.{self.event}":
            return False
        found = ((event.data.get(name), wanted) for name, wanted in self.values.items())
        return all(wanted in value if isinstance(value, tuple) else wanted == value for value, wanted in found)

    def last_in(self, events: Iterable[Event]) -> Event | None:
        return next((event for event in reversed(list(events)) if self.fits(event)), None)


class Goal(NamedTuple):
    must: tuple[Pattern, ...] = ()
    never: tuple[Pattern, ...] = ()
    whole_deal: bool = False  #: play to the end of the deal, however many moves that takes


class Reply(NamedTuple):
    """A scripted move. The first of its choices that is legal is played."""

    seat: int
    choices: tuple[Move, ...]

    def __str__(self) -> str:
        return f"{self.seat}:{'/'.join(self.choices)}"


class Mistake(NamedTuple):
    answer: Answer
    text: Text


@dataclass(frozen=True, repr=False)
class Step:
    id: str
    rules: tuple[str, ...]  #: the ids of the rules that it teaches
    title: Text
    text: Text
    task: str
    ask: Text
    done: Text
    players: int
    options: Mapping[str, Any]
    position: Mapping[str, Any] | None
    seed: int
    seat: int
    open_hands: bool
    study: bool
    hide: tuple[str, ...]
    opening: tuple[Reply, ...]
    replies: tuple[Reply, ...]
    goal: Goal
    count: tuple[Pattern, str] | None  #: the event, and which of its values, that answers a count
    solution: Answer
    mistakes: tuple[Mistake, ...]
    hints: tuple[Text, ...]
    guide: tuple[Text, ...]  #: a prompt for each move of the solution

    @property
    def moves(self) -> tuple[Move, ...]:
        """The solution, where it is made of moves or cards."""
        return () if isinstance(self.solution, int) else self.solution

    def __repr__(self) -> str:
        return f"<Step {self.id}: {self.title['en']}>"


@dataclass(frozen=True)
class Lesson:
    info: GameInfo
    steps: tuple[Step, ...]

    @property
    def key(self) -> str:
        """The name under which a browser keeps the finished steps."""
        return self.info.id

    def find(self, step: str) -> Step:
        for known in self.steps:
            if known.id == step:
                return known
        raise LessonError("lesson.unknown", field="step", given=quote(step), advice=suggest(step, self.ids))

    @property
    def ids(self) -> list[str]:
        return [step.id for step in self.steps]
