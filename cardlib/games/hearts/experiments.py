"""Experiments on Hearts: throwing hearts away, and leading first."""

from random import Random

from cardlib.authoring.experiments import Experiment, Habit, Setup, cards_to_play, first_player, score
from cardlib.core.cards import Move
from cardlib.core.game import Game
from cardlib.core.view import View


def throwing(hearts: bool) -> Habit:
    """Unable to follow suit, throw the highest heart, or else the highest card of another suit."""

    def habit(view: View, rng: Random) -> Move | None:
        cards = cards_to_play(view)
        if not view.trick.cards or cards[0].suit == view.trick.cards[0].suit:
            return None
        return max(cards, key=lambda card: ((card.suit == "H") == hearts, card.high))

    return habit


def leaders_hearts(game: Game, seat: int) -> int:
    return int(game.closing_view(None).hearts[first_player(game)])


EXPERIMENTS = (
    Experiment(
        id="throw",
        players=4,
        setup=Setup(throwing(hearts=True)),
        versus=Setup(throwing(hearts=False)),
        observe=score,
        limits=(-13, 13),
        margin=0.3,
        claim="above",
        batch=28,
    ),
    Experiment(id="lead", players=4, observe=leaders_hearts, limits=(0, 13), line=13 / 4, margin=0.3, batch=55),
)
