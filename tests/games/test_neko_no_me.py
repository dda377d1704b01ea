from random import Random

import pytest

import cardlib
from cardlib import bots
from cardlib.core.cards import PASS
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.tables import open_step
from cardlib.screens.play.free_play import FreePlay
from cardlib.session.preferences import Preferences
from tests.support.playing import legal, play, refused, stacked
from tests.support.screens import Screen, plain

LESSON = built_in(cardlib.GAMES["neko_no_me"])
OTHERS = ["S10 CK DK", "H10 SK C10"]


def cat(hands, pile, options=None, seed=1, **more):
    """One hand, given as text, is seat 0's, against two that cannot call Dobon."""
    hands = [hands, *OTHERS] if isinstance(hands, str) else hands
    position = {"hands": hands, "pile": pile, **({} if "chance" in more else {"turn": 0}), **more}
    return cardlib.new("neko_no_me", len(hands), seed=seed, position=position, **(options or {}))


def cards(game, seat=0):
    return {move.partition("=")[0].removesuffix("!") for move in legal(game, seat)}


def working(game, seat):
    return Voice("en", game.info.phrases).plain(game.view(None).sheet[-1][seat].working)


# The play.


@pytest.mark.parametrize(
    ("hand", "pile", "more", "allowed"),
    [
        ("H8 H5 S2 JK C4", "H2", {}, "H5 S2 JK"),
        ("H8 H5 S2 JK C4", "H4 H2", {}, "H5 S2 JK"),
        ("H8 H5 S2 JK C4", "H4 H2", {"owed": 2}, "S2 JK"),
        ("H8 H5 JK C4", "H4 H2", {"owed": 2}, "JK draw"),
        ("H8 C4", "H2", {}, "draw"),
        ("H8 H5 S2 JK C4", "H4 JK", {"suit": "S", "owed": 4}, "draw"),
        ("H8 H5 S2 JK C4", "H4 JK", {"suit": "S"}, "H8 S2 JK"),
        ("H8 H5 S2 JK C4", "JK", {}, "H8 H5 S2 JK C4"),
        ("H8 H5 S2 JK C4", "C8", {}, "H8 JK C4"),
        ("H8 H5 S2 JK C4", "H4 C8", {"suit": "H"}, "H8 H5 JK"),
        ("H8", "H4", {}, "draw"),
        ("JK", "H4 H2", {"owed": 2}, "draw"),
        ("S2", "H4 H2", {"owed": 2}, "S2"),
    ],
)
def test_what_may_be_played(hand, pile, more, allowed):
    assert cards(cat(hand, pile, **more)) == set(allowed.split())


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"owed": 2}, "first turned up, so ♥2 leaves nothing owed"),
        ({"pile": "H4 H2", "owed": 3}, "2, 4, 6 or 8"),
        ({"pile": "H4 JK"}, "the joker, so the position needs suit"),
        ({"pile": "H4 H2", "chance": True}, "must be one card, not 2"),
    ],
)
def test_an_impossible_position_is_refused(more, cause):
    with pytest.raises(cardlib.PositionError, match=cause):
        cat("S5 C4", **{"pile": "H2", **more})


def test_skips_follow_the_direction():
    game = cat(["H9 S5 C5", *OTHERS, "HJ D7 C7"], "H4")
    play(game, "0:H9")
    assert game.to_act == (3,)
    play(game, "3:HJ")
    assert game.to_act == (1,)


def test_twos_and_a_joker_add_up_and_paying_ends_the_turn():
    game = cat(["H2 S5 CQ", "S2 CK DK", "JK SK C10"], "H4")
    play(game, "0:H2, 1:S2, 2:JK=D")
    assert (game.view(0).owed, refused(game, 0, "S5")) == (8, "joker-stands")
    play(game, "0:draw")
    assert (game.view(0).hand_sizes[0], game.view(0).owed, legal(game, 1)) == (10, 0, {"DK", "DK!"})


