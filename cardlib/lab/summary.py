"""Three numbers that stand for any count of independent observations, and that add up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum, sqrt

from cardlib.core.errors import CardlibError
from cardlib.lab.stats import Estimate, proportion, student


@dataclass(frozen=True)
class Summary:
    """
    >>> Summary.of([1, 2]) + Summary.of([3, 4, 5])
    Summary(n=5, total=15.0, squares=55.0)
    >>> _.estimate((0, 13))
    3.00 (95%: 1.04 to 4.96, n = 5)
    """

    n: int = 0
    total: float = 0
    squares: float = 0

    @classmethod
    def of(cls, values: Iterable[float]) -> Summary:
        numbers = list(values)
        return cls(len(numbers), fsum(numbers), fsum(number * number for number in numbers))

    def __add__(self, other: Summary) -> Summary:
        return Summary(self.n + other.n, self.total + other.total, self.squares + other.squares)

    def estimate(self, span: tuple[float, float]) -> Estimate:
        """The mean of values that lie within `span`: with Wilson's interval for (0, 1), and otherwise Student's."""
        if not self.n:
            raise CardlibError("lab.no-values")
        if span == (0, 1):
            return proportion(round(self.total), self.n)
        (least, most), mean = span, self.total / self.n
        spread = self.squares - self.total * mean
        if spread > 1e-12 * self.squares:
            below = above = student(self.n - 1) * sqrt(spread / (self.n - 1) / self.n)
        else:  # All alike so far, which is no proof: this share of all values could still lie at either limit.
            unseen = 1 - 0.025 ** (1 / self.n)
            below, above = unseen * (mean - least), unseen * (most - mean)
        return Estimate(mean, max(mean - below, least), min(mean + above, most), self.n)
