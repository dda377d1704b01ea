"""Chofugo's house rules."""

from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot, random_bot, tip
from cardlib.bots.worlds import Worlds
from cardlib.core.voice import Voice
from cardlib.games.chofugo.ranks import standings
from tests.support.chofugo import chofugo, table
from tests.support.playing import legal, play, refused

INFO = cardlib.GAMES["chofugo"]
HOUSE = {"diamond_three", "pass_out", "five_skip", "nine_reverse", "seven_give", "ten_discard", "queen_bomber"}
EFFECTS = "five_skip nine_reverse seven_give ten_discard queen_bomber"


def labels(game, seat=0):
    voice = Voice("en", INFO.phrases)
    return [place.says and voice.plain(place.says) for place in INFO.scene(game.view(seat)).places]


def badges(game, seat):
    return [Voice("en", INFO.phrases).plain(badge) for badge in INFO.scene(game.view(seat)).badges]


def imagined(game, seat):
    worlds, rng = Worlds(game.view(seat)), Random(1)
    return [worlds.imagine(rng).hands for _ in range(100)]


def test_the_house_rules_and_the_presets():
    assert {name for name, option in INFO.options.items() if INFO.rules[option.rule].house} == HOUSE
    assert not any(name in cardlib.new("chofugo").record() for name in HOUSE)
    common = INFO.options.keys() - {"deals", "miyako_ochi", "forbidden_finish"} - (HOUSE - {"diamond_three"})
    assert {preset.name["ja"]: preset.options for preset in INFO.presets.values()} == {
        "よくあるルール": dict.fromkeys(common, True),
        "全部入り": dict.fromkeys(INFO.options.keys() - {"deals", "pass_out"}, True),
    }


@pytest.mark.parametrize(("dealer", "leader"), [(0, 1), (1, 1), (2, 3), (4, 1)])
def test_the_first_holder_of_the_diamond_three_from_the_dealer_leads_anything(dealer, leader):
    game = chofugo("S3/D3 SK/S5/D3 SK", "diamond_three", players=8, dealer=dealer, first=True)
    assert (game.to_act, legal(game, leader), labels(game)[leader]) == ((leader,), {"D3", "SK"}, "♦3")
    play(game, f"{leader}:SK")
    assert all("D3" in hands[leader] for hands in imagined(game, (leader + 1) % 8))


def test_whoever_came_last_leads_a_later_deal_whatever_they_hold():
    game = chofugo("H5/D3", "diamond_three", players=2, deals=2)
    play(game, "0:H5")
    while game.view(None).gift:
        game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    assert game.to_act == (1,)


@pytest.mark.parametrize(
    ("options", "position", "problem"),
    [
        ("diamond_three", {"first": True}, "holds it"),
        ("", {"first": True, "leader": 1}, "cannot have leader"),
        ("", {"first": True, "places": [1, 2, 3, 4]}, "cannot have places"),
        ("", {"anticlockwise": True}, "nine_reverse is off"),
        ("nine_reverse", {"anticlockwise": True, "places": [1, 2, 3, 4], "exchange": True}, "have anticlockwise"),
    ],
)
def test_impossible_positions(options, position, problem):
    with pytest.raises(cardlib.PositionError, match=problem):
        chofugo("S3 H3", options, **position)


def test_a_pass_stands_until_the_trick_clears():
    game = chofugo("C5 SK S3 C3/S2 H3/D9 D3", "pass_out")
    play(game, "0:C5, 1:pass, 2:D9, 3:pass")
    assert play(game, "0:SK") == ["strength.beat", "pass-out.not-asked"]
    assert (game.to_act, refused(game, 1, "S2")) == ((2,), "pass-out")
    assert labels(game) == [None, "Sits out", None, "Sits out"]
    play(game, "2:pass, 0:S3")
    assert (game.to_act, labels(game)) == ((1,), [None] * 4)


def test_fives_skip_those_who_would_be_asked_and_a_skip_is_no_pass():
    game = chofugo("C3 S5 SA/H9 H3/D9 D3/C4 C9/S4 S9", "five_skip pass_out", players=5)
    play(game, "0:C3, 1:pass, 2:pass, 3:C4, 4:pass")
    assert play(game, "0:S5")[-2:] == ["five-skip.clears", "clear.leads"]
    game = chofugo("S5 H5 S3/S9 H9 H3/D9 D3/S7 H7 C3", "five_skip pass_out")
    play(game, "0:S5 H5")
    assert (labels(game), refused(game, 1, "S9 H9")) == ([None, "Skipped", "Skipped", None], "five-skip")
    play(game, "3:S7 H7, 0:pass")
    assert "S9 H9" in legal(game, 1)


