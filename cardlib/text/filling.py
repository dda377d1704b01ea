"""Turning Words into sentences. The blanks of a phrase are described in docs/develop/game-reference.md."""

from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import Any

from cardlib.text.markup import Span, split_readings, to_plain
from cardlib.text.words import Phrases, Text, Words

_JOINS = {  # between items, and before the last
    "ja": {"": ("、", "、"), "name": ("、", "、"), "or": ("、", " か ")},
    "en": {"": (", ", " and "), "name": (", ", " and "), "or": (", ", " or ")},
}
_PLAIN_JOINS = {"row": (" ", " "), "sum": (" + ", " + "), "list": (" / ", " / ")}

_Blank = tuple[str, str, bool]  # name, format, bold


@lru_cache(maxsize=4096)
def _parse(template: str, blanks: bool) -> tuple[Span | _Blank, ...]:
    parts: list[Span | _Blank] = []
    pieces = template.strip().split("**")
    if len(pieces) % 2 == 0:  # a mark with no partner is text
        pieces[-2:] = ["**".join(pieces[-2:])]
    for count, piece in enumerate(pieces):
        bold = count % 2 == 1
        for literal, name, spec, _ in Formatter().parse(piece) if blanks else [(piece, None, None, None)]:
            parts += split_readings(literal, bold)
            if name:
                parts.append((name, spec or "", bold))
    return tuple(parts)


class Filler:
    """Fills in phrases in one language, each from the first of the `books` that has it.

    >>> Filler("en", {"left": {"en": "{n:#day/days} for {who}"}}).word("left", n=2, who=["Haru", "Aki"])
    '2 days for Haru and Aki'
    """

    def __init__(self, lang: str, *books: Phrases) -> None:
        self.lang = lang
        self._books = books

    def spans(self, what: Words | Text) -> list[Span]:
        """A phrase with its blanks filled, or a finished text, which has none."""
        if not isinstance(what, Words):
            return [part for part in _parse(self._with_readings(what[self.lang]), False) if isinstance(part, Span)]
        out: list[Span] = []
        self._say(what, out, False)
        return out

    def plain(self, what: Words | Text) -> str:
        return to_plain(self.spans(what))

    def word(self, key: str, /, **data: Any) -> str:
        return self.plain(Words(key, **data))

    def _with_readings(self, template: str) -> str:
        """A subclass may add readings to those that are written out."""
        return template

    def _written(self, key: str) -> str:
        for book in self._books:
            if key in book and (template := book[key].get(self.lang)):
                return str(template)
        raise KeyError(key)

    def _say(self, words: Words, out: list[Span], bold: bool) -> None:
        for part in _parse(self._with_readings(self._written(words.key)), True):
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
        elif spec.startswith("#"):
            one, many = spec[1:].split("/")
            out.append(Span(f"{self._format(value, '', out)} {one if abs(value) == 1 else many}", bold))
        else:
            out.append(Span(self._format(value, spec, out), bold))

    def _format(self, value: Any, spec: str, before: list[Span]) -> str:
        """One value as text. A subclass knows more kinds of value, and more formats."""
        return str(value)
