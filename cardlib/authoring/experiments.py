"""What a game's experiments.py declares. `cardlib.lab.experiments` runs it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Literal, NamedTuple

from cardlib.core.cards import Card, Move
from cardlib.core.game import Game
from cardlib.core.options import Value
from cardlib.core.view import View

Side = Literal["above", "same", "below"]
"""Where a long-run average lies, against an experiment's line."""

Habit = Callable[[View, Random], Move | None]
"""A player's own move where they have a choice, or None to play as the book bot does."""


class Setup(NamedTuple):
    """One way to play a trial's deal. A game is one deal unless `options` says otherwise."""

    habit: Habit | None = None  #: that of the watched seat
    others: Habit | None = None  #: that of every other seat
    options: Mapping[str, Value] = MappingProxyType({})


USUAL = Setup()


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """A number that one game gives, and a line to compare its long-run average with."""

    id: str  #: also its table in experiments.toml
    players: int
    observe: Callable[[Game, int], float]  #: from a finished game and the watched seat
    limits: tuple[int, int] = (0, 1)  #: the tightest bounds on what `observe` can give; by default, no or yes
    setup: Setup = USUAL
    versus: Setup | None = None  #: if given, the same shuffle is played this way too, and its number is subtracted
    line: float = 0
    margin: float  #: an average within this of the line is about the same
    claim: Side | None = None  #: what the book says; None for a question of our own
    exact: Callable[[], float] | None = None  #: works out the long-run average, where that can be done
    batch: int  #: how many trials take about 100 ms

    @property
    def yes_or_no(self) -> bool:
        return self.limits == (0, 1)

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most that a trial can give."""
        low, high = self.limits
        return (low - high, high - low) if self.versus else self.limits


def blind(view: View, rng: Random) -> Move:
    return rng.choice(view.legal_moves)


def score(game: Game, seat: int) -> int:
    return game.scores[seat]


def wins(game: Game, seat: int) -> bool:
    """A shared win counts."""
    return seat in game.winners


def first_player(game: Game) -> int:
    return game.moves[0][0]


def first_player_wins(game: Game, seat: int) -> bool:
    return first_player(game) in game.winners


def cards_to_play(view: View) -> list[Card]:
    """The first card of each legal move that has one, each once."""
    return list(dict.fromkeys(move.cards[0] for move in view.legal_moves if move.cards))
