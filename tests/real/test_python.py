"""`who_wins` and `can_play`, as they are called."""

import pytest

import cardlib
from cardlib import PositionError, SetupError, UnreadableMove, can_play, who_wins


def test_the_examples_of_the_interface():
    ruling = who_wins("nobunaga", "S9 SA HQ SK S2", trumps="H", first=False)
    assert (ruling.winner, ruling.rule) == (2, "nobunaga.trump-queen")
    assert "♥Q" in ruling.explain("ja")
    answer = can_play("chofugo", "H9 D9", on="C6 S6")
    assert (answer.allowed, answer.rule) == (True, "chofugo.strength")


def test_a_preset_stands_for_its_options():
    ruling = who_wins("nobunaga", "S9 SA HQ SK S2", trumps="D", preset="napoleon")
    assert (ruling.winner, ruling.rule) == (2, "nobunaga.heart-queen")
    assert can_play("chofugo", "H9", on="C8", preset="common").rule == "chofugo.eight-cut"


def test_cards_and_suits_may_be_typed_in_any_way():
    typed = who_wins("nobunaga", ["♠9", "スペードのA", cardlib.Card("HQ"), "ｓｋ", "2s"], trumps="ハート")
    assert typed.explain() == who_wins("nobunaga", "S9 SA HQ SK S2", trumps="H").explain()


def test_a_hand_may_be_given_with_or_without_the_card():
    for hand, allowed in (("H5 S2", False), ("S2", False), ("H5", True), ("", True), (["D2"], True)):
        assert bool(can_play("hearts", "H5", on="S9 D3", hand=hand)) is allowed


def test_without_players_any_table_that_could_have_the_cards_will_do():
    assert can_play("nobunaga", "S4", on="S9").allowed
    assert can_play("chofugo", "H9 H9", on="C6 S6").allowed


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: who_wins("eight", "S9 SA"), SetupError, "In eight no card wins.*applies to .*hearts"),
        (lambda: can_play("war", "S9"), SetupError, "No rule of war"),
        (lambda: who_wins("nobunaga", "S9 SA HQ SK S2"), PositionError, "depends on trumps="),
        (lambda: who_wins("nobunaga", "S9 SA", trump="H"), SetupError, "trumps"),
        (lambda: who_wins("nobunaga", "S9 SA", trumps="X"), UnreadableMove, "'X'"),
        (lambda: who_wins("nobunaga", "S9 SA", trumps="H", first="yes"), PositionError, "first cannot be 'yes'"),
        (lambda: who_wins("nobunaga", "JK SA", first=True), PositionError, "may not be led to the first"),
        (lambda: who_wins("nobunaga", "S4 SA", trumps="H", players=5), PositionError, "♠4 is not in play"),
        (lambda: who_wins("hearts", "S9 S9 S2"), PositionError, "only 1 of ♠9"),
        (lambda: who_wins("hearts", "S9 JK S2"), PositionError, "no joker"),
        (lambda: who_wins("hearts", "S9"), PositionError, "at least 2"),
        (lambda: who_wins("hearts", "S3 S4 S5 S6", players=3), PositionError, "only 3 cards"),
        (lambda: who_wins("hearts", "S3 S4", players=9), SetupError, "9"),
        (lambda: who_wins("hearts", None), UnreadableMove, "None"),
        (lambda: can_play("hearts", "H5", on="S9"), PositionError, "depends on hand="),
        (lambda: can_play("hearts", "H5 H6", on="S9"), PositionError, "one card"),
        (lambda: can_play("chofugo", "pass", on="S9"), PositionError, "another kind of move"),
        (lambda: can_play("chofugo", "H9", on="S5 D6"), PositionError, "only the last play"),
        (lambda: can_play("chofugo", "H9", eight_cut="yes"), SetupError, "eight_cut"),
    ],
)
def test_what_cannot_be_judged_says_why(call, error, cause):
    with pytest.raises(error, match=cause) as raised:
        call()
    assert raised.value.explain("ja") != raised.value.explain("en")