def test_nines_turn_play_round_once_until_the_deal_ends():
    game = chofugo("S9 H9 S3/D5//C5 D3", "nine_reverse", deals=2, out=[0, 0, 1, 0])
    play(game, "0:S9 H9, 3:pass, 1:pass, 0:S3")
    assert (game.to_act, INFO.scene(game.view(0)).turning, badges(game, 0)) == ((3,), -1, ["↺ Anticlockwise"])
    play(game, "3:C5, 1:pass, 3:D3")
    assert (game.view(0).deal, game.view(0).direction) == (2, 1)


def test_a_gift_goes_to_the_next_holder_even_one_who_has_passed():
    game = chofugo("S7 SK SA/H9 H3/D9 D3/C4 C9", "seven_give nine_reverse", anticlockwise=True)
    play(game, "0:S7")
    assert legal(game, 0) == {"give SK", "give SA"}
    assert {refused(game, 0, made) for made in ("pass", "SK", "give SK SA", "discard SK")} == {"seven-give"}
    assert refused(game, 0, "give H2") == "turn"
    play(game, "0:give SK")
    assert game.view(3).hand == ("C4", "C9", "SK")
    game = chofugo("C3 S7 SK SA/H9 H3/D4 D3/C4 C9", "seven_give pass_out")
    play(game, "0:C3, 1:pass, 2:D4, 3:pass, 0:S7, 0:give SK")
    assert ("SK" in game.view(1).hand, game.to_act) == (True, (2,))


def test_a_third_seat_is_shown_the_same_whatever_is_given():
    def shown(card, seat):
        game = chofugo("S4 S5/S7 SK H2 C3/D9 D3/C4 C9", "seven_give", leader=1)
        play(game, f"1:S7, 1:give {card}, 2:pass, 3:pass")
        view, frame = game.view(seat), table(game).frame | {"token": ""} if seat == 0 else None
        thoughts = view.legal_moves and (tip(view, Random(1)), imagined(game, seat))
        return view.to_dict(), INFO.scene(view), frame, thoughts

    assert [shown("SK", seat) == shown("H2", seat) for seat in (0, 1, 2, 3, None)] == [True, False, False, True, True]


def test_a_gift_is_shown_to_its_taker_until_they_play():
    game = chofugo("S7 SK C3/H9 H3", "seven_give")
    play(game, "0:S7, 0:give SK")
    assert [badges(game, seat) for seat in (0, 1, 2, None)] == [[], ["Received ♠K from Seat 0"], [], []]
    play(game, "1:H9")
    assert badges(game, 1) == []


def test_a_card_given_may_have_been_handed_on_but_is_nowhere_else():
    game = chofugo("S7 SK C3 S4/H7 H3 H5/D9 D3/C4 C9", "seven_give")
    play(game, "0:S7, 0:give SK, 1:pass, 2:pass, 3:pass, 0:C3, 1:H7, 1:give H3, 2:pass, 3:pass")
    holders = [[seat for seat, hand in enumerate(hands) if "SK" in hand] for hands in imagined(game, 0)]
    assert {tuple(seats) for seats in holders} == {(1,), (2,)}


@pytest.mark.parametrize(("rank", "verb"), [("7", "give"), ("10", "discard")])
def test_a_joker_counts_and_a_short_hand_sheds_what_it_has_without_offence(rank, verb):
    game = chofugo(f"S{rank} JK S2", f"{EFFECTS} wild_jokers forbidden_finish")
    play(game, f"0:S{rank} JK")
    assert legal(game, 0) == {f"{verb} S2"}
    assert play(game, f"0:{verb} S2")[-1] == "going-out.out"
    game = chofugo(f"S{rank} JK S2 S3 S5", f"{EFFECTS} wild_jokers")
    play(game, f"0:S{rank} JK")
    assert {len(move.cards) for move in game.legal_moves(0)} == {2}


@pytest.mark.parametrize(("card", "to_act"), [("S7", 1), ("S10", 1), ("SQ", 0)])
def test_a_last_play_gives_and_discards_nothing_but_bombs(card, to_act):
    game = chofugo(card, EFFECTS)
    play(game, f"0:{card}")
    assert game.to_act == (to_act,)


