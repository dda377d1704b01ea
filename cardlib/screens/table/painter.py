"""Painters that also know the cards, and a game's rules and words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise

from cardlib.core.cards import Card
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face, Strip
from cardlib.core.voice import Voice
from cardlib.screens.frames import felt, parts
from cardlib.screens.frames.table import Glossary
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Offers
from cardlib.screens.wording import table_phrases, ui
from cardlib.text.markup import Span
from cardlib.text.renaming import Renames
from cardlib.text.words import Text, Words


@cache
def _spoken(info: GameInfo, lang: str, card: Card) -> str:
    """Cards' names would otherwise be a quarter of the work of a frame."""
    return Voice(lang, info.phrases).spoken(card)


def hand_key(hand: Sequence[Card], at: int) -> str:
    return f"hand:{hand[at]}" + "+" * hand[:at].count(hand[at])


class CardPainter(Painter):
    def _spoken(self, card: Card) -> str:
        return self.voice.spoken(card)

    def card(self, card: Card | None, *remarks: Words | None) -> felt.Card:
        """A card, or the back of one, with the name that a screen reader gives it."""
        name = self._spoken(card) if card else self.plain(ui("face-down"))
        spoken = [name, *(self.plain(remark) for remark in remarks if remark)]
        return {"card": card and str(card), "name": ("、" if self.voice.lang == "ja" else ", ").join(spoken)}

    def face(self, face: Face, key: str | None = None, seat: int | None = None, cited: bool = False) -> felt.Face:
        """With the seat that played it, its name says whose it is."""
        led = ui("led") if face.led else None
        card = self.card(face.card, led, face.tag)
        if seat is not None:
            card["name"] = self.plain(ui("played", name=self.voice.name(seat), card=card["name"]))
        return {
            **card,
            "key": key,
            "led": self.maybe_plain(led),
            "tag": self.maybe_plain(face.tag),
            "mark": face.mark,
            "cited": cited,
            "suspense": face.suspense,
            "source": face.source,
            "target": face.target,
        }

    def strip(self, name: str, strip: Strip, explain: Callable[[Words], object]) -> felt.Strip:
        """`explain` is given the reason of a chip that is tapped."""
        chips: list[felt.Chip] = []
        for at, (words, state, why, cards) in enumerate(strip.chips):
            key = self.offers.add(f"{name}:{at}", partial(explain, why), lasting=True) if why else None
            labels = [card.label if card.suit else "★" for card in cards]
            chips.append({"key": key, "text": self.plain(words), "cards": labels, "state": state})
        return {"label": self.plain(strip.label), "chips": chips, "ordered": strip.ordered}


class TablePainter(CardPainter):
    """For one game and one viewer."""

    def __init__(self, offers: Offers, voice: Voice, info: GameInfo) -> None:
        super().__init__(offers, voice)
        self.info = info

    def prose(self, what: Words | Text) -> parts.Spans:
        """Text in which the game words can be tapped for their meaning."""
        return self.info.glossary.mark(self.text(what))

    def glossary(self) -> Glossary:
        """In the usual names, since it is sent once and the options may change."""
        own, other = Voice(self.voice.lang), Voice("en" if self.voice.lang == "ja" else "ja")
        return {
            name: {"word": own.spans(term.word), "other": other.spans(term.word), "means": own.spans(term.meaning)}
            for name, term in self.info.glossary.terms.items()
        }

    def _spoken(self, card: Card) -> str:
        return _spoken(self.info, self.voice.lang, card)

    def line(self, what: Words | Text) -> parts.Line:
        """A sentence, with the rule that it cites."""
        rule = self.info.rule_behind(what) if isinstance(what, Words) else None
        return {"text": self.prose(what), "rule": self.rule(rule) if rule else None}

    def lines(self, sayings: Sequence[Words | Text]) -> list[parts.Line]:
        """Sentences. Where several in a row cite one rule, the last alone links to it."""
        lines = [self.line(what) for what in sayings]
        for line, following in pairwise(lines):
            if line["rule"] == following["rule"]:
                line["rule"] = None
        return lines

    def rule(self, rule: Rule) -> parts.Rule:
        return _rule(self.info, self.voice.lang, self.voice.renames, rule.id)


@lru_cache(maxsize=128)
def _rule(info: GameInfo, lang: str, renames: Renames, name: str) -> parts.Rule:
    """The same few are cited in frame after frame."""
    voice, rule = Voice(lang, info.phrases, table_phrases(), renames=renames), info.rules[name]
    return {
        "id": rule.id,
        "label": voice.spans(ui("rule", title=rule.heading)),
        "text": info.glossary.mark(voice.spans(rule.statement)),
        "ruling": [*voice.spans(ui("ruling")), Span(" "), *voice.spans(rule.reason)] if rule.reason else None,
    }
