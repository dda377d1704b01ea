"""What each card does in Cat's Eye, and what it costs to be left with."""

from collections.abc import Sequence
from typing import NamedTuple

from cardlib.core.cards import Card
from cardlib.text.words import Words

ROLES = {"8": "eight", "JK": "joker", "2": "two", "3": "skip", "J": "skip", "9": "reverse", "Q": "reverse"}
"""By rank, the rule that gives a card its role."""

POINTS = {"8": 5, "JK": 5, "2": 3, "3": 2, "J": 2, "9": 2, "Q": 2}


def points(card: Card) -> int:
    return POINTS.get(card.rank, 1)


class Cost(NamedTuple):
    """What a hand costs, and the arithmetic."""

    total: int
    times: int
    working: Words


def cost(hand: Sequence[Card]) -> Cost:
    plain = sum(map(points, hand))
    terms = tuple([Words("working.card", card=card, n=points(card)) for card in hand])
    doublers = tuple([card for card in hand if card.rank in ("2", "JK")])
    if not doublers:
        return Cost(plain, 1, Words("working.plain", terms=terms, n=plain))
    times = 2 * len(doublers)
    working = Words("working.times", terms=terms, plain=plain, cards=doublers, times=times, n=plain * times)
    return Cost(plain * times, times, working)
