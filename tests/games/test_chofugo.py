from itertools import combinations
from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot, random_bot
from cardlib.core.cards import move
from cardlib.core.voice import Voice
from cardlib.games.chofugo.plays import LADDER
from cardlib.games.chofugo.ranks import nth, points_by_place
from tests.support.chofugo import chofugo, table
from tests.support.playing import legal, play, positions, refused, some_setups
from tests.support.screens import plain


def test_only_as_many_cards_of_one_stronger_rank_may_follow():
    game = chofugo("C9 D9 S3/S9 H9 S5 H5 SA HA DA S2 JK")
    assert refused(game, 0, "pass") == "lead"
    play(game, "0:C9 D9")
    assert legal(game, 1) == {"SA HA", "SA DA", "HA DA", "pass"}
    reasons = {"S9 H9": "strength", "S5 H5": "strength", "S2": "sets", "SA S2": "sets", "S2 JK": "joker"}
    assert {made: refused(game, 1, made) for made in reasons} == reasons


def test_a_player_who_passed_may_come_back_in():
    game = chofugo("C5 S3/SK H3/D9 D3")
    play(game, "0:C5, 1:pass, 2:D9, 3:pass, 0:pass, 1:SK, 2:pass, 3:pass")
    assert play(game, "0:pass") == ["pass.passed", "clear.passed", "clear.leads"]
    assert game.to_act == (1,)


def test_everyone_may_answer_a_last_card_and_then_the_next_player_leads():
    game = chofugo("CA")
    play(game, "0:CA, 1:pass, 2:pass")
    assert play(game, "3:pass")[-1] == "next-leads.leads"
    assert game.to_act == (1,)


@pytest.mark.parametrize(
    ("players", "points"),
    [
        (2, (1, -1)),
        (3, (1, 0, -1)),
        (7, (2, 1, 0, 0, 0, -1, -2)),
        (8, (2, 1, 1, 0, 0, -1, -1, -2)),
        (11, (2, 2, 1, 1, 0, 0, 0, -1, -1, -2, -2)),
        (12, (3, 2, 2, 1, 1, 0, 0, -1, -1, -2, -2, -3)),
        (15, (3, 3, 2, 2, 1, 1, 0, 0, 0, -1, -1, -2, -2, -3, -3)),
    ],
)
def test_points(players, points):
    assert points_by_place(players) == points


def test_a_small_table_goes_from_red_to_black():
    game = chofugo("H5/D9", players=2, deals=2)
    play(game, "0:H5")
    assert {card.suit for seat in (0, 1) for card in game.view(seat).hand} == {"S", "C", ""}


def test_the_exchange_and_the_new_seating():
    game = chofugo("S3 SA HA C2/S5 H5 C9/D3 HK/C7 D7", places=[4, 1, 3, 2], exchange=True)
    assert game.view(None).seating == (0, 2, 3, 1)
    assert legal(game, 0) == {"give SA C2", "give HA C2"}
    assert {refused(game, 0, made) for made in ("give SA HA", "give C2", "S3", "pass")} == {"exchange"}
    play(game, "0:give SA C2")
    assert game.view(1).history[-1].data["cards"] == ("SA", "C2")
    assert "cards" not in game.view(2).history[-1].data
    play(game, "1:give SA C2, 2:give HK, 3:give C7, 0:S3")
    assert game.to_act == (2,)


@pytest.mark.parametrize(
    "position",
    [{"places": [1, 1, 2, 3]}, {"exchange": True}, {"out": [1, 0, 0, 0]}, {"revolution": True}, {"black": True}],
)
def test_impossible_positions(position):
    with pytest.raises(cardlib.PositionError):
        chofugo("S3", **position)


def test_a_revolution_outlasts_the_trick_and_a_second_undoes_it():
    game = chofugo("S9 H9 D9 C9 H10 D3/S5 H5 D5 C5 S3 S2 JK", "revolution")
    play(game, "0:S9 H9 D9 C9")
    other = game.copy()
    play(other, "1:S5 H5 D5 C5")
    assert not other.view(0).reverse
    play(game, "1:pass, 2:pass, 3:pass, 0:H10")
    assert legal(game, 1) == {"S5", "H5", "D5", "C5", "S3", "JK", "pass"}
    assert refused(game, 1, "S2") == "revolution"


