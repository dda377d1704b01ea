"""What a game's ending.py provides, so that the solver can find a win that is certain.

The seat plays against one adversary, who moves for everyone else and settles each hidden card only as it is shown.
The seat wins that game exactly when one way of playing wins against every lie of the cards and every move.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, ClassVar

from cardlib.authoring.fog import STOCK, Bits, Fog
from cardlib.core.cards import Move
from cardlib.core.view import View
from cardlib.text.words import Words

Verdict = int
LOST, UNSURE, WON = range(3)
"""A position is `LOST` if the win is not certain, and `UNSURE` if that was not settled."""


class Way(Enum):
    """The ways of looking at a position. The first two can only prove a win, and the last can only refute one."""

    RUN = auto()  #: as LOOSE, but giving up at the first `setback`
    LOOSE = auto()  #: the others may play any card that they might hold now, again and again
    EXACT = auto()  #: each card that they show, or show that they lack, is remembered
    OPEN = auto()  #: one imagined deal, with every hand open


class Ending(ABC):
    """One seat's goal in one position. Its engines' hidden cards are stand-ins: only the fog says what is true."""

    def __init__(self, view: View, bits: Bits, way: Way) -> None:
        assert view.seat is not None
        self.view, self.seat, self.bits, self.way = view, view.seat, bits, way
        self.exact = way is Way.EXACT

    # What each game writes.

    reach: ClassVar[int]  #: with more cards in hand than this, only a run is looked for
    whole: ClassVar[int] = 0  #: with no more than this in all the hands together, the solver has no budget

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        """None at a stage of the deal that is not solved."""
        return (Way.RUN, Way.LOOSE, Way.EXACT) if len(view.hand) <= cls.reach else (Way.RUN,)

    @classmethod
    def small(cls, view: View) -> bool:
        return sum(view.hand_sizes) <= cls.whole

    @abstractmethod
    def goal(self) -> Words:
        """What a win is, as a sentence about the seat."""

    @abstractmethod
    def standing(self, deal: Any, fog: Fog) -> Verdict | None:
        """None while play can still decide it."""

    @abstractmethod
    def key(self, deal: Any, fog: Fog) -> Hashable:
        """Equal only for positions with the same verdict."""

    def setback(self, deal: Any) -> bool:
        """Whether a run is broken."""
        return False

    def prepare(self, deal: Any) -> None:  # noqa: B027
        """Take out of an imagined deal any guess that is not a card."""

    def alike(self, deal: Any, fog: Fog, seat: int, moves: Sequence[Move]) -> Sequence[Sequence[Move]]:
        """The moves in groups, of which the first can stand for the rest."""
        return [(move,) for move in moves]

    # What the others can do. This much suits a game in which nobody draws, and no card forbids playing another.

    def replies(self, deal: Any, fog: Fog, seat: int) -> dict[Move, int]:
        """Each move that another seat might make, with the cards that it would then be known to lack."""
        size = len(deal.hands[seat])
        return {move: 0 for move in self.legal(deal, seat, self.bits.cards(fog.may(seat))) if len(move.cards) <= size}

    def after(self, deal: Any, fog: Fog, seat: int, move: Move, lacking: int) -> Iterator[tuple[Any, Fog]]:
        """Each position that a move can lead to. There is none if no lie of the cards allows the move."""
        if seat != self.seat and self.exact:
            if not (learnt := self.learn(fog, seat, move, lacking)):
                return
            fog = learnt
        deal = deal.copy(deal.shuffle, [])
        if seat != self.seat:
            deal.hands[seat][: len(move.cards)] = move.cards
        yield from self.make(deal, fog, seat, move)

    def make(self, deal: Any, fog: Fog, seat: int, move: Move) -> Iterator[tuple[Any, Fog]]:
        """The same, given a copy of the engine in which the seat holds the move's cards."""
        deal.apply(seat, move)
        yield deal, fog

    # Tools.

    def legal(self, deal: Any, seat: int, hand: Sequence[Move]) -> list[Move]:
        """What the engine would allow a seat that held these cards."""
        held, deal.hands[seat] = deal.hands[seat], hand
        moves = [*deal.legal(seat)]
        deal.hands[seat] = held
        return moves

    def learn(self, fog: Fog, seat: int, move: Move, lacking: int) -> Fog | None:
        learnt: Fog | None = fog.lacks(seat, lacking) if lacking else fog
        for card in move.cards:
            learnt = learnt and learnt.shows(seat, self.bits.of[card])
        return learnt if learnt and learnt.possible() else None

    def turned(self, deal: Any, fog: Fog, start: int, end: int) -> Iterator[tuple[Any, Fog]]:
        """A copy of the engine for each way in which ``stock[start:end]`` can be turned up."""
        if start >= min(end, len(deal.stock)):
            yield deal.copy(deal.shuffle, []), fog
            return
        for card in dict.fromkeys(self.bits.cards(fog.may(STOCK))):
            if (learnt := fog.shows(STOCK, self.bits.of[card])) and learnt.possible():
                deal.stock[start] = card
                yield from self.turned(deal, learnt, start + 1, end)
