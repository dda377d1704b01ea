"""A 95% confidence sequence: intervals that all hold the true mean at once, in at least 19 runs of 20.

It is the betting construction of Waudby-Smith and Ramdas, for independent values with known limits. To test a mean,
a gambler stakes a share of their wealth on each value's being above it. If it is the true mean the game is fair, and
by Ville's inequality the chance that the wealth ever grows 40-fold is at most 1 in 40. So a mean against which it has
grown that much is ruled out. A second gambler, who bets on "below", takes the other 1 in 40.
"""

from functools import lru_cache
from math import exp, log, log1p

STAKES = {0.99: 0.3, 0.7: 0.15, 0.45: 0.13, 0.28: 0.12, 0.16: 0.11, 0.09: 0.09, 0.045: 0.06, 0.02: 0.03, 0.005: 0.01}
"""The share of a purse that is staked each time, and the share of the first wealth that this purse gets.

Bold stakes win early and where the limits are far off; timid ones find a small difference in a long run.
"""
ODDS = 40
HALVINGS = 30
_PURSES = [(stake, log(share / ODDS), log1p(-stake)) for stake, share in STAKES.items()]


def is_too_low(mean: float, count: int, total: float, squares: float) -> bool:
    """Whether a mean above 0 is ruled out by values that cannot be below 0, from their count, sum and sum of squares.

    Of all values with these sums, those that pay the gambler least are some zeros and one other value, repeated.
    The wealth is worked out for those, so it is never overstated, and for yes or no it is exact.
    """
    if total <= mean * count:
        return False
    value = max(squares / total, total / count)
    hits, gain = total / value, value / mean - 1
    logs = (start + (count - hits) * loss + hits * log1p(stake * gain) for stake, start, loss in _PURSES)
    return sum(exp(min(each, 0)) for each in logs) >= 1


@lru_cache(maxsize=1024)  # a class's chart is made afresh for every page that shows it
def lowest_mean(count: int, total: float, squares: float) -> float:
    """The low end of the interval.

    >>> round(lowest_mean(1000, 600, 600), 2)
    0.55
    """
    low, high = 0.0, total / count
    for _ in range(HALVINGS):
        mean = (low + high) / 2
        low, high = (mean, high) if is_too_low(mean, count, total, squares) else (low, mean)
    return low
