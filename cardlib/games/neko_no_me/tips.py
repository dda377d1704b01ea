"""The book's tips for Cat's Eye: use 8s rather than draw, get ready for a Dobon, and beware of other people's."""

from math import comb
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import DRAW, JOKER, SUITS, Card, move, with_call
from cardlib.core.view import View
from cardlib.games.families.matching import NAMINGS
from cardlib.games.neko_no_me.cards import multiplier, points
from cardlib.games.neko_no_me.engine import DOBON

READY = 10
"""How much higher a card is worth shedding, for each unseen card on which the rest of the hand could call Dobon."""
CAUGHT = 14
"""The same for each point that a Dobon on the card is likely to cost."""
SHORT = 4
"""The largest hand that is at all likely to add up to one card."""


def tip(view: View, rng: Random) -> Advice:
    if DOBON in view.legal_moves:
        return advise(DOBON, "dobon", top=view.top)
    cards = [legal.cards[0] for legal in view.legal_moves if legal.cards]
    if not cards:
        return advise(DRAW, "pay" if view.owed else "draw", n=view.owed)
    if len(view.hand) == 1:
        return advise(cards[0], "out")
    advice = choose(view, cards)
    if len(view.hand) == 2 and (called := with_call(advice.move)) in view.legal_moves:
        return advise(called, "call", why=advice.why)
    return advice


def choose(view: View, cards: list[Card]) -> Advice:
    matches = list(dict.fromkeys([card for card in cards if card not in NAMINGS]))
    sizes = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    if wilds := [card for card in cards if card in NAMINGS]:
        held = [card for card in view.hand if card not in NAMINGS]
        if JOKER in wilds and min(sizes) == 1:
            return name(view, JOKER, held, "joker-late")
        wild = JOKER if JOKER in wilds and min(sizes) == 2 else max(wilds, key=lambda card: card.number)
        if not matches:
            return name(view, wild, held, "wild")
        if len(held) == 1:
            return name(view, wild, held, "wild-first", last=held[0])
    if view.owed:
        return advise(matches[0], "pass-on", n=view.owed + 2)
    if len(matches) == 1:
        return advise(matches[0], "match")
    assert view.seat is not None
    following = view.hand_sizes[(view.seat + view.direction) % view.players]
    if following <= 2 and (twos := [card for card in matches if card.rank == "2"]):
        return advise(twos[0], "attack", n=following)
    return match(view, matches, [size for size in sizes if size <= SHORT])


def name(view: View, wild: Card, held: list[Card], why: str, **data: Card) -> Advice:
    """Name a suit that you hold, and of those the one that the others are least likely to."""
    mine, seen = [card.suit for card in held], [card.suit for card in view.hand + view.pile]
    suit = max(SUITS, key=lambda suit: (suit in mine, seen.count(suit), mine.count(suit)))
    return advise(move(cards=[wild], named=suit), why, card=wild, suit=suit, **data)


def match(view: View, cards: list[Card], short: list[int]) -> Advice:
    seen = [card.number for card in view.hand + view.pile]
    total = sum([card.number for card in view.hand])

    def unseen(number: int) -> int:
        return 4 - seen.count(number) if 0 < number <= 13 else 0

    def hope(card: Card) -> int:
        return card.number + READY * unseen(total - card.number)

    def danger(card: Card) -> float:
        """Roughly how likely a Dobon on a card is. One card must be its twin, and more must add up to it."""
        twin = unseen(card.number) / (54 - len(seen))
        return sum([twin if size == 1 else comb(card.number - 1, size - 1) / 13**size for size in short])

    card = bold = max(cards, key=hope)
    if short:
        stake = sum(map(points, view.hand)) * multiplier(view.hand) + 2
        card = max(cards, key=lambda card: hope(card) - CAUGHT * stake * danger(card))
    if card is not bold and 1 in short and unseen(card.number) < unseen(bold.number):
        return advise(card, "counted", n=unseen(card.number), card=bold, more=unseen(bold.number))
    if card is not bold:
        return advise(card, "careful", n=min(size for size in short if size > 1), card=bold)
    if unseen(total - card.number):
        return advise(card, "ready", n=total - card.number)
    return advise(card, "high")
