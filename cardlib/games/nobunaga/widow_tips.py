"""What to discard after taking the widow: bank point cards behind an ace, and empty a suit so as to trump it."""

from collections.abc import Collection, Sequence

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import JOKER, Card
from cardlib.core.view import View
from cardlib.games.nobunaga.ranking import POINT_CARDS, joker_call
from cardlib.games.nobunaga.widow import DISCARDS


def discard(view: View, hand: Sequence[Card], keep: Collection[Card | None]) -> Advice:
    """`hand` runs from the card least worth keeping, and `keep` are the trumps and special cards."""

    def try_it(card: Card, tip: str, **data: object) -> Advice:
        return advise(DISCARDS[card], f"discard-{tip}", card=card, **data)

    suits = [card.suit for card in hand]
    side = sorted((card for card in hand if card not in keep), key=lambda card: suits.count(card.suit))
    aces = [card for card in side if card.rank == "A"]
    points = [card for card in side if card in POINT_CARDS and card not in aces]
    small = [card for card in side if card not in POINT_CARDS]
    if aces and points:
        return try_it(points[0], "bank", ace=aces[-1])
    for card in small if view.trump in suits else ():
        if (count := suits.count(card.suit)) == sum(other.suit == card.suit for other in small) <= view.owed:
            return try_it(card, "void", n=count)
    if JOKER in hand and (caller := joker_call(view.options)) in small:
        return try_it(caller, "caller")
    if small:
        return try_it(next((card for card in small if card.rank != "2"), small[0]), "small")
    return try_it(hand[0], "weakest")
