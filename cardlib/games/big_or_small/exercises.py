"""Marking the exercises of the lab on frequency and probability."""

from collections import Counter
from fractions import Fraction
from typing import Any

from cardlib.authoring.marking import WrongAnswer, expect, expect_of, move_of
from cardlib.core.cards import PACK
from cardlib.core.game import Game, seeded
from cardlib.games import GAMES
from cardlib.games.big_or_small.engine import BIG, SMALL
from cardlib.games.big_or_small.tips import odds
from cardlib.text.words import Words

GONE = (13, 12, 9, 3, 7)


def next_is_big(answer: Any) -> None:
    pack = Counter(card.number for card in PACK)
    left = [*(pack - Counter(GONE)).elements()]
    big, at_first = sum(number > 7 for number in left), sum(card.number > 7 for card in PACK)
    slips = {
        "whole-pack": Fraction(at_first, len(PACK)),
        "old-total": Fraction(big, len(PACK)),
        "old-count": Fraction(at_first, len(left)),
        "sevens": Fraction(big, sum(number != 7 for number in left)),
        "seven-gone": Fraction(big, len(left) + 1),
    }
    expect(answer, Fraction(big, len(left)), slips, "left")


def relative_frequency(function: Any) -> None:
    for numbers in ([13, 2, 7, 9, 4], [1, 8, 3, 5], [7, 7, 10, 12, 11, 6, 8, 1]):
        big, size = sum(number > 7 for number in numbers), len(numbers)
        slips = {"count": big, "seven-big": (big + numbers.count(7)) / size, "pack-size": big / len(PACK)}
        expect_of(function, (numbers,), big / size, slips, "frequency")


def ace_counter(bot: Any) -> None:
    made, best, usual, seen = [], [], [], []
    for seed in range(4):
        game = Game(GAMES["big_or_small"], 2, {"ace_high": True}, seeded(seed))
        while not game.over:
            view = game.view(0)
            guess, right = move_of(bot, view), odds(view).right
            if right[BIG] != right[SMALL]:
                made.append(guess)
                best.append(max(right, key=right.__getitem__))
                seen.append((right[BIG], right[SMALL]))
                lead = sum((card.number > 7) - (card.number < 7) for card in view.seen)
                usual.append(not lead or guess == (SMALL if lead > 0 else BIG))
            game.play(0, BIG)
            game.play(1, BIG)
    if missed := [at for at, guess in enumerate(made) if guess != best[at]]:
        key = "backwards" if len(missed) == len(made) else "old-rule" if all(usual) else "counter"
        big, small = seen[missed[0]]
        raise WrongAnswer(key, Words("feedback.position", big=big, small=small, guess=f'"{made[missed[0]]}"'))


MARKERS = (next_is_big, relative_frequency, ace_counter)
