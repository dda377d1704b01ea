"""Experiments on Frog: going for tricks that hold a 10 or a 5, and taking the jack of spades."""

from random import Random

from cardlib.authoring.experiments import Experiment, Habit, Setup, cards_to_play, score
from cardlib.core.cards import Move
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.games.frog.engine import POINTS, SPADE_JACK

TOTAL = sum(POINTS.values())
LIMITS = (POINTS[SPADE_JACK], TOTAL - POINTS[SPADE_JACK])


def on_a_rich_trick(take: bool) -> Habit:
    """Able to go ahead in a trick with a 10 or a 5 and no ♠J, play the highest card, or else the cheapest."""

    def habit(view: View, rng: Random) -> Move | None:
        trick = view.trick.cards
        if SPADE_JACK in trick or not any(POINTS[card] >= 5 for card in trick):
            return None
        best, cards = trick[view.trick.best], [card for card in cards_to_play(view) if card is not SPADE_JACK]
        if not (ahead := [card for card in cards if card.suit == best.suit and card.high > best.high]):
            return None
        return max(ahead, key=lambda card: card.high) if take else min(cards, key=lambda c: (POINTS[c], c.high))

    return habit


def jack_takers_score(game: Game, seat: int) -> int:
    view = game.closing_view(None)
    return next(points for at, points in enumerate(game.scores) if SPADE_JACK in (*view.taken[at], *view.caught[at]))


EXPERIMENTS = (
    Experiment(
        id="take",
        players=4,
        setup=Setup(on_a_rich_trick(take=True)),
        versus=Setup(on_a_rich_trick(take=False)),
        observe=score,
        limits=LIMITS,
        margin=1,
        claim="above",
        batch=28,
    ),
    Experiment(id="jack", players=4, observe=jack_takers_score, limits=LIMITS, line=TOTAL / 4, margin=1.5, batch=55),
)
