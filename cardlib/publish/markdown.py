"""Writing the plain Markdown of the notebooks."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import groupby

from cardlib.text.markup import Span

GLOSSARY = "glossary.ipynb"


def markdown(spans: Sequence[Span], anchors: Mapping[str, str] | None = None) -> str:
    r"""A word that has a term links to the glossary, at its anchor if that is not the term itself.

    >>> print(markdown([Span("Play "), Span("a ", True), Span("king", True, term="court"), Span(" *now*")]))
    Play **a [king](glossary.ipynb#court)** \*now\*

    Markdown takes no ``**`` that has a letter outside it and punctuation inside, as is common in Japanese.

    >>> markdown([Span("これが"), Span("「上がり」", True), Span("です。"), Span("大切です。", True), Span("次へ")])
    'これが<b>「上がり」</b>です。**大切です**。次へ'
    """
    runs = [(bold, _linked(list(run), anchors or {})) for bold, run in groupby(spans, lambda span: span.bold)]
    written = ""
    for at, (bold, text) in enumerate(runs):
        following = runs[at + 1][1] if at + 1 < len(runs) else ""
        written += _bold(written, text, following) if bold else text
    return written


def raised(ruby: str) -> str:
    """JupyterLab strips <ruby> and <rt>. What this puts inside them keeps a reading small and raised there."""
    return ruby.replace("<rt>", '<rt><sup class="ck-reading">').replace("</rt>", "</sup></rt>")


def _linked(spans: Sequence[Span], anchors: Mapping[str, str]) -> str:
    written = ""
    for term, run in groupby(spans, lambda span: span.term):
        text = "".join(map(_escaped, run))
        if term:
            written, text = re.sub("!$", r"\\!", written), f"[{text}]({GLOSSARY}#{anchors.get(term, term)})"
        written += text
    return written


def _escaped(span: Span) -> str:
    text = re.sub(r"[*_`\[\]\\~]|<(?=\S)|&(?=[\w#]+;)", r"\\\g<0>", span.text).replace("$", "<span>&#36;</span>")
    return raised(f"<ruby>{text}<rt>{html.escape(span.reading)}</rt></ruby>") if span.reading else text


def _bold(before: str, text: str, after: str) -> str:
    core = text.strip().rstrip("。、")
    if not core:
        return text
    lead, _, trail = text.partition(core)
    if _may_mark(core[0], (before + lead)[-1:]) and _may_mark(core[-1], (trail + after)[:1]):
        return f"{lead}**{core}**{trail}"
    return f"<b>{text}</b>"


def _may_mark(inside: str, outside: str) -> bool:
    return inside.isalnum() or not outside.strip() or unicodedata.category(outside).startswith("P")
