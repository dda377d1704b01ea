"""Collecting finished games into a table with a row for each game and seat, or for each move."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from cardlib.core.errors import SetupError
from cardlib.lab.simulation.job import Played

COLUMNS = ("game", "seat", "bot", "score", "won", "moves", "replay")
MOST_ROWS = 20_000_000


class Rows:
    """It keeps columns, not games, so that memory grows only by the rows."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._count = 0
        self._numbers = {name: array("q") for name in ("score", "won", "moves")}
        self._names: list[str] = []
        self._replays: list[str] = []
        self._measured: dict[str, list[Any]] = {}

    def add(self, played: Played, names: Sequence[str]) -> None:
        players = self._players
        self._numbers["score"].extend(played.scores)
        self._numbers["won"].extend([seat in played.winners for seat in range(players)])
        self._numbers["moves"].extend([played.moves] * players)
        self._names += names
        self._replays += [played.replay] * players
        for name in played.measured:
            if name in COLUMNS:
                raise SetupError("lab.column", name=name)
            self._measured.setdefault(name, [None] * (self._count * players))
        for name, column in self._measured.items():
            value = played.measured.get(name)
            if isinstance(value, list | tuple) and len(value) != players:
                raise SetupError("lab.per-seat", name=str(name), n=players)
            column += value if isinstance(value, list | tuple) else [value] * players
        self._count += 1

    def frame(self) -> pd.DataFrame:
        score, won, moves = (np.array(column, dtype=np.int64) for column in self._numbers.values())
        columns = {
            "game": np.repeat(np.arange(self._count), self._players),
            "seat": np.tile(np.arange(self._players), self._count),
            "bot": self._names,
            "score": score,
            "won": won.astype(bool),
            "moves": moves,
            **self._measured,
            "replay": pd.Series(self._replays, dtype=object),  # as objects, a game's rows share one string
        }
        return pd.DataFrame(columns, copy=False)


class MoveRows(Rows):
    """A row for each measured move, which also has all the columns of its game and seat."""

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self._owners, self._steps = array("q"), array("q")
        self._moves: list[str] = []
        self._of_moves: dict[str, list[Any]] = {}

    def add(self, played: Played, names: Sequence[str]) -> None:
        for step in played.steps:
            for name in step.measured:
                if name not in self._of_moves:
                    self._of_moves[name] = [None] * len(self._moves)
            for name, column in self._of_moves.items():
                column.append(step.measured.get(name))
            self._owners.append(self._count * self._players + step.seat)
            self._steps.append(step.step)
            self._moves.append(step.move)
        super().add(played, names)
        for name in (*self._measured, *self._of_moves):
            if name in (*COLUMNS, "step", "move") or (name in self._measured and name in self._of_moves):
                raise SetupError("lab.column", name=name)
        if len(self._moves) > MOST_ROWS:
            raise SetupError("lab.move-rows", most=MOST_ROWS)

    def frame(self) -> pd.DataFrame:
        seats = super().frame().take(np.array(self._owners, dtype=np.int64)).reset_index(drop=True)
        own = pd.DataFrame({"step": np.array(self._steps, dtype=np.int64), "move": self._moves, **self._of_moves})
        return pd.concat([seats.iloc[:, :3], own, seats.iloc[:, 3:]], axis=1)
