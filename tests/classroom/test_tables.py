"""Shared tables: every game, each pupil seeing only their own hand, with bots for those who are not there."""

import json
import re
from collections import Counter

import pytest

import cardlib
from cardlib.classroom import roster, tables
from cardlib.classroom.roster import AWAY, RETURNING
from cardlib.classroom.tables import Entry, SharedGame
from cardlib.classroom.timekeeper import Timekeeper
from cardlib.testing.playing import known_cards
from tests.support.room import GAMES, blocks_in, deal, moves_made, seat, shared, words_in
from tests.support.texts import bare


def drawn_cards(frame):
    return set(re.findall(r'"card": "(\w+)"', json.dumps(frame)))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_pupils_play_any_game_to_its_end_and_see_only_what_their_seat_may(open_room, name):
    info = GAMES[name]
    room = open_room(("あ", "い"), lang="ja" if info.for_children else "en")
    room.form(info)
    seen, drawn = [set(), set()], set()
    for count in range(3000):
        if all(shared(pupil).board.ended for pupil in room.pupils):
            break
        if count > 60:  # the rest of a long game is left to the stand-ins, with nobody's screen to paint
            room.now += 10
            room.store.run("UPDATE pupils SET seen = ?", room.now)
            room.store.run("UPDATE tables SET hurried = 1")
            room.timekeeper.tick()
            shared(room.pupils[0]).catch_up(), shared(room.pupils[1]).catch_up()
            continue
        for pupil, known in zip(room.pupils, seen, strict=True):
            pupil.look()
            known |= known_cards(shared(pupil).game, seat(pupil))
            assert drawn_cards(pupil.page) <= known
            drawn |= drawn_cards(pupil.page)
            assert not (info.for_children and bare(pupil.page))
        if not sum(pupil.play_one(info.verbs, room.rng) for pupil in room.pupils):
            room.wait(3.1)
    room.wait()
    first, second = map(shared, room.pupils)
    assert first.game.over
    assert drawn
    assert first.game.record() == second.game.record()
    assert json.loads(room.store.value("SELECT scores FROM tables")) == list(first.game.scores)
    assert room.store.value("SELECT count(*) FROM entries WHERE kind = 'move' AND NOT by_bot") > 0
    assert {"あ", "い"} & {row["name"] for row in room.pupils[0].frame["felt"]["sheet"]["deals"][0]["rows"]}


@pytest.mark.parametrize(
    ("pupils", "name", "sizes"), [(30, "nobunaga", [5] * 6), (9, "hearts", [3] * 3), (30, "big_or_small", [30])]
)
def test_one_click_seats_everyone_evenly(open_room, pupils, name, sizes):
    room = open_room([f"p{count}" for count in range(pupils)])
    room.form(GAMES[name])
    assert sorted(Counter(shared(pupil).id for pupil in room.pupils).values()) == sizes
    assert len({(shared(pupil).id, seat(pupil)) for pupil in room.pupils}) == pupils


def test_the_house_rules_are_the_teachers(open_room):
    room = open_room()
    room.choose(GAMES["nobunaga"])
    room.teacher.click("tab:tables")
    room.teacher.pick_from("size", "6")
    room.teacher.pick_from("set:option:auction", True)
    room.teacher.click("form")
    room.wait(0)
    game = shared(room.pupils[0]).game
    assert (game.players, game.options["auction"], game.options["deals"]) == (6, True, 1)


def test_rules_that_cannot_be_played_are_explained_and_the_tables_stay(open_room):
    room = open_room()
    room.form(GAMES["pigs_tail"])
    before = tables.open_tables(room.store)
    room.teacher.pick_from("set:option:multiples", True)
    room.teacher.click("form")
    room.teacher.click("really")
    (warning,) = (each for each in blocks_in(room.teacher.page, "text") if each["style"] == "warning")
    assert "multiples" in words_in(warning)
    assert tables.open_tables(room.store) == before == [1]


