"""The search: try each move in many imagined deals, and drop those that fall behind.

Every move meets the same deals, so that luck cancels when two are compared. Work is counted in imagined moves and never
in time, so a seed gives the same result on any machine. Each function is a generator that yields how far it has come,
from 0 to 1, so that a table can do a little at a time; `finish` runs one to its end.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from math import exp, inf, sqrt
from random import Random
from typing import NamedTuple, TypeVar

from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Move

T = TypeVar("T")
Thought = Generator[float, None, T]

FEWEST, MOST = 10, 600
"""The bounds on how many deals are imagined for one decision."""
CULLS = 12
BEHIND = 1.8
"""A move is dropped when it is this many standard errors behind the best."""
DOUBT, MORE_DOUBT = 0.9, 2.0
"""The tips are overruled only by a move that is this many standard errors ahead of theirs; the more in a noisy game."""


class Gain(NamedTuple):
    """How much better one move did than another, in points of lead at the end of the deal."""

    mean: float
    error: float  #: the standard error of the mean
    deals: int

    @classmethod
    def of(cls, first: Sequence[float], second: Sequence[float]) -> Gain:
        gaps = [one - other for one, other in zip(first, second, strict=False)]
        count = len(gaps)
        mean = sum(gaps) / count
        spread = sum((gap - mean) ** 2 for gap in gaps)
        return cls(round(mean, 9), round(sqrt(spread / count / (count - 1)), 9) if count > 1 else inf, count)

    def beyond(self, errors: float) -> bool:
        """Whether it is more than this many standard errors above nothing."""
        return self.mean > errors * self.error


def share(thought: Thought[T], start: float, end: float) -> Thought[T]:
    """A thought as one part of a longer one."""
    while True:
        try:
            yield start + (end - start) * next(thought)
        except StopIteration as stop:
            result: T = stop.value
            return result


def finish(thought: Thought[T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            result: T = stop.value
            return result


def _try(
    worlds: Worlds, results: dict[Move, list[float]], moves: Sequence[Move], rng: Random, done: float, shaded: bool
) -> Thought[None]:
    world, seed, luck = worlds.imagine(rng), rng.getrandbits(32), Random(0)
    for move in moves:
        yield done
        luck.seed(seed)
        results[move].append(worlds.play_out(world, move, luck, shaded))


def _cull(results: dict[Move, list[float]], moves: Sequence[Move], keep: int) -> list[Move]:
    ranked = sorted(moves, key=lambda move: -round(sum(results[move]), 6))
    best = results[ranked[0]]
    gains = ((move, Gain.of(best, results[move])) for move in ranked[1:])
    close = (move for move, gain in gains if gain.mean < BEHIND * gain.error or (not gain.mean and gain.deals < 40))
    return [ranked[0], *close][:keep]


def best_move(worlds: Worlds, moves: Sequence[Move], rng: Random, budget: int, mix: bool = True) -> Thought[Move]:
    """The first of the moves, unless another is likely to be better. `mix` lets a game vary among its best moves."""
    usual, noisy = moves[0], worlds.knows.noisy
    results: dict[Move, list[float]] = {move: [] for move in moves}
    start, culls, temperature = worlds.spent, 0, worlds.knows.temperature * mix
    while len(moves) > 1 and len(results[moves[0]]) < MOST and (used := (worlds.spent - start) / budget) < 1:
        yield from _try(worlds, results, moves, rng, used, shaded=True)
        if int(used * CULLS) > culls and len(results[moves[0]]) >= FEWEST and not temperature:
            culls = int(used * CULLS)
            kept = _cull(results, moves, keep=2 + round(12 * (1 - used) ** 2))
            moves = [move for move in moves if move in kept or (noisy and move == usual)]
    if len(moves) == 1:
        return moves[0]
    gains = {move: Gain.of(results[move], results[usual]) for move in moves}
    if temperature:
        top = max(gain.mean for gain in gains.values())
        return rng.choices(moves, [exp((gain.mean - top) / temperature) for gain in gains.values()])[0]
    if usual not in moves:
        return max(moves, key=lambda move: round(sum(results[move]), 6))
    doubt = MORE_DOUBT if noisy else DOUBT
    return max(moves, key=lambda move: 0 if move == usual else gains[move].mean - doubt * gains[move].error)


def compare(worlds: Worlds, first: Move, second: Move, rng: Random, budget: int) -> Thought[Gain]:
    """How much better the first move is, on fresh deals: the best of many flatters itself on those that chose it."""
    results: dict[Move, list[float]] = {first: [], second: []}
    start = worlds.spent
    while len(results[first]) < 3 * FEWEST or (len(results[first]) < MOST and worlds.spent - start < budget):
        yield from _try(worlds, results, (first, second), rng, min((worlds.spent - start) / budget, 1), shaded=False)
    return Gain.of(results[first], results[second])
