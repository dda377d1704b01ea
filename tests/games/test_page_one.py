from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot, random_bot
from cardlib.screens.play.opening import open_table
from tests.support.playing import legal, play, refused, stacked
from tests.support.screens import Screen, plain


def page_one(hands, **more):
    return cardlib.new("page_one", len(hands), position={"hands": hands, "leader": 0, **more})


def table(game):
    return Screen(open_table(game, "en", None, None, "book", {}))


def switch(screen):
    (button,) = (each for each in screen.frame["felt"]["actions"] if each["key"] == "call")
    return plain(button["label"])


def says(screen):
    return [seat["says"] and plain(seat["says"]) for seat in screen.frame["felt"]["seats"]]


def badges(screen):
    return [plain(badge) for badge in screen.frame["felt"]["badges"]]


def test_the_dealers_left_gets_a_fifth_card_and_opens_with_two():
    game = cardlib.new("page_one", 2, shuffle=stacked("H5 HK H9 S2 JK S3 JK S4 C5"))
    assert game.view(0).hand_sizes == (4, 5)
    assert sorted(game.legal_moves(1)) == ["C5 JK", "H5 H9", "H5 JK", "H9 JK"]
    assert [refused(game, 1, made) for made in ("H5", "H5 C5", "JK JK", "H5 H9!", "H5 JK=S", "draw")] == [
        "opening",
        "opening",
        "one-joker",
        "page-one",
        "joker-lead",
        "lead",
    ]
    play(game, "1:H5 H9, 0:HK")
    assert (game.to_act, refused(game, 0, "S2 S3")) == ((0,), "opening")


def test_the_stronger_card_of_the_opening_counts():
    game = page_one(["H5 HQ S2 D2 C2", "HJ S3 D3 C3"], first_trick=True)
    play(game, "0:H5 HQ, 1:HJ")
    assert game.to_act == (0,)


def test_a_joker_is_allowed_with_the_suit_is_never_compulsory_and_is_alone_in_its_trick():
    game = page_one(["H5 S2 S3", "HA JK C2", "JK C3 C4"])
    play(game, "0:H5")
    assert legal(game, 1) == {"HA", "JK"}
    other = game.copy()
    play(other, "1:HA")
    assert legal(other, 2) == {"JK", "draw"}
    play(game, "1:JK")
    assert (legal(game, 2), refused(game, 2, "JK")) == ({"draw"}, "one-joker")
    assert game.view(2).history[-1].key == "joker.played"  # not that the suit was held


def test_matching_the_rank_is_not_following():
    game = page_one(["H5 S2 S3", "C5 H2 C2"])
    play(game, "0:H5")
    assert (refused(game, 1, "C5"), refused(game, 1, "draw")) == ("follow-suit", "draw")


def test_a_named_suit_does_not_outlive_its_trick():
    game = page_one(["JK S2 S3 S4", "H2 H3 S5 S6"])
    play(game, "0:JK=H")
    assert (legal(game, 1), refused(game, 1, "S5")) == ({"H2", "H3"}, "joker-lead")
    play(game, "1:H2")
    assert (game.view(0).suit, badges(table(game))) == ("", [])
    play(game, "0:S2")
    assert legal(game, 1) == {"S5", "S6"}


def test_a_named_suit_does_not_outlive_a_trick_that_is_picked_up():
    game = page_one(["JK S2 S3 S4", "S5 S6"], short_stock=True)
    play(game, "0:JK=H, 1:draw, 0:S2")
    assert legal(game, 1) == {"S5", "S6", "JK"}


@pytest.mark.parametrize("seed", range(8))
def test_a_named_suit_does_not_outlive_the_deal(seed):
    game = cardlib.new("page_one", 3, seed=seed, deals=2, position={"hands": ["JK S2 S3", "H2", "C2"], "leader": 0})
    play(game, "0:JK=H, 1:H2!")
    view = game.view(2)
    assert (view.deal, view.suit, view.last_suit, view.called) == (2, "", "", (False,) * 3)
    opened = view.legal_moves[0]
    game.play(2, opened)
    assert game.view(0).suit == opened.cards[0].suit