def test_last_one_is_due_only_when_a_card_that_can_go_out_is_left():
    assert legal(cat("H5 S6", "H4"), 0) == {"H5", "H5!"}
    assert legal(cat("H5 S8", "H4"), 0) == {"H5", *(f"S8={suit}{call}" for suit in "SHDC" for call in ("", "!"))}
    assert {refused(cat(hand, "H4"), 0, "H5!") for hand in ("H5", "H5 S8", "H5 S6 S7")} == {"last-one"}


def test_a_missed_call_costs_five_and_the_play_stands_even_after_an_earlier_call():
    game = cat("H5 S6", "H4", stock="C4 C5 D4")
    play(game, "0:H5!, 1:draw, 2:H10, 0:draw, 1:S10, 2:SK!")
    assert "last-one.forgot" in play(game, "0:S6")
    assert (game.view(0).hand_sizes[0], game.view(0).top, game.view(0).called) == (6, "S6", (2,))


def test_drawing_the_stocks_last_card_does_not_give_another_turn():
    game = cat("S5 C6", "D7 D4 H4", stock="H7", short_stock=True)
    play(game, "0:draw")
    assert (game.to_act, game.view(0).stock_size) == ((1,), 0)
    assert play(game, "1:draw") == ["rebuild.shuffled", "draw.drew"]
    assert (game.to_act, game.view(0).pile) == ((2,), ("H4",))


def test_a_named_suit_survives_a_rebuild_and_a_debt_takes_what_there_is():
    game = cat("S5 C6", "D4 JK", suit="H", owed=4, short_stock=True)
    assert play(game, "0:draw")[-1] == "rebuild.short"
    assert (game.view(0).hand_sizes[0], game.view(0).owed, refused(game, 1, "S10")) == (3, 0, "joker")


@pytest.mark.parametrize("seed", range(8))
def test_no_named_suit_direction_or_debt_outlives_the_deal(seed):
    hands = ["JK S5 CQ", "S10 CK DK", "JK"]
    game = cat(hands, "H4 H2", {"deals": 2}, seed, reversed=True, owed=2)
    play(game, "0:JK=D, 2:dobon")
    view = game.view(0)
    assert (view.deal, view.suit, view.direction, view.owed, view.called) == (2, view.top.suit, 1, 0, ())
    assert game.asking or game.to_act == (2,)


# Dobon and the score.


def test_the_multiplier_grows_by_two_and_the_sheet_works_it_out():
    game = cat(["H2", "JK S2 D2 CK", "S8 HQ C3 D7"], "H4")
    play(game, "0:H2")
    assert game.scores == (82, -72, -10)
    assert working(game, 1).endswith("= 12; times 6 for ♠2, ♦2 and the joker: 12 × 6 = 72")


@pytest.mark.parametrize(("bystanders_pay", "scores"), [(False, (-80, 80, 0)), (True, (-80, 83, -3))])
def test_the_victim_pays_twice_the_joined_hand(bystanders_pay, scores):
    game = cat(["H7 JK CK", "S2 C5", OTHERS[1]], "H4", {"bystanders_pay": bystanders_pay})
    play(game, "0:H7, 1:dobon")
    assert game.scores == scores
    assert working(game, 0).endswith("10 × 4 = 40; Dobon doubles it: 40 × 2 = 80")


def test_callers_are_asked_from_the_dealer_leftwards_whatever_the_direction():
    game = cat(["S7 C7 D7 SK", "H7 CK DK", "S3 C4", "SA C6"], "H4", dealer=3, turn=1, reversed=True)
    play(game, "1:H7")
    for seat in (3, 0, 2):
        assert game.to_act == (seat,)
        assert all(game.view(other).to_act == () for other in (0, 1, 2, 3, None) if other != seat)
        assert play(game, f"{seat}:pass") == ["dobon.missed"]
    assert (game.to_act, refused(game, 0, "dobon")) == ((0,), "dobon")


@pytest.mark.parametrize("hand", ["H9", "H9 D5"])
def test_dobon_comes_before_going_out_the_penalty_and_the_role(hand):
    game = cat([hand, "S4 C5", OTHERS[1]], "H4")
    assert play(game, "0:H9") == ["match.suit"]
    assert (game.view(0).direction, len(game.view(0).hand)) == (1, len(hand.split()) - 1)
    play(game, "1:dobon")
    assert game.winners == (1,)


