"""Experiments on GOPS: chasing the four best prizes, and how often blind bids tie."""

from math import factorial
from random import Random

from cardlib.authoring.experiments import Experiment, Setup, blind
from cardlib.core.cards import Move
from cardlib.core.events import Kind
from cardlib.core.game import Game
from cardlib.core.view import View


def chase(view: View, rng: Random) -> Move:
    """The four best cards go on the four best prizes, in no order that could be foreseen; the rest get what is left."""
    wanted = view.prizes[-1].number >= 10
    cards = [card for card in view.hand if (card.number >= 10) == wanted]
    return rng.choice(cards)


def wins_outright(game: Game, seat: int) -> bool:
    return game.winners == (seat,)


def has_a_tie(game: Game, seat: int) -> bool:
    return any(event.kind is Kind.TIED for event in game.events)


def chance_of_a_tie() -> float:
    """That of two shuffled suits agreeing somewhere, by inclusion and exclusion."""
    return 1 - sum((-1) ** count / factorial(count) for count in range(14))


EXPERIMENTS = (
    Experiment(
        id="chase",
        players=2,
        setup=Setup(chase),
        versus=Setup(),
        observe=wins_outright,
        margin=0.05,
        claim="below",
        batch=35,
    ),
    Experiment(
        id="ties",
        players=2,
        setup=Setup(blind, blind),
        observe=has_a_tie,
        line=1 / 2,
        margin=0.04,
        exact=chance_of_a_tie,
        batch=100,
    ),
)
