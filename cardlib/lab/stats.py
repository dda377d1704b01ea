"""Estimates with their 95% intervals, in plain Python."""

from __future__ import annotations

from collections.abc import Iterable
from math import fsum, inf, sqrt
from typing import NamedTuple

from cardlib.core.errors import CardlibError

Z = 1.959964


class Estimate(NamedTuple):
    """
    >>> guess = estimate([1, 2, 3, 4, 5])
    >>> guess, 3.5 in guess
    (3.00 (95%: 1.04 to 4.96, n = 5), True)
    """

    mean: float
    low: float
    high: float
    n: int

    def __contains__(self, value: object) -> bool:
        return bool(self.low <= value <= self.high)  # type: ignore[operator]

    def __repr__(self) -> str:
        places = 3 if self.high - self.low < 0.2 else 2
        return f"{self.mean:.{places}f} (95%: {self.low:.{places}f} to {self.high:.{places}f}, n = {self.n})"


def student(freedom: int) -> float:
    """The 97.5% point of Student's t, to within 0.005."""
    if freedom < 4:
        return (inf, 12.706, 4.303, 3.182)[freedom]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4


def estimate(values: Iterable[float]) -> Estimate:
    """The mean of independent values. If they are all True or False, or 1 or 0, the interval is Wilson's."""
    numbers = [float(value) for value in values]
    return proportion(round(sum(numbers)), len(numbers)) if numbers and {*numbers} <= {0, 1} else interval(numbers)


def interval(values: Iterable[float]) -> Estimate:
    """The mean of independent values, with Student's interval."""
    numbers = list(values)
    if not (count := len(numbers)):
        raise CardlibError("lab.no-values")
    mean = fsum(numbers) / count
    if count == 1:
        return Estimate(mean, -inf, inf, 1)
    margin = student(count - 1) * sqrt(fsum((number - mean) ** 2 for number in numbers) / (count - 1) / count)
    return Estimate(mean, mean - margin, mean + margin, count)


def proportion(hits: int, count: int) -> Estimate:
    """
    >>> proportion(0, 10)
    0.00 (95%: 0.00 to 0.28, n = 10)
    """
    share, weight = hits / count, Z * Z / count
    middle, margin = share + weight / 2, Z * sqrt(share * (1 - share) / count + weight / (4 * count))
    low, high = (middle - margin) / (1 + weight), (middle + margin) / (1 + weight)
    return Estimate(share, low if hits else 0.0, high if hits < count else 1.0, count)