def test_dobon_on_the_starter_is_paid_by_everyone_and_not_doubled():
    game = cardlib.new("neko_no_me", 3, shuffle=stacked("S7 SK HK C7 CK DK D7 S10 H10 SQ C10 D10 HQ S4 H4 H7"))
    play(game, "1:dobon")
    assert game.scores == (-5, 10, -5)


# Penalties.


@pytest.mark.parametrize(
    ("move", "rule"), [("S5", "match"), ("S5!", "match"), ("draw", "must-play"), ("H8=S", "eight-on-two")]
)
def test_a_forbidden_move_costs_three_cards_and_only_its_player_learns_which(move, rule):
    game = cat("H8 H5 S5", "H2", {"penalties": True}, stock="C4 C5 C6")
    assert move not in legal(game, 0)
    assert [key.partition(".")[0] for key in play(game, f"0:{move}")] == [rule, "penalties"]
    assert (game.to_act, game.view(0).top, len(game.view(0).hand)) == ((0,), "H2", 6)
    assert [(event.key, event.data) for event in game.view(1).history] == [("penalties.unseen", {"seat": 0, "n": 3})]
    assert cardlib.load(game.record()).events == game.events


def test_penalties_leave_other_faults_to_be_refused():
    game = cat(["H8 H5 S5", "SA C4", OTHERS[1]], "H4", {"penalties": True})
    tries = [(0, "D9"), (1, "SA"), (1, "draw"), (0, "H8"), (0, "H5!"), (0, "dobon"), (0, "pass"), (0, "H5 S5")]
    assert all(game.why_not(*each) for each in tries)
    play(game, "0:H5")
    assert {refused(game, 1, "SA"), refused(game, 1, "draw")} == {"dobon"}


def test_a_penalty_does_not_pay_what_is_owed():
    game = cat("H5 S5", "H4 JK", {"penalties": True}, suit="H", owed=6)
    play(game, "0:H5")
    assert (len(game.view(0).hand), game.view(0).owed, legal(game, 0)) == (5, 6, {"draw"})
    play(game, "0:draw")
    assert (len(game.view(0).hand), game.to_act) == (11, (1,))


def test_penalty_cards_can_answer_a_two_and_count_in_a_dobon_that_everyone_pays():
    options = {"penalties": True, "bystanders_pay": True}
    game = cat(["H5 S5", "SA CA", "D2 SK C10"], "H4 H2", options, owed=2, stock="S2 C4 C6 D4 D5 D6")
    play(game, "0:H5")
    assert play(game, "0:draw") == ["two.must-play", "penalties.drew"]
    play(game, "0:S2, 1:dobon")
    assert game.scores == (-18, 28, -10)


def test_the_book_bot_beats_random_players():
    rng, total = Random(1), 0
    for seed in range(150):
        game = cardlib.new("neko_no_me", 4, seed=seed)
        while not game.over:
            seat = game.to_act[0]
            game.play(seat, (bots.random_bot if seat else bots.book_bot)(game.view(seat), rng))
        total += 0 in game.winners
    assert total > 60


# The table.


def table(game, people=1, slot="cat"):
    """A table that is stepped by hand, and that resumes `slot` if it has been kept."""
    presenter = FreePlay(game, "en", Preferences(), slot, Random(1))
    presenter._sit(game, range(people))
    return Screen(presenter)


def look(screen):
    return screen.frame | {"token": ""}


def badges(screen):
    return [plain(badge) for badge in screen.frame["felt"]["badges"]]


@pytest.fixture
def shy_bots(monkeypatch):
    """Bots that let every Dobon pass."""
    monkeypatch.setitem(bots.LEVELS, "book", lambda view, rng: PASS if view.chance else bots.book_bot(view, rng))


@pytest.mark.parametrize("key", ["hand:JK", "hand:JK+"])
def test_each_of_two_jokers_can_be_played(key):
    game = cat("JK JK S5", "H4")
    assert len(game.legal_moves(0)) == 5
    screen = table(game)
    screen.press(key)
    screen.press("move:JK=C")
    assert (screen.hand, screen.frame["felt"]["zones"][1]["suit"]["suit"]) == (["S5", "JK"], "C")
    assert "To draw: 4" in badges(screen)
    play(screen.game, "1:draw, 2:C10, 0:JK=S!")


