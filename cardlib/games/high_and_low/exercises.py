"""Marking the exercises of the lab on listing cases."""

from fractions import Fraction
from typing import Any

from cardlib.authoring.marking import expect, expect_of
from cardlib.core.cards import PACK, SUITS

REST, TIES = len(PACK) - 1, len(SUITS) - 1


def _below(number: int) -> int:
    return sum(card.number < number for card in PACK)


def _above(number: int) -> int:
    return sum(card.number > number for card in PACK)


def _right(number: int) -> int:
    return max(_below(number), _above(number))


def low_on_a_ten(answer: Any) -> None:
    slips = {
        "shown-gone": Fraction(_below(10), len(PACK)),
        "tie-right": Fraction(_below(10) + TIES, REST),
        "other-guess": Fraction(_above(10), REST),
        "ties-dropped": Fraction(_below(10), REST - TIES),
    }
    expect(answer, Fraction(_below(10), REST), slips, "count-below")


def ends_given_right(answer: Any) -> None:
    ends = [card for card in PACK if card.rank in ("A", "K")]
    both, right = (sum(_right(card.number) for card in cards) for cards in (ends, PACK))
    slips = {
        "turned-round": Fraction(both, len(ends) * REST),
        "no-condition": Fraction(len(ends), len(PACK)),
        "joint": Fraction(both, len(PACK) * REST),
        "one-end": Fraction(both, 2 * right),
    }
    expect(answer, Fraction(both, right), slips, "narrow")


def expected_cards(function: Any) -> None:
    for number in (3, 10, *range(1, 14)):
        right = _right(number)
        slips = {
            "split-forgotten": 2 * right / REST,
            "shown-gone": (2 * right + TIES) / len(PACK),
            "only-chance": right / REST,
            "four-ties": (2 * right + TIES + 1) / REST,
            "worse-guess": (2 * (REST - TIES - right) + TIES) / REST,
        }
        expect_of(function, (number,), (2 * right + TIES) / REST, slips, "expectation")


MARKERS = (low_on_a_ten, ends_given_right, expected_cards)
