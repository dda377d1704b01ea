"""Experiments on Napoleon: what judging a hand is worth, and how often a bid is made."""

from dataclasses import replace
from random import Random

from cardlib.authoring.experiments import Experiment, Setup, score
from cardlib.core.cards import PACK, Hand, Move
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.games.nap.engine import HAND, STAKES
from cardlib.games.nap.tips import tip

MOST = 3 * max(STAKES.values())


def bid_unseen(view: View, rng: Random) -> Move | None:
    """Bid as the book bot would on some other hand: as boldly, but with no judgement of this one."""
    return tip(replace(view, hand=Hand(rng.sample(PACK, HAND))), rng).move if view.bidding else None


def bid_made(game: Game, seat: int) -> bool:
    return game.closing_view(None).napoleon in game.winners


EXPERIMENTS = (
    Experiment(
        id="judge",
        players=4,
        versus=Setup(bid_unseen),
        observe=score,
        limits=(-MOST, MOST),
        margin=0.3,
        claim="above",
        batch=55,
    ),
    Experiment(id="made", players=4, observe=bid_made, line=1 / 2, margin=0.04, batch=100),
)
