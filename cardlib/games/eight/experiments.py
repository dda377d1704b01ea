"""Experiments on Eight: which suit to name, and going first."""

from collections.abc import Callable, Sequence
from random import Random

from cardlib.authoring.experiments import Experiment, Habit, Setup, first_player_wins, score
from cardlib.core.cards import PACK, SUITS, Card, Move, move
from cardlib.core.view import View
from cardlib.games.eight.engine import cost
from cardlib.games.eight.tips import tip


def naming(counted: Callable[[View], Sequence[Card]]) -> Habit:
    """Play an 8 when the book bot would, but name the commonest suit among some cards."""

    def habit(view: View, rng: Random) -> Move:
        usual = tip(view, rng).move
        if not usual.named:
            return usual
        suits = [card.suit for card in counted(view) if card.rank != "8"]
        held = [card.suit for card in view.hand if card.rank != "8"]
        return move(cards=usual.cards, named=max(SUITS, key=lambda suit: (suits.count(suit), held.count(suit))))

    return habit


EXPERIMENTS = (
    Experiment(
        id="name",
        players=3,
        setup=Setup(naming(lambda view: view.pile)),
        versus=Setup(naming(lambda view: view.hand)),
        observe=score,
        limits=(-sum(map(cost, PACK)), 0),
        margin=2,
        claim="above",
        batch=45,
    ),
    Experiment(id="first", players=3, observe=first_player_wins, line=1 / 3, margin=0.04, batch=90),
)
