"""Solving a game in which two players choose at once, and one wins what the other loses.

It is a linear program, solved by the simplex method. A small card game needs hundreds of them, each so tiny that
calling scipy would cost far more than the work. A fixed pivoting rule also picks the same one of several equally
good mixtures on every machine. The tests hold it to scipy.
"""

from collections.abc import Sequence
from typing import NamedTuple

TINY = 1e-10


class Solution(NamedTuple):
    value: float  #: what the player who chooses the row can be sure of, on average
    chances: tuple[float, ...]  #: with which to choose each row


def solve(payoffs: Sequence[Sequence[float]]) -> Solution:
    """
    >>> value, chances = solve([[3, -1], [-1, 1]])
    >>> round(value, 3), [round(chance, 3) for chance in chances]
    (0.333, [0.333, 0.667])
    """
    rows, columns = len(payoffs), len(payoffs[0])
    shift = 1 - min(map(min, payoffs))
    # With every payoff made positive, maximise sum(y) subject to payoffs @ y <= 1. The dual prices are the mixture.
    table = [
        [*(payoff + shift for payoff in row), *(float(at == slack) for slack in range(rows)), 1.0]
        for at, row in enumerate(payoffs)
    ]
    table.append([-1.0] * columns + [0.0] * (rows + 1))
    basis = list(range(columns, columns + rows))
    while (enter := next((at for at, cost in enumerate(table[-1]) if cost < -TINY), None)) is not None:
        ratios = ((row[-1] / row[enter], basis[at], at) for at, row in enumerate(table[:-1]) if row[enter] > TINY)
        leave = min(ratios)[-1]  # Bland's rule, which cannot cycle
        pivot = [entry / table[leave][enter] for entry in table[leave]]
        table = [[entry - row[enter] * step for entry, step in zip(row, pivot, strict=True)] for row in table]
        table[leave], basis[leave] = pivot, enter
    *prices, total = table[-1][columns:]
    return Solution(1 / total - shift, tuple(price / total if price > TINY else 0.0 for price in prices))
