"""Experiments on Ikkyu-san, about which the book claims nothing: two chants, and the size of the first pile."""

from cardlib.authoring.experiments import Experiment, Setup
from cardlib.core.events import Kind
from cardlib.core.game import Game

CHANTED = 12  #: the aces, nines and threes


def piles(game: Game) -> list[int]:
    return [event.count for event in game.events if event.kind is Kind.TOOK]


def expected_first_pile() -> float:
    """The first card only starts the pile. The k chanted cards among the other 51 cut them into k + 1 like parts."""
    share = CHANTED / 52
    return 1 + share * 52 / CHANTED + (1 - share) * 52 / (CHANTED + 1)


EXPERIMENTS = (
    Experiment(
        id="chant",
        players=4,
        setup=Setup(options={"slap": False, "chant": "5963"}),
        versus=Setup(options={"slap": False}),
        observe=lambda game, seat: max(piles(game)),
        limits=(2, 42),
        margin=0.5,
        batch=70,
    ),
    Experiment(
        id="first-pile",
        players=4,
        setup=Setup(options={"slap": False}),
        observe=lambda game, seat: piles(game)[0],
        limits=(2, 42),
        line=4,
        margin=0.5,
        exact=expected_first_pile,
        batch=100,
    ),
)
