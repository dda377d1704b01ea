"""Experiments on Big or Small: what remembering is worth, and what blind guessing scores."""

from functools import cache

from cardlib.authoring.experiments import Experiment, Setup, blind, score
from cardlib.core.cards import PACK
from cardlib.core.game import Game
from cardlib.games.big_or_small.engine import judge
from cardlib.games.big_or_small.exact import blind_score, counting_score

SCORING = sum(judge(card, {"ace_high": False})[0] is not None for card in PACK)


def lead(game: Game, seat: int) -> int:
    """Both guess at the same cards, so one game holds both sides of the comparison."""
    return game.scores[seat] - game.scores[1 - seat]


EXPERIMENTS = (
    Experiment(
        id="remember",
        players=2,
        setup=Setup(others=blind),
        observe=lead,
        limits=(-SCORING // 2, SCORING),  # whoever counts gets at least half right
        margin=1,
        claim="above",
        exact=cache(lambda: float(counting_score() - blind_score())),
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
