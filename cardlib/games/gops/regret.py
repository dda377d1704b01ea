"""Marking the exercises of the lab on regret matching."""

from typing import Any

from cardlib.authoring.marking import expect, expect_of


def matched_chance(answer: Any) -> None:
    """The regrets are 6, -4 and 2."""
    expect(answer, 0.75, {"negative-counted": 1.5, "sizes": 0.5, "greedy": 1}, "share")


def regret(function: Any) -> None:
    for payoffs, mix, bid in (
        ([4, -2, 1], [0.5, 0.5, 0], 0),
        ([1, 3, -5], [0.25, 0.25, 0.5], 1),
        ([2, 6], [0.5, 0.5], 0),
    ):
        got = sum(chance * payoff for chance, payoff in zip(mix, payoffs, strict=True))
        gain = payoffs[bid] - got
        slips = {"backwards": -gain, "payoff": payoffs[bid], "clipped": max(gain, 0)}
        expect_of(function, (payoffs, mix, bid), gain, slips, "compare")


def exploit_rock(answer: Any) -> None:
    """Rock half the time, and paper and scissors a quarter each."""
    expect(answer, 0.25, {"wins-only": 0.5, "their-side": -0.25, "safe": 0}, "each-reply")


MARKERS = (matched_chance, regret, exploit_rock)