def test_a_whole_class_guesses_at_once_and_nobodys_tap_goes_stale(open_room):
    room = open_room([f"p{count}" for count in range(12)])
    room.form(GAMES["big_or_small"])
    for pupil in room.pupils[:-1]:
        pupil.press("move:big")  # with the token that it had before the others guessed
    game = shared(room.pupils[-2]).game
    assert game.to_act == (seat(room.pupils[-1]),)
    room.wait(10), room.wait(11)
    assert len(game.view(None).seen) == 1  # the class does not wait for ever for one pupil


def test_a_pupil_cannot_move_for_another_seat(open_room):
    room = open_room()
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    waiting, mover = room.pupils[0], room.pupils[1]
    for key in (
        f"hand:{mover.hand[0]}",
        f"move:{mover.hand[0]}",
        f"hand:{waiting.hand[0]}",
        "tick",
        "next",
        "page:form",
    ):
        for token in (waiting.frame["token"], mover.frame["token"]):
            waiting.send({"key": key, "token": token, "value": {"seat": 1}, "seat": 1})
    assert room.store.value("SELECT count(*) FROM entries") == 0
    assert "Rules being missed Mistakes will" in room.teacher.text  # impatience is no mistake
    mover.press(f"hand:{mover.hand[0]}")
    assert room.store.value("SELECT count(*) FROM entries") == 1


def test_two_kernels_of_one_seat_make_one_move(open_room):
    room = open_room()
    table = deal(room, cardlib.new("hearts", seed=1, deals=1))
    one, other = SharedGame(room.store, table), SharedGame(room.store, table)
    first, second, *_ = one.game.legal_moves(1)
    assert (one.add([Entry("move", 1, first)], 0), other.add([Entry("move", 1, second)], 0)) == (True, False)
    assert other.game.moves == ((1, first),)


def test_a_bot_stands_in_and_the_pupil_returns_to_their_seat(open_room):
    room = open_room()
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    sleeper, other = room.pupils[1], room.pupils[2]
    room.wait(AWAY - 1, away=[sleeper])
    assert shared(other).game.moves == ()
    room.wait(2, away=[sleeper])
    assert [at for at, _ in shared(other).game.moves] == [1]
    assert "a bot stands in" in json.dumps(other.frame)
    back = room.reload(1)
    assert (seat(back), len(back.hand)) == (1, 12)
    other.look()
    assert "a bot stands in" not in json.dumps(other.frame)


def test_a_table_waits_with_nobody_there_and_during_a_vote(open_room):
    room = open_room()
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    room.wait(1000, away=room.pupils)
    room.teacher.click("tab:vote")
    room.teacher.click("put")
    room.wait(RETURNING + 20, away=room.pupils[1:])
    assert moves_made(room) == 0
    room.teacher.click("tab:tables")
    room.teacher.click("back")
    room.wait(2, away=room.pupils[1:])
    assert len(shared(room.pupils[0]).game.moves) == 1


@pytest.mark.parametrize("name", ["hearts", "big_or_small", "ikkyu_san"])
@pytest.mark.parametrize("outage", ["quick restart", "early restart", "sleep", "cut line", "everyone rejoins"])
def test_no_bot_moves_for_a_pupil_because_the_server_was_away(open_room, name, outage):
    room = open_room([f"p{count}" for count in range(9 if name == "big_or_small" else 4)])
    deal(room, cardlib.new(name, len(room.pupils), seed=1))
    if name == "ikkyu_san":  # a race
        assert any(pupil.play_one(GAMES[name].verbs, room.rng) for pupil in room.pupils)
    slow = room.pupils[shared(room.pupils[0]).game.to_act[0]]
    if name == "big_or_small":  # a crowd, with one guess to come
        for pupil in room.pupils[1:]:
            pupil.press("move:big")
    if "restart" in outage:
        room.now += 3
        room.timekeeper = Timekeeper(room.store, lambda: room.now)
    if outage == "everyone rejoins":
        roster.release_all(room.store)
    if outage == "sleep":
        room.now += 600
    elif outage != "quick restart":
        room.wait(15 if outage == "cut line" else 600, away=room.pupils)
    by_bots = "SELECT count(*) FROM entries WHERE by_bot"
    before = room.store.value(by_bots)
    room.wait(1, away=[slow])
    room.wait(RETURNING - 10, away=[slow])
    assert room.store.value(by_bots) == before
    assert f"Waiting for {slow.presenter.nickname} to come back" in room.teacher.text
    room.wait(30, away=[slow])
    assert room.store.value(by_bots) > before  # nor does the table wait for ever


