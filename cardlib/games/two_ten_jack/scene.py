"""The Two-Ten-Jack table: the trick, the stock, the order of strength, and what the cards are worth."""

from cardlib.core.cards import JOKER, SUITS, SYMBOLS
from cardlib.core.scene import Chip, Face, Scene, Strip, Zone
from cardlib.core.view import View
from cardlib.games.families.tricks import trick_scene
from cardlib.games.two_ten_jack.engine import ladder
from cardlib.games.two_ten_jack.values import bands
from cardlib.text.words import Words


def values_strip(scoring: str, trump: str) -> Strip:
    """The values that matter most come first, since a phone has no room for all."""
    chips = []
    for suits, ranks, points in sorted(bands(scoring, trump), key=lambda band: -abs(band.points)):
        marks = "".join(SYMBOLS[suit] for suit in suits) if len(suits) < len(SUITS) else ""
        cards = f"{marks} {ranks.replace(' ', '·' if ranks[0].isdigit() else '')}".strip()
        chips.append(Chip(Words("band", cards=cards, n=points)))
    return Strip(Words("strip.values"), chips)


def stock_zone(view: View) -> Zone:
    top = view.stock_top
    known = tuple(
        Words("holds", seat=seat, cards=cards) for seat, cards in enumerate(view.exposed) if cards and seat != view.seat
    )
    why = Words("stock.known" if known else "stock.top", card=top, known=known) if top else Words("stock.covered")
    return Zone("stock", Words("zone.stock", n=view.stock_size), [Face(top, why=why)] if view.stock_size else [])


def scene(view: View, held: bool) -> Scene:
    order, last_order = ladder(view.trump, view.first), ladder(view.trump, view.last_was_first)
    table = trick_scene(view, held, order, last_order)
    if held and view.last_trick and not view.trick.cards:
        order = last_order
    table.strips.append(values_strip(str(view.options["scoring"]), view.trump))
    table.badges.append(Words("badge.trumps-later" if order.asleep else "badge.trumps", suit=view.trump))
    if view.stock_size or any(view.exposed):
        table.zones, table.drawn_from = [stock_zone(view)], "stock"
    for place, points in zip(table.places, view.points, strict=True):
        place.notes.append(Words("note.points", n=points))
    if view.legal_moves and not held:
        if view.trick.cards[:1] == (JOKER,):
            holds = any(card.suit == view.trump for card in view.hand)
            table.prompt = Words("prompt.trumps" if holds else "prompt.no-trumps", suit=view.trump)
        elif view.first and not view.trick.cards and JOKER in view.hand:
            table.prompt = Words("prompt.first-lead")
    return table