def test_jacks_reverse_a_revolution_until_the_trick_clears():
    game = chofugo("SJ S3/SQ S10", "revolution eleven_back", revolution=True)
    play(game, "0:SJ")
    assert legal(game, 1) == {"SQ", "pass"}
    play(game, "1:pass, 2:pass, 3:pass")
    assert game.view(0).reverse


@pytest.mark.parametrize(
    ("option", "hands", "moves", "fact"),
    [
        ("revolution", "S9 H9 D9 C9/S5 H5//", "0:S9 H9 D9 C9", "revolution"),
        ("eleven_back", "SJ/S5 H5//", "0:SJ", "eleven_back"),
        ("suit_lock", "S9 H3/S10//", "0:S9, 1:S10", "lock"),
    ],
)
def test_nothing_carries_into_the_next_deal(option, hands, moves, fact):
    game = chofugo(hands, option, deals=2, out=[0, 0, 1, 2])
    play(game, moves)
    assert game.closing_view(0).facts[fact]
    view = game.view(game.to_act[0])
    assert (view.deal, view.reverse, view.lock, view.trick, bool(view.facts[fact])) == (2, False, (), (), False)
    assert {card.rank for card in view.legal_moves[0].cards} == {card.rank for card in view.hand[-2:]}


def test_the_spade_three_answers_a_single_joker_even_under_a_lock():
    game = chofugo("H5 D3/H7 C3/JK C5/S3 H3 JK", "spade_three suit_lock")
    play(game, "0:H5, 1:H7, 2:JK")
    assert legal(game, 3) == {"S3", "pass"}
    assert refused(game, 3, "JK") == "spade-three"
    assert play(game, "3:S3") == ["spade-three.beat", "spade-three.clears", "clear.leads"]
    assert (game.to_act, game.view(0).lock) == ((3,), ())


def test_two_jokers_still_clear_at_once():
    assert "joker.clears" in play(chofugo("JK JK H5/S3", "spade_three"), "0:JK JK")


@pytest.mark.parametrize(
    ("hands", "moves"),
    [("JK S3 H5", "0:JK, 1:pass, 2:pass, 3:pass, 0:S3"), ("JK JK S3 H5", "0:JK JK, 0:S3")],
)
def test_a_spade_three_led_after_a_jokers_trick_is_an_ordinary_three(hands, moves):
    game = chofugo(hands, "spade_three")
    assert play(game, moves) == ["lead.led"]
    assert legal(game, 1) == {"D4", "C4", "pass"}


def test_a_lock_needs_exactly_the_same_suits_and_ends_with_the_trick():
    game = chofugo("S5 H5 SK DK SA HA/S7 D7 C3/S9 D9 D3", "suit_lock")
    assert "suit-lock.locked" not in play(game, "0:S5 H5, 1:S7 D7")
    assert "suit-lock.locked" in play(game, "2:S9 D9")
    play(game, "3:pass")
    assert legal(game, 0) == {"SK DK", "pass"}
    assert refused(game, 0, "SA HA") == "suit-lock"
    play(game, "0:pass, 1:pass")
    assert game.view(0).lock == ()


def test_a_wild_joker_fits_a_lock_and_starts_none():
    game = chofugo("S5 H5 D3/S7 H7 C3/S9 D9 JK", "suit_lock wild_jokers")
    play(game, "0:S5 H5, 1:S7 H7")
    assert legal(game, 2) == {"S9 JK", "pass"}
    game = chofugo("S5 JK D3/S7 JK C3", "suit_lock wild_jokers")
    assert "suit-lock.locked" not in play(game, "0:S5 JK, 1:S7 JK")


def test_runs_go_from_three_to_two_and_are_beaten_by_runs_as_long():
    game = chofugo("SK SA S2 S3 H7 H8 H9/D7 D8 D9 D10 DJ SQ HQ CQ", "sequences")
    assert {made for made in legal(game, 0) if " " in made} == {"S2 SK SA", "H7 H8 H9"}
    play(game, "0:H7 H8 H9")
    assert legal(game, 1) == {"D8 D9 D10", "D9 D10 DJ", "pass"}
    assert {refused(game, 1, made) for made in ("D7 D8 D9", "D8 D9 D10 DJ", "SQ HQ CQ")} == {"sequences"}


def test_a_reversed_run_is_beaten_by_a_lower_one():
    game = chofugo("H7 H8 H9 S3/S6 S7 S8 S9 S10/D3 C3/H3 C5", "sequences revolution", revolution=True)
    play(game, "0:H7 H8 H9")
    assert legal(game, 1) == {"S6 S7 S8", "pass"}


