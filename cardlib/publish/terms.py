"""Glossary entries in a notebook. Each is a heading, since plain Markdown has no other way to make an anchor."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import quote

from cardlib.core.info import GameInfo
from cardlib.core.phrases import common_terms
from cardlib.core.voice import Voice
from cardlib.games import GAMES
from cardlib.publish.markdown import markdown
from cardlib.text.glossary import Term
from cardlib.text.markup import Span, to_plain, to_reading

TERMS = {"tags": ["terms"]}
"""The metadata of a cell of entries."""

_STRAIGHT = str.maketrans("’", "'", "“”")  # JupyterLab finds no anchor that a link has to percent-encode


def words(terms: Mapping[str, Term]) -> dict[str, str]:
    """In English, by term."""
    return {name: Voice("en").plain(term.word) for name, term in terms.items()}


def headings(info: GameInfo) -> dict[str, str]:
    """What the English glossary calls a game's words. One that has another entry too says whose it is."""
    others = [common_terms(), *(GAMES[game].terms for game in GAMES.built_in if game != info.id)]
    taken = {word for terms in others for word in words(terms).values()}
    title = info.title("en").partition(" (")[0]  # a bracket would end a link to it
    own = {name: f"{word} in {title}" if word in taken else word for name, word in words(info.terms).items()}
    return words(common_terms()) | {name: heading.translate(_STRAIGHT) for name, heading in own.items()}


def anchor(heading: str) -> str:
    """As JupyterLab makes it."""
    return heading.replace(" ", "-")


def anchors(lang: str, *named: Mapping[str, str]) -> dict[str, str]:
    """For the dashboard: the term of each heading whose anchor is not the term itself."""
    pairs = [(quote(anchor(heading)), name) for each in named for name, heading in each.items()]
    return {found: name for found, name in pairs if found != name and lang == "en"}


def entries(voice: Voice, terms: Mapping[str, Term], named: Mapping[str, str]) -> str:
    """A Japanese heading spells its anchor out, because its readings would be part of any that was made for it."""
    written = []
    for name, term in terms.items():
        if voice.lang == "en":
            heading, other = markdown([Span(named[name])]), _with_reading(Voice("ja").spans(term.word))
        else:
            heading, other = (
                f'<span id="{name}">{markdown(voice.spans(term.word))}</span>',
                Voice("en").plain(term.word),
            )
        written.append(f"### {heading}\n\n*{markdown([Span(other)])}*\n\n{markdown(voice.spans(term.meaning))}")
    return "\n\n".join(written)


def _with_reading(spans: list[Span]) -> str:
    word, reading = to_plain(spans), to_reading(spans)
    return word if word == reading else f"{word}（{reading}）"
