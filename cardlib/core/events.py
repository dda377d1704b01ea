"""Rules, and the events and refusals that cite them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

from cardlib.core.cards import Card
from cardlib.core.errors import CardlibError
from cardlib.core.options import Value
from cardlib.core.voice import Voice
from cardlib.text.renaming import Renames
from cardlib.text.words import Phrases, Text, Unread, Words


@dataclass(frozen=True, repr=False)
class Rule:
    """One named rule of one game."""

    id: str
    heading: Text
    statement: Text
    reason: Text | None  #: why we ruled so, if this is our ruling and not the book's
    option: str | None  #: the option that brings the rule in, if it is not always in force
    values: tuple[Value, ...] = ()  #: the values of that option for which it is in force
    minor: bool = False  #: housekeeping, which is explained when it happens and needs no lesson step
    house: bool = False  #: played at many tables, but not in the books

    @property
    def name(self) -> str:
        """Its id without the game's."""
        return self.id.partition(".")[2]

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


def rule_name(key: str) -> str:
    """The rule that a saying stands under, by its name within the game."""
    return key.partition(".")[0]


class Kind(Enum):
    """What an event means to logic, in any game. A game may add an enum of its own."""

    DEAL_BEGINS = auto()
    GAME_WON = auto()
    WAITING = auto()  #: a refusal, because it is another seat's turn
    PLAYED = auto()  #: `seat` plays `cards`
    PASSED = auto()
    DREW = auto()  #: `seat` draws from the stock, for want of a play or by choice
    PENALISED = auto()  #: `seat` is made to draw
    RESTOCKED = auto()  #: the stock is made again from `cards`
    TOOK = auto()  #: `seat` takes the cards in the middle
    TIED = auto()
    CALLED = auto()  #: `seat` makes the call that was due
    FORGOT_CALL = auto()


PLAYED = Kind.PLAYED
"""For the engines' hottest paths, since looking up a member is slow before Python 3.12."""


class Phrasebook(Protocol):
    """As much of a game as its events need."""

    @property
    def id(self) -> str: ...

    @property
    def phrases(self) -> Phrases: ...

    @property
    def renames(self) -> Renames: ...

    def __hash__(self) -> int: ...


class Event(Words):
    """Something that happened, or the reason that a move may not.

    Its key, ``<rule>.<saying>``, is its id and picks its words. Logic reads its `kind` and its fields instead.
    Only the seats in `seen_by` see it (None means everyone); the rest see `otherwise`, or nothing.
    """

    __slots__ = ("_info", "_kind")

    _seen_by: tuple[int, ...] | None = None
    _otherwise: Event | None = None

    def __init__(self, info: Phrasebook, key: str, data: dict[str, Any], kind: Enum | None = None) -> None:
        self._info = info
        self._key = key
        self._data = data
        self._kind = kind

    @property
    def info(self) -> Phrasebook:
        return self._info

    @property
    def kind(self) -> Enum | None:
        return self._kind

    @property
    def seen_by(self) -> tuple[int, ...] | None:
        return self._seen_by

    @property
    def otherwise(self) -> Event | None:
        return self._otherwise

    @property
    def rule(self) -> str:
        return f"{self.info.id}.{rule_name(self.key)}"

    @property
    def seat(self) -> int:
        return int(self._data["seat"])

    @property
    def cards(self) -> tuple[Card, ...]:
        """Its `cards` or its one `card`; none if it does not show them."""
        return self._data.get("cards") or ((self._data["card"],) if "card" in self._data else ())

    @property
    def count(self) -> int:
        return int(self._data["n"])

    @property
    def suit(self) -> str:
        """The suit that it names, or empty."""
        return str(self._data.get("suit", ""))

    @property
    def pauses(self) -> bool:
        """Whether a table should wait here until it has been read."""
        return bool(self.info.phrases[self.key].get("pause"))

    def explain(self, lang: str = "en") -> str:
        return Voice(lang, self.info.phrases, renames=self.info.renames).plain(self)

    def as_seen_by(self, seat: int | None) -> Event | None:
        return self if self._seen_by is None or seat in self._seen_by else self._otherwise

    def __reduce__(self) -> tuple[Any, ...]:
        """However it is stored, it is copied as what it says."""
        parts = self._info, self._key, self._data, self._kind
        return (Event, parts) if self._seen_by is None else (Secret, (Event(*parts), self._seen_by, self._otherwise))

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.explain()}>"


class Plain(Event):
    """An event that `Deal.tell` fills in, which saves a call."""

    __slots__ = ()
    __init__ = object.__init__


class Secret(Event):
    """The same event, for only some seats."""

    __slots__ = ("_otherwise", "_seen_by")

    def __init__(self, event: Event, seats: tuple[int, ...], otherwise: Event | None) -> None:
        self._info = event._info
        self._key = event._key
        self._data = event._data
        self._kind = event._kind
        self._seen_by = seats
        self._otherwise = otherwise


class LaterEvent(Unread, Event):
    """An event that only explains: its words are ``work(*given)``, which is called if they are read."""

    __slots__ = ("_given", "_work")
    __init__ = object.__init__  # `Deal.tell_later` fills it in, which saves a call

    _kind = None


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """Events as one seat sees them; with None, as a spectator does."""
    return [seen for event in events if (seen := event if event._seen_by is None else event.as_seen_by(seat))]


class IllegalMove(CardlibError):
    """A move that the rules forbid here. `rule` is the id of the rule broken."""

    def __init__(self, reason: Event) -> None:
        ValueError.__init__(self, reason)
        self.words = self.reason = reason
        self.rule = reason.rule

    def explain(self, lang: str = "en") -> str:
        return self.reason.explain(lang)
