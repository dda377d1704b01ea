"""The exact chances in High and Low, found by asking the engine's judge about every pair of cards."""

from collections import Counter
from fractions import Fraction
from typing import Any

from cardlib.games import GAMES
from cardlib.games.high_and_low.engine import judge, pack_for


def first_guess(**options: Any) -> Fraction:
    """The chance that the better guess on the first card is right.

    >>> first_guess(), first_guess(ties="suit")
    (Fraction(160, 221), Fraction(77, 102))
    """
    _, settled = GAMES["high_and_low"].settle(2, options)
    cards, right = pack_for(settled), 0
    for at, shown in enumerate(cards):
        rest = (*cards[:at], *cards[at + 1 :])
        right += max(Counter(guess for card in rest for guess in judge(shown, card, settled).right).values(), default=0)
    return Fraction(right, len(cards) * (len(cards) - 1))