def test_runs_set_off_nothing_but_the_lock():
    game = chofugo(
        "H8 H9 H10 HJ S3/HQ HK HA H2", "sequences revolution eight_cut eleven_back suit_lock forbidden_finish"
    )
    assert play(game, "0:H8 H9 H10 HJ") == ["sequences.led"]
    assert play(game, "1:HQ HK HA H2") == ["sequences.beat", "suit-lock.locked", "going-out.out"]


def test_a_wild_joker_takes_the_rank_of_its_set():
    options = "wild_jokers revolution eight_cut"
    assert play(chofugo("S9 JK S3", options), "0:S9 JK") == ["lead.led", "wild-jokers.set"]
    assert "eight-cut.clears" in play(chofugo("S8 JK S3", options), "0:S8 JK")
    assert "revolution.turned" in play(chofugo("S9 H9 D9 JK S3", options), "0:S9 H9 D9 JK")
    assert "joker.clears" in play(chofugo("JK JK S3", options), "0:JK JK")


@pytest.mark.parametrize(
    ("cards", "reverse", "meant"),
    [
        ("H7 H9 JK", False, "H7 H8 H9"),
        ("H7 H8 JK", False, "H7 H8 H9"),
        ("H7 H8 JK", True, "H6 H7 H8"),
        ("HA H2 JK", False, "HK HA H2"),
        ("H3 H5 JK JK", True, "H3 H4 H5 H6"),
    ],
)
def test_how_a_joker_in_a_run_is_read(cards, reverse, meant):
    game = chofugo(f"{cards} S3", "wild_jokers sequences revolution", revolution=reverse)
    assert " ".join(game.play(0, cards)[1].data["cards"]) == meant


def test_one_card_and_two_jokers_lead_as_a_set_but_may_follow_a_run():
    game = chofugo("H9 JK JK S5 S6 S7 S3/D7 D8 D9 D3/H3 C3/H5 C5", "wild_jokers sequences")
    assert play(game.copy(), "0:H9 JK JK")[0] == "lead.led"
    play(game, "0:S5 S6 S7, 1:D7 D8 D9, 2:pass, 3:pass")
    assert legal(game, 0) == {"H9 JK JK", "pass"}


def test_the_last_winner_falls_when_someone_else_is_first_out():
    game = chofugo("S5/S2 JK/S9/H3 D3", "miyako_ochi", places=[4, 1, 3, 2])
    assert "miyako-ochi.fell" in play(game, "0:S5")
    play(game, "2:S9")
    assert game.scores == (2, -2, 1, -1)


def test_nobody_falls_in_a_first_deal_or_once_the_winner_is_out():
    assert "miyako-ochi.fell" not in play(chofugo("S5", "miyako_ochi", leader=0, dealer=1), "0:S5")
    assert "miyako-ochi.fell" not in play(chofugo("S5/", "miyako_ochi", places=[4, 1, 3, 2], out=[0, 1, 0, 0]), "0:S5")


@pytest.mark.parametrize(
    ("last", "reverse", "offence"),
    [("S2", False, True), ("JK", False, True), ("S9 JK", False, True), ("S3", True, True), ("S2", True, False)],
)
def test_which_finishes_are_forbidden(last, reverse, offence):
    game = chofugo(last, "forbidden_finish revolution wild_jokers", revolution=reverse)
    assert ("forbidden-finish.made" in play(game, f"0:{last}")) == offence


def test_a_finish_is_judged_by_the_order_before_it():
    assert "going-out.out" in play(chofugo("S3 H3 D3 C3", "forbidden_finish revolution"), "0:S3 H3 D3 C3")
    assert "forbidden-finish.made" in play(chofugo("SJ H5/S3", "forbidden_finish eleven_back"), "0:SJ, 1:S3")


def test_a_forbidden_finish_does_not_set_off_miyako_ochi_and_offenders_go_below_its_victim():
    game = chofugo("S2/JK/S5/H3 D3/H9 D9", "forbidden_finish miyako_ochi", players=5, places=[5, 4, 3, 2, 1])
    assert "miyako-ochi.fell" not in play(game, "0:S2") + play(game, "1:JK")
    assert game.view(4).hand == ("H9", "D9")
    assert "miyako-ochi.fell" in play(game, "2:S5")
    assert game.scores == (-2, -1, 2, 1, 0)


