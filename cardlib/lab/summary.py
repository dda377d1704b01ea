"""Three numbers that stand for any count of independent observations, and that add up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum

from cardlib.core.errors import CardlibError
from cardlib.lab.confidence_sequence import lowest_mean
from cardlib.lab.stats import Estimate


@dataclass(frozen=True)
class Summary:
    """
    >>> Summary.of([1, 2]) + Summary.of([3, 4, 5])
    Summary(n=5, total=15.0, squares=55.0)
    >>> Summary.of([1, 2, 3, 4, 5] * 20).estimate((0, 13))
    3.00 (95%: 2.47 to 3.86, n = 100)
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
        """The mean of values that cannot leave `span`, in an interval that holds however often it is asked for."""
        if not self.n:
            raise CardlibError("lab.no-values")
        (least, most), mean = span, self.total / self.n
        if not least <= mean <= most:
            raise CardlibError("lab.span", mean=f"{mean:g}", least=f"{least:g}", most=f"{most:g}")
        return Estimate(mean, least + self._least_distance(least), most - self._least_distance(most), self.n)

    def _least_distance(self, limit: float) -> float:
        """How near to one end of the span the true mean may be."""
        squares = self.squares - 2 * limit * self.total + self.n * limit**2
        return lowest_mean(self.n, abs(self.total - self.n * limit), squares)
