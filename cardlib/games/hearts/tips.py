"""The book's tips for Hearts: high cards early, low cards late, and hearts on other people's tricks."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import PACK, Card
from cardlib.core.view import View
from cardlib.games.hearts.engine import count_hearts

ABOVE = {
    card: frozenset(other for other in PACK if other.suit == card.suit and other.high > card.high) for card in PACK
}


def strength(card: Card) -> int:
    return card.high


def suits_played(view: View) -> set[str]:
    return {card.suit for taken in view.taken for card in taken}


def higher_out(view: View, card: Card) -> int:
    """How many unseen cards of its suit are above a card."""
    return len(ABOVE[card].difference(view.hand, view.trick.cards, *view.taken))


def tip(view: View, rng: Random) -> Advice:
    cards = [move.cards[0] for move in view.legal_moves]
    if len(cards) == 1:
        return advise(cards[0], "only")
    if not view.trick.cards:
        stale = suits_played(view) | {"H"}
        fresh = [card for card in cards if card.suit not in stale and card.high > 10]
        if fresh:
            return advise(max(fresh, key=strength), "high-lead")
        card = min(cards, key=strength)
        higher = higher_out(view, card)
        return advise(card, "low-lead" if higher else "low-lead-wins", n=higher)
    best = view.trick.cards[view.trick.best]
    if cards[0].suit != best.suit:
        hearts = [card for card in cards if card.suit == "H"]
        return advise(max(hearts or cards, key=strength), "throw-heart" if hearts else "throw-high", led=best)
    last = len(view.trick.cards) == view.players - 1
    if not count_hearts(view.trick.cards) and (last or best.suit not in suits_played(view)):
        return advise(max(cards, key=strength), "high-last" if last else "high-early")
    if under := [card for card in cards if card.high < best.high]:
        return advise(max(under, key=strength), "duck", best=best)
    if last:
        return advise(max(cards, key=strength), "stuck")
    card = min(cards, key=strength)
    return advise(card, "hope" if higher_out(view, card) else "no-hope", best=best)
