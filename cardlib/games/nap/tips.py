"""The book's tip for Napoleon: the game lies in judging how many tricks a hand can take."""

from collections.abc import Sequence
from functools import cache
from math import comb, prod
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import PACK, PASS, SUITS, Card
from cardlib.core.view import View
from cardlib.games.families.reading import Reading
from cardlib.games.nap.engine import BIDS, HAND, RANKINGS

LIKELY = 0.55
"""A card is counted as a trick if its chance is at least this."""


@cache
def survives(rounds: int, higher: int, lower: int, hands: int, unseen: int = len(PACK) - HAND) -> float:
    """Roughly the chance that each other hand has none of a suit's `higher` cards, or runs out in `rounds` leads."""
    if not hands:
        return 1
    beaten = sum(
        comb(higher, high) * comb(lower, low) * comb(unseen - higher - lower, HAND - high - low)
        for high in range(1, HAND + 1)
        for low in range(HAND - high + 1)
        if high + low > rounds
    )
    left = 1 - HAND / unseen  # that hand takes its share of whatever it may hold
    rest = survives(rounds, round(higher * left) if rounds else higher, round(lower * left), hands - 1, unseen - HAND)
    return (1 - beaten / comb(unseen, HAND)) * rest


def likely_tricks(hand: Sequence[Card], trump: str, players: int) -> tuple[Card, ...]:
    """The cards that should win: high trumps, trumps that outlast the allies', and with those, other high cards."""

    def chance(card: Card) -> float:
        held = [other.high for other in hand if other.suit == card.suit]
        mine = sum([high > card.high for high in held])
        higher = 14 - card.high - mine
        return survives(mine if card.suit == trump else 0, higher, 13 - len(held) - higher, players - 1)

    trumps = sorted((card for card in hand if card.suit == trump), key=lambda card: -card.high)
    rounds = 1 if players == 2 else 2  # how many leads it usually takes to draw the allies' trumps
    side = [card for card in hand if card.suit != trump] if len(trumps) >= rounds else []
    winners = {card: its for card in trumps + side if (its := chance(card)) >= LIKELY}
    while len(winners) >= HAND - 1 and prod(winners.values()) < LIKELY:  # a high bid has no card to spare
        del winners[min(winners, key=winners.__getitem__)]
    return tuple(winners)


def best_trumps(view: View) -> tuple[str, tuple[Card, ...]]:
    """The suit to make trumps, and the cards that should then win."""

    def merit(suit: str) -> tuple[int, int, int]:
        held = [card.high for card in view.hand if card.suit == suit]
        return len(likely_tricks(view.hand, suit, view.players)), len(held), sum(held)

    suit = max(SUITS, key=merit)
    return suit, likely_tricks(view.hand, suit, view.players)


def tip(view: View, rng: Random) -> Advice:
    return bid(view) if view.bidding else play(view)


def bid(view: View) -> Advice:
    if view.legal_moves == (PASS,):
        return advise(PASS, "top-bid")
    suit, cards = best_trumps(view)
    count = len(cards)
    if count not in BIDS:
        return advise(PASS, "one-trick" if cards else "no-tricks", suit=suit, cards=cards)
    if BIDS[count] not in view.legal_moves:
        return advise(PASS, "outbid", suit=suit, cards=cards, n=count, needed=view.bid.quantity + 1)
    return advise(BIDS[count], "bid", suit=suit, cards=cards, n=count)


def play(view: View) -> Advice:
    if len(view.legal_moves) == 1:
        return advise(view.legal_moves[0], "only")
    reading = Reading(view, RANKINGS[view.trump])
    reading.cards.sort(key=lambda card: card.suit == view.trump)
    return follow(view, reading) if view.trick.cards else lead(view, reading)


def lead(view: View, reading: Reading) -> Advice:
    if not view.trump:
        suit, _ = best_trumps(view)
        held = [card for card in reading.cards if card.suit == suit]
        return advise(held[-1], "first-lead", n=len(held))
    top = reading.cards[-1]
    plain = [card for card in reading.cards if card.suit != view.trump]
    if view.seat == view.napoleon and top.suit == view.trump:
        one_chance = len(plain) == len(reading.cards) - 1 and view.tricks[view.seat] == view.goal - 1
        higher = reading.around(top)[1]
        if one_chance and higher and not all(reading.lacks(ally, view.trump) for ally in reading.to_come):
            return advise(plain[-1], "keep-trump", card=top, n=higher)
        return advise(top, "draw-trumps")
    return advise(plain[-1], "high-lead") if plain else advise(top, "all-trumps")


def follow(view: View, reading: Reading) -> Advice:
    trick, cards = reading.trick, reading.cards
    best = trick.cards[trick.best]
    after_napoleon = view.napoleon in trick.seats
    if after_napoleon and trick.seats[trick.best] != view.napoleon:
        return advise(cards[0], "ally-winning", seat=trick.seats[trick.best], best=best)
    winning = [*filter(reading.ahead, cards)]
    if not winning:
        return advise(cards[0], "cannot-win", best=best)
    if winning[0].suit != trick.cards[0].suit:
        return advise(winning[0], "trump-it", best=best, led=trick.cards[0])
    if after_napoleon or reading.last:
        return advise(winning[0], "just-enough", best=best)
    return advise(winning[-1], "play-high", best=best)
