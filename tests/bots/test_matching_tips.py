"""For each kind of mistake that the tips of Eight and Cat's Eye must not make, a position and the right move."""

from random import Random

import pytest

import cardlib
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import PACK
from tests.support.hints.checks import case, check_tip, written


def no_stock(kind, right, hands, top):
    placed = " ".join([*hands, top]).split()
    return case("eight", kind, right, hands, pile=" ".join([*(card for card in PACK if card not in placed), top]))


CASES = [
    no_stock("leave-nothing-to-follow", "HA", ["S2 C9", "H2 HA", "D3 D4"], "H5"),
    no_stock("end-a-run-on-a-twin", "C3", ["D2 DA", "C3 C9 H9 HJ", "D4 D5"], "C6"),
    case("eight", "switch-to-a-spent-suit", "S6", ["C3 C4", "H7 S6", "D3 D4"], pile="S2 S3 S4 S5 S7 S9 H6"),
    case(
        "eight",
        "name-what-they-lacked",
        "C8=H",
        ["D3 D4", "C8 H7 H3 S4 S3"],
        "1:H7, 0:draw, 0:D7",
        pile="S7",
        stock="D7",
    ),
    case("eight", "do-not-draw-when-nearly-out", "C8=S", ["D2 D3 D4 D5 D6", "C8 S2 S3"], pile="H7"),
    case("neko_no_me", "get-ready", "H6", ["S4 S5 S6 S7 S9", "H6 H4 D3 C4", "D4 D5 D6 D7 D9"], pile="H7"),
    case("neko_no_me", "play-a-spent-rank", "H5", ["S4", "H5 H6 DK DQ", "C4"], pile="S5 C5 D5 H7"),
    case("neko_no_me", "attack-a-short-hand", "H2", ["S4 S5 S6", "H2 H6 DK DQ", "C4"], pile="H7"),
    case("neko_no_me", "shed-the-joker", "JK=D", ["S4", "JK H6 DK DQ", "C4 C5 C6"], pile="H7"),
    case("neko_no_me", "keep-the-joker", "S8=D", ["S4 S5 S6", "JK S8 DK DQ", "C4 C5 C6"], pile="H7"),
]


@pytest.mark.parametrize(("name", "right", "position", "moves", "options"), CASES)
def test_the_tip_is_the_right_move_for_a_true_reason(name, right, position, moves, options):
    check_tip(name, right, position, moves, options)


def test_a_last_card_is_seldom_imagined_to_be_one_that_let_a_dobon_go_by():
    game, seat = written("neko_no_me", {"hands": ["S4", "H5 D6 D7", "H9 HK C3"], "pile": "H7"}, "1:H5", {})
    ranks = [deal.hands[0][0].rank for deal in cardlib.imagine(game.view(seat), Random(1), 300)]
    assert ranks.count("5") < ranks.count("6") / 4


def test_the_search_tries_one_of_two_eights():
    game, seat = written("eight", {"hands": ["S4", "H8 D8 H3"], "pile": "H7"}, "", {})
    assert sorted(Worlds(game.view(seat)).knows.candidates()) == ["H3", "H8=C", "H8=D", "H8=H", "H8=S"]
