"""Estimates with their 95% intervals, for a count of values that was chosen beforehand. In plain Python."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import exp, fsum, inf, lgamma, log, log1p, sqrt
from typing import NamedTuple

from cardlib.core.errors import CardlibError, quote
from cardlib.lab.tables import read_number

Z = 1.959964


class Estimate(NamedTuple):
    """
    >>> guess = estimate([1, 2, 3, 4, 5])
    >>> guess, 3.5 in guess
    (3.00 (95%: 0.95 to 5.05, n = 5), True)
    """

    mean: float
    low: float
    high: float
    n: int

    def __contains__(self, value: object) -> bool:
        return bool(self.low <= value <= self.high)  # type: ignore[operator]

    def __repr__(self) -> str:
        places = 3 if self.high - self.low < 0.2 else 2
        if self.low == self.high:  # which is no proof that the next value would be the same
            return f"{self.mean:.2f} (every value was the same, n = {self.n})"
        return f"{self.mean:.{places}f} (95%: {self.low:.{places}f} to {self.high:.{places}f}, n = {self.n})"


def student(freedom: int) -> float:
    """The 97.5% point of Student's t, to within 0.005."""
    if freedom < 4:
        return (inf, 12.706, 4.303, 3.182)[freedom]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4


def estimate(values: Iterable[float]) -> Estimate:
    """The mean of independent values, less any that are blank. For True and False it is the share that are True.

    >>> estimate([True] * 60)
    1.000 (95%: 0.940 to 1.000, n = 60)
    >>> estimate([1] * 60 + [None])
    1.00 (every value was the same, n = 60)
    """
    numbers = _numbers(values)
    if numbers and all(isinstance(number, bool) for number in numbers):
        return proportion(numbers.count(True), len(numbers))
    return interval(numbers)


def _numbers(values: object) -> list[float]:
    """Looping over a dict or a frame would give its keys, and over text its characters."""
    if isinstance(values, Mapping):
        raise CardlibError("estimate.dict")
    if hasattr(values, "columns"):
        raise CardlibError("estimate.frame")
    if isinstance(values, str | bytes | Estimate) or not isinstance(values, Iterable):
        raise CardlibError("estimate.values", given=quote(values))
    numbers = []
    for place, value in enumerate(values, 1):
        try:
            numbers.append(read_number(value))
        except ValueError:
            raise CardlibError("estimate.number", place=place, given=quote(value)) from None
    return [number for number in numbers if number is not None]


def interval(values: Iterable[float]) -> Estimate:
    """The mean of independent values: Student's interval, widened for rare large values that a run may have missed.

    Student's alone is too narrow for skewed values, since a run that lacks the rare ones has both a wrong mean and a
    small spread. Each end therefore moves out as in Wilson's interval: to the mean that the run would still fit, had it
    missed some values like its farthest on that side. The fewer values differ from the commonest, the less they say of
    how far off that may be, so the farther it is put. `benchmarks.coverage` measures the result.
    """
    numbers = list(values)
    if not (count := len(numbers)):
        raise CardlibError("lab.no-values")
    if count == 1:
        return Estimate(float(numbers[0]), -inf, inf, 1)
    if not (differing := count - max(Counter(numbers).values())):
        return Estimate(only := float(numbers[0]), only, only, count)
    mean = fsum(numbers) / count
    variance = fsum((number - mean) ** 2 for number in numbers) / (count - 1)
    weight, tails = student(count - 1) ** 2 / count, (mean - min(numbers), max(numbers) - mean)

    def margin(tail: float) -> float:
        """Values at `far` that move the mean by x make the variance (1 - x / far) * (variance + x * far)."""
        far = tail + 2 * max(tails) / differing
        skew = weight * (far - variance / far)
        root = (skew + sqrt(skew**2 + 4 * (1 + weight) * weight * variance)) / (2 * (1 + weight))
        return max(root, sqrt(weight * variance))

    return Estimate(mean, mean - margin(tails[0]), mean + margin(tails[1]), count)


def proportion(hits: int, count: int) -> Estimate:
    """Clopper and Pearson's interval, which misses at most 1 time in 20 whatever the share and the count.

    >>> proportion(0, 10)
    0.00 (95%: 0.00 to 0.31, n = 10)
    """
    return Estimate(hits / count, _lowest_share(hits, count), 1 - _lowest_share(count - hits, count), count)


def _lowest_share(hits: int, count: int) -> float:
    """The share that gives at least this many hits 1 time in 40."""
    low, high = 0.0, hits / count
    while high - low > 1e-9 * high:
        share = (low + high) / 2
        low, high = (share, high) if _at_least(hits, count, share) < 1 / 40 else (low, share)
    return low


def _at_least(hits: int, count: int, share: float) -> float:
    """The chance of this many hits or more, where that is more than the share leads one to expect."""
    ways = lgamma(count + 1) - lgamma(hits + 1) - lgamma(count - hits + 1)
    total = term = exp(ways + hits * log(share) + (count - hits) * log1p(-share))
    while term > 1e-12 * total:
        term *= (count - hits) / (hits + 1) * share / (1 - share)
        total, hits = total + term, hits + 1
    return total