def test_the_table_shows_the_direction():
    screen = table(cat("H9 S5 C5", "H4"))
    assert (screen.frame["felt"]["turning"], badges(screen)[0]) == (1, "↻ Clockwise")
    screen.press("hand:H9")
    assert (screen.frame["felt"]["turning"], badges(screen)[0]) == (-1, "↺ Anticlockwise")


def test_the_call_is_offered_due_or_not_and_forgetting_it_is_shown():
    due, early = table(cat("H5 S6", "H4"), slot=None), table(cat("H5 S6 S7", "H4"), slot=None)
    assert (due.prompt, due.frame["felt"]["actions"]) == (early.prompt, early.frame["felt"]["actions"])
    assert "call" in due.keys
    due.press("hand:H5")
    assert (len(due.hand), due.frame["tick"]) == (6, None)
    assert "did not call “Last One”" in due.said


def test_with_penalties_nothing_is_dimmed_and_a_wrong_card_is_taken():
    screen = table(cat("H5 S6 S7", "H4", {"penalties": True}))
    assert not any(each.get("dim") for each in screen.frame["felt"]["hand"] + screen.frame["felt"]["actions"])
    screen.press("hand:S6")
    assert len(screen.hand) == 6
    assert "neither the suit nor the rank" in screen.said


def pair(mover):
    """Seat 1 is to play ♥9, or it is the starter. Seat 2 can call on it in the first game, and not in the second."""
    for third in ("S4 C5", "S4 C6"):
        hands = ["H10 SK C10", mover or "S10 CK DK", third]
        more = {"pile": "H4", "turn": 1} if mover else {"pile": "H9", "chance": True, "dealer": 2}
        yield cat(hands, stock="D4 D5 D6 D7 D10 DJ", **more)


def known(game):
    seats = [0, 1]
    views = [game.view(seat).to_dict() for seat in (*seats, None)]
    return views, [game.why_not(seat, move) for seat in seats for move in ("dobon", "pass", "draw", "H10", "CK")]


@pytest.mark.parametrize("mover", ["H9 CK DK", "H9 CK", ""])
def test_other_seats_cannot_tell_that_somebody_could_call_and_passed(mover):
    able, unable = pair(mover)
    during = []
    for game in (able, unable):
        game.watch()
        if mover:
            play(game, "1:H9")
        during.append(known(game.take_moments()[-1].game))
    assert during[0] == during[1] == known(able)
    play(able, "2:pass")
    assert known(able) == known(unable)
    assert "could have called Dobon on ♥9: ♠4 ♣5 make 4 + 5 = 9" in " ".join(e.explain() for e in able.view(2).history)


@pytest.mark.usefixtures("shy_bots")
@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("mover", ["H9 CK DK", ""])
def test_nor_can_the_frames_tell_even_after_a_reload_an_undo_or_a_record(mover, people):
    def frames(game, slot):
        screen = table(game, people, slot)
        keys = ["tick"] if people == 1 else ["uncover", "hand:H9"]
        lift = [] if people == 1 else ["uncover"]
        for key in [*(keys if mover else []), "panel:log", "next", *lift, "hand:H10", "undo"]:
            screen.press(key)
            yield look(screen)
            yield look(table(cardlib.new("neko_no_me"), slot=slot))
            yield look(table(screen.game.copy(), people, None))
        assert ((2, PASS) in screen.game.moves) == (slot == "able")

    able, unable = pair(mover)
    assert list(frames(able, "able")) == list(frames(unable, "unable"))


@pytest.mark.usefixtures("shy_bots")
def test_nor_on_the_starter_of_a_later_deal():
    seen = []
    for last in ("D7", "D6"):
        shuffle = stacked(f"S7 SK HK C7 CK DK {last} S10 H10 SQ C10 D10 HQ S4 H4 H7")
        position = {"hands": ["H5", *OTHERS], "pile": "H4", "turn": 0}
        screen = table(cardlib.new("neko_no_me", 3, shuffle=shuffle, position=position, deals=2), slot=last)
        frames = []
        for key in ("hand:H5", "next", "next", "next"):
            screen.press(key)
            frames += [look(screen), look(table(cardlib.new("neko_no_me"), slot=last))]
        assert [plain(frame["prompt"]) for frame in frames[4:6]] == ["Any Dobon?"] * 2
        assert ((2, PASS) in screen.game.moves) == (last == "D7")
        seen.append(frames)
    assert seen[0] == seen[1]


