"""Marking the exercises of the lab on simulation and its error."""

from math import sqrt
from statistics import mean, median
from typing import Any

from cardlib.authoring.marking import WrongAnswer, call, expect, expect_of, number
from cardlib.core.errors import quote
from cardlib.text.words import Words

Z = 1.96


def middle_value(function: Any) -> None:
    for lengths in ([900, 120, 2400, 310, 450], [80, 700, 260, 3000, 150, 400], [52], [300, 100, 100, 900]):
        half, ordered = len(lengths) // 2, sorted(lengths)
        slips = {"mean": mean(lengths), "unsorted": lengths[half], "even": ordered[half]}
        expect_of(function, (lengths,), median(lengths), slips, "median")


def games_needed(answer: Any) -> None:
    games, margin = 2000, 4
    if 0.95 <= number(answer) / (games * margin**2) <= 1.05:
        return
    slips = {"in-proportion": games * margin, "root": games * sqrt(margin), "factor": margin**2}
    expect(answer, games * margin**2, slips, "margin")


def clear_edge(function: Any) -> None:
    for wins, games in ((600, 1000), (6, 10), (500, 1000), (400, 1000), (525, 1000), (5150, 10_000), (45, 100)):
        share, given = wins / games, call(function, wins, games)
        error = sqrt(share * (1 - share) / games)
        if str(given) not in ("True", "False"):
            raise WrongAnswer("yes-or-no", given=quote(given))
        if bool(given) != (right := share - Z * error > 0.5):
            key = "too-strict" if right else "behind" if share <= 0.5 else "no-z" if share - error > 0.5 else "luck"
            raise WrongAnswer(key, Words("feedback.case", given=f"{wins}, {games}", got=str(given), right=str(right)))


MARKERS = (middle_value, games_needed, clear_edge)
