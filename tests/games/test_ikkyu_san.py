import json
from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from cardlib.screens.play.opening import open_table
from tests.support.playing import legal, play, refused, stacked
from tests.support.screens import Screen


def table(players=3, options=(), **position):
    return cardlib.new("ikkyu_san", players, position={"pile": "S2 DK"} | position, **dict(options))


@pytest.mark.parametrize(
    ("card", "reactions", "taker", "said"),
    [
        ("H9", "0:slap 300, 1:slap 500, 2:slap 400", 1, "chant.hit slap.takes"),
        ("HA", "0:slap 59000, 1:slap, 2:wait", 2, "chant.hit waiting.takes"),
        ("H3", "0:slap 300, 1:slap 300, 2:slap 300", 0, "chant.hit slap.takes tie.level"),
        ("H3", "0:slap 300, 1:wait, 2:wait", 2, "chant.hit waiting.takes tie.waited"),
        ("H6", "0:wait, 1:wait, 2:slap 900", 2, "foul.takes"),
        ("H10", "0:slap 200, 1:slap 300, 2:wait", 0, "first-foul.takes"),
        ("H6", "0:slap 300, 1:wait, 2:slap 300", 2, "first-foul.takes tie.level"),
        ("H6", "0:wait, 1:wait, 2:wait", None, "chant.miss"),
    ],
)
def test_who_takes_the_pile_when_seat_1_draws(card, reactions, taker, said):
    game = table(stock=card, turn=1)
    assert play(game, f"1:draw, {reactions}") == said.split()
    assert game.view(None).hand_sizes == tuple(3 * (seat == taker) for seat in range(3))
    assert (game.to_act, game.events[-1].pauses) == ((2,), taker is not None)


def test_a_reaction_is_secret_and_final_until_all_are_in():
    slapped, waited = table(stock="H9"), table(stock="H9")
    play(slapped, "0:draw, 1:slap 321")
    play(waited, "0:draw, 1:wait")
    assert slapped.view(0).to_dict() == waited.view(0).to_dict()
    assert (refused(slapped, 1, "wait"), refused(slapped, 0, "draw")) == ("turn", "slap")
    assert refused(table(), 0, "slap 300") == "slap"


@pytest.mark.parametrize(("name", "options"), [("ikkyu_san", {}), ("pigs_tail", {"slap": True})])
@pytest.mark.parametrize("timed", [True, False])
def test_only_the_card_itself_tells_whether_to_slap(name, options, timed):
    frames = []
    for card, label, spoken in (("H9", "♥9", "9 of hearts"), ("C8", "♣8", "8 of clubs")):
        game = cardlib.new(name, position={"pile": "H2", "stock": card}, **options)
        free_play = open_table(game, "en", None, None, "book", {})
        free_play.preferences.timed = timed
        screen = Screen(free_play)
        screen.press("move:draw")
        assert bool(screen.frame["race"]) == timed
        frame = json.dumps(screen.frame | {"token": ""}, ensure_ascii=False)
        frames.append(frame.replace(card, "?").replace(label, "?").replace(spoken, "?"))
    assert frames[0] == frames[1]


@pytest.mark.parametrize("slap", [True, False])
def test_the_very_first_card_only_starts_the_pile(slap):
    game = cardlib.new("ikkyu_san", shuffle=stacked("H9"), slap=slap)
    play(game, "0:draw")
    assert (game.to_act, game.view(0).pile) == ((1,), ("H9",))


def test_without_slaps_the_drawer_takes_even_a_pile_of_one():
    game = table(2, {"slap": False, "chant": "753"}, stock="H7 S5 D9", short_stock=True)
    play(game, "0:draw, 1:draw, 0:draw")
    assert (game.scores, game.winners) == ((-3, -1), (1,))


def test_the_drawer_chooses_among_several_chants():
    game = table(2, {"chant": "193,753,193"}, stock="H9")
    assert legal(game, 0) == {"draw 193", "draw 753"}
    assert refused(game, 0, "draw") == refused(game, 0, "draw 5963") == "chant"
    assert play(game, "0:draw 753, 0:wait, 1:slap 400") == ["foul.takes"]


@pytest.mark.parametrize("chant", ["", "190", "193,", "1234567891", 193])
def test_a_chant_is_digits_from_1_to_9(chant):
    with pytest.raises(cardlib.SetupError, match="chant"):
        cardlib.new("ikkyu_san", chant=chant)


def test_everyone_reacts_to_a_card_from_the_hand_and_the_ring_keeps_its_cards():
    game = table(2, {"from_hand": True, "jokers": "take"}, hands=["H3 C8 JK", ""], stock="S5", short_stock=True)
    assert legal(game, 0) == {"draw", "H3", "C8"}
    assert (refused(game, 0, "JK"), refused(game, 0, "S9")) == ("from-hand", "turn")
    assert tip(game.view(0), Random(1)).move == "C8"
    play(game, "0:H3, 0:slap 300, 1:slap 300")
    assert (game.view(0).hand_sizes, game.view(0).stock_size, game.to_act) == ((2, 3), 1, (1,))
    play(game, "1:DK, 0:wait, 1:wait, 0:draw, 0:wait, 1:wait")
    assert game.scores == (-2, -2)


@pytest.mark.parametrize(("chant", "sizes"), [(753, (0, 5)), (193, (0, 0))])
def test_a_card_from_the_hand_keeps_the_last_chant(chant, sizes):
    game = table(
        2, {"from_hand": True, "slap": False, "chant": "193,753"}, hands=["", "H7"], pile="S2 DK C4", stock="SJ"
    )
    play(game, f"0:draw {chant}, 1:H7")
    assert game.view(0).hand_sizes == sizes


def test_without_slaps_the_tip_is_the_chant_with_fewest_cards_to_come():
    game = table(2, {"slap": False, "chant": "193,753"}, hands=["H7 S5", "H9"])
    move, why = tip(game.view(0), Random(1))
    assert (move, why.data["n"]) == ("draw 753", 10)
