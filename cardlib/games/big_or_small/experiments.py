"""Experiments on Big or Small: what remembering is worth, and what blind guessing scores."""

from math import comb
from random import Random

from cardlib.authoring.experiments import Experiment, Setup, score
from cardlib.core.cards import PACK, Move
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.games.big_or_small.engine import GUESSES, judge

SCORING = sum(judge(card, {"ace_high": False})[0] is not None for card in PACK)


def blind(view: View, rng: Random) -> Move:
    return rng.choice(GUESSES)


def lead(game: Game, seat: int) -> int:
    """Both guess at the same cards, so one game holds both sides of the comparison."""
    return game.scores[seat] - game.scores[1 - seat]


def edge() -> float:
    """Half a point for each time that the two sides are level with cards still to come.

    >>> round(edge(), 3)
    3.864
    """
    return float(2 ** (SCORING - 1) / comb(SCORING, SCORING // 2) - 0.5)


EXPERIMENTS = (
    Experiment(
        id="remember",
        players=2,
        setup=Setup(others=blind),
        observe=lead,
        limits=(-SCORING // 2, SCORING),  # whoever counts gets at least half right
        margin=1,
        claim="above",
        exact=edge,
        batch=16,
    ),
    Experiment(
        id="blind",
        players=2,
        setup=Setup(blind, blind),
        observe=score,
        limits=(0, SCORING),
        line=len(PACK) / 2,
        margin=0.5,
        exact=lambda: SCORING / 2,
        batch=50,
    ),
)
