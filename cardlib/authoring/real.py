"""What a game hands over for play with real cards: the ``REAL`` of its real.py. See docs/develop/real-cards.md."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardlib.authoring.asking import Ask, say
from cardlib.core.cards import Card
from cardlib.core.deal import Deal
from cardlib.core.scene import Face, Strip
from cardlib.text.words import Text, Words

WINS, MAY = "wins", "may"
"""The questions that `cardlib.who_wins` and `cardlib.can_play` put. The first reads the row "cards", and the second
"play", "on" and "hand"."""


class Verdict(NamedTuple):
    """The referee's answer. In its sayings seat 0 is "you", and the others are numbered."""

    sayings: Sequence[Words]  #: the first that cites a rule gives the ruling's
    winner: int | None = None  #: an index into the row "cards"
    allowed: bool | None = None  #: the answer, if it is yes or no
    points: int | None = None
    strip: Strip | None = None
    faces: Mapping[str, Sequence[Face]] = {}  #: for a row whose cards are marked or can say why
    you: int | None = 0


class Question(NamedTuple):
    id: str  #: worded by ``real.question.ID``
    judge: Callable[[Ask], Verdict]
    facts: Sequence[str] = ()  #: the fields that are keywords in Python
    counted: bool = True  #: whether the number of players can matter, if only to the pack


class Heap(NamedTuple):
    """Cards in the middle of the table."""

    label: Words
    cards: Sequence[Card]
    open: bool = False  #: whether its top card is face up
    ring: bool = False  #: whether it is spread face down in a circle


class Layout(NamedTuple):
    """A table that is ready for play. The pack, the hands and who starts are read from the engine."""

    deal: Deal
    middle: Sequence[Heap] = ()
    dealing: Words | None = None  #: in place of "deal so many each"
    starting: Words | None = None  #: in place of naming those in `to_act`
    first: Sequence[int] | None = None  #: in place of `to_act`; empty if the cards decide it
    notes: Sequence[Words] = ()  #: further steps, before play starts
    hands: Sequence[Sequence[Card]] | None = None  #: in place of what was `dealt`
    open_hands: bool = False  #: whether everybody always gets the same cards, so that they can be shown
    dealer: bool = True  #: whether it matters who deals
    across: int = 0  #: if each hand lies face down in numbered places, how many make a row


class Entry(NamedTuple):
    """One line of the card for the table."""

    name: Words | Text | None
    cards: Sequence[Card] = ()
    text: Words | Text | None = None


def quoted(ask: Ask, *names: str) -> list[Entry]:
    """Those of these rules that are in force, in their own words."""
    rules = (ask.info.rules[f"{ask.info.id}.{name}"] for name in names)
    return [Entry(rule.heading, (), rule.statement) for rule in rules if rule.in_force(ask.options)]


class Section(NamedTuple):
    title: Words | Text
    entries: Sequence[Entry]
    ordered: bool = False  #: strongest first, and numbered


class Scored(NamedTuple):
    """One line of the score pad."""

    deal: Deal  #: finished by its own methods, so that it has its `result`
    said: Words  #: the deal in a sentence, as people would tell it


def plain_layout(ask: Ask) -> Layout:
    """For a game that does not say more: whatever is not dealt lies in the middle."""
    deal = ask.deal(ask.info.engine)
    rest = len(deal.pack()) - sum(len(deal.dealt(seat)) for seat in range(ask.players))
    return Layout(deal, [Heap(say("heap.rest"), deal.pack()[:rest])] if rest else [])


class Real(NamedTuple):
    set_up: Callable[[Ask], Layout] = plain_layout
    questions: Sequence[Question] = ()  #: the commonest first
    score: Callable[[Ask], Scored] | None = None
    card: Callable[[Ask], Sequence[Section]] | None = None
    card_counted: bool = False  #: whether the card depends on the number of players
    coming: Callable[[Any], Sequence[Words]] | None = None  #: what to know of a deal just dealt, besides its dealer
    words: Sequence[Path] = ()  #: those of its family, over which its own real.toml is laid
