"""Collecting finished games into a table with a row for each game and seat."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from cardlib.core.errors import SetupError
from cardlib.lab.simulation.job import Played

COLUMNS = ("game", "seat", "bot", "score", "won", "moves", "replay")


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