def at_chance(hand, mover="H9 CK DK", people=1, slot="cat"):
    screen = table(cat([hand, mover, OTHERS[1]], "H4", turn=1), people, slot)
    for key in ["tick"] if people == 1 else ["uncover", "hand:H9"]:
        screen.press(key)
    return screen


def sums(screen):
    """The strip of a hand's sum, if there is one: its label, and each chip's text, cards and state."""
    return [
        [strip["label"], *((chip["text"], " ".join(chip["cards"]), chip["state"]) for chip in strip["chips"])]
        for strip in screen.frame["felt"]["strips"]
        if strip["label"] != "Special"
    ]


@pytest.mark.parametrize(
    ("hand", "pile", "owed", "chips"),
    [
        ("S4 HK", "H4", 0, []),
        ("S3 CJ H8 HK", "H4", 0, [("8: suit", ""), ("3, J: skip", "")]),
        ("S9 HK", "H4 H2", 2, [("2: draw 2", "now"), ("9, Q: reverse", "")]),
    ],
)
def test_the_roles_shown_are_those_of_the_viewers_cards_and_the_top_card(hand, pile, owed, chips):
    strips = table(cat(hand, pile, owed=owed), slot=None).frame["felt"]["strips"]
    assert [(chip["text"], chip["state"]) for strip in strips for chip in strip["chips"]] == chips
    assert len(strips) == bool(chips)


@pytest.mark.parametrize(
    ("hand", "text", "cards", "state"),
    [
        ("S4 C5", "4 + 5 = 9", "", "now"),
        ("S4 C6", "4 + 6 = 10", "", ""),
        ("S9", "Total 9", "", "now"),
        ("S9 C9 JK", "9 + 9 + 0 = 18", "", ""),
        ("S9 SQ C9 D9", "Three alike", "♠9 ♣9 ♦9", "now"),
        ("SA S2 HA CA C2 D2", "1 + 2 + 1 + 1 + 2 + 2 = 9", "", "now"),
        ("SA S2 HA CA C2 D3", "Total 10", "", ""),
    ],
)
def test_a_chance_shows_the_viewers_own_sum_against_the_top_card(hand, text, cards, state):
    screen = at_chance(hand)
    ((label, own, top),) = sums(screen)
    assert (label, top) == ("Your hand", ("Top card: 9", "", state))
    assert (sorted(own[0]), *own[1:]) == (sorted(text), cards, state)
    screen.press("interject:0")
    assert screen.game.over == bool(state)


def test_no_sum_is_shown_to_those_without_a_chance_nor_under_the_strict_rule():
    own_turn = table(cat("H9 S4 C5", "H4"), slot=None)
    assert sums(own_turn) == []
    own_turn.press("hand:H9")
    assert sums(own_turn) == []
    shared = at_chance("S4 C5", people=3)
    assert (shared.prompt, sums(shared)) == ("Any Dobon?", [])
    strict = table(cat(["S4 C5", "H9 CK DK", OTHERS[1]], "H4", {"penalties": True}, turn=1), slot=None)
    strict.press("tick")
    assert (strict.prompt, sums(strict)) == ("Any Dobon?", [])


def test_anothers_sum_is_shown_only_once_they_have_called_dobon():
    screen = table(cat(["S4 C6", "H9 CK DK", "D4 C5"], "H4", turn=1))
    screen.press("tick")
    assert sums(screen) == [["Your hand", ("4 + 6 = 10", "", ""), ("Top card: 9", "", "")]]
    screen.press("next")
    assert sums(screen) == [["Natsu’s hand", ("5 + 4 = 9", "", "now"), ("Top card: 9", "", "now")]]


