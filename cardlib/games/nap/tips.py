"""The book's tip for Napoleon: the game lies in judging how many tricks a hand can take."""

from collections.abc import Sequence
from math import prod
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import PACK, PASS, SUITS, Card
from cardlib.core.view import View
from cardlib.games.nap.engine import BIDS, HAND, RANKINGS

LIKELY = 0.6
"""A card is counted as a trick if the chance that nobody holds a higher one of its suit is at least this."""


def likely_tricks(hand: Sequence[Card], trump: str, players: int) -> tuple[Card, ...]:
    """The cards that should win: high trumps, trumps that outlast the allies', and with those, other high cards."""
    undealt = 1 - HAND * (players - 1) / (len(PACK) - HAND)

    def chance(card: Card) -> float:
        return undealt ** (14 - card.high - sum(other.suit == card.suit and other.high > card.high for other in hand))

    trumps = sorted((card for card in hand if card.suit == trump), key=lambda card: -card.high)
    rounds = 1 if players == 2 else 2  # how many leads it usually takes to draw the allies' trumps
    winners = [card for at, card in enumerate(trumps) if at >= rounds or chance(card) >= LIKELY]
    if len(trumps) >= rounds:
        winners += [card for card in hand if card.suit != trump and chance(card) >= LIKELY]
    doubtful = [card for card in winners if card not in trumps[rounds:]]
    if len(winners) == HAND and prod(map(chance, doubtful)) < LIKELY:  # a bid of 5 cannot afford one loser
        winners.remove(min(doubtful, key=chance))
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
    cards = [move.cards[0] for move in view.legal_moves]
    if len(cards) == 1:
        return advise(cards[0], "only")
    cards.sort(key=lambda card: (card.suit == view.trump, card.high))
    trick = view.trick
    if not view.trump:
        suit, _ = best_trumps(view)
        held = [card for card in cards if card.suit == suit]
        return advise(held[-1], "first-lead", n=len(held))
    if not trick.cards:
        if view.seat == view.napoleon and cards[-1].suit == view.trump:
            return advise(cards[-1], "draw-trumps")
        plain = [card for card in cards if card.suit != view.trump]
        return advise(plain[-1], "high-lead") if plain else advise(cards[-1], "all-trumps")
    best = trick.cards[trick.best]
    after_napoleon = view.napoleon in trick.seats
    if after_napoleon and trick.seats[trick.best] != view.napoleon:
        return advise(cards[0], "ally-winning", seat=trick.seats[trick.best], best=best)
    winning = [card for card in cards if RANKINGS[view.trump].best((*trick.cards, card)) == len(trick.cards)]
    if not winning:
        return advise(cards[0], "cannot-win", best=best)
    if winning[0].suit != trick.cards[0].suit:
        return advise(winning[0], "trump-it", best=best, led=trick.cards[0])
    if after_napoleon or len(trick.cards) == view.players - 1:
        return advise(winning[0], "just-enough", best=best)
    return advise(winning[-1], "play-high", best=best)
