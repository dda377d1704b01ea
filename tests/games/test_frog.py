from random import Random

import pytest

import cardlib
from tests.support.playing import piles, play, play_out, refused

HANDS = ["HA SJ", "H10 S3", "H5 SK", "CA D4"]


def two_tricks(frog="D10 C5"):
    return cardlib.new("frog", position={"hands": HANDS, "frog": frog})


@pytest.mark.parametrize(("players", "size", "gone"), [(3, 13, ""), (4, 10, "C2 D2"), (5, 8, "C2 D2 H2 S2")])
def test_the_frog_is_as_big_as_a_hand_and_a_deal_totals_89(players, size, gone):
    game = cardlib.new("frog", players, seed=1)
    assert (game.view(0).hand_sizes, game.view(0).frog_size) == ((size,) * players, size)
    assert {card for pile in piles(game) for card in pile.cards}.isdisjoint(gone.split())
    assert sum(play_out(game, Random(1)).scores) == 89


def test_the_winners_left_leads_and_the_table_says_so():
    game = two_tricks()
    said = play(game, "1:H10, 2:H5, 3:CA, 0:HA")
    assert said == ["follow-suit.follows", "trick.taken", "points.taken", "frog.caught", "left-leads.next"]
    assert game.to_act == (1,)
    assert refused(game, 0, "SJ") == "left-leads"
    assert refused(game, 2, "SK") == "turn"
    for held in (True, False):
        scene = game.info.scene(game.view(0), held)
        assert [bool(place.role) for place in scene.places] == [False, True, False, False]
        assert scene.prompt.data == {"winner": 0, "seat": 1}
        assert scene.zones[0].cards[-1].target == (0 if held else None)


def test_nobody_sees_a_frog_card_until_the_deal_is_scored():
    game, other = two_tricks("D10 C5"), two_tricks("C5 D10")
    for each in (game, other):
        play(each, "1:H10, 2:H5, 3:CA, 0:HA")
    assert all(game.view(seat).to_dict() == other.view(seat).to_dict() for seat in (0, 1, None))
    view = game.view(0)
    assert (view.hand, view.trick_points[0], view.caught_sizes, view.caught) == (("SJ",), 23, (1, 0, 0, 0), None)
    play(game, "1:S3, 2:SK, 3:D4, 0:SJ")
    assert game.view(None).caught == (("D10",), (), ("C5",), ())
    assert game.scores == (33, 0, -2, 0)


def test_the_spade_jack_costs_ten_from_the_frog_too_and_other_jacks_score_one():
    game = cardlib.new("frog", 3, position={"hands": ["HJ", "H9", "DQ"], "frog": "SJ"})
    play(game, "1:H9, 2:DQ, 0:HJ")
    assert game.scores == (-7, 0, 0)


def test_a_position_cannot_have_more_frog_cards_than_tricks():
    with pytest.raises(cardlib.PositionError):
        two_tricks("D10 C5 C6")


def test_your_frog_cards_take_the_place_of_the_values_once_they_are_turned_up():
    game = two_tricks()

    def strips():
        return [strip.label.key for strip in game.info.scene(game.view(0), True).strips]

    play(game, "1:H10, 2:H5, 3:CA, 0:HA")
    assert strips() == ["strip.strength", "strip.points"]
    play(game, "1:S3, 2:SK, 3:D4, 0:SJ")
    assert strips() == ["strip.strength", "strip.caught"]
