import pytest

import cardlib
from tests.support.playing import legal, piles, play, refused

ALL = "HA HK HQ HJ H10 H9 H8 H7 H6 H5 H4 H3 H2"


def last_trick(taken, pot=0, deals=1):
    position = {"hands": ["C3", "CK", "C5", "C8"], "taken": taken, "pot": pot}
    game = cardlib.new("hearts", seed=1, position=position, deals=deals)
    return game, play(game, "1:CK, 2:C5, 3:C8, 0:C3")


@pytest.mark.parametrize(("players", "gone"), [(3, "C2"), (4, ""), (5, "C2 D2"), (6, "C2 D2 H2 S2")])
def test_the_pack_deals_evenly_and_everyone_deals_once(players, gone):
    game = cardlib.new("hearts", players)
    cards = {card for pile in piles(game) for card in pile.cards}
    assert len(cards) == 52 - len(gone.split())
    assert cards.isdisjoint(gone.split())
    assert game.options == {"deals": players}


def test_following_suit_and_its_explanation():
    game = cardlib.new("hearts", 3, position={"hands": ["H5 C3", "C9 D4", "C7 CQ"]})
    play(game, "1:C9, 2:CQ")
    assert legal(game, 0) == {"C3"}
    assert refused(game, 0, "H5") == "follow-suit"
    assert game.why_not(0, "H5").explain("en") == (
        "♥5 cannot be played. The lead is ♣9 and Seat 0 still has clubs, so it must be ♣3."
    )
    assert (
        game.why_not(0, "H5").explain("ja")
        == "♥5 は出せません。台札は ♣9 です。席0は ♣ を持っているので、♣3 を出します。"
    )


def test_a_heart_may_be_led_at_once_and_an_ace_of_another_suit_loses():
    game = cardlib.new("hearts", 3, position={"hands": ["SA S2", "H3 D4", "H2 CQ"]})
    assert play(game, "1:H3, 2:H2, 0:SA") == ["cannot-follow.discards", "trick.despite", "hearts-cost.taken"]
    assert game.to_act == (1,)


def test_taking_every_heart_earns_nothing_and_the_odd_chip_goes_to_nobody():
    game, said = last_trick(["", ALL, "", ""])
    assert game.scores == (4, -13, 4, 4)
    assert "last-pot.lost" in said


def test_the_pot_stays_when_everyone_took_a_heart():
    game, _ = last_trick(["H2", "HA HK HQ HJ H10", "H9 H8 H7", "H6 H5 H4 H3"], pot=1, deals=2)
    assert game.scores == (-1, -5, -3, -4)
    assert (game.view(0).pot, game.view(0).dealer, game.to_act) == (14, 1, (2,))
    assert game.view(0).hearts == (0, 0, 0, 0)
