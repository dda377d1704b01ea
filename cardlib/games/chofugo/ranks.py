"""What depends on the number of players and their places: the pack, the titles and the exchange."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cardlib.core.cards import JOKER, PACK, Card, Move, pack
from cardlib.games.chofugo.plays import LEVEL, by_level, ways_to_choose
from cardlib.text.words import Words

TITLES = {3: "tycoon", 2: "very-rich", 1: "rich", 0: "citizen", -1: "poor", -2: "very-poor", -3: "pauper"}

RICH = {2: (1,), 4: (2, 1), 8: (2, 1, 1), 10: (2, 2, 1, 1), 12: (3, 2, 2, 1, 1), 14: (3, 3, 2, 2, 1, 1)}
"""The points of the best places, from this many players up. The worst places mirror them."""

HALF_PACK, ONE_PACK = 3, 7
"""The most players who use each."""


@cache
def pack_for(players: int, black: bool) -> tuple[Card, ...]:
    if players <= HALF_PACK:
        return (*(card for card in PACK if (card.suit in "SC") == black), JOKER)
    return pack(jokers=2) * (1 if players <= ONE_PACK else 2)


@cache
def points_by_place(players: int) -> tuple[int, ...]:
    """
    >>> points_by_place(5)
    (2, 1, 0, -1, -2)
    """
    rich = RICH[max(least for least in RICH if least <= players)]
    return (*rich, *[0] * (players - 2 * len(rich)), *(-points for points in reversed(rich)))


def title(places: Sequence[int], seat: int) -> Words:
    return Words(f"title.{TITLES[points_by_place(len(places))[places.index(seat)]]}")


class Standing(NamedTuple):
    seat: int
    place: int  #: from 1
    title: Words
    points: int


def standings(places: Sequence[int]) -> list[Standing]:
    """What a finishing order earns. `places` is every seat, best first.

    >>> [(each.seat, each.points) for each in standings((2, 0, 1))]
    [(2, 1), (0, 0), (1, -1)]
    """
    points = points_by_place(len(places))
    return [Standing(seat, at + 1, title(places, seat), points[at]) for at, seat in enumerate(places)]


def nth(place: int) -> Words:
    """A place as it is spoken: 1st, 2nd, 3rd, and "th" from there to the 15th."""
    return Words(f"nth.{place if place <= 3 else 'later'}", n=place)


class Gift(NamedTuple):
    """One half of an exchange."""

    giver: int
    taker: int
    size: int
    strongest: bool  #: whether it has to be the giver's strongest cards


def gifts_due(places: Sequence[int]) -> list[Gift]:
    gifts = []
    for rich, poor, points in zip(places, reversed(places), points_by_place(len(places)), strict=True):
        if points > 0:
            gifts += [Gift(poor, rich, points, True), Gift(rich, poor, points, False)]
    return gifts


def ways_to_give(hand: Sequence[Card], gift: Gift) -> list[Move]:
    cards, forced = sorted(hand, key=by_level), []
    if gift.strongest:
        least = LEVEL[cards[-gift.size]]
        forced = [card for card in cards if LEVEL[card] > least]
        cards = [card for card in cards if LEVEL[card] == least]
    return ways_to_choose("give", cards, gift.size - len(forced), forced)
