"""Experiments on Pig's Tail: matching by colour, and how often the pile is taken."""

from math import perm

from cardlib.authoring.experiments import Experiment, Setup
from cardlib.core.events import Kind
from cardlib.core.game import Game


def gap(game: Game, seat: int) -> int:
    return max(game.scores) - min(game.scores)


def takes(game: Game, seat: int) -> int:
    return sum(event.kind is Kind.TOOK for event in game.events)


def expected_takes() -> float:
    """A run of n cards of one suit is taken n // 2 times: its pairs, less its threes, plus its fours, and so on."""
    return sum((-1) ** size * (53 - size) * 4 * perm(13, size) / perm(52, size) for size in range(2, 14))


EXPERIMENTS = (
    Experiment(
        id="colour",
        players=4,
        setup=Setup(options={"same_colour": True}),
        versus=Setup(),
        observe=gap,
        limits=(0, 52),
        margin=1,
        claim="below",
        batch=80,
    ),
    Experiment(
        id="takes", players=4, observe=takes, limits=(0, 24), line=13, margin=0.5, exact=expected_takes, batch=100
    ),
)
