"""Experiments on Cat's Eye: holding court cards back, and how often a deal ends in Dobon."""

from random import Random

from cardlib.authoring.experiments import Experiment, Habit, Setup, cards_to_play
from cardlib.core.cards import Move, with_call
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.games.families.matching import NAMINGS
from cardlib.games.neko_no_me.cards import points

FEW = 3


def with_a_short_hand_about(court: bool) -> Habit:
    """When a rival has few cards and both would go, play a court card, or else a number card."""

    def habit(view: View, rng: Random) -> Move | None:
        matches = [card for card in cards_to_play(view) if card not in NAMINGS]
        chosen = [card for card in matches if (card.number > 10) == court]
        fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        if fewest > FEW or not 0 < len(chosen) < len(matches):
            return None
        card = max(chosen, key=points)
        return with_call(card) if with_call(card) in view.legal_moves else card

    return habit


def ends_in_dobon(game: Game, seat: int) -> bool:
    return game.last_move == "dobon"


def caught(game: Game, seat: int) -> bool:
    return ends_in_dobon(game, seat) and game.closing_view(None).last_player == seat


EXPERIMENTS = (
    Experiment(
        id="courts",
        players=4,
        setup=Setup(with_a_short_hand_about(court=False)),
        versus=Setup(with_a_short_hand_about(court=True)),
        observe=caught,
        margin=0.01,
        claim="below",
        batch=45,
    ),
    Experiment(id="dobon", players=4, observe=ends_in_dobon, line=1 / 2, margin=0.04, batch=90),
)