@pytest.mark.parametrize(("stock", "discards"), [("D2 H9", ""), ("D2", "H9"), ("", "H9")])
def test_neither_the_stocks_last_card_nor_a_rebuild_gains_or_loses_a_turn(stock, discards):
    game = page_one(["H5 S2 S3", "C2 C3 C4", "HK C5 C6"], stock=stock, discards=discards, short_stock=True)
    play(game, "0:H5")
    for _ in f"{stock} {discards}".split():
        keys = play(game, "1:draw")
        assert game.to_act == (1,)
    assert ("rebuild.shuffled" in keys, legal(game, 1)) == (bool(discards), {"H9"})
    play(game, "1:H9")
    assert game.to_act == (2,)
    play(game, "2:HK")
    assert (game.to_act, game.view(0).stock_size, game.view(0).discards_size) == ((2,), 0, 3)


def test_a_penalty_that_empties_and_rebuilds_the_stock_gains_or_loses_no_turn():
    game = page_one(["H5 S2", "H2 C3 C4", "HK C5 C6"], stock="D2", discards="D3 D4 D5 D6", short_stock=True)
    assert "rebuild.shuffled" in play(game, "0:H5")
    assert (game.to_act, game.view(0).hand_sizes, game.view(0).stock_size) == ((1,), (5, 3, 3), 1)


def test_with_nothing_to_draw_the_trick_is_picked_up_and_its_best_card_leads():
    game = page_one(["H5 S2 S3", "HK C3 C4", "C5 C6", "H2 D2"], stock="D9", short_stock=True)
    play(game, "0:H5, 1:HK, 2:draw")
    assert play(game, "2:draw") == ["pick-up.taken"]
    assert (game.to_act, set(game.view(2).hand)) == ((1,), {"C5", "C6", "D9", "H5", "HK"})


def test_two_jokers_are_listed_once_and_played_in_turn():
    game = page_one(["JK JK S2", "H2 H3 C4 C5"])
    assert sorted(game.legal_moves(0)) == ["JK=C", "JK=D", "JK=H", "JK=S", "S2"]
    play(game, "0:JK=H, 1:H2, 0:JK=C!, 1:C4, 0:S2!")
    assert game.scores == (0, -2)
    game = page_one(["JK JK S2 S3", "H2 H3 S4 C5"], leader=1)
    play(game, "1:H2")
    assert game.legal_moves(0) == ("JK", "draw")
    play(game, "0:JK, 0:S2, 1:S4, 1:H3!")
    assert sorted(game.legal_moves(0)) == ["JK", "JK!", "draw"]


@pytest.mark.parametrize("first", ["hand:JK", "hand:JK+"])
def test_two_jokers_can_each_be_tapped_in_turn(first):
    game = page_one(["JK JK S2", "H2 H3 C4 C5"], leader=1)
    play(game, "1:H2")
    screen = table(game)
    screen.do(first)
    screen.go_on()
    assert screen.hand == ["S2", "JK"]
    screen.do("hand:JK")
    screen.do("call")
    screen.press("move:JK=C")
    assert (badges(screen), says(screen)) == (["Joker names ♣"], ["Page One!", None])
    assert [str(made) for seat, made in screen.game.moves if seat == 0] == ["JK", "JK=C!"]


@pytest.mark.parametrize("key", ["hand:JK", "hand:JK+"])
def test_either_joker_can_be_led_or_can_open_on_the_table(key):
    screen = table(page_one(["JK JK S2", "H2 H3 C4"]))
    screen.do(key)
    screen.press("move:JK=H")
    assert screen.hand == ["S2", "JK"]
    screen = table(page_one(["JK JK S2 H5 D9", "H2 H3 C4 C5"], first_trick=True))
    for each in (key, "hand:H5", "confirm"):
        screen.press(each)
    assert [face["card"] for face in screen.frame["felt"]["seats"][0]["played"]] == ["H5", "JK"]


def test_a_last_joker_is_neither_announced_nor_played():
    game = page_one(["HA JK", "H2 C3 C4"], stock="D9")
    assert refused(game, 0, "HA!") == "page-one"
    play(game, "0:HA, 1:H2")
    assert (legal(game, 0), refused(game, 0, "JK=H!")) == ({"draw"}, "lone-joker")
    play(game, "0:draw")
    assert {"D9", "JK=H", "JK=H!"} <= legal(game, 0)
    game = page_one(["JK", "H2 C3 C4"], short_stock=True)
    play(game, "0:draw, 1:H2")
    assert refused(game, 0, "JK!") == "last-joker"


def test_forgetting_page_one_costs_four_cards_before_the_trick_is_settled():
    game = page_one(["H5 S2 S3", "HK C3"], stock="D2 D3 D4 D5 D6")
    assert play(game, "0:H5, 1:HK") == ["follow-suit.follows", "page-one.forgot", "page-one.drew", "trick.taken"]
    assert (game.to_act, set(game.view(1).hand)) == ((1,), {"C3", "D2", "D3", "D4", "D5"})
    assert "D2" not in str(game.view(0).to_dict())
    game = page_one(["H5 S2 S3", "HK C3"], stock="D2", short_stock=True)
    assert "rebuild.short" in play(game, "0:H5, 1:HK")
    assert game.view(1).hand == ("C3", "D2")


