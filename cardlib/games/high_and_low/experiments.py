"""Experiments on High and Low: whether discarding misses can change the winner, and the first guess."""

from functools import cache

from cardlib.authoring.experiments import Experiment, Setup
from cardlib.core.game import Game
from cardlib.games.high_and_low.engine import Told
from cardlib.games.high_and_low.exact import first_guess


def winner_changes(game: Game, seat: int) -> bool:
    """The same cards and guesses, scored with the misses discarded. A draw that becomes a win is a change."""
    scores = list(game.scores)
    for event in game.events:
        if event.kind is Told.SETTLED and event.data["to_dealer"] == 2:
            scores[event.data["dealer"]] -= 2
    return game.winners != tuple(at for at, points in enumerate(scores) if points == max(scores))


def first_is_right(game: Game, seat: int) -> bool:
    return not next(event for event in game.events if event.kind is Told.SETTLED).data["to_dealer"]


EXPERIMENTS = (
    Experiment(
        id="discard",
        players=2,
        setup=Setup(options={"ties": "split"}),
        observe=winner_changes,
        margin=0.01,
        claim="same",
        batch=35,
    ),
    Experiment(
        id="first-guess",
        players=2,
        observe=first_is_right,
        line=2 / 3,
        margin=0.03,
        exact=cache(lambda: float(first_guess())),
        batch=35,
    ),
)
