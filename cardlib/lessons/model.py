"""A lesson as data. The file format is described in docs/teach/lesson-file.md."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardlib.core.cards import Move
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.events import Event, rule_name
from cardlib.core.info import GameInfo
from cardlib.text.words import Text

TASKS = ("play", "winner", "playable", "count", "call", "watch", "deal")
PARTS = ("step", "more", "done", "hints", "guide", "mistakes")
"""What can be left out under other rules."""

Answer = tuple[Move, ...] | int
"""Moves in order; the cards tapped; or, for a count, a number."""


def _holds(value: object, wanted: object) -> bool:
    if isinstance(wanted, list):
        return any(_holds(value, each) for each in wanted)
    return wanted in value if isinstance(value, tuple) else wanted == value


class Pattern(NamedTuple):
    """Describes events: by their key or just their rule, and by any of their values. A list of values is a choice."""

    event: str
    values: Mapping[str, Any]

    def fits(self, event: Event) -> bool:
        if event.key != self.event and event.rule != f"{event.info.id}.{self.event}":
            return False
        return all(_holds(event.data.get(name), wanted) for name, wanted in self.values.items())

    def of_its_rule(self) -> Pattern:
        """Any event under the same rule."""
        return Pattern(rule_name(self.event), {})

    def last_in(self, events: Iterable[Event]) -> Event | None:
        return next((event for event in reversed(list(events)) if self.fits(event)), None)


class Goal(NamedTuple):
    must: tuple[Pattern, ...] = ()
    never: tuple[Pattern, ...] = ()
    whole_deal: bool = False  #: play to the end of the deal, however many moves that takes
    needs: Text | None = None  #: the goal in words, for whoever misses it


class Reply(NamedTuple):
    """A scripted move. The first of its choices that is legal is played."""

    seat: int
    choices: tuple[Move, ...]

    def __str__(self) -> str:
        return f"{self.seat}:{'/'.join(self.choices)}"


class Mistake(NamedTuple):
    answer: Answer
    text: Text


class Chapter(NamedTuple):
    title: Text
    can: Text  #: what the learner can do at its end
    optional: bool


@dataclass(frozen=True, repr=False)
class Step:
    id: str
    rules: tuple[str, ...]  #: the ids of the rules that it teaches
    chapter: Chapter | None  #: the one that it begins
    title: Text
    text: Text
    more: Text | None
    task: str
    ask: Text
    done: Text
    players: int
    options: Mapping[str, Any]
    unless: Mapping[str, tuple[str, ...]]  #: for each of its PARTS, the options that would make the words false
    instead: str  #: the step whose place it takes, when the chosen rules leave that one out
    spare: bool  #: whether it is only for those who have chosen its options
    position: Mapping[str, Any] | None
    seed: int
    seat: int
    open_hands: bool
    study: bool
    hide: tuple[str, ...]  #: parts of the table that would give the answer away
    omit: tuple[str, ...]  #: parts that the step does without
    opening: tuple[Reply, ...]
    replies: tuple[Reply, ...]
    goal: Goal
    count: tuple[Pattern, str] | None  #: the event, and which of its values, that answers a count
    solution: Answer
    mistakes: tuple[Mistake, ...]
    hints: tuple[Text, ...]
    guide: tuple[Text, ...]  #: a prompt for each move of the solution
    written: Mapping[str, Any] = field(compare=False)  #: the fields as the lesson file has them
    aim: Event | None = None  #: ends `ask`, where the engine has to say what the goal is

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

    @property
    def chapters(self) -> list[tuple[Chapter, tuple[Step, ...]]]:
        """Each with its steps. A lesson need not have any."""
        starts = [(at, step.chapter) for at, step in enumerate(self.steps) if step.chapter]
        ends = [*(at for at, _ in starts[1:]), len(self.steps)]
        return [(chapter, self.steps[at:end]) for (at, chapter), end in zip(starts, ends, strict=False)]

    def find(self, step: str) -> Step:
        for known in self.steps:
            if known.id == step:
                return known
        raise LessonError("lesson.unknown", field="step", given=quote(step), advice=suggest(step, self.ids))

    @property
    def ids(self) -> list[str]:
        return [step.id for step in self.steps]
