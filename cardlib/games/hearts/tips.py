"""The book's tips for Hearts: high cards early, low cards late, and hearts on other people's tricks."""

from random import Random

from cardlib.core.cards import Card
from cardlib.core.view import View
from cardlib.games.advice import Advice, advise
from cardlib.games.hearts.engine import count_hearts


def strength(card: Card) -> int:
    return card.high


def tip(view: View, rng: Random) -> Advice:
    cards = [move.cards[0] for move in view.legal_moves]
    if len(cards) == 1:
        return advise(cards[0], "only")
    gone = {card.suit for taken in view.taken for card in taken}
    if not view.trick.cards:
        fresh = [card for card in cards if card.suit not in {*gone, "H"} and card.high > 10]
        if fresh:
            return advise(max(fresh, key=strength), "high-lead")
        return advise(min(cards, key=strength), "low-lead")
    best = view.trick.cards[view.trick.best]
    if cards[0].suit != best.suit:
        hearts = [card for card in cards if card.suit == "H"]
        return advise(max(hearts or cards, key=strength), "throw-heart" if hearts else "throw-high", led=best)
    last = len(view.trick.cards) == view.players - 1
    if not count_hearts(view.trick.cards) and (last or best.suit not in gone):
        return advise(max(cards, key=strength), "high-last" if last else "high-early")
    if under := [card for card in cards if card.high < best.high]:
        return advise(max(under, key=strength), "duck", best=best)
    return advise(max(cards, key=strength), "stuck") if last else advise(min(cards, key=strength), "hope", best=best)
