"""Which side wins a deal, and what each player scores."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from cardlib.core.options import Value
from cardlib.games.nobunaga.ranking import POINT_CARDS

ALL = len(POINT_CARDS)


class Result(NamedTuple):
    outcome: Literal["made", "failed", "honnoji"]
    winners: tuple[int, ...]  #: the seats of the side that wins
    points: tuple[int, ...]  #: by seat


def result(players: int, nobunaga: int, ieyasu: int, target: int, taken: int, options: Mapping[str, Value]) -> Result:
    """`taken` is the point cards of Nobunaga's side. If he plays alone, he is `ieyasu` too.

    >>> result(5, 0, 2, 13, 14, {"honnoji": False, "stakes": True})
    Result(outcome='made', winners=(0, 2), points=(2, -1, 1, -1, -1))
    """
    betrayed = options["honnoji"] and taken == ALL > target
    made = taken >= target and not betrayed
    winners = tuple(seat for seat in range(players) if (seat in (nobunaga, ieyasu)) == made)
    points = [int(seat in winners) for seat in range(players)]
    if options["stakes"]:
        points = [1 if seat in winners else -1 for seat in range(players)]
        points[nobunaga] -= sum(points)
    return Result("honnoji" if betrayed else "made" if made else "failed", winners, tuple(points))
