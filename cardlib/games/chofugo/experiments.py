"""Experiments on Chofugo: keeping 2s until the jokers have gone, and the winner's advantage."""

from random import Random

from cardlib.authoring.experiments import Experiment, Habit, Setup, score
from cardlib.core.cards import JOKER, PASS, Move
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.games.chofugo.tips import tip

JOKERS = 2
NEARLY_OUT = 3


def with_a_joker_about(keep: bool) -> Habit:
    """While a rival holds a joker, and 2s are the cheapest answer to a play: pass, or else play them."""

    def habit(view: View, rng: Random) -> Move | None:
        if not view.trick or len(view.hand) <= NEARLY_OUT or (*view.played, *view.hand).count(JOKER) == JOKERS:
            return None
        answers = [move for move in view.legal_moves if move.cards and JOKER not in move.cards]
        twos = [move for move in answers if move.cards[0].rank == "2"]
        if not twos or (twos != answers and tip(view, rng).move not in twos):
            return None
        return PASS if keep else twos[0]

    return habit


def wins_again(game: Game, seat: int) -> bool:
    view = game.closing_view(None)
    return bool(view.previous[0] == view.places[0])


EXPERIMENTS = (
    Experiment(
        id="twos",
        players=4,
        setup=Setup(with_a_joker_about(keep=True)),
        versus=Setup(with_a_joker_about(keep=False)),
        observe=score,
        limits=(-2, 2),
        margin=0.1,
        claim="above",
        batch=5,
    ),
    Experiment(
        id="again",
        players=4,
        setup=Setup(options={"deals": 2}),
        observe=wins_again,
        line=1 / 4,
        margin=0.04,
        claim="above",
        batch=5,
    ),
)
