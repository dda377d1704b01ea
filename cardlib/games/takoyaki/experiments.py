"""Experiments on Takoyaki: leaving out the courts, and going first."""

from cardlib.authoring.experiments import Experiment, Setup, first_player_wins
from cardlib.core.cards import DRAW
from cardlib.core.game import Game

MOST_TURNS = 100
"""A longer game, which is very rare, counts as this many: no run could bound the average of a count with no limit."""


def turns(game: Game, seat: int) -> int:
    return min(sum(move == DRAW for _, move in game.moves), MOST_TURNS)


EXPERIMENTS = (
    Experiment(
        id="courts",
        players=2,
        setup=Setup(options={"courts": "remove"}),
        versus=Setup(),
        observe=turns,
        limits=(1, MOST_TURNS),
        margin=1,
        claim="below",
        batch=80,
    ),
    Experiment(id="first", players=2, observe=first_player_wins, line=1 / 2, margin=0.03, batch=100),
)
