"""Exact answers that belong to no one game. A game's own are in the exact.py of its folder."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TypeVar

from cardlib.core.errors import CardlibError
from cardlib.core.options import counted

T = TypeVar("T")
MOST_CARDS = 10_000


def chance(event: Callable[[T], object], cases: Iterable[T]) -> Fraction:
    """The share of equally likely cases in which an event happens.

    >>> chance(lambda die: die > 4, range(1, 7))
    Fraction(1, 3)
    """
    happened = [bool(event(case)) for case in cases]
    if not happened:
        raise CardlibError("lab.no-values")
    return Fraction(sum(happened), len(happened))


def walk_length(mine: int, theirs: int) -> int:
    """The average number of rounds until somebody has no cards, if a fair coin moves one card each round.

    With L(k) the length from k cards, L(k) = 1 + (L(k - 1) + L(k + 1)) / 2, and L is 0 at both ends.
    The product solves that.

    >>> walk_length(26, 26)
    676
    """
    return counted("mine", mine, MOST_CARDS) * counted("theirs", theirs, MOST_CARDS)
