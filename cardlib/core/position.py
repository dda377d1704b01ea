"""Reading a written mid-game position, for an engine's ``arrange``."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardlib.core.cards import Card
from cardlib.core.chance import Chance
from cardlib.core.errors import PositionError, quote, suggest
from cardlib.core.options import whole_number
from cardlib.core.reading import read_cards, read_suit
from cardlib.text.words import Words


class Position:
    """Hands out the fields of a position, checked. Each card of the pack can be placed once."""

    def __init__(self, fields: Mapping[str, Any], players: int, shuffle: Chance) -> None:
        self._fields = fields
        self._players = players
        self._asked: list[str] = []
        self._unplaced: Counter[Card] = Counter()
        self._shuffle = shuffle if self.flag("shuffled") else None

    def use(self, pack: Iterable[Card]) -> None:
        """Say which cards are in play. Call this before asking for any."""
        self._unplaced = Counter(pack)

    def _get(self, name: str, default: Any) -> Any:
        self._asked.append(name)
        if name not in self._fields and default is None:
            raise PositionError("position.missing", field=name)
        return self._fields.get(name, default)

    def _place(self, text: object) -> list[Card]:
        cards = read_cards(text)
        for card in cards:
            if not self._unplaced[card]:
                problem = "twice" if card in self._unplaced else "foreign"
                raise PositionError(
                    f"position.{problem}", card=card.label if card.suit else Words("error.position.joker")
                )
            self._unplaced[card] -= 1
        return cards

    def _each(self, name: str, default: Any) -> Sequence[Any]:
        values = self._get(name, None if default is None else [default] * self._players)
        if not isinstance(values, list | tuple) or len(values) != self._players:
            raise PositionError("position.per-seat", field=name, n=self._players)
        return values

    def cards(self, name: str, default: str | None = "") -> list[Card]:
        """A pile, written as ``"SA H10"``. With no default, the field is required."""
        return self._place(self._get(name, default))

    def cards_each(self, name: str, default: str | None = "") -> list[list[Card]]:
        """A pile for each seat."""
        return [self._place(text) for text in self._each(name, default)]

    def mention(self, name: str) -> Card:
        """One card that is spoken of, such as a card that was called for. This does not place it."""
        cards = read_cards(self._get(name, None))
        self.require(cards, name, "empty")
        self.require(len(cards) == 1, name)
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
        return read_suit(text) if text != "" else ""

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
    def require(holds: object, field: str, problem: str = "impossible") -> None:
        """Refuse the position unless something holds. `problem` is a key under ``error.position``."""
        if not holds:
            raise PositionError(f"position.{problem}", field=field)

    def finish(self) -> None:
        """Refuse any field that the engine did not ask for."""
        for name in self._fields:
            if name not in self._asked:
                raise PositionError("position.unknown", field=quote(name), advice=suggest(name, sorted({*self._asked})))
