"""The frames of a hand and of a trick that stand alone, with no game behind them."""

from typing import Literal, TypedDict

from cardlib.screens.frames.felt import Face, HandCard
from cardlib.screens.frames.parts import Spans, Stamp


class HandFrame(Stamp):
    kind: Literal["hand"]
    name: str
    label: str
    hand: list[HandCard]
    disabled: bool
    notes: list[Spans]  #: what the user's own code raised at the last tap


class Turn(TypedDict):
    name: str
    played: list[Face]  #: empty while the player has yet to play


class TrickFrame(Stamp):
    kind: Literal["trick"]
    name: str
    turns: list[Turn]