@pytest.mark.parametrize("step", [step for step in LESSON.steps if step.task == "call"], ids=lambda step: step.id)
def test_a_step_on_dobon_withholds_the_sum_and_names_the_cards_after_a_wrong_answer(step):
    screen = Screen(open_step(LESSON, step, "en"))
    screen.press("move:dobon" if step.solution == (PASS,) else "move:pass")
    assert screen.frame["felt"]["strips"] == []
    hand, top = screen.game.view(0).hand, screen.game.view(0).top
    alike = [card for card in hand if card.rank == top.rank]
    assert all(card.label in screen.said for card in (top, *(alike if len(alike) == 3 else hand)) if card.suit)
    assert len(alike) == 3 or f"= {sum(card.number for card in hand)}" in screen.said
    screen.press(f"move:{step.solution[0]}")
    ((_, own, _),) = sums(screen)
    assert bool(own[2]) == (step.solution != (PASS,))


@pytest.mark.parametrize("mover", ["H9 CK DK", "H9"])
def test_but_for_their_own_sum_the_viewers_chance_looks_the_same_whether_or_not_they_can_call(mover):
    frames = [look(at_chance(hand, mover, slot=None)) for hand in ("S4 C5", "S4 C6")]
    for frame in frames:
        assert frame["felt"]["strips"].pop()["label"] == "Your hand"
        frame["felt"]["hand"][1] = {name: frame["felt"]["hand"][1][name] for name in ("dim", "picked", "flag")}
    assert frames[0] == frames[1]
    assert (plain(frames[0]["prompt"]), frames[0]["felt"]["turning"]) == ("Any Dobon?", 1)


def test_a_wrong_dobon_is_explained_and_play_goes_on():
    screen = at_chance("S4 C6")
    screen.press("interject:0")
    assert "♥9 counts 9, but ♠4 ♣6 make 4 + 6 = 10" in screen.said
    assert screen.frame["tick"] is None
    screen.press("next")
    assert "move:draw" in screen.keys


def test_a_right_dobon_survives_a_reload_wins_and_can_be_undone():
    before = look(at_chance("S4 C5"))
    screen = table(cardlib.new("neko_no_me"))
    assert look(screen) == before
    screen.press("interject:0")
    assert screen.said == "Dobon! You catch Haru’s ♥9: ♠4 ♣5 make 4 + 5 = 9."
    assert screen.game.scores == (8, -8, 0)
    screen.press("undo")
    screen.press("interject:0")
    assert screen.game.winners == (0,)


@pytest.mark.parametrize("mover", ["H9 CK DK", "H9"])
def test_a_missed_dobon_is_pointed_out(mover):
    screen = at_chance("S4 C5", mover)
    screen.press("next")
    assert "You could have called Dobon on ♥9" in screen.said


def test_a_record_that_opens_at_a_chance_let_go_still_takes_the_call():
    game = cat(["S4 C5", "H9 CK DK", OTHERS[1]], "H4", turn=1)
    play(game, "1:H9, 0:pass")
    screen = table(game)
    screen.press("interject:0")
    assert screen.game.winners == (0,)


def test_the_starters_dobon_on_the_table():
    screen = table(cat("S7 C7 D7 SQ", "H7", chance=True))
    screen.press("interject:0")
    assert screen.said.startswith("Dobon on the starter!")
    assert screen.game.scores == (6, -3, -3)


def test_people_at_one_device_each_have_a_button_and_learn_nothing_of_each_others_hands():
    screen = at_chance("S4 C5", people=3)
    assert (screen.hand, screen.frame["tick"]) == ([], None)
    assert [key for key in screen.keys if key.startswith("interject")] == ["interject:0", "interject:2"]
    screen.press("interject:2")
    assert screen.said == "Natsu cannot call now."
    screen.press("interject:0")
    assert screen.game.winners == (0,)


def test_undoing_a_dobon_gives_the_chance_back_to_everyone():
    screen = table(cat(["S4 C5", "H9 CK DK", "S3 C6"], "H4", turn=1), people=3)
    for key in ("uncover", "hand:H9", "interject:2", "undo", "interject:0"):
        screen.press(key)
    assert screen.game.winners == (0,)
