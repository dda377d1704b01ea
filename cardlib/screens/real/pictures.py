"""The two pages that are only looked at: setting up, and the card for the table."""

from __future__ import annotations

from collections.abc import Sequence

from cardlib.authoring.asking import say
from cardlib.authoring.real import Heap, Layout, Section
from cardlib.core.cards import JOKER, Card, by_suit
from cardlib.core.scene import Face
from cardlib.real.dealing import Dealing, dealing
from cardlib.screens.frames.real import CardSection, Dealt, Heaped, Laying, TableCard
from cardlib.screens.real.form import Form
from cardlib.screens.real.keypad import pickers
from cardlib.screens.table.painter import TablePainter
from cardlib.text.words import Words

MOST_SEATS = 15
"""A larger circle is not drawn."""


def laying(painter: TablePainter, form: Form[Layout]) -> Laying:
    layout, fault = form.outcome.result, form.outcome.fault
    drawn: Laying = {
        "view": "laying",
        "pickers": pickers(painter, form),
        "pack": [],
        "seats": [],
        "middle": [],
        "steps": [painter.text(fault)] if fault else [],
    }
    if layout:
        how, deal = dealing(layout), layout.deal
        piles = {"take-out": how.out, "put-in": [JOKER] * how.jokers}
        drawn["pack"] = [_spread(painter, say(f"pack.{name}"), cards) for name, cards in piles.items() if cards]
        seats = deal.seats_from(deal.dealer) if deal.players <= MOST_SEATS else ()
        drawn["seats"] = [_seat(painter, layout, how, seat) for seat in seats]
        drawn["middle"] = [_heap(painter, heap) for heap in layout.middle]
        drawn["steps"] = [painter.prose(step) for step in (how.pack, *how.steps)]
    return drawn


def _spread(painter: TablePainter, label: Words, cards: Sequence[Card]) -> Heaped:
    faces = [painter.face(Face(card)) for card in cards]
    return {"label": painter.text(label), "cards": faces, "count": None, "ring": 0}


def _heap(painter: TablePainter, heap: Heap) -> Heaped:
    top = Face(heap.cards[0] if heap.open else None)
    count = painter.plain(say("deal.count", n=len(heap.cards)))
    ring = len(heap.cards) if heap.ring else 0
    return {"label": painter.text(heap.label), "cards": [painter.face(top)], "count": count, "ring": ring}


def _seat(painter: TablePainter, layout: Layout, how: Dealing, seat: int) -> Dealt:
    hand = how.hands[seat]
    top = Face(max(hand, key=by_suit) if layout.open_hands else None)
    tags = {"dealer": layout.dealer and seat == layout.deal.dealer, "starts": [seat] == [*how.first]}
    return {
        "top": painter.face(top) if hand else None,
        "count": len(hand),
        "name": painter.plain(say("deal.count", n=len(hand))),
        "tags": painter.texts(say(f"deal.{name}") for name, holds in tags.items() if holds),
        "across": layout.across,
    }


def table_card(painter: TablePainter, form: Form[Sequence[Section]]) -> TableCard:
    fault = form.outcome.fault
    listed = [Section(fault, ())] if fault else form.outcome.result or ()
    sections: list[CardSection] = [
        {
            "title": painter.text(section.title),
            "ordered": section.ordered,
            "entries": [
                {"name": painter.maybe(name), "cards": [*map(painter.card, cards)], "text": painter.maybe(text)}
                for name, cards, text in section.entries
            ],
        }
        for section in listed
    ]
    return {
        "view": "card",
        "pickers": pickers(painter, form),
        "title": painter.text(painter.info.name),
        "sections": sections,
        "print": painter.text(say("card.print")),
    }
