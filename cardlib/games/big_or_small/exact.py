"""The exact average scores in Big or Small. A 7 scores for nobody and tells nothing, so only the rest matter."""

from fractions import Fraction

from cardlib.core.options import counted

MOST = 200


def blind_score(big: int = 24, small: int = 24) -> Fraction:
    """The average score from tossing a coin, with this many big and small cards in the stock."""
    return Fraction(counted("big", big, MOST) + counted("small", small, MOST), 2)


def counting_score(big: int = 24, small: int = 24) -> Fraction:
    """The average score from always guessing the side that has more cards left.

    >>> counting_score(2, 2), round(float(counting_score()), 3)
    (Fraction(17, 6), 27.864)
    """
    big, small = counted("big", big, MOST), counted("small", small, MOST)
    scores = [Fraction(smalls) for smalls in range(small + 1)]  # by the small cards left, when no big one is
    for bigs in range(1, big + 1):
        scores[0] = Fraction(bigs)
        for smalls in range(1, small + 1):
            later = bigs * scores[smalls] + smalls * scores[smalls - 1]
            scores[smalls] = (max(bigs, smalls) + later) / (bigs + smalls)
    return scores[small]
