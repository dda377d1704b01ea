"""What each card does in Cat's Eye, what makes a Dobon, and what a card costs to be left with."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardlib.core.cards import Card
from cardlib.text.words import Later, Words

ROLES = {"8": "eight", "JK": "joker", "2": "two", "3": "skip", "J": "skip", "9": "reverse", "Q": "reverse"}
"""By rank, the rule that gives a card its role."""

POINTS = {"8": 5, "JK": 5, "2": 3, "3": 2, "J": 2, "9": 2, "Q": 2}
DOUBLERS = ("2", "JK")


def points(card: Card) -> int:
    return POINTS.get(card.rank, 1)


def multiplier(hand: Sequence[Card]) -> int:
    return 2 * len([card for card in hand if card.rank in DOUBLERS]) or 1


def dobons(hands: Sequence[Sequence[Card]], seats: Iterable[int], player: int | None, top: Card) -> tuple[int, ...]:
    """The seats, other than its player, whose cards add up to the top card or include three of its rank."""
    found: tuple[int, ...] = ()
    number = top.number
    for seat in seats:
        if seat == player:
            continue
        total = alike = 0
        for card in hands[seat]:
            total += card.number
            if card.number == number:
                alike += 1
        if total == number or alike == 3:
            found += (seat,)
    return found


def is_dobon(hand: Sequence[Card], top: Card) -> bool:
    return bool(dobons((hand,), (0,), None, top))


def reckoning(hand: Sequence[Card], top: Card) -> Words:
    """How a hand compares with the top card. Its `terms` are the numbers added, unless three of the rank decide."""
    if len(alike := tuple(card for card in hand if card.rank == top.rank)) == 3:
        return Words("reckoning.three", cards=alike, terms=())
    terms = tuple(card.number for card in hand)
    if len(hand) == 1:
        return Words("reckoning.one", card=hand[0], terms=terms, n=sum(terms))
    key = "reckoning.pair" if len(alike) == 2 else "reckoning.sum"
    return Words(key, cards=tuple(hand), alike=alike, terms=terms, n=sum(terms))


class Cost(NamedTuple):
    """What a hand costs, and the arithmetic."""

    total: int
    times: int
    working: Words


def cost(hand: Sequence[Card]) -> Cost:
    plain, times = 0, multiplier(hand)
    for card in hand:
        plain += points(card)
    return Cost(plain * times, times, Later(_working, tuple(hand), plain, times))


def _working(hand: Sequence[Card], plain: int, times: int) -> Words:
    terms = tuple(Words("working.card", card=card, n=points(card)) for card in hand)
    if times == 1:
        return Words("working.plain", terms=terms, n=plain)
    doublers = tuple(card for card in hand if card.rank in DOUBLERS)
    return Words("working.times", terms=terms, plain=plain, cards=doublers, times=times, n=plain * times)
