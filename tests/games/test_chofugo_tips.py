"""The kinds of position in which Chofugo's tips have one right answer."""

from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot
from cardlib.core.cards import pack, without
from tests.support.playing import play


def counted(hands, moves="", **options):
    """Seat 0 leads, and every card that nobody holds has been played."""
    gone = without(pack(jokers=2), cardlib.Hand(" ".join(hands)))
    game = cardlib.new("chofugo", 4, position={"hands": hands, "discards": " ".join(gone)}, deals=1, **options)
    if moves:
        play(game, moves)
    return game


FORBIDDEN, REVOLUTION = {"forbidden_finish": True}, {"revolution": True}


@pytest.mark.parametrize(
    ("hands", "moves", "options"),
    [
        pytest.param(["D9 C2 JK", "SK", "H4 H5", "D4 D5"], "", {}, id="winners first"),
        pytest.param(["D3 S4 H4 S5 H5", "SK", "HA", "D2"], "", {}, id="nobody holds two cards"),
        pytest.param(["H3 S5 D5 HK DK", "S6", "S7 D7", "S8 H9"], "0:H3, 1:pass, 2:S7, 3:H9", {}, id="following"),
        pytest.param(["D9 C2 JK", "SK", "H4 H5", "D4 D5"], "", FORBIDDEN, id="not out on a 2"),
        pytest.param(["SA HA C2 JK", "SK", "H4 H5", "D4 D5"], "", FORBIDDEN, id="a winner goes last"),
        pytest.param(["H3 S9 H9 D9 C9 SK C2", "SA", "H4 H5", "D4 D5"], "", REVOLUTION, id="a revolution"),
        pytest.param(["H3 S9 H9 D9 C9 C2", "SA", "H4 H5", "D4 D5"], "", REVOLUTION | FORBIDDEN, id="not out on a 3"),
        pytest.param(["H3 S5 S6 S7 D8", "SA", "H4 H9 HJ", "D4 D5"], "", {"preset": "common"}, id="a run"),
        pytest.param(["H3 S5 JK", "SA", "S3", "D4"], "", {"wild_jokers": True, "spade_three": True}, id="a wild joker"),
    ],
)
def test_a_sure_finish_is_played_out_though_the_others_play_whenever_they_can(hands, moves, options):
    game = counted(hands, moves, **options)
    while not game.view(0).out and not game.over:
        view = game.view(game.to_act[0])
        game.play(view.seat, view.legal_moves[0] if view.seat else book_bot(view, Random(1)))
    assert game.view(0).out == (0,)


@pytest.mark.parametrize(
    ("hands", "moves", "advice"),
    [
        pytest.param(["HJ", "H3 D4 C7 CQ", "S6 S8", "D8 D9"], "0:HJ", "pass", id="the lead comes for nothing"),
        pytest.param(["HJ S9", "H3 D4 C5 C2", "S6 S8", "D8 D9"], "0:HJ", "pass", id="the only winner is kept"),
        pytest.param(["D4 S5 H5 D5", "S6 H6 D6", "S7 S8", "D8 D9"], "", "S5 H5 D5", id="the larger of the last two"),
        pytest.param(["D4 S4 H5 C2", "S6 H6", "S7 S8", "D8 D9"], "", "H5", id="a lead that can be won back"),
        pytest.param(["D3 D7 H8", "S6", "S9 SJ", "D9 DJ"], "", "D7", id="not the weakest to a last card"),
        pytest.param(["C4 C7 C9", "S5", "S9", "D3"], "", "C7", id="nor in the hope of winning the lead back"),
    ],
)
def test_the_tips_choose(hands, moves, advice):
    game = counted(hands, moves)
    assert book_bot(game.view(game.to_act[0]), Random(1)) == advice