@pytest.mark.parametrize("run", ["S5 S6 S7", "S7 S8 S9", "S9 S10 SJ", "S10 SJ SQ", "SQ SK SA"])
def test_a_run_sets_nothing_off(run):
    game = chofugo(f"{run} C3", f"{EFFECTS} sequences")
    assert (play(game, f"0:{run}"), game.to_act) == (["sequences.led"], (1,))


def test_a_discard_is_face_up_and_sets_nothing_off():
    game = chofugo("S10 SQ C3/SJ C5", EFFECTS)
    assert play(game, "0:S10, 0:discard SQ") == ["ten-discard.discarded"]
    assert (game.view(None).played, legal(game, 1)) == (("S10", "SQ"), {"SJ", "pass"})


def test_a_bomb_takes_players_out_in_order_and_stops_with_the_deal():
    game = chofugo("SQ HQ S3 S2/H2/D2/C2", "queen_bomber nine_reverse forbidden_finish", anticlockwise=True)
    play(game, "0:SQ HQ")
    assert len(legal(game, 0)) == 14
    assert {refused(game, 0, made) for made in ("pass", "S3", "bomb S3", "bomb 14", "bomb")} == {"queen-bomber"}
    other = game.copy()
    play(other, "0:bomb 3, 0:bomb 2")
    assert (other.view(None).places, other.view(1).hand) == ((0, 3, 2, 1), ("H2",))
    play(game, "0:bomb 2")
    assert game.view(None).places == (3, 2, 1, 0)


def test_a_winner_who_falls_in_a_bomb_discards_nothing():
    game = chofugo("S3 SA/H3 H5/D3/SQ C9 CK", "queen_bomber miyako_ochi", places=[2, 1, 3, 4])
    play(game, "3:SQ, 3:bomb 3")
    view = game.view(None)
    assert (view.out, view.fallen, view.played, game.to_act) == ((2,), (1,), ("SQ", "D3", "S3"), (0,))
    assert not any(card.rank == "3" for hands in imagined(game, 0) for card in hands[3])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("BOMB a", "A"), ("bomb 11", "J"), ("bomb joker", "JK"), ("ボンバー ７", "7"), ("クイーンをボンバー", "Q")],
)
def test_a_rank_is_typed_in_any_way(typed, meant):
    game = chofugo("SQ S3", "queen_bomber")
    game.play(0, "SQ")
    game.play(0, typed)
    assert (game.last_move, game.last_move.named) == (f"bomb {meant}", meant)
    assert cardlib.load(game.record()).moves == game.moves


def test_the_table_offers_a_button_a_rank_and_shows_what_the_bomb_took():
    screen = table(chofugo("SQ S4 S3/H4 H5/D5/C4 D4 C5", "queen_bomber"))
    screen.press("hand:SQ")
    screen.press("confirm")
    buttons = screen.frame["felt"]["actions"]
    assert (len(buttons), buttons[0]["name"], buttons[-1]["name"]) == (14, "Bomb 3", "Bomb Joker")
    screen.press("move:bomb 4")
    assert [face["card"] for face in screen.frame["felt"]["zones"][1]["cards"]] == ["S4", "H4", "C4", "D4"]


@pytest.mark.parametrize(
    ("hands", "options", "moves", "advice"),
    [
        ("S7 H7 S2 JK", "seven_give forbidden_finish", "", "S7 H7"),
        ("S7 S3 H3 S5 SK", "seven_give", "0:S7", "give S5"),
        ("S10 S3 S2", "ten_discard forbidden_finish", "0:S10", "discard S2"),
        ("SQ S3 H3 SA", "queen_bomber", "0:SQ", "bomb 3"),
        ("SQ SK SA", "queen_bomber", "0:SQ", "bomb JK"),
        ("S3 S5 S9 SK/HA", "five_skip", "", "S5"),
    ],
)
def test_the_tips(hands, options, moves, advice):
    game = chofugo(hands, options)
    if moves:
        play(game, moves)
    assert tip(game.view(0), Random(1)).move == advice


def test_a_finishing_order_is_scored_as_the_engine_scores_it():
    game, rng = cardlib.new("chofugo", 5, seed=1, deals=1, **INFO.presets["everything"].options), Random(1)
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, (random_bot if seat else book_bot)(game.view(seat), rng))
    earned = standings(game.view(None).places)
    assert [(each.place, each.points) for each in earned] == [(1, 2), (2, 1), (3, 0), (4, -1), (5, -2)]
    assert [game.scores[each.seat] for each in earned] == [2, 1, 0, -1, -2]
