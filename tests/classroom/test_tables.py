"""Shared tables: every game, each pupil seeing only their own hand, with bots for those who are not there."""

import json
import re
from collections import Counter

import pytest

import cardlib
from cardlib.classroom import roster, tables
from cardlib.classroom.presence import AWAY, RETURNING
from cardlib.classroom.tables import Entry, SharedGame
from cardlib.classroom.timekeeper import LOOKING_AWAY
from cardlib.testing.playing import known_cards
from tests.support.room import GAMES, blocks_in, deal, moves_made, seat, shared, words_in
from tests.support.screens import plain
from tests.support.texts import bare


def said(pupil):
    pupil.look()
    return " ".join(plain(line["text"]) for line in pupil.frame["lines"])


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
            for table in room.live.tables:
                if not table.board.ended:
                    table.add(table.by_bots(table.movers) or [table.onward()])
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
    first = shared(room.pupils[0])
    assert first.game.over
    assert drawn
    assert first.game.record() == SharedGame(room.store, first.id).game.record()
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
    room.teacher.click("tab:rules")
    room.teacher.pick_from("set:option:auction", True)
    room.teacher.click("tab:tables")
    room.teacher.pick_from("size", "6")
    room.teacher.click("form")
    room.wait(0)
    game = shared(room.pupils[0]).game
    assert (game.players, game.options["auction"], game.options["deals"]) == (6, True, 1)


def test_rules_that_cannot_be_played_are_explained_and_the_tables_stay(open_room):
    room = open_room()
    room.form(GAMES["high_and_low"])
    before = tables.open_tables(room.store)
    room.teacher.click("tab:rules")
    room.teacher.pick_from("set:option:jokers", True)
    room.teacher.click("tab:tables")
    room.teacher.pick_from("size", "1")
    room.teacher.click("form")
    room.teacher.click("really")
    *_, warning = (each for each in blocks_in(room.teacher.page, "text") if each["style"] == "warning")
    assert words_in(warning).startswith("Playing with jokers")
    assert tables.open_tables(room.store) == before == [1, 2]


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


def test_a_tap_that_the_table_has_moved_on_from_does_nothing(open_room):
    room = open_room()
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    slow = room.pupils[1]
    room.teacher.click("hurry:2")
    slow.press(f"hand:{slow.hand[0]}")
    assert room.store.rows("SELECT seat, by_bot FROM entries") == [(1, 1)]
    room.pupils[2].play_one(GAMES["hearts"].verbs, room.rng)
    room.teacher.send({"key": "page:hurry:2"})  # on a page that still says that it is their turn
    assert room.store.rows("SELECT seat, by_bot FROM entries") == [(1, 1), (2, 0)]


def test_move_for_them_works_at_once_with_nobody_there_and_leaves_nothing_pending(open_room):
    room = open_room(("a", "b"))
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    room.wait(2 * AWAY, away=room.pupils)
    room.teacher.click("hurry:2")
    assert room.store.rows("SELECT seat FROM entries") == [(1,), (2,), (3,)]  # and on to the next pupil
    assert "Waiting for a" in room.teacher.text
    room.wait(60)
    assert (moves_made(room), len(room.pupils[0].hand)) == (3, 13)


@pytest.mark.crashes
def test_a_table_whose_engine_fails_keeps_its_file_whole_and_tries_again(open_room, monkeypatch, caplog):
    room = open_room(("a", "b"))
    room.live.form_tables(GAMES["hearts"], 4, {}, "fast")
    (table,) = room.live.tables
    with monkeypatch.context() as patch:
        patch.setattr(table, "by_bots", lambda seats: [Entry("move", seat, "JK") for seat in seats])
        for _ in range(4):
            for pupil in room.pupils:
                pupil.play_one(GAMES["hearts"].verbs, room.rng)
            room.wait(1)
    assert "Table 1 could not go on" in caplog.text
    assert SharedGame(room.store, table.id).game.moves == table.game.moves
    stuck = len(table.game.moves)
    room.wait(1)
    assert len(table.game.moves) > stuck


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
        room.restart()
    if outage == "everyone rejoins":
        room.live.release_all()
    if outage == "sleep":
        room.now += 600
    elif outage != "quick restart":
        room.wait(15 if outage == "cut line" else 600, away=room.pupils)
    by_bots = "SELECT count(*) FROM entries WHERE by_bot"
    before = room.store.value(by_bots)
    for at, pupil in enumerate(room.pupils):
        if pupil is not slow and outage == "everyone rejoins":
            room.tokens[at] = roster.join(room.store, pupil.presenter.nickname, 40)
        if pupil is not slow:
            room.reload(at)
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
    room.live.presence.expect([slow.presenter.id])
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
    room.restart()
    for at in (0, 1, 3):
        room.reload(at)
    room.pupils[1].play_one(GAMES["hearts"].verbs, room.rng)
    room.wait(2, away=[gone])
    assert moves_made(room) == 2


