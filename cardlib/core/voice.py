"""Speaking of cards, suits, moves and seats. The formats are described in docs/develop/game-reference.md."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardlib.core.cards import JOKER, SYMBOLS, Card, Move
from cardlib.core.errors import check_language
from cardlib.core.phrases import core_phrases, with_readings
from cardlib.text.filling import Filler
from cardlib.text.markup import Span, to_plain
from cardlib.text.renaming import Renames, renamed
from cardlib.text.words import Phrases, Text, Words


class _Joker(Span):
    """The one card whose name is a word, so that it has to fit the grammar around it."""


def signed(number: int, plus: str = "+") -> str:
    """
    >>> signed(3), signed(0), signed(-3)
    ('+3', '0', '−3')
    """
    return f"{plus}{number}" if number > 0 else str(number).replace("-", "−")


def _with_article(before: str, name: str, after: str) -> str:
    """An English name as it stands between these words. A label keeps it as it is."""
    if not name[0].isascii():
        return name
    noun = name[0].lower() + name[1:]
    if re.search(r"(\b(a|the|your)|’s) (\w+(ed|ing) )?$", before, re.IGNORECASE):
        return noun
    goes_on = re.match(", | [a-z]", after)
    if goes_on and re.search(r"(^|[.!?] )$", before):
        return f"The {noun}"
    return f"the {noun}" if goes_on or re.search("[a-z,;] $", before) else name


_SIMPLE = {int, str}


@lru_cache(maxsize=2048)
def _to_anyone(lang: str, template: str, *data: tuple[str, int | str]) -> tuple[tuple[Span, ...], str] | None:
    """A phrase that formats nothing but numbers is the same to every listener, as most of a table's are."""
    if re.search(r"\{\w+:[^#+]", template):
        return None
    spans = Voice(lang, {"it": {lang: template}})._spans(Words("it", **dict(data)))
    return tuple(spans), to_plain(spans)


class Voice(Filler):
    """Says things in one language, to one listener.

    Seats are called by `names`, or by number where there are none; the seat `you` is addressed directly.
    If that seat is `named`, labels give its name, though sentences still say "you".
    `renames` apply to every phrase and text, but not to the names or other strings that fill their blanks.

    >>> Voice("en", {"wins": {"en": "{seat:name} {seat:wins/win} {n:#chip/chips}."}}, you=0).word("wins", seat=0, n=1)
    'You win 1 chip.'
    """

    def __init__(
        self,
        lang: str,
        *books: Phrases,
        names: Sequence[str] = (),
        you: int | None = None,
        named: bool = False,
        renames: Renames = (),
    ) -> None:
        super().__init__(check_language(lang), *books, core_phrases())
        self.names = names
        self.you = you
        self._named = named
        self.renames = renames

    def name(self, seat: int) -> str:
        if seat == self.you and not self._named:
            return self.word("you")
        return self.names[seat] if seat < len(self.names) else self.word("seat", n=seat)

    def spoken(self, card: Card) -> str:
        """A card's name as a screen reader should say it."""
        if not card.suit:
            return self.word("joker")
        rank = card.rank if card.rank.isdigit() else self.word(f"rank.{card.rank}")
        return self.word("card", suit=card.suit, rank=rank)

    def spans(self, what: Words | Text) -> list[Span]:
        return list(said[0]) if (said := self._remembered(what)) else self._spans(what)

    def plain(self, what: Words | Text) -> str:
        return said[1] if (said := self._remembered(what)) else to_plain(self._spans(what))

    def _remembered(self, what: Words | Text) -> tuple[tuple[Span, ...], str] | None:
        if not isinstance(what, Words):
            return None
        blanks = what.data.items()
        for _, value in blanks:
            if type(value) not in _SIMPLE:
                return None
        return _to_anyone(self.lang, self._renamed(self._written(what.key)), *blanks)

    def _spans(self, what: Words | Text) -> list[Span]:
        spans = super().spans(what)
        for at, span in enumerate(spans):
            if isinstance(span, _Joker):
                after = to_plain(spans[at + 1 :])
                spans[at] = Span(_with_article(to_plain(spans[:at]), span.text, after), span.bold)
                if re.fullmatch(".*[ァ-ー] [ぁ-ん]", span.text + after[:2]):  # "♠2 は", but "ジョーカーは"
                    spans[at + 1] = spans[at + 1]._replace(text=spans[at + 1].text[1:])
        return spans

    def _fill(self, value: Any, spec: str, out: list[Span], bold: bool) -> None:
        jokers = sum(item is JOKER for item in value) if isinstance(value, tuple | list) else 0
        if isinstance(value, Move) and value.cards == (JOKER,) and not (spec or value.verb):
            out.append(_Joker(self._move(value), bold))
        elif jokers and spec == "row" and len(value) > 1:
            out.append(Span(" ".join(self._value(item, "") for item in value), bold))
        elif jokers > 1 and spec in ("", "or"):
            last = JOKER if spec else Words("jokers", n=jokers)
            super()._fill([*(item for item in value if item is not JOKER), last], spec, out, bold)
        else:
            super()._fill(value, spec, out, bold)

    def _renamed(self, template: str) -> str:
        return renamed(template, self.renames) if self.renames else template

    def _with_readings(self, template: str) -> str:
        return with_readings(self._renamed(template))

    def _format(self, value: Any, spec: str, before: list[Span]) -> str:
        text = self._value(value, spec)
        if spec in ("name", "'s") and value != self.you and value < len(self.names):
            return text  # as its owner writes it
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
                return self.word("you").lower() if value == self.you else self.name(value)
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
        named = self.word("joker") if move.named == JOKER.rank else SYMBOLS.get(move.named, move.named)
        parts += [("→ " if move.cards else "") + named] if named else []
        return self.word("with-call", move=" ".join(parts)) if move.call else " ".join(parts)
