import pytest

import cardlib
from cardlib.real.pad import Pad
from tests.support.real import check_pad, games, judged, turns

NAME = "high_and_low"


def test_the_referee_agrees_with_real_games():
    rules = set()
    for game in games(NAME, 24):
        for seat, guess in turns(game):
            after = game.copy()
            _, why, *_ = after.play(seat, guess)
            before, view = game.view(None), after.view(None)
            last, cards = view.last_round, [view.last_round.shown, view.last_round.card]
            ruling = cardlib.who_wins(NAME, cards, guess=guess, players=game.players, **game.options)
            gains = [view.points[each] - before.points[each] for each in (last.dealer, seat)]
            assert ruling.winner == (gains.index(2) if 2 in gains else None)
            right = judged(game, "wins", cards=cards, guess=str(guess)).result.allowed
            assert right == (None if game.players > 1 and gains == [1, 1] else gains[1] > 0)
            assert ruling.rule == why.rule
            assert judged(game, "higher", cards=cards).result.sayings[0].key == why.key
            rules.add(ruling.rule.removeprefix(f"{NAME}."))
    assert rules == {"guess", "ace-high", "tie-miss", "tie-split", "tie-suit", "jokers"}


def test_the_guess_is_needed_only_where_it_matters():
    assert cardlib.who_wins(NAME, "S7 H7").winner == 0
    assert cardlib.who_wins(NAME, "S7 JK", jokers=True).winner == 1
    with pytest.raises(cardlib.PositionError, match="guess"):
        cardlib.who_wins(NAME, "S7 H7", ties="suit")


def test_the_pad_agrees_with_real_games():
    for game in games(NAME, 24):
        check_pad(
            game, lambda view, _: {"right": view.points[0]} | {f"won/{at}": n for at, n in enumerate(view.points)}
        )


@pytest.mark.parametrize(
    ("options", "counts", "fault"),
    [
        ({}, (30, 20), "total"),
        ({}, (27, 25), "odd"),
        ({"discard_misses": True}, (30, 24), "total"),
        ({"discard_misses": True, "ties": "split"}, (11, 10), "odd-total"),
    ],
)
def test_the_pad_refuses_counts_that_no_game_gives(options, counts, fault):
    line = {f"won/{seat}": n for seat, n in enumerate(counts)}
    assert Pad(cardlib.GAMES[NAME], 2, options).try_line(0, line).fault.key == f"real.fault.{fault}"
