"""Reading a written mid-game position, for an engine's ``arrange``."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from cardlib.core.cards import JOKER, PACK, RANKS, SYMBOLS, Card
from cardlib.core.chance import Chance
from cardlib.core.errors import PositionError, UnreadableMove, quote, suggest
from cardlib.core.options import whole_number
from cardlib.core.reading import read_cards, read_suit
from cardlib.text.words import Words

MID_TRICK = ("trick", "current_trick", "table", "pile", "top", "on", "led", "turn", "passed", "played")
"""Fields that people reach for to start in the middle of a trick."""

T = TypeVar("T")


def spoken(value: Any) -> Any:
    """A card, or each of several, as an error says it. Anything else is left as it is."""
    if isinstance(value, Card):
        return value.label if value.suit else Words("error.position.joker")
    return [*map(spoken, value)] if isinstance(value, list | tuple) else value


def left_out(card: Card, pack: Iterable[Card], players: int) -> Words:
    """That a card is not in a pack, and what else is not."""
    if card is JOKER:
        return Words("error.position.no-joker")
    held = set(pack)
    suits = [suit for suit in SYMBOLS if all(other.suit != suit for other in held)]
    ranks = [rank for rank in RANKS if all(other.rank != rank for other in held)]
    whole = [Words("error.position.every", what=what) for what in (*map(SYMBOLS.get, suits), *ranks)]
    odd = [other for other in PACK if other not in held and other.suit not in suits and other.rank not in ranks]
    return Words("error.position.left-out", card=card.label, players=players, gone=[*whole, *spoken(odd)])


class Position:
    """Hands out the fields of a position, checked. Each card of the pack can be placed once."""

    def __init__(self, fields: Mapping[str, Any], players: int, shuffle: Chance) -> None:
        self._fields = fields
        self._players = players
        self._asked: list[str] = []
        self._between_tricks = False
        self._former: dict[str, str] = {}
        self._unplaced: Counter[Card] = Counter()
        self._placed: list[tuple[Card, str]] = []
        self._shuffle = shuffle if self.flag("shuffled") else None

    def use(self, pack: Iterable[Card]) -> None:
        """Say which cards are in play. Call this before asking for any."""
        self._unplaced = Counter(pack)

    @property
    def piles(self) -> set[str]:
        """The fields in which cards have been placed so far."""
        return {field for _, field in self._placed}

    def formerly(self, name: str, old: str) -> None:
        """Read the field `old`, which stored positions have, as `name`. Call this before asking for it."""
        if old in self._fields:
            both, self._former[name] = name in self._fields, old
            self._fields = {name if field == old else field: value for field, value in self._fields.items()}
            self.require(not both, name, "both", other=old)

    def _get(self, name: str, default: Any) -> Any:
        self.require(self.has(name) or default is not None, name, "missing")
        return self._fields.get(name, default)

    def _read(self, name: str, reader: Callable[[object], T], text: object) -> T:
        try:
            return reader(text)
        except UnreadableMove as error:
            problem = "position.unreadable" if isinstance(text, str) else "position.not-text"
            field = self._former.get(name, name)
            raise UnreadableMove(problem, field=field, given=quote(text), cause=error.words) from None

    def _place(self, name: str, text: object) -> list[Card]:
        cards, field = self._read(name, read_cards, text), self._former.get(name, name)
        for card in cards:
            self._placed.append((card, field))
            if card not in self._unplaced:
                cause = left_out(card, self._unplaced, self._players)
                raise PositionError("position.foreign", field=field, card=spoken(card), cause=cause)
            if not self._unplaced[card]:
                fields = [*dict.fromkeys(where for other, where in self._placed if other is card)]
                raise PositionError("position.twice", card=spoken(card), fields=fields)
            self._unplaced[card] -= 1
        return cards

    def _each(self, name: str, default: Any) -> Sequence[Any]:
        values: Sequence[Any] = self._get(name, None if default is None else [default] * self._players)
        self.require(isinstance(values, list | tuple), name, "per-seat", n=self._players)
        self.require(len(values) == self._players, name, "seats", n=self._players, given=len(values))
        return values

    def cards(self, name: str, default: str | None = "") -> list[Card]:
        """A pile, written as ``"SA H10"``. With no default, the field is required."""
        return self._place(name, self._get(name, default))

    def cards_each(self, name: str, default: str | None = "") -> list[list[Card]]:
        """A pile for each seat."""
        return [self._place(name, text) for text in self._each(name, default)]

    def hands(self, name: str = "hands") -> list[list[Card]]:
        """A pile for each seat, with at least one card in each."""
        hands = self.cards_each(name, None)
        for seat, hand in enumerate(hands):
            self.require(hand, name, "empty-hand", seat=seat)
        return hands

    def mention(self, name: str) -> Card:
        """One card that is spoken of, such as a card that was called for. This does not place it."""
        cards = self._read(name, read_cards, self._get(name, None))
        self.require(len(cards) == 1, name, "one-card", n=len(cards))
        return cards[0]

    def rest(self) -> list[Card]:
        """The cards that have not been placed, which this places: in the pack's order, unless ``shuffled``."""
        rest = list(self._unplaced.elements())
        self._unplaced.subtract(rest)
        return self._shuffle(rest) if self._shuffle and rest else rest

    def fill_stock(self, stock: list[Card]) -> list[Card]:
        """Put the cards not yet placed under `stock`. With ``short_stock``, return them instead."""
        if not self.flag("short_stock"):
            stock += self.rest()
        return self.rest()

    def has(self, name: str) -> bool:
        self._asked.append(name)
        return name in self._fields

    def number(self, name: str, default: int | None, low: int, high: int) -> int:
        return self._within(name, self._get(name, default), low, high)

    def number_each(self, name: str, default: int | None, low: int, high: int) -> list[int]:
        return [self._within(name, value, low, high) for value in self._each(name, default)]

    def seat(self, name: str, default: int | None) -> int:
        return self.number(name, default, 0, self._players - 1)

    def suit(self, name: str, default: str | None) -> str:
        text = self._get(name, default)
        return self._read(name, read_suit, text) if text != "" else ""

    def flag(self, name: str, default: bool = False) -> bool:
        value = self._get(name, default)
        if not isinstance(value, bool):
            wanted = Words("error.one-of", choices=("true", "false"))
            raise PositionError("position.value", field=name, given=quote(value), wanted=wanted)
        return value

    @staticmethod
    def _within(name: str, value: object, low: int, high: int) -> int:
        number = whole_number(value)
        if number is None or not low <= number <= high:
            wanted = Words("error.range", low=low, high=high)
            raise PositionError("position.value", field=name, given=quote(value), wanted=wanted)
        return number

    @staticmethod
    def require(holds: object, field: str, problem: str = "unexplained", /, **data: Any) -> None:
        """Refuse the position unless something holds.

        `problem` names the cause: a key under ``error.position``, in the game's own words or the core's. `field` and
        `data` fill its blanks.
        """
        if not holds:
            raise PositionError(f"position.{problem}", field=field, **{name: spoken(data[name]) for name in data})

    def needs(self, other: str, *names: str) -> None:
        """Refuse any of these fields that is written without the field `other`."""
        for name in names:
            self.require(self.has(other) >= self.has(name), name, "needs", other=other)

    def between_tricks(self) -> None:
        """Say that no trick is in progress, so that a field which tries to describe one is told so."""
        self._between_tricks = True

    def finish(self) -> None:
        """Refuse any field that the engine did not ask for, and warn of any that was read under an older name."""
        for name in self._fields:
            if name not in self._asked:
                raise PositionError("position.unknown", field=quote(name), advice=suggest(name, sorted({*self._asked})))
        for name, old in self._former.items():
            caution = PositionError("older-field", field=name, other=old)
            warnings.warn(f"{caution}\n{caution.explain('ja')}", stacklevel=1)

    def cause_of(self, error: PositionError) -> PositionError:
        """The error, unless a field that went unread is the likelier cause, as a misspelt one is."""
        absent = [name for name in self._asked if name not in self._fields]
        for name in (name for name in self._fields if name not in self._asked):
            if self._between_tricks and name in MID_TRICK:
                return PositionError("position.mid-trick", field=name)
            if near := get_close_matches(str(name)[:80].lower(), absent, 1, 0.8):
                return PositionError("position.misspelt", field=quote(name), nearest=near[0])
        return error
