"""What a game's tips.py returns."""

from typing import NamedTuple

from cardlib.core.cards import Move
from cardlib.text.words import Words


class Advice(NamedTuple):
    """The move that the book's tips lead to, and a reason that is true of the position."""

    move: Move
    why: Words


def advise(move: Move, tip: str, /, **data: object) -> Advice:
    """Advice whose reason is the phrase ``tip.<tip>``, which can use the blank ``{move}``."""
    return Advice(move, Words(f"tip.{tip}", move=move, **data))
