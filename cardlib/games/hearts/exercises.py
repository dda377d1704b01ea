"""Marking the exercises of the lab on writing a bot."""

from collections.abc import Iterator
from random import Random
from statistics import mean
from typing import Any

from cardlib.authoring.marking import WrongAnswer, call, expect_of, move_of
from cardlib.core.cards import CARDS
from cardlib.core.errors import quote
from cardlib.core.game import Game, seeded
from cardlib.core.view import View
from cardlib.games import GAMES
from cardlib.text.words import Words


def _views() -> Iterator[View]:
    for seed in range(6):
        game, rng = Game(GAMES["hearts"], 4, {"deals": 1}, seeded(seed)), Random(seed)
        while game.to_act:
            yield (view := game.view(game.to_act[0]))
            game.play(game.to_act[0], rng.choice(view.legal_moves))


def dumper(bot: Any) -> None:
    for view in _views():
        legal = [move.cards[0] for move in view.legal_moves]
        card, hearts = move_of(bot, view).cards[0], [card for card in legal if card.suit == "H"]
        led = view.trick.cards[0].suit if view.trick.cards else None
        case = Words("feedback.turn", trick=" ".join(view.trick.cards) or "-", legal=" ".join(legal), card=str(card))
        if led and hearts and led != "H":
            if card not in hearts:
                raise WrongAnswer("kept-heart", case)
            if card.high != max(heart.high for heart in hearts):
                raise WrongAnswer(
                    "ace-low" if card.number == max(heart.number for heart in hearts) else "low-heart", case
                )
        elif card.high != min(other.high for other in legal):
            by_number = card.number == min(other.number for other in legal)
            raise WrongAnswer("ace-low" if by_number else "too-eager" if card in hearts else "lowest", case)


def best_move(function: Any) -> None:
    for results in (
        {"S2": [9, -4, -5], "H5": [2, 1, 3], "DK": [-1, 0, -2]},
        {"C3": [1, 1, 1, 1, 1, 1], "CQ": [2, 3], "C9": [-4, 0]},
        {"D7": [-1, -1], "D4": [-6, 8, 7], "DJ": [-3, -2]},
    ):
        given = call(function, {move: [*points] for move, points in results.items()})
        if not isinstance(given, str) or given not in results:
            raise WrongAnswer("not-a-move", given=quote(given))
        means = {move: mean(points) for move, points in results.items()}
        if given != (right := max(means, key=means.__getitem__)):
            slips = {
                "worst-mean": min(means, key=means.__getitem__),
                "luckiest": max(results, key=lambda move: max(results[move])),
                "total": max(results, key=lambda move: sum(results[move])),
            }
            key = next((key for key, move in slips.items() if move == given), "by-mean")
            raise WrongAnswer(key, Words("feedback.case", given=repr(results), got=str(given), right=right))


def void_share(function: Any) -> None:
    for written, suit in ((["S2 H5", "H9 DK", "C3 SA", "D4 D7", "SK SQ"], "S"), (["H2 C4", "C9 C10", "H3 HK"], "H")):
        hands = [[CARDS[card] for card in hand.split()] for hand in written]
        void = sum(all(card.suit != suit for card in hand) for hand in hands)
        some_other = sum(any(card.suit != suit for card in hand) for hand in hands)
        slips = {"has-suit": 1 - void / len(hands), "count": void, "any-other": some_other / len(hands)}
        expect_of(function, (hands, suit), void / len(hands), slips, "void")


MARKERS = (dumper, best_move, void_share)
