"""Experiments on War: whether a grown-up has any edge, and what winning the first flip is worth."""

from cardlib.authoring.experiments import Experiment, wins
from cardlib.core.events import Kind
from cardlib.core.game import Game


def first_taker_wins(game: Game, seat: int) -> bool:
    return next(event.seat for event in game.events if event.kind is Kind.TOOK) in game.winners


EXPERIMENTS = (
    Experiment(
        id="luck",
        players=2,
        observe=wins,
        line=1 / 2,
        margin=0.06,
        claim="same",
        exact=lambda: 1 / 2,  # the seats take turns, and a draw needs every flip to tie
        batch=8,
    ),
    Experiment(id="first-flip", players=4, observe=first_taker_wins, line=1 / 4, margin=0.04, batch=25),
)
