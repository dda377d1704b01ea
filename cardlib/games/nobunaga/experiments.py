"""Experiments on Nobunaga: Ieyasu's gifts of point cards, and how often the bid is made."""

from random import Random

from cardlib.authoring.experiments import Experiment, Setup, cards_to_play
from cardlib.core.cards import JOKER, Move
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.games.nobunaga.ranking import POINT_CARDS, ladder
from cardlib.games.nobunaga.tips import tip


def withhold(view: View, rng: Random) -> Move | None:
    """Where the book's Ieyasu would lay a point card under Nobunaga's, lay a card with no point if there is one."""
    trick = view.trick
    if view.seat != view.ieyasu or not trick.cards or trick.seats[trick.best] != view.nobunaga:
        return None
    usual, order = tip(view, rng).move, ladder(view.trump, view.first, view.options)
    under = [card for card in cards_to_play(view) if order.best((*trick.cards, card)) == trick.best]
    plain = [card for card in under if card not in POINT_CARDS and card is not JOKER]
    if usual not in under or usual not in POINT_CARDS or not plain:
        return usual
    return min(plain, key=lambda card: (card.suit == view.trump, card.high))


def sides_points(game: Game, seat: int) -> int:
    view = game.closing_view(None)
    return sum(len(view.points[at]) for at in {view.nobunaga, view.ieyasu} - {None})


def bid_made(game: Game, seat: int) -> bool:
    return game.closing_view(None).nobunaga in game.winners


EXPERIMENTS = (
    Experiment(
        id="feed",
        players=5,
        versus=Setup(withhold, withhold),  # any seat may turn out to be Ieyasu
        observe=sides_points,
        limits=(0, len(POINT_CARDS)),
        margin=0.2,
        claim="above",
        batch=10,
    ),
    Experiment(id="made", players=5, observe=bid_made, line=1 / 2, margin=0.04, batch=20),
)
