"""Long thoughts, taken in slices between frames so that the table goes on answering."""

from __future__ import annotations

import os
from collections.abc import Iterator
from math import ceil
from typing import Generic, TypeVar

from cardlib.bots.search import Thought

T = TypeVar("T")

SLICES = 6
"""How many slices one decision's search is cut into, at full effort."""


def effort() -> float:
    """How much of their usual budget the strong bots and the coach get at a table: CARDLIB_EFFORT, in per cent."""
    given = os.environ.get("CARDLIB_EFFORT", "")
    return min(max(int(given), 1), 400) / 100 if given.isdecimal() and len(given) < 9 else 1


def slices() -> int:
    """How many slices one decision gets with the effort that is set."""
    return ceil(SLICES * effort())


class Thinking(Generic[T]):
    result: T  #: once `finished`

    def __init__(self, thought: Thought[T], decisions: int = 1) -> None:
        self._thought = thought
        self._slices = max(decisions * slices(), 1)
        self._taken = 0
        self._share = 0.0
        self.finished = False

    @property
    def due(self) -> bool:
        """Whether every slice has been taken, however soon the thought was finished."""
        return self._taken >= self._slices

    def ahead(self) -> Iterator[None]:
        """Do the next slice's work piece by piece, without taking the slice."""
        goal = self._taken + 1
        while not self.finished and (self._share * self._slices < goal or goal >= self._slices):
            yield
            try:
                self._share = next(self._thought)
            except StopIteration as stop:
                self.result, self.finished = stop.value, True

    def step(self) -> None:
        for _ in self.ahead():
            pass
        self._taken += 1