def test_forgetting_stop_costs_five_cards_unless_there_are_none():
    game = page_one(["H5", "HK C3 C4"])
    play(game, "0:H5")
    assert (game.to_act, game.view(0).hand_sizes, game.view(0).called) == ((1,), (5, 3), (False, False))
    game = page_one(["H5", "HK C3 C4"], short_stock=True)
    assert "empty-stop.spared" in play(game, "0:H5")
    assert game.scores == (0, -3)


@pytest.mark.parametrize(("hand", "call", "penalty"), [("H5 S2", "Page One", 4), ("H5", "Stop", 5)])
def test_a_call_is_made_or_forgotten_on_the_table(hand, call, penalty):
    game = page_one([hand, "HK C3 C4"])
    screen = table(game)
    assert (switch(screen), screen.prompt) == (f"{call}!", "Your lead. Play any card.")
    screen.press("hand:H5")
    assert f"You did not call “{call}”" in screen.said
    assert f"must draw {penalty} cards as a penalty." in screen.said
    assert (len(screen.hand), says(screen)) == (len(hand.split()) - 1 + penalty, [None, None])
    screen = table(game)
    screen.press("call")
    screen.press("hand:H5")
    assert (screen.hand, says(screen)) == (hand.split()[1:], [f"{call}!", None])


@pytest.mark.parametrize(("hand", "penalty"), [("H5 S2", 4), ("H5", 5)])
def test_every_seat_is_told_what_a_forgotten_call_cost(hand, penalty):
    game = page_one([hand, "HK C3 C4"])
    game.play(0, "H5")
    for seat in (0, 1, None):
        (forgot,) = (event for event in game.view(seat).history if event.key.endswith(".forgot"))
        assert f"draw {penalty} cards" in forgot.explain("en")
        assert f"{penalty} 枚引きます" in forgot.explain("ja")


def test_the_switch_is_offered_when_no_call_is_due_and_the_call_is_refused():
    screen = table(page_one(["H5 S2 S3", "HK C3 C4"]))
    assert switch(screen) == "Page One!"
    screen.do("call")
    screen.do("hand:H5")
    assert screen.said == "It is too soon for “Page One”. Playing ♥5 leaves 2 cards, not one."
    assert not screen.game.moves


def test_a_call_lapses_when_its_player_draws():
    game = page_one(["H5 S2", "HK C3 C4"], stock="D2")
    play(game, "0:H5!, 1:HK, 1:C3!")
    assert game.view(None).called == (True, True)
    play(game, "0:draw")
    assert game.view(None).called == (False, True)


def test_the_book_bot_beats_random_players_who_remember_their_calls():
    rng, wins = Random(1), 0
    for seed in range(200):
        game = cardlib.new("page_one", 4, seed=seed)
        while not game.over:
            view = game.view(game.to_act[0])
            made = (book_bot if view.seat == seed % 4 else random_bot)(view, rng)
            game.play(view.seat, f"{made}!" if f"{made}!" in view.legal_moves else made)
        wins += seed % 4 in game.winners
    assert wins > 60  # an equal player would win about 50


@pytest.mark.parametrize(
    ("hands", "moves", "discards", "advice"),
    [
        pytest.param(["H3 H4", "SJ CA DK"], "", "DA", "DK", id="winners first, and the loser last"),
        pytest.param(["H3 H4", "S4 JK JK"], "", "D5 D6", "JK=D", id="not left with jokers, on lead"),
        pytest.param(["H3 H4", "S3 D4 D5", "S9 JK JK"], "1:S3", "", "JK", id="not left with jokers, following"),
        pytest.param(["H3 H4", "S3 S4 D5"], "", "D6 D7 D8 D9", "D5", id="the suit that has nearly gone"),
        pytest.param(["S6 H4", "S5 D4 D5", "S2 S9 SK"], "1:S5", "", "S9", id="trying for the lead"),
    ],
)
def test_the_tips_choose(hands, moves, discards, advice):
    game = cardlib.new("page_one", len(hands), position={"hands": hands, "discards": discards})
    if moves:
        play(game, moves)
    assert book_bot(game.view(game.to_act[0]), Random(1)) == advice
