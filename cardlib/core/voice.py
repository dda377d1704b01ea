"""Speaking of cards, suits, moves and seats. The formats are described in docs/develop/adding-a-game.md."""

from collections.abc import Sequence
from typing import Any

from cardlib.core.cards import SYMBOLS, Card, Move
from cardlib.core.errors import check_language
from cardlib.core.phrases import core_phrases, with_readings
from cardlib.text.filling import Filler
from cardlib.text.markup import Span, to_plain
from cardlib.text.words import Phrases


def signed(number: int, plus: str = "+") -> str:
    """
    >>> signed(3), signed(0), signed(-3)
    ('+3', '0', '−3')
    """
    return f"{plus}{number}" if number > 0 else str(number).replace("-", "−")


class Voice(Filler):
    """Says things in one language, to one listener.

    Seats are called by `names`, or by number where there are none; the seat `you` is addressed directly.

    >>> Voice("en", {"wins": {"en": "{seat:name} {seat:wins/win} {n:#chip/chips}."}}, you=0).word("wins", seat=0, n=1)
    'You win 1 chip.'
    """

    def __init__(self, lang: str, *books: Phrases, names: Sequence[str] = (), you: int | None = None) -> None:
        super().__init__(check_language(lang), *books, core_phrases())
        self.names = names
        self.you = you

    def name(self, seat: int) -> str:
        if seat == self.you:
            return self.word("you")
        return self.names[seat] if seat < len(self.names) else self.word("seat", n=seat)

    def spoken(self, card: Card) -> str:
        """A card's name as a screen reader should say it."""
        if not card.suit:
            return self.word("joker")
        rank = card.rank if card.rank.isdigit() else self.word(f"rank.{card.rank}")
        return self.word("card", suit=card.suit, rank=rank)

    def _with_readings(self, template: str) -> str:
        return with_readings(template)

    def _format(self, value: Any, spec: str, before: list[Span]) -> str:
        text = self._value(value, spec)
        if spec in ("name", "'s", "suits") and (not before or to_plain(before[-2:]).endswith((". ", "! ", "? "))):
            return text[:1].upper() + text[1:]
        return text

    def _value(self, value: Any, spec: str) -> str:
        if "/" in spec:
            seats = value if isinstance(value, tuple | list) else (value,)
            return spec.split("/")[len(seats) > 1 or self.you in seats]
        suit = value.suit if isinstance(value, Card) else value
        match spec:
            case "name":
                return self.name(value).lower() if value == self.you else self.name(value)
            case "'s":
                return self.word("your") if value == self.you else self.word("whose", name=self.name(value))
            case "mark":
                return SYMBOLS[suit]
            case "suit" | "suits":
                return self.word(f"{spec}.{suit}")
            case "rank":
                return str(value.rank)
            case "+":
                return signed(value)
        if isinstance(value, Move):
            return self._move(value)
        return signed(value, "") if isinstance(value, int) else str(value)

    def _move(self, move: Move) -> str:
        parts = [self.word(f"move.{move.verb}")] if move.verb else []
        parts += [] if move.quantity is None else [str(move.quantity)]
        parts += [card.label if card.suit else self.word("joker") for card in move.cards]
        parts += [("→ " if move.cards else "") + SYMBOLS[move.named]] if move.named else []
        return " ".join(parts) + "!" * move.call
