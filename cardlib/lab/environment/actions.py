"""Moves spelt as actions, a part at a time, so that one short list serves however many moves a game has."""

from collections.abc import Iterable

from cardlib.core.cards import CARDS, RANKS, SUITS, Move
from cardlib.core.errors import SetupError
from cardlib.core.info import GameInfo

END = "(end)"
"""Makes the move as it stands, where a longer one begins in the same way."""
LARGEST = 20
"""A larger number is spelt digit by digit."""

Spelling = tuple[int, ...]


class Actions:
    """Every game has the same actions up to its verbs, which come last."""

    def __init__(self, info: GameInfo) -> None:
        named = (f"={name}" for name in (*SUITS, *RANKS, "JK"))
        self.names = (*CARDS, *named, *map(str, range(LARGEST + 1)), "!", END, *sorted({*info.verbs.values()}))
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def parts(self, move: Move) -> Spelling:
        """In the order that a move is written: verb, number, cards, what it names, call."""
        number = "" if move.quantity is None else str(move.quantity)
        digits = [number] if number in self._numbers else number
        parts = [move.verb, *digits, *move.cards, move.named and f"={move.named}", "!" * move.call]
        try:
            return tuple(self._numbers[part] for part in parts if part)
        except KeyError as error:
            raise SetupError("env.part", move=str(move), part=str(error)) from None

    def spell(self, move: Move) -> Spelling:
        return *self.parts(move), self._numbers[END]


class Choice:
    """One seat's way to one of its moves. After any action, and before the first, a part with no rival is filled in."""

    def __init__(self, spellings: Iterable[tuple[Move, Spelling]]) -> None:
        self.open = dict(spellings)  #: the moves that can still be reached
        self.chosen: Spelling = ()
        self._fill_in()

    @property
    def allowed(self) -> set[int]:
        return {spelling[len(self.chosen)] for spelling in self.open.values()}

    def take(self, action: int) -> Move | None:
        """The move, once only one is left."""
        at = len(self.chosen)
        self.open = {move: spelling for move, spelling in self.open.items() if spelling[at] == action}
        self._fill_in()
        return next(iter(self.open)) if len(self.open) == 1 else None

    def way_to(self, move: Move) -> list[int]:
        trial = Choice(self.open.items())
        way = [self.open[move][len(trial.chosen)]]
        while trial.take(way[-1]) is None:
            way.append(self.open[move][len(trial.chosen)])
        return way

    def _fill_in(self) -> None:
        while len(self.open) > 1 and len(allowed := self.allowed) == 1:
            self.chosen += tuple(allowed)
