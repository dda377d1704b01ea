"""What a game's tips return."""

from typing import NamedTuple

from cardlib.core.cards import Card, Move
from cardlib.text.words import Words


class Advice(NamedTuple):
    """The move that the book's tips lead to, and a reason that is true of the position."""

    move: Move
    why: Words


class Odds(NamedTuple):
    """The chances of the next card."""

    cards: list[Card]  #: those that it could be
    right: dict[Move, int]  #: for each guess, how many of them make it right
    neither: int  #: how many make no guess right


def advise(move: Move, tip: str, /, **data: object) -> Advice:
    """Advice whose reason is the phrase ``tip.<tip>``, which can use the blank ``{move}``."""
    return Advice(move, Words(f"tip.{tip}", move=move, **data))
