"""The two calls: when each is due, and what forgetting it costs."""

from collections.abc import Sequence
from typing import NamedTuple

from cardlib.core.cards import JOKER, Card


class Call(NamedTuple):
    rule: str
    penalty: int  #: the cards drawn for forgetting it


PAGE_ONE = Call("page-one", 4)
STOP = Call("stop", 5)


def due(left: Sequence[Card]) -> Call | None:
    """The call that goes with a play that leaves these cards in hand."""
    if not left:
        return STOP
    return PAGE_ONE if len(left) == 1 and left[0] is not JOKER else None
