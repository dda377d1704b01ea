"""Putting words, buttons and cards into a frame, in one language and for one viewer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from cardlib.core.cards import Card
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.screens.presenter import Json, table_phrases, table_text
from cardlib.text.markup import Span
from cardlib.text.words import Text, Words


def ui(key: str, /, **data: Any) -> Words:
    return Words(f"ui.{key}", **data)


class Painter:
    def __init__(self, info: GameInfo, lang: str, you: int | None) -> None:
        self.info = info
        self.voice = Voice(lang, info.phrases, table_phrases(), names=table_text()["names"][lang], you=you)

    def text(self, what: Words | Text) -> list[Span]:
        return self.voice.spans(what)

    def prose(self, what: Words | Text) -> list[Span]:
        """Text in which the game words can be tapped for their meaning."""
        return self.info.glossary.mark(self.text(what))

    def glossary(self) -> Json:
        other = Voice("en" if self.voice.lang == "ja" else "ja")
        return {
            name: {"word": self.text(term.word), "other": other.spans(term.word), "means": self.text(term.meaning)}
            for name, term in self.info.glossary.terms.items()
        }

    def texts(self, phrases: Iterable[Words]) -> list[list[Span]]:
        return [self.text(words) for words in phrases]

    def button(self, key: str, label: Words, **state: bool | str) -> Json:
        """`state` may set primary, pressed, dim, disabled, or a spoken name."""
        return {"key": key, "label": self.text(label), **state}

    def card(self, card: Card | None, *remarks: Words | None) -> Json:
        """A card, or the back of one, with the name that a screen reader gives it."""
        name = self.voice.spoken(card) if card else self.voice.plain(ui("face-down"))
        spoken = [name, *(self.voice.plain(remark) for remark in remarks if remark)]
        return {"card": card and str(card), "name": ("、" if self.voice.lang == "ja" else ", ").join(spoken)}

    def line(self, what: Words | Text) -> Json:
        """A sentence, with the rule that it cites."""
        rule = self.info.rule_behind(what) if isinstance(what, Words) else None
        return {"text": self.prose(what), "rule": rule and self.rule(rule)}

    def lines(self, sayings: Sequence[Words | Text]) -> list[Json]:
        """Sentences. Where several in a row cite one rule, the last alone links to it."""
        lines = [self.line(what) for what in sayings]
        for line, following in pairwise(lines):
            if line["rule"] == following["rule"]:
                line["rule"] = None
        return lines

    def rule(self, rule: Rule) -> Json:
        return {
            "id": rule.id,
            "label": self.text(ui("rule", title=rule.heading)),
            "text": self.prose(rule.statement),
            "ruling": rule.reason and [*self.text(ui("ruling")), Span(" "), *self.text(rule.reason)],
        }