def test_a_latecomer_takes_a_bots_seat_or_plays_bots_until_there_is_one(open_room):
    room = open_room(("a", "b", "c"))
    room.form(GAMES["hearts"])
    assert (len(room.join("d").hand), "Hearts, table 1" in room.pupils[3].text) == (13, True)
    assert ("You take over" in said(room.pupils[3]), "d takes over" in said(room.pupils[0])) == (True, True)
    assert "You take over" not in said(room.reload(3))
    last = room.join("e")
    assert ("No seat yet" in last.text, len(last.hand)) == (True, 13)
    assert ("No seat for e." in room.teacher.text, "e No seat: playing" in room.teacher.text) == (True, True)
    roster.remove(room.store, room.pupils[0].presenter.id)
    assert ("Hearts, table 1" in last.text, "No seat" in room.teacher.text) == (True, False)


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


def dobon_table(room, hand, third="D6 DK"):
    position = {"hands": ["H7 C9 CK", hand, third, "S6 SK"], "pile": "H4", "turn": 0}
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
    room.wait(3.1)
    assert (shared(room.pupils[1]).board.phase, "That is no Dobon" in said(room.pupils[1])) == ("live", True)


def test_a_card_tapped_before_the_table_has_gone_on_is_answered(open_room):
    room = open_room()
    dobon_table(room, "S3 S5")
    room.pupils[1].press("hand:S3")
    assert "Wait a moment" in said(room.pupils[1])
    room.wait(3.1)
    assert "Wait a moment" not in said(room.pupils[1])


def test_of_two_who_call_the_one_passed_over_is_told_why(open_room):
    room = open_room()
    dobon_table(room, "S3 S4", "D2 D5")
    for at in (2, 1):
        room.pupils[at].press(f"interject:{at}")
    for seconds in (3.1, 2.6):  # the call, and then the scores
        room.wait(seconds)
        assert ["はる comes first" in said(pupil) for pupil in room.pupils] == [False, False, True, False]


def race(room):
    position = {"hands": [""] * 4, "pile": "D7", "stock": "H9 C5", "turn": 0}
    deal(room, cardlib.new("ikkyu_san", 4, position=position, seed=1))
    room.pupils[0].press("move:draw")
    room.wait(0)
    for at in range(3):
        room.pupils[at].press("race", {str(at): 250 + at})


def test_a_race_waits_a_little_for_a_device_that_is_in_touch_and_counts_no_slap(open_room):
    race(room := open_room())
    assert "You slapped in 0.251 s" in said(room.pupils[1])
    room.wait(4)
    assert moves_made(room) == 4
    room.wait(1)
    assert room.store.value("SELECT text FROM entries WHERE seat = 3") == "wait"
    assert "You slapped" not in said(room.pupils[1])


def test_no_bot_slaps_for_the_last_to_come_back_from_a_short_cut(open_room):
    race(room := open_room())
    room.wait(LOOKING_AWAY + 1, away=room.pupils)
    room.wait(4, away=room.pupils[3:])
    assert moves_made(room) == 4


def test_a_bot_slaps_for_a_pupil_who_has_looked_away(open_room):
    race(room := open_room())
    room.wait(LOOKING_AWAY - 1, away=room.pupils[3:])
    assert moves_made(room) == 4
    room.wait(2, away=room.pupils[3:])
    assert room.store.value("SELECT text FROM entries WHERE seat = 3 AND by_bot").startswith("slap")


def test_a_throng_is_the_others_in_order_and_shows_no_sealed_guess(open_room):
    room = open_room([f"p{count}" for count in range(16)])
    deal(room, cardlib.new("big_or_small", 16, seed=1))
    room.pupils[0].press("move:big")
    room.wait(4)
    throng = room.pupils[14].frame["felt"]["throng"]
    assert [chair["name"] for chair in throng] == ["p15", *(f"p{count}" for count in range(14))]
    assert [chair["says"] for chair in throng[:3]] == ["…", "OK", "…"]
    for pupil in room.pupils[1:]:
        pupil.press("move:small")
    room.wait(0)
    assert [chair["says"] for chair in room.pupils[14].frame["felt"]["throng"][:3]] == ["▽", "▲", "▽"]