@pytest.mark.parametrize(("card", "players"), [("JK", 4), ("H9", 8)])
@pytest.mark.parametrize("taps", [[""], ["+"], ["", "+"]])
def test_either_and_both_of_two_equal_cards_can_be_played(card, players, taps):
    game = chofugo(f"{card} {card} S3", players=players)
    assert legal(game, 0) == {card, f"{card} {card}", "S3"}
    screen = table(game)
    for copy in taps:
        screen.press(f"hand:{card}{copy}")
    assert screen.picked == [f"hand:{card}{copy}" for copy in taps]
    screen.press("confirm")
    game.play(0, [card] * len(taps))
    assert screen.game.moves == game.moves
    assert screen.hand == list(game.view(0).hand) == ["S3", *[card] * (2 - len(taps))]


def test_the_ladder_turns_over_and_a_cleared_trick_waits():
    screen = table(chofugo("SJ S3/SQ HQ/SK HK/SA HA", "eleven_back"))

    def ladder():
        chips = screen.frame["felt"]["strips"][0]["chips"]
        return " ".join(plain(chip["text"]) + "*" * (chip["state"] == "now") for chip in chips)

    screen.press("hand:SJ")
    screen.press("confirm")
    assert ladder() == "★ 3…10 J* Q K A 2"
    screen.wait()
    assert ladder() == "★ 2 A K…3"
    assert [face["card"] for face in screen.frame["felt"]["zones"][0]["cards"]] == ["SJ"]
    assert {"next", "panel:recap"} <= set(screen.keys)


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("rank", LADDER)
def test_the_ladder_marks_the_rank_to_beat_and_fits_one_line(rank, reverse):
    card = rank if rank == "JK" else f"H{rank}"
    game = chofugo(f"{card} C3/D3/S3/S5", "revolution spade_three", revolution=reverse)
    game.play(0, card)
    (strip,), voice = game.info.scene(game.view(1)).strips, Voice("en", game.info.phrases)
    assert [voice.plain(chip.words) for chip in strip.chips if chip.state] == [rank.replace("JK", "★")]
    assert len(strip.chips) <= 6


def test_received_cards_are_told_in_a_sentence_to_their_owner_alone():
    game = chofugo("S3 SA C2/S5 H5 C9/D3 HK/C7 D7", places=[4, 1, 3, 2], exchange=True)
    play(game, "0:give SA C2")
    scenes, voice = [game.info.scene(game.view(seat)) for seat in (0, 1, 2, 3, None)], Voice("en", game.info.phrases)
    told = [[voice.plain(badge) for badge in scene.badges] for scene in scenes]
    assert told == [[], ["Received ♠A ♣2 from Seat 0"], [], [], []]
    assert not any(place.notes or place.shown for scene in scenes for place in scene.places)


@pytest.mark.parametrize(
    ("lead", "tried", "options"),
    [
        ("H9", "S5", ""),
        ("H9", "S9", ""),
        ("H9 D9", "SK", ""),
        ("HJ", "SK", "eleven_back"),
        ("JK", "SK", "spade_three"),
        ("H9 H10 HJ", "S7 S8 S9", "sequences"),
    ],
)
def test_a_refusal_names_the_play_to_beat(lead, tried, options):
    game = chofugo(f"{lead} C3/S5 S7 S8 S9 SK", options)
    game.play(0, lead)
    assert game.why_not(1, tried).data["top"] == tuple(lead.split())


def test_places_are_spoken_as_ordinals():
    voice = Voice("en", cardlib.GAMES["chofugo"].phrases)
    assert " ".join(voice.plain(nth(place)) for place in (1, 2, 3, 4, 11, 12, 13)) == "1st 2nd 3rd 4th 11th 12th 13th"


def test_the_listed_leads_are_exactly_those_that_make_a_set_or_run():
    for setup in some_setups("chofugo", 12):
        for game in list(map(cardlib.Game.copy, positions(cardlib.new(**setup), Random(1), 150)))[:-1:5]:
            deal, seat = game._deal, game.to_act[0]
            if deal.gifts or deal.trick:
                continue
            tries = {move(cards=cards) for size in range(1, 5) for cards in combinations(deal.hands[seat], size)}
            assert set(filter(deal.read, tries)) == {made for made in game.legal_moves(seat) if len(made.cards) < 5}


def test_the_book_bot_beats_random_players():
    game, rng = cardlib.new("chofugo", 5, seed=1, deals=40), Random(1)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, (random_bot if seat else book_bot)(game.view(seat), rng))
    assert game.winners == (0,)
