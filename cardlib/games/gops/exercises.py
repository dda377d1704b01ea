"""Marking the exercises of the lab on mixed strategies."""

from typing import Any

from cardlib.authoring.marking import WrongAnswer, call, expect, expect_of, number
from cardlib.games.gops.exact import payoffs
from cardlib.games.gops.zero_sum import solve
from cardlib.text.words import Words

TABLE = [[3, -1], [-2, 1]]


def beat_the_contrary(function: Any) -> None:
    """The opponent bids 14 less the prize. The best that can be done is to lose only the ace."""
    prizes = range(1, 14)
    bids = {prize: number(call(function, prize)) for prize in prizes}
    if outside := [prize for prize in prizes if bids[prize] not in prizes]:
        raise WrongAnswer("no-such-card", prize=outside[0], bid=f"{bids[outside[0]]:g}")
    if len({*bids.values()}) < len(prizes):
        raise WrongAnswer("card-twice")
    if lost := [prize for prize in prizes[1:] if bids[prize] <= 14 - prize]:
        prize = lost[0]
        case = Words("feedback.round", prize=prize, theirs=14 - prize, bid=int(bids[prize]))
        copied = all(bids[prize] == prize % 13 + 1 for prize in prizes)
        raise WrongAnswer("old-opponent" if copied else "tie" if bids[prize] == 14 - prize else "outbid", case)


def best_mixture(answer: Any) -> None:
    value, (top, bottom) = solve(TABLE)
    columns = solve([[-payoff for payoff in column] for column in zip(*TABLE, strict=True)]).chances
    slips = {"other-row": bottom, "their-mix": columns[0], "value": value, "half": 0.5, "pure": 1}
    expect(answer, top, slips, "equalise")


def worst_case(function: Any) -> None:
    small = [[round(payoff, 1) for payoff in row] for row in payoffs(3, 3)]
    cases: list[tuple[list[float], Any]] = [([0.25, 0.75], TABLE), ([1, 0], TABLE), ([0.5, 0.2, 0.3], small)]
    for mix, table in cases:
        columns, rows = (
            [sum(chance * payoff for chance, payoff in zip(mix, line, strict=True)) for line in lines]
            for lines in (zip(*table, strict=True), table)
        )
        slips = {"best-case": max(columns), "by-rows": min(rows), "average": sum(columns) / len(columns)}
        expect_of(function, (mix, table), min(columns), slips | {"one-entry": min(map(min, table))}, "worst")


MARKERS = (beat_the_contrary, best_mixture, worst_case)
