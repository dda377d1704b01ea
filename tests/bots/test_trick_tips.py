"""For each kind of blunder that the tips of a trick game must not make, a position and the right move."""

import pytest

from cardlib.bots import coach
from cardlib.bots.search import finish
from cardlib.core.cards import PACK
from tests.support.hints.checks import case, check_tip, written


def late(name, kind, right, hands, moves="", unused="", **position):
    """The same, but seat 0 has taken every card that is in no hand, and not `unused`."""
    held = " ".join([*hands, unused]).split()
    taken = [" ".join(card for card in PACK if card not in held)] + [""] * (len(hands) - 1)
    return case(name, kind, right, hands, moves, taken=taken, **position)


LEAD_A_LOSER = late("hearts", "lead-a-sure-loser", "D6", ["D9 H5", "C4 D6", "DJ H9", "HK S3"])
SIDES = {"bid": 12, "trumps": "C", "nobunaga": 1, "named": "SA", "ieyasu": 2}
TO_NOBUNAGA = "1:DA, 2:D3, 3:D5"
THROW_THE_JOKER = case("nobunaga", "throw-the-joker", "JK", ["HA JK", "DA H6", "D3 H7", "D5 H8"], TO_NOBUNAGA, **SIDES)

CASES = [
    case("frog", "bank-the-ace", "SA", ["D3 D4 D5", "S3 H3 H4", "SK SA H5"], "1:S3"),
    late("frog", "clear-the-way", "H3", ["HA D4 C5 C6", "H10 H3 C3 C4", "HK H4 H5 C7"], "", "D5 D6 D7 D8"),
    late("frog", "keep-a-five-that-wins", "C7", ["CK H3 D3", "S3 CA D4", "C7 D5 CQ"], "1:S3", "D2 C2 H2"),
    late("frog", "keep-what-can-be-led-to", "D8", ["S4 C3", "S3 C4", "CJ D8"], "1:S3", "H2 H3"),
    LEAD_A_LOSER,
    late("hearts", "lead-the-likelier-loser", "H10", ["C3 H9", "C6 H10", "HJ HK", "C5 HA"]),
    late("hearts", "throw-what-would-win", "D7", ["S9 D4", "C7 HJ", "S10 C8", "S8 D7"], "1:C7, 2:C8"),
    late("hearts", "keep-a-heart-that-loses", "CJ", ["C4 C5", "S7 H8", "S5 H9", "H4 CJ"], "1:S7, 2:S5"),
    late("hearts", "shun-the-lead", "S2", ["S2 S10 DA", "S5 H3 D3", "S4 H4 D4", "S3 H5 D5"], "1:S5, 2:S4, 3:S3"),
    late("hearts", "win-with-the-highest", "SA", ["D3 D4", "S3 H5", "SK SA", "S4 H6"], "1:S3"),
    case("nap", "keep-the-last-trump", "S7", ["C9 D3 D4", "S7 H5 C6"], napoleon=1, bid=3, trump="C", tricks=[0, 2]),
    case("nap", "cash-the-top-trump", "CA", ["C9 D3 D4", "S7 H5 CA"], napoleon=1, bid=3, trump="C", tricks=[0, 2]),
    case("nap", "four-needs-more", "bid 3", ["S2 S3 S4 S6 S7", "HK C3 D2 DQ DK", "C2 C4 C5 C6 C7", "H2 H3 H4 H5 H6"]),
    THROW_THE_JOKER,
    case(
        "nobunaga", "joker-before-a-point", "JK", ["HA HK JK", "DA H6 S6", "D3 H7 S7", "D5 H8 S8"], TO_NOBUNAGA, **SIDES
    ),
    case("nobunaga", "joker-before-a-small-card", "JK", ["H9 JK", "DA H6", "D3 H7", "D5 H8"], TO_NOBUNAGA, **SIDES),
    case("nobunaga", "win-to-lead-the-joker", "CJ", ["CJ JK", "D6 H6", "D3 H7", "D9 H8"], "1:D6, 2:D3, 3:D9", **SIDES),
    late("nobunaga", "lead-the-joker", "JK", ["H3 H5", "JK H6", "HK H7", "HA H8"], unused="C4 C5", **SIDES),
    case("nobunaga", "bank-a-point-card", "DK", ["D2 DK", "D6 H6", "D9 H7", "D5 H8"], "1:D6, 2:D9, 3:D5", **SIDES),
    case("nobunaga", "go-over", "DK", ["D3 H5", "DJ H6", "D5 H7", "D10 DK"], "1:DJ, 2:D5", **SIDES),
    case("nobunaga", "lead-the-two", "D2", ["D3 H5", "D2 D9", "D5 H7", "D6 H8"], **SIDES),
    case(
        "nobunaga",
        "no-gift-before-a-trump",
        "D6",
        ["D3 D5 S5", "DA DK S6", "D2 D6 D10", "H9 C6 S7"],
        "1:DA, 2:D2, 3:H9, 0:D3, 1:DK",
        **SIDES,
    ),
    # In Two-Ten-Jack the opening tricks let everyone draw cards face up. Clubs are trumps.
    case("two_ten_jack", "no-ten-under-a-known-king", "C6", ["DA C6 C10", "D3 H5 H6"], "0:DA, 1:D3", stock="C5 CK"),
    case(
        "two_ten_jack",
        "no-lead-for-a-known-spade",
        "H4",
        ["DA DK", "D3 D4"],
        "0:DA, 1:D3, 0:DK, 1:D4",
        stock="D9 H9 H4 S10",
    ),
    case("two_ten_jack", "win-a-good-draw", "D9", ["D5 H5", "D3 D9"], "0:D5", stock="C10 S10"),
    case("two_ten_jack", "shun-a-bad-draw", "D3", ["D5 H5", "D3 D9"], "0:D5", stock="S10 C10"),
    case("two_ten_jack", "duck-with-the-higher-spade", "S9", ["SQ H5", "S4 S9"], "0:SQ"),
]


@pytest.mark.parametrize(("name", "right", "position", "moves", "options"), CASES)
def test_the_tip_is_the_right_move_for_a_true_reason(name, right, position, moves, options):
    check_tip(name, right, position, moves, options)


@pytest.mark.parametrize(("name", "right", "position", "moves", "options"), [LEAD_A_LOSER, THROW_THE_JOKER])
def test_the_hint_agrees(name, right, position, moves, options):
    game, seat = written(name, position, moves, options)
    assert finish(coach.hint(game.view(seat), effort=0.1)).move == right
