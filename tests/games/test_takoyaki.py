import pytest

import cardlib
from cardlib.screens.play.opening import open_table
from tests.support.playing import legal, play, refused, stacked
from tests.support.screens import Screen


def takoyaki(players=2, courts="keep", play_on=False, **position):
    return cardlib.new("takoyaki", players, seed=1, position=position, courts=courts, play_on=play_on)


def nine(suit):
    return " ".join(suit + rank for rank in "A23456789")


def table(game):
    return Screen(open_table(game, "en", None, None, "book", {}))


@pytest.mark.parametrize(
    ("players", "courts", "stock"), [(2, "keep", 32), (3, "remove", 10), (4, "keep", 64), (6, "remove", 20)]
)
def test_the_pack(players, courts, stock):
    game = cardlib.new("takoyaki", players, courts=courts)
    assert (game.view(0).stock_size, game.view(0).hand, game.to_act) == (stock, (), (0,))


def test_the_kth_card_dealt_lies_in_slot_k():
    dealt = "SA HK S2 HQ S3 HA S4 H4 S5 H5 S6 H6 S7 H7 S8 H8 S9 H9 S10 H10 D3"
    game = cardlib.new("takoyaki", shuffle=stacked(dealt))
    play(game, "0:draw, 0:place 3, 0:place 1")
    assert (game.view(1).card, legal(game, 0)) == ("HK", {"discard"})
    play(game, "0:discard")
    assert game.to_act == (1,)


@pytest.mark.parametrize(
    ("card", "wrong", "rule"),
    [
        ("C3", "place 8", "place"),
        ("C3", "discard", "place"),
        ("C3", "draw", "draw"),
        ("C5", "place 5", "filled"),
        ("CJ", "place 10", "court"),
    ],
)
def test_each_wrong_move_has_its_reason(card, wrong, rule):
    game = takoyaki(up=["H5", ""], stock=card)
    assert refused(game, 0, "discard") == "draw"
    play(game, "0:draw")
    assert refused(game, 0, wrong) == rule


def test_the_tenth_slot_ends_the_game():
    game = takoyaki(up=[nine("H"), "S2 S7"], down=["C4", ""], stock="D10")
    play(game, "0:draw, 0:place 10")
    assert (game.scores, game.view(None).discards) == ((10, 2), ("C4",))


def test_playing_on_skips_those_who_have_finished():
    game = takoyaki(3, play_on=True, up=[nine("H"), nine("S"), nine("D")], stock="H10 SK DK SQ D10")
    play(game, "0:draw, 0:place 10, 1:draw, 1:discard, 2:draw, 2:discard, 1:draw, 1:discard, 2:draw, 2:place 10")
    assert game.scores == (2, 0, 1)


@pytest.mark.parametrize(
    ("courts", "rebuilds", "second", "stock"),
    [
        ("remove_late", 2, nine("S"), 19),
        ("remove_late", 1, nine("S"), 31),
        ("remove_late", 2, nine("S")[3:], 31),
        ("keep", 2, nine("S"), 31),
    ],
)
def test_the_courts_leave_only_when_everyone_has_long_been_stuck(courts, rebuilds, second, stock):
    game = takoyaki(courts=courts, up=[nine("H"), second], down=["C2", "C3"], short_stock=True, rebuilds=rebuilds)
    play(game, "0:draw")
    assert game.view(None).stock_size == stock


def test_the_table_looks_the_same_whatever_the_right_move_is():
    offers = []
    for card in ("C3", "C5", "CK"):
        screen = table(takoyaki(up=["H5", ""], stock=card))
        screen.do("move:draw")
        felt = screen.frame["felt"]
        offers.append((screen.prompt.replace(f"♣{card[1]}", ""), felt["actions"], felt["seats"]))
    assert offers[0] == offers[1] == offers[2]
    assert all(slot["key"] for slot in felt["seats"][0]["slots"])


def test_a_chain_comes_out_of_its_slots_and_stays_marked():
    screen = table(takoyaki(up=["", "S9"], down=["", "C5 CK C7 DA"], stock="H4", turn=1))
    sources = []
    while screen.frame["tick"] is not None:
        screen.press("tick")
        sources += [face["source"] for face in screen.frame["felt"]["zones"][1]["cards"]]
    assert sources[:4] == ["stock", "slot:1:4", "slot:1:1", "slot:1:5"]
    marked = {slot["number"] for slot in screen.frame["felt"]["seats"][1]["slots"] if slot["face"]["mark"]}
    assert marked >= {1, 4, 5}
    assert 9 not in marked


def test_each_person_gets_the_large_pan_on_their_turn():
    screen = table(cardlib.new("takoyaki"))
    screen.press("panel:settings")
    screen.choose("set:people", "2")
    screen.do("start")
    while screen.game.to_act == (0,):
        screen.make(screen.game.legal_moves(0)[0])
    assert screen.game.over or screen.frame["felt"]["seats"][0]["seat"] == 1
