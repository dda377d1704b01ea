"""Every hint's reason is true of the position in which it is given."""

from itertools import islice
from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from tests.support.hints.checks import CHECKS, check, check_wording
from tests.support.hints.hint import method, turns
from tests.support.playing import play


def case(name, key, hands, moves="", options=None, **position):
    """A written position and the moves that lead up to the hint. Seat 0 deals, so mostly seat 1 starts."""
    return name, key, {"hands": hands, **position} if hands else position, moves, options or {}


FORBIDDEN = {"forbidden_finish": True}
WON = {"bid": 12, "trumps": "H", "nobunaga": 1}
NOBUNAGA = {**WON, "named": "SA", "ieyasu": 2}
WIDOW = {"widow": True}

WRITTEN = [
    # Reasons that seldom come up.
    case("big_or_small", "hopeless", None, stock="H7", short_stock=True),
    case("big_or_small", "sure", None, stock="HK H8", short_stock=True),
    case("chofugo", "forbidden", ["H4 H5", "H2"], "0:H4", FORBIDDEN),
    case("chofugo", "out-badly", ["H2", "H4 H5"], "", FORBIDDEN),
    case("chofugo", "lead-early", ["H2 H5", "JK H4"], "", FORBIDDEN),
    case("chofugo", "shed-safe", ["H10 H4 H2", "H5 H6"], "0:H10", FORBIDDEN | {"ten_discard": True}),
    case("frog", "stuck", ["SK SQ", "SJ H3", "S3 H4"], "1:SJ, 2:S3"),
    case("nap", "all-trumps", ["D2 D3", "H5 H9"], napoleon=0, bid=3, trump="H", tricks=[2, 1], leader=1),
    case("page_one", "lone-joker", ["H3 H4", "JK"]),
    case("page_one", "open-joker", ["H3 H4", "S5 H6 D7 C8 JK"], first_trick=True),
    case("page_one", "joker-first", ["H3 H4", "S3 D4 D5", "S9 JK JK"], "1:S3"),
    case("page_one", "joker-lead", ["H3 H4", "S5 JK"]),
    case("pigs_tail", "top", ["H3 S4", "D5"], "0:draw", {"jokers": "return"}, stock="JK C2"),
    # The lowest card is still sure to win, so there is nobody to hope for.
    case("hearts", "lead-wins", ["D3 D4", "SK SA", "D5 D6"], taken=["S9 S10 SJ", "", ""]),
    case("hearts", "stuck", ["D3 D4", "HQ D5", "HK HA"], "1:HQ"),
    case("hearts", "shun-lead", ["S9 SK DA", "S10 H3 D3", "S4 H4 D4"], "1:S10, 2:S4"),
    # The last card to a trick with no heart need not take it.
    case("hearts", "high-last", ["S3 S4", "SA D5", "SK D6"], "1:SA, 2:SK"),
    # The jack of spades is both higher and cheaper than the card advised.
    case("frog", "fight", ["H3 H4", "S5 H6", "S10 SJ"], "1:S5"),
    case("frog", "keep-jack", ["H3 H4", "S9 H6", "S5 SJ"], "1:S9"),
    # Nobody can follow suit; and the seat that is winning may be Ieyasu.
    case(
        "nobunaga",
        "last-of-suit",
        ["C3 C5", "D3 C6", "C7 C8", "H3 C9"],
        taken=["D2 D4 D5 D6 D7 D8 D9 D10 DJ DQ DK DA", "", "", ""],
        **NOBUNAGA,
    ),
    case(
        "nobunaga",
        "leave-guess",
        ["C3 C5", "C6 D3", "CA SA", "C7 C9"],
        "1:C6, 2:CA",
        taken=["C2", "", "", ""],
        **NOBUNAGA,
    ),
    # The widow brings the joker and its caller, or nothing that can be spared; the queen waits for the ace.
    case(
        "nobunaga",
        "discard-caller",
        ["", "JK C3 C5 C6 C7 C8 H3 H4 H5 H6", "", "", ""],
        "1:call SA",
        WIDOW | {"joker_call": "C3"},
        kitty="H7 H8 H9",
        **WON,
    ),
    case(
        "nobunaga",
        "discard-weakest",
        ["", "SK SQ DK DQ CK CQ H3 H4 H5 H6", "", "", ""],
        "1:call SA",
        WIDOW,
        kitty="H7 H8 H9",
        **WON,
    ),
    case(
        "nobunaga",
        "keep-queen",
        ["C3 C6", "D3 SA", "HQ SK", "C7 C9"],
        "1:D3",
        {"queens": "hearts"},
        **NOBUNAGA | {"trumps": "C", "named": "CJ", "ieyasu": 3},
    ),
    # Spending the joker would keep more suits; the strong card is a 4, and the low one a queen.
    case("page_one", "open", ["H3 H4", "S5 S6 D7 C8 JK"], first_trick=True),
    case("page_one", "strong", ["H3 H4", "S3 D4"]),
    case("page_one", "low", ["H3 H4", "SA D4 D5", "SQ SK D6"], "1:SA"),
    # A pair of jokers is broken; the cards given back are not the weakest.
    case("chofugo", "use-joker", ["H2 H4 H5 H6", "JK JK S4 S5 S6", "D4 D5 D6", "C4 C5 C6"], "0:H2"),
    case("chofugo", "give-odd", ["H3 D3 H6", "HK H2"], "1:give H2", places=[1, 2], exchange=True),
    # Dobon can be called on the last card, and on a 2 that passes a debt on.
    case("neko_no_me", "out", ["S2 S3", "H5", "DK DQ"], pile="H7"),
    case("neko_no_me", "pass-on", ["SA DA", "S2 D5 D6", "DK DQ"], pile="H7 H2", owed=2),
]


def keys(name):
    return {key for key in cardlib.GAMES[name].phrases if key.startswith("tip.")}


def quoted(why):
    """A reason's key, and that of any reason within it."""
    inner = why.data.get("why")
    return {why.key, *([inner.key] if inner and inner.key.startswith("tip.") else [])}


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_every_phrase_has_a_check_and_every_check_a_phrase(name):
    assert {each for each in dir(CHECKS[name][0]) if each.startswith("tip_")} == set(map(method, keys(name)))


@pytest.mark.parametrize("name", cardlib.GAMES)
@pytest.mark.slow
def test_every_reason_comes_up_and_is_true(name):
    said = set()
    for game, seat, advice in islice(turns(name), CHECKS[name][1]):
        check(game, seat, advice)
        if not quoted(advice.why) <= said:
            check_wording(game, seat, advice.why)
            said |= quoted(advice.why)
    assert said | {f"tip.{key}" for game, key, *_ in WRITTEN if game == name} == keys(name)


@pytest.mark.parametrize(
    ("name", "key", "position", "moves", "options"), WRITTEN, ids=[f"{a}-{b}" for a, b, *_ in WRITTEN]
)
def test_rare_and_misleading_positions(name, key, position, moves, options):
    game = cardlib.new(name, len(position["hands"]) if "hands" in position else 2, position=position, seed=1, **options)
    if moves:
        play(game, moves)
    seat = game.to_act[0]
    advice = tip(game.view(seat), Random(1))
    assert f"tip.{key}" in quoted(advice.why)
    check(game, seat, advice)
    check_wording(game, seat, advice.why)
