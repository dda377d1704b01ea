"""Marking the exercises of the lab on Q-learning."""

from typing import Any

from cardlib.authoring.marking import expect, expect_of


def one_update(answer: Any) -> None:
    """Q is 2, the reward 3, the best next Q 5, and the rate a quarter."""
    expect(answer, 3.5, {"no-future": 2.25, "whole-way": 8, "no-gap": 4}, "update")


def target(function: Any) -> None:
    for reward, later in ((3, [1.0, -2.0, 7.0]), (-2, [-1.0, -5.0]), (4, list[float]())):
        slips = {
            "no-future": reward,
            "average": reward + sum(later) / (len(later) or 1),
            "no-reward": max(later or [0]),
        }
        expect_of(function, (reward, later), reward + max(later, default=0), slips, "target")


def chance_of_the_best(function: Any) -> None:
    for explore, cards in ((0.2, 5), (0.5, 2), (0.1, 4)):
        slips = {"by-luck": 1 - explore, "only-luck": explore / cards}
        expect_of(function, (explore, cards), 1 - explore + explore / cards, slips, "two-ways")


MARKERS = (one_update, target, chance_of_the_best)
