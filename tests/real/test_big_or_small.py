import pytest

import cardlib
from cardlib.real.pad import Pad
from tests.support.real import check_pad, games, judged, turns


@pytest.mark.parametrize("ace_high", [False, True])
def test_the_referee_agrees_with_a_real_game(ace_high):
    game = cardlib.new("big_or_small", 2, seed=1, ace_high=ace_high)
    for seat, move in turns(game):
        if game.to_act != (seat,):
            continue
        after = game.copy()
        why, *_ = after.play(seat, move)
        (card,), won = why.cards, after.view(None).points[seat] - game.view(None).points[seat]
        assert judged(game, "size", card=card).result.sayings[0].key == why.key
        verdict = judged(game, "point", card=card, guess=str(move)).result
        assert (verdict.points, verdict.allowed) == (won, bool(won))
    assert game.over


def test_the_pad_agrees_with_real_games_of_up_to_forty():
    for game in games("big_or_small", 4):
        check_pad(game, lambda view, _: {f"right/{seat}": n for seat, n in enumerate(view.points)})


def test_nobody_is_right_on_the_four_middle_cards():
    pad = Pad(cardlib.GAMES["big_or_small"], 2, {})
    assert pad.try_line(0, {"right/0": 48, "right/1": 0}).result
    assert pad.try_line(0, {"right/0": 49}).fault.key == "real.fault.range"
