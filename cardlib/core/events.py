"""Rules, and the events and refusals that cite them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

from cardlib.core.errors import CardlibError
from cardlib.core.options import Value
from cardlib.core.voice import Voice
from cardlib.text.words import Phrases, Text, Words


@dataclass(frozen=True, repr=False)
class Rule:
    """One named rule of one game."""

    id: str
    heading: Text
    statement: Text
    reason: Text | None  #: why we ruled so, if this is our ruling and not the book's
    option: str | None  #: the option that brings the rule in, if it is not always in force
    values: tuple[Value, ...] = ()  #: the values of that option for which it is in force

    @property
    def ruling(self) -> bool:
        return self.reason is not None

    def in_force(self, options: Mapping[str, Value]) -> bool:
        if self.option is None:
            return True
        return options[self.option] in self.values if self.values else options[self.option] not in (False, "none", "")

    def title(self, lang: str = "en") -> str:
        return Voice(lang).plain(self.heading)

    def text(self, lang: str = "en") -> str:
        return Voice(lang).plain(self.statement)

    def __repr__(self) -> str:
        return f"<Rule {self.id}: {self.title()}>"


class Kind(Enum):
    """What an event means to logic, in any game."""

    DEAL_BEGINS = auto()
    GAME_WON = auto()


class Phrasebook(Protocol):
    """As much of a game as its events need."""

    id: str

    @property
    def phrases(self) -> Phrases: ...


class Event(Words):
    """Something that happened, or the reason that a move may not.

    Its key is ``<rule>.<saying>``. Only the seats in `seen_by` see it (None means everyone); the rest see
    `otherwise`, or nothing.
    """

    __slots__ = ("info", "kind", "otherwise", "seen_by")

    def __init__(
        self,
        info: Phrasebook,
        key: str,
        data: dict[str, Any],
        kind: Enum | None = None,
    ) -> None:
        self.info = info
        self.key = key
        self.data = data
        self.kind = kind
        self.seen_by: tuple[int, ...] | None = None
        self.otherwise: Event | None = None

    @property
    def rule(self) -> str:
        return f"{self.info.id}.{self.key.partition('.')[0]}"

    @property
    def pauses(self) -> bool:
        """Whether a table should wait here until it has been read."""
        return bool(self.info.phrases[self.key].get("pause"))

    def explain(self, lang: str = "en") -> str:
        return Voice(lang, self.info.phrases).plain(self)

    def as_seen_by(self, seat: int | None) -> Event | None:
        return self if self.seen_by is None or seat in self.seen_by else self.otherwise

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.explain()}>"


class IllegalMove(CardlibError):
    """A move that the rules forbid here. `rule` is the id of the rule broken."""

    def __init__(self, reason: Event) -> None:
        ValueError.__init__(self, reason)
        self.words = self.reason = reason
        self.rule = reason.rule

    def explain(self, lang: str = "en") -> str:
        return self.reason.explain(lang)
