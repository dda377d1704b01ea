"""Turning Words into sentences. The blanks of a phrase are described in docs/develop/adding-a-game.md."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any

from cardlib.core.cards import SYMBOLS, Card, Move
from cardlib.core.phrases import core_phrases, core_text
from cardlib.text.markup import Span, add_readings, split_readings, to_plain
from cardlib.text.words import LANGUAGES, Phrases, Text, Words

_JOINS = {  # between items, and before the last
    "ja": {"": ("、", "、"), "name": ("、", "、"), "or": ("、", " か ")},
    "en": {"": (", ", " and "), "name": (", ", " and "), "or": (", ", " or ")},
}
_PLAIN_JOINS = {"row": (" ", " "), "sum": (" + ", " + ")}

_Blank = tuple[str, str, bool]  # name, format, bold


@lru_cache(maxsize=4096)
def _parse(template: str, blanks: bool) -> tuple[Span | _Blank, ...]:
    parts: list[Span | _Blank] = []
    pieces = add_readings(template.strip(), core_text()["readings"]).split("**")
    if len(pieces) % 2 == 0:  # a mark with no partner is text
        pieces[-2:] = ["**".join(pieces[-2:])]
    for count, piece in enumerate(pieces):
        bold = count % 2 == 1
        for literal, name, spec, _ in Formatter().parse(piece) if blanks else [(piece, None, None, None)]:
            parts += split_readings(literal, bold)
            if name:
                parts.append((name, spec or "", bold))
    return tuple(parts)


def signed(number: int, plus: str = "+") -> str:
    """
    >>> signed(3), signed(0), signed(-3)
    ('+3', '0', '−3')
    """
    return f"{plus}{number}" if number > 0 else str(number).replace("-", "−")


class Voice:
    """Says things in one language, to one listener.

    Seats are called by `names`, or by number where there are none; the seat `you` is addressed directly.

    >>> Voice("en", {"wins": {"en": "{seat:name} {seat:wins/win} {n:#chip/chips}."}}, you=0).plain(
    ...     Words("wins", seat=0, n=1))
    'You win 1 chip.'
    """

    def __init__(self, lang: str, *books: Phrases, names: Sequence[str] = (), you: int | None = None) -> None:
        self.lang = check_language(lang)
        self.names = names
        self.you = you
        self._books = (*books, core_phrases())

    def spans(self, what: Words | Text) -> list[Span]:
        """A phrase with its blanks filled, or a finished text, which has none."""
        if not isinstance(what, Words):
            return [part for part in _parse(what[self.lang], False) if isinstance(part, Span)]
        out: list[Span] = []
        self._say(what, out, False)
        return out

    def plain(self, what: Words | Text) -> str:
        return to_plain(self.spans(what))

    def word(self, key: str, /, **data: Any) -> str:
        return self.plain(Words(key, **data))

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

    def _template(self, key: str) -> str:
        """The phrase from the first book that has it in this language."""
        for book in self._books:
            if template := book.get(key, {}).get(self.lang):
                return str(template)
        raise KeyError(key)

    def _say(self, words: Words, out: list[Span], bold: bool) -> None:
        for part in _parse(self._template(words.key), True):
            if isinstance(part, Span):
                out.append(part._replace(bold=True) if bold else part)
            else:
                self._fill(words.data[part[0]], part[1], out, bold or part[2])

    def _fill(self, value: Any, spec: str, out: list[Span], bold: bool) -> None:
        if isinstance(value, Words):
            self._say(value, out, bold)
        elif isinstance(value, Mapping):
            out += (span._replace(bold=bold or span.bold) for span in self.spans(value))
        elif isinstance(value, tuple | list) and "/" not in spec:
            between, last = _PLAIN_JOINS.get(spec) or _JOINS[self.lang][spec]
            for count, item in enumerate(value):
                if count:
                    out.append(Span(last if count == len(value) - 1 else between, bold))
                self._fill(item, "name" if spec == "name" else "", out, bold)
        else:
            text = self._format(value, spec)
            if spec in ("name", "'s", "suits") and (not out or to_plain(out[-2:]).endswith((". ", "! ", "? "))):
                text = text[:1].upper() + text[1:]
            out.append(Span(text, bold))

    def _format(self, value: Any, spec: str) -> str:
        if spec.startswith("#"):
            one, many = spec[1:].split("/")
            return f"{signed(value, '')} {one if abs(value) == 1 else many}"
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


def check_language(lang: object) -> str:
    if not isinstance(lang, str) or lang not in LANGUAGES:
        from cardlib.core.errors import SetupError, quote

        raise SetupError("language", given=quote(lang))
    return lang
