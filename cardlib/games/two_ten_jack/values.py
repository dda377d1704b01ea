"""What the cards are worth under each way of scoring, and the arithmetic of a score."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from cardlib.core.cards import CARDS, Card
from cardlib.core.deal import Line
from cardlib.text.words import Later, Words


class Scoring(NamedTuple):
    rule: str  #: the rule that gives its values
    trumps: tuple[str, ...]  #: deal by deal, and then round again


SCORINGS = {
    "standard": Scoring("points", ("C", "D", "H")),
    "double_minus": Scoring("double-minus", ("D", "H")),
    "etori": Scoring("etori", ("C", "D", "H")),
}


class Band(NamedTuple):
    """Cards that are worth the same."""

    suits: str
    ranks: str
    points: int


@cache
def bands(scoring: str, trump: str) -> tuple[Band, ...]:
    """The cards that score, best first. Where two bands hold a card, the later one counts."""
    if scoring == "etori":
        return (Band("SHDC", "J Q K", 1),)
    if scoring == "standard":
        return (*_plus(trump, "HDC"), Band("S", "A K Q", -5), Band("S", "2 5 10 J", -10))
    return (*_plus(trump, "HD"), Band("SC", "A K Q", -5), Band("SC", "2 10 J", -10), Band("S", "A", -15))


def _plus(trump: str, suits: str) -> tuple[Band, ...]:
    return Band(trump, "2 10 J", 10), Band(trump, "A K Q", 5), Band(suits.replace(trump, ""), "A K Q J 10", 1)


@cache
def values(scoring: str, trump: str) -> Mapping[Card, int]:
    """The points of every card.

    >>> [values("standard", "C")[CARDS[card]] for card in ("C2", "CA", "H10", "H2", "S5")]
    [10, 5, 1, 0, -10]
    """
    worth = dict.fromkeys(CARDS.values(), 0)
    for suits, ranks, points in bands(scoring, trump):
        worth.update({CARDS[suit + rank]: points for suit in suits for rank in ranks.split()})
    return worth


def score_line(points: Iterable[int]) -> Line:
    """The sum of some cards' points, worked as 10×2 + 1×3 − 5×1."""
    scored = tuple(filter(None, points))
    return Line(sum(scored), Later(_working, scored))


def _working(points: Iterable[int]) -> Words:
    terms = tuple(
        Words("term.minus" if each < 0 else "term.plus" if at else "term.first", each=abs(each), n=count)
        for at, (each, count) in enumerate(sorted(Counter(points).items(), reverse=True))
    )
    return Words("working.sum", terms=terms) if terms else Words("working.none")
