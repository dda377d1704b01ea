"""The two marks that our texts use: ``**bold**``, and a reading after its kanji, as in ``台札《だいふだ》``."""

import html
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

KANJI = "[一-鿿々]"
_RUBY = re.compile(f"｜?((?<=｜)[^｜《]+|{KANJI}+)《([^》]+)》")


class Span(NamedTuple):
    """A stretch of text. It is always shown as text, whatever characters it holds."""

    text: str
    bold: bool = False
    reading: str = ""
    term: str = ""  #: the glossary's entry for it


def add_readings(text: str, readings: Mapping[str, str]) -> str:
    """Spell out the readings of the listed words, except inside a longer word or where one is written.

    >>> add_readings("親が親切に", {"親": "親《おや》"})
    '｜親《おや》が親切に'
    """
    words = "|".join(
        f"(?<!{KANJI}){word}(?!{KANJI})" if len(word) == 1 else word for word in sorted(readings, key=len, reverse=True)
    )
    pattern = f"({words})(?!{KANJI}*《)"
    return re.sub(pattern, lambda found: "｜" + readings[found[1]], text)


def split_readings(text: str, bold: bool = False) -> list[Span]:
    """
    >>> [(span.text, span.reading) for span in split_readings("その台札《だいふだ》に")]
    [('その', ''), ('台札', 'だいふだ'), ('に', '')]
    """
    spans, at = [], 0
    for found in _RUBY.finditer(text):
        spans += [Span(text[at : found.start()], bold), Span(found[1], bold, found[2])]
        at = found.end()
    return [span for span in (*spans, Span(text[at:], bold)) if span.text]


def to_plain(spans: Iterable[Span]) -> str:
    return "".join([span.text for span in spans])


def to_reading(spans: Iterable[Span]) -> str:
    """With each reading in place of its kanji, for where furigana cannot be shown."""
    return "".join(span.reading or span.text for span in spans)


def to_html(spans: Iterable[Span], glossary: str = "") -> str:
    """Words that have a term become links into the page `glossary`.

    >>> to_html([Span("<♥>", bold=True), Span("親", reading="おや", term="dealer")], "words.html")
    '<b>&lt;♥&gt;</b><a href="words.html#dealer" data-term="dealer"><ruby>親<rt>おや</rt></ruby></a>'
    """
    parts = []
    for term, run in groupby(spans, lambda span: span.term):
        text = "".join(map(_span_html, run))
        parts.append(f'<a href="{glossary}#{term}" data-term="{term}">{text}</a>' if term else text)
    return "".join(parts).replace("</b><b>", "")


def _span_html(span: Span) -> str:
    text = html.escape(span.text, quote=False)
    if span.reading:
        text = f"<ruby>{text}<rt>{html.escape(span.reading)}</rt></ruby>"
    return f"<b>{text}</b>" if span.bold else text
