from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from tests.support.playing import legal, play, refused, stacked

HANDS = ["SA SK H2 H3 H4", "S2 S3 HA HK HQ"]


def bid(tricks, **options):
    """Seat 0, with two sure tricks and three sure losers, is Napoleon against seat 1."""
    game = cardlib.new("nap", 2, seed=1, position={"hands": HANDS}, **options)
    play(game, f"1:pass, 0:bid {tricks}")
    return game


def test_each_seat_speaks_once_and_must_bid_higher():
    game = cardlib.new("nap", seed=1)
    assert legal(game, 1) == {"pass", "bid 2", "bid 3", "bid 4", "bid 5"}
    play(game, "1:bid 3")
    assert legal(game, 2) == {"pass", "bid 4", "bid 5"}
    assert {refused(game, 2, made) for made in ("bid 3", "bid 1", "bid 6", game.view(2).hand[0])} == {"bidding"}
    play(game, "2:bid 5")
    assert legal(game, 3) == {"pass"}
    assert play(game, "3:pass, 0:pass") == ["bidding.passes", "sides.chosen"]
    assert (game.to_act, game.view(0).napoleon) == ((2,), 2)
    assert refused(game, 2, "pass") == "bidding"


def test_an_all_pass_deal_does_not_count():
    game = cardlib.new("nap", 3, seed=1)
    assert play(game, "1:pass, 2:pass, 0:pass") == ["bidding.passes", "all-pass.again", "deal.begins"]
    view = game.view(0)
    assert (game.over, game.scores, view.sheet) == (False, (0, 0, 0), ())
    assert (view.deal, view.dealer, view.said, game.to_act) == (1, 1, (None,) * 3, (2,))


def test_trumps_and_the_bid_never_carry_into_the_next_deal():
    game = cardlib.new("nap", 2, position={"hands": HANDS}, deals=2, shuffle=stacked("DA S2 DK S3 CA S4 CK S5 H2 S6"))
    play(game, "1:pass, 0:bid 5, 0:SA, 1:S2, 0:H2, 1:HA")
    view = game.view(0)
    assert (view.trump, view.bid, view.bidder, view.napoleon, view.goal) == ("", None, None, None, 0)
    assert (view.tricks, view.said, view.last_trick) == ((0, 0), (None, None), None)
    assert play(game, "0:bid 2, 1:pass, 0:DA, 1:S6") == ["cannot-follow.discards", "trumps.takes", "trumps.beats"]
    play(game, "0:CA, 1:S5")
    assert (game.over, game.scores) == (True, (-8, 8))


@pytest.mark.parametrize(
    ("cards", "winner", "said"),
    [
        ("DK D3 DA", 2, ["trick.taken", "trick.lower"]),
        ("D9 CA D3", 0, ["trick.taken", "trick.off-suit"]),
        ("DA H2 DK", 1, ["trumps.takes", "trumps.beats"]),
        ("DA H2 H3", 2, ["trumps.takes", "trumps.lower"]),
    ],
)
def test_a_trick_names_the_rule_that_decided_it_and_why_the_rival_lost(cards, winner, said):
    cards = cards.split()
    hands = [f"{card} {rest}" for card, rest in zip(cards, ("S2 S3 S4", "S5 S6 S7", "S8 S9 S10"), strict=True)]
    game = cardlib.new("nap", 3, position={"hands": hands, "napoleon": 0, "bid": 3, "trump": "H", "tricks": [1, 0, 0]})
    assert play(game, ", ".join(f"{seat}:{card}" for seat, card in enumerate(cards)))[1:] == said
    assert game.to_act == (winner,)


def test_a_bid_of_two_is_a_race_unless_no_race():
    moves = "0:H2, 1:HA, 1:HK, 0:H3"
    game = bid(2)
    assert "race.lost" in play(game, moves)
    assert game.scores == (-2, 2)
    game = bid(2, no_race=True)
    assert "no-race.goes-on" in play(game, moves)
    play(game, "1:HQ, 0:H4, 1:S2, 0:SA, 0:SK, 1:S3")
    assert game.scores == (2, -2)


@pytest.mark.parametrize(("no_race", "needed"), [(False, [2, 3, 2, 1]), (True, [4, 3, 2, 1])])
def test_what_the_allies_need_is_on_their_meter(no_race, needed):
    for tricks, allies in zip((2, 3, 4, 5), needed, strict=True):
        game = bid(tricks, no_race=no_race)
        assert [meter.goal for meter in game.info.scene(game.view(0)).meters] == [tricks, allies]


def test_the_deal_ends_as_soon_as_the_bid_is_out_of_reach():
    game = bid(4)
    assert "out-of-reach.lost" in play(game, "0:H2, 1:HA, 1:HK, 0:H3")
    assert game.scores == (-4, 4)


@pytest.mark.parametrize(("card", "scores"), [("DA", (20, -10, -10)), ("D2", (-20, 10, 10))])
def test_a_bid_of_five_is_worth_ten_won_or_lost(card, scores):
    position = {"hands": [card, "D5", "C3"], "napoleon": 0, "bid": 5, "trump": "S", "tricks": [4, 0, 0]}
    game = cardlib.new("nap", 3, position=position)
    play(game, f"0:{card}, 1:D5, 2:C3")
    assert game.scores == scores


def test_the_hint_counts_likely_tricks():
    hands = ["SA CA CK C3 D6", "H9 S5 D9 D8 C8", "H8 S9 D2 CJ HQ", "H5 S3 HJ D7 C2"]
    game = cardlib.new("nap", position={"hands": hands})
    assert tip(game.view(1), Random(1)).move == "pass"
    play(game, "1:pass, 2:pass, 3:pass")
    advice = tip(game.view(0), Random(1))
    assert (advice.move, advice.why.data["cards"]) == ("bid 4", ("CA", "CK", "C3", "SA"))


@pytest.mark.parametrize(
    "fields",
    [
        {"tricks": [1, 0]},
        {"napoleon": 0, "bid": 2, "trump": "S"},
        {"napoleon": 0, "bid": 2, "leader": 1},
        {"hands": ["SA SK H2", "S2 S3 HA"], "napoleon": 0, "bid": 2, "trump": "S", "tricks": [0, 2]},
    ],
)
def test_an_impossible_position_is_refused(fields):
    with pytest.raises(cardlib.PositionError):
        cardlib.new("nap", 2, position={"hands": HANDS} | fields)
