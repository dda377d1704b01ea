"""Experiments on Page One: remembering who drew on which suit, and opening the deal."""

from dataclasses import replace
from random import Random

from cardlib.authoring.experiments import Experiment, Setup, first_player_wins, wins
from cardlib.core.cards import Move
from cardlib.core.view import History, View
from cardlib.games.page_one.tips import tip


def forgetful(view: View, rng: Random) -> Move:
    """The book bot with no past to look at, which is where it learns what the others lack."""
    return tip(replace(view, history=History([])), rng).move


EXPERIMENTS = (
    Experiment(
        id="remember",
        players=4,
        versus=Setup(forgetful),
        observe=wins,
        margin=0.03,
        claim="above",
        batch=16,
    ),
    Experiment(id="first", players=4, observe=first_player_wins, line=1 / 4, margin=0.04, batch=32),
)
