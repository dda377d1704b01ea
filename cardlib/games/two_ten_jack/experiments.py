"""Experiments on Two-Ten-Jack: throwing costly spades away, and leading first."""

from random import Random

from cardlib.authoring.experiments import Experiment, Habit, Setup, cards_to_play, first_player, score
from cardlib.core.cards import JOKER, Move
from cardlib.core.view import View
from cardlib.games.two_ten_jack.engine import ladder
from cardlib.games.two_ten_jack.values import values

MOST = sum(points for points in values("standard", "C").values() if points > 0)


def unable_to_follow(throw: bool) -> Habit:
    """With both kinds of card to lose the trick with, play the costliest spade, or else the card worth least."""

    def habit(view: View, rng: Random) -> Move | None:
        trick, cards = view.trick.cards, [card for card in cards_to_play(view) if card is not JOKER]
        if not trick or any(card.suit == (trick[0].suit or view.trump) for card in cards):
            return None
        order, worth = ladder(view.trump, view.first), values("standard", view.trump)
        losing = [card for card in cards if order.best((*trick, card)) < len(trick)]
        chosen = [card for card in losing if (worth[card] < 0) == throw]
        if not 0 < len(chosen) < len(losing):
            return None
        return min(chosen, key=lambda card: (worth[card], card.high))

    return habit


EXPERIMENTS = (
    Experiment(
        id="throw",
        players=4,
        setup=Setup(unable_to_follow(throw=True)),
        versus=Setup(unable_to_follow(throw=False)),
        observe=score,
        limits=(-MOST, MOST),
        margin=1,
        claim="above",
        batch=17,
    ),
    Experiment(
        id="lead",
        players=4,
        observe=lambda game, seat: game.scores[first_player(game)],
        limits=(-MOST, MOST),
        margin=2,
        batch=34,
    ),
)
