"""The exact solution of small games of two-player GOPS, played for the difference in points.

Each round is a matrix game whose entries are the stake won or lost, plus the value of the rounds to come.

>>> [round(chance, 4) for chance in first_bids(prize=5, cards=5).values()]
[0.1787, 0.0, 0.2892, 0.0, 0.5321]
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from random import Random
from statistics import fmean

from cardlib.core.cards import Move
from cardlib.core.errors import SetupError, quote
from cardlib.core.game import Game, seeded
from cardlib.core.options import counted
from cardlib.core.view import View
from cardlib.games import GAMES
from cardlib.games.gops.engine import BIDDING_SUITS, strength, whole_suit, worth
from cardlib.games.gops.tips import prizes_to_come, their_hands, tip
from cardlib.games.gops.zero_sum import Solution, solve

MOST = 6
"""Each card more takes about ten times as long."""

Numbers = tuple[int, ...]
Strategy = Callable[[Numbers, Numbers, int, Numbers], Mapping[int, float]]


def _without(numbers: Numbers, gone: int) -> Numbers:
    return tuple(number for number in numbers if number != gone)


@lru_cache(maxsize=4096)
def _closed_up(mine: Numbers, theirs: Numbers) -> tuple[Numbers, Numbers]:
    """Only the order of the bids matters, so renumbering them lets many positions share one solution."""
    order = sorted({*mine, *theirs})
    return tuple(map(order.index, mine)), tuple(map(order.index, theirs))


def _matrix(mine: Numbers, theirs: Numbers, stake: int, to_come: Numbers, carry: bool) -> list[list[float]]:
    def payoff(bid: int, other: int) -> float:
        hands = _closed_up(_without(mine, bid), _without(theirs, other))
        carried = stake if carry and bid == other else 0
        return stake * ((bid > other) - (bid < other)) + _value(*hands, carried, to_come, carry)

    return [[payoff(bid, other) for other in theirs] for bid in mine]


@lru_cache(maxsize=200_000)
def _round(mine: Numbers, theirs: Numbers, stake: int, to_come: Numbers, carry: bool) -> Solution:
    return solve(_matrix(mine, theirs, stake, to_come, carry))


@lru_cache(maxsize=200_000)
def _value(mine: Numbers, theirs: Numbers, carried: int, prizes: Numbers, carry: bool) -> float:
    """The difference in points still to be expected, before the next prize is turned up."""
    if mine == theirs:
        return 0.0
    if mine > theirs:
        return -_value(theirs, mine, carried, prizes, carry)
    total = 0.0
    for prize in prizes:
        total += _round(mine, theirs, carried + prize, _without(prizes, prize), carry).value
    return total / len(prizes)


def payoffs(prize: int, cards: int = 5, *, carry: bool = True) -> list[list[float]]:
    """The difference in points to expect from each first bid (row) against each (column), with best play after.

    With ``carry=False`` a tied prize goes to nobody, which is not a rule that the table has.
    """
    hand = tuple(range(1, counted("cards", cards, MOST) + 1))
    stake = counted("prize", prize, len(hand))
    return _matrix(hand, hand, stake, _without(hand, stake), bool(carry))


def first_bids(prize: int, cards: int = 5, *, carry: bool = True) -> dict[int, float]:
    """The chance with which to make each first bid."""
    return dict(enumerate(solve(payoffs(prize, cards, carry=carry)).chances, 1))


def chances(mine: Sequence[int], theirs: Sequence[int], stake: int, to_come: Sequence[int]) -> dict[int, float]:
    """The chance with which to make each bid in any position. `stake` includes what was carried over."""
    hand = tuple(sorted(mine))
    hands = _closed_up(hand, tuple(sorted(theirs)))
    return dict(zip(hand, _round(*hands, stake, tuple(sorted(to_come)), True).chances, strict=True))


def round_payoffs(
    mine: Numbers,
    theirs: Numbers,
    stake: int,
    to_come: Numbers,
    value: Callable[[Numbers, Numbers, int, Numbers], float],
) -> list[list[float]]:
    """The payoff matrix of any round, if `value(mine, theirs, stake, to_come)` is what each next round is worth."""

    def payoff(bid: int, other: int) -> float:
        hands, carried = (_without(mine, bid), _without(theirs, other)), stake * (bid == other)
        later = [value(*hands, carried + prize, _without(to_come, prize)) for prize in to_come]
        return stake * ((bid > other) - (bid < other)) + fmean(later or [0])

    return [[payoff(bid, other) for other in theirs] for bid in mine]


def exploitability(strategy: Strategy, cards: int = 5) -> float:
    """The lead that the best reply to a strategy can expect. A strategy is a function like :func:`chances`.

    >>> abs(round(exploitability(chances, cards=3), 9))
    0.0
    """

    @cache
    def best(mine: Numbers, theirs: Numbers, stake: int, to_come: Numbers) -> float:
        mix = strategy(theirs, mine, stake, to_come)
        weights = [mix.get(bid, 0) for bid in theirs] if isinstance(mix, Mapping) else [0]
        if min(weights) < 0 or not abs(sum(weights) - 1) < 1e-6:
            raise SetupError("lab.strategy", given=quote(mix), bids=quote(theirs))
        rows = round_payoffs(mine, theirs, stake, to_come, best)
        return max(sum(weight * payoff for weight, payoff in zip(weights, row, strict=True)) for row in rows)

    hand = tuple(range(1, counted("cards", cards, MOST) + 1))
    return fmean(best(hand, hand, prize, _without(hand, prize)) for prize in hand)


def solution(view: View, rng: Random) -> Move:
    """A bot that plays the solution. With three players, the upset, or more than `MOST` cards, it follows the tips."""
    if view.players != 2 or view.options["upset"] or len(view.hand) > MOST or view.seat is None:
        return tip(view, rng).move
    hand = {strength(card, view.options): card for card in view.hand}
    theirs = [strength(card, view.options) for card in their_hands(view)[0]]
    mix = chances([*hand], theirs, worth(view.prizes), prizes_to_come(view))
    return hand[rng.choices([*mix], [*mix.values()])[0]]


def small_game(cards: int = 5, seed: int | None = None) -> Game:
    """A game for two with only the lowest cards of each suit."""
    count, chance = counted("cards", cards, 13), seeded(seed)
    stock = whole_suit("D")[:count]
    Random(chance.seed).shuffle(stock)
    hands = [" ".join(whole_suit(suit)[:count]) for suit in BIDDING_SUITS[:2]]
    return Game(GAMES["gops"], 2, {}, chance, {"hands": hands, "stock": " ".join(stock)})
