"""Marking the exercises of the lab on whether the rich stay rich."""

from itertools import pairwise
from math import comb
from typing import Any

from cardlib.authoring.marking import expect, expect_of
from cardlib.games.chofugo.ranks import pack_for

STAY, RISE = 0.6, 0.1


def stay_share(function: Any) -> None:
    for points in ([2, 2, 1, 2, -1, -2, 2, 2, 2], [1, 2, 2, 2, -2, 2, 1], [2, -1, 2, 1, 1]):
        stayed, chances = sum(pair == (2, 2) for pair in pairwise(points)), points[:-1].count(2)
        slips = {
            "all-pairs": stayed / (len(points) - 1),
            "last-deal": stayed / points.count(2),
            "top-share": points.count(2) / len(points),
            "count": stayed,
        }
        expect_of(function, (points,), stayed / chances, slips, "stay")


def two_deals_on(answer: Any) -> None:
    slips = {"one-path": STAY * STAY, "one-deal": STAY, "no-fall": STAY * STAY + RISE}
    expect(answer, STAY * STAY + (1 - STAY) * RISE, slips, "tree")


def both_jokers(answer: Any) -> None:
    cards = len(pack_for(4, False))
    hand, pairs = cards // 4, comb(cards, 2)
    slips = {
        "own-hand": comb(hand, 2) / pairs,
        "at-least-one": 1 - comb(cards - 2 * hand, 2) / pairs,
        "put-back": (2 * hand / cards) ** 2,
        "one-each": 2 * comb(hand, 2) / pairs,
    }
    expect(answer, comb(2 * hand, 2) / pairs, slips, "jokers")


MARKERS = (stay_share, two_deals_on, both_jokers)