def test_a_page_that_is_loading_is_waited_for_until_the_teacher_says(open_room):
    room = open_room()
    table = deal(room, cardlib.new("hearts", seed=1, deals=1))
    slow = room.pupils[1]
    roster.expect(room.store, slow.presenter.id)
    room.wait(3 * AWAY, away=[slow])
    assert moves_made(room) == 0
    assert "coming back…" in room.pupils[0].frame["felt"]["seats"][1]["notes"]
    room.teacher.click(f"go-on:{table}")
    room.wait(1, away=[slow])
    assert moves_made(room) == 1


def test_a_pupil_who_left_before_a_restart_is_not_waited_for(open_room):
    room = open_room()
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    gone = room.pupils[2]
    room.wait(3 * AWAY, away=[gone])
    room.timekeeper = Timekeeper(room.store, lambda: room.now)
    room.pupils[1].play_one(GAMES["hearts"].verbs, room.rng)
    room.wait(2, away=[gone])
    assert moves_made(room) == 2


def test_a_latecomer_takes_a_bots_seat_or_is_told(open_room):
    room = open_room(("a", "b", "c"))
    room.form(GAMES["hearts"])
    assert len(room.join("d").hand) == 13
    assert "Every seat is taken" in room.join("e").text


@pytest.mark.parametrize("name", ["gops", "big_or_small"])
def test_a_sealed_choice_is_in_no_other_pupils_words(open_room, name):
    def watched(choice):
        room = open_room(("a", "b"))
        deal(room, game := cardlib.new(name, 2, seed=1))
        for pupil in room.pupils:
            pupil.press("panel:log")
        room.pupils[0].make(game.legal_moves(0)[choice])
        room.wait(0)
        assert shared(room.pupils[1]).game.to_act == (1,)
        return [re.sub(r'"token": "\w+"', "", json.dumps(pupil.page)) for pupil in room.pupils]

    (own, others), (own_again, others_again) = watched(0), watched(1)
    assert own != own_again
    assert others == others_again


def dobon_table(room, hand):
    position = {"hands": ["H7 C9 CK", hand, "D6 DK", "S6 SK"], "pile": "H4", "turn": 0}
    deal(room, cardlib.new("neko_no_me", 4, position=position, seed=1))
    room.pupils[0].press("hand:H7")
    room.wait(0)


def test_a_chance_to_call_looks_the_same_whether_or_not_anyone_can(open_room):
    def watched(hand, calls):
        room = open_room()
        dobon_table(room, hand)
        frames = [room.pupils[2].page]
        if calls:
            room.pupils[1].press("interject:1")
            assert not room.pupils[2].look()
        for seconds in (2.9, 0.2):
            room.wait(seconds)
            frames.append(room.pupils[2].page)
        return [re.sub(r'"token": "\w+"', "", json.dumps(frame)) for frame in frames]

    cannot, silent, called = watched("S3 S5", True), watched("S3 S4", False), watched("S3 S4", True)
    assert cannot == silent
    assert called[:2] == silent[:2]
    assert ["interject" in frame for frame in silent] == [True, True, False]
    assert called[2] != silent[2]
    assert "Dobon" in called[2]


def test_a_wrong_call_is_explained_and_counted(open_room):
    room = open_room()
    dobon_table(room, "S3 S5")
    room.pupils[1].press("interject:1")
    assert room.pupils[1].frame["tone"] == "wrong"
    assert "Dobon (Cat’s Eye)" in room.teacher.text
