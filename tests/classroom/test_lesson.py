"""The rest of a lesson: joining, following the teacher, votes, results, the export, and the class file."""

import csv
import io

import pytest

import cardlib
from cardlib.classroom import polls, report, results, roster
from cardlib.classroom.roster import Refused
from cardlib.core.ours import Ours
from cardlib.hosts.server import gate
from cardlib.lessons.fitting import lesson_for
from cardlib.screens.learn.projector import Projector
from cardlib.text.words import LANGUAGES
from tests.support.answering import cast
from tests.support.room import HEARTS, PageScreen, blocks_in, collect, deal, seat, send_to, shared, words_in
from tests.support.texts import bare

GAMES = cardlib.GAMES


@pytest.mark.parametrize(
    ("name", "why"),
    [("", "no-name"), ("　\u200b\u202e", "no-name"), ("あ" * 13, "long-name"), ("ＡＮＮ", "taken"), ("ハル", "taken")],
)
def test_nicknames_that_will_not_do(open_room, name, why):
    with pytest.raises(Refused, match=why):
        open_room().join(name)


def test_wrong_codes_are_limited_by_address_and_in_all(open_room):
    room, now = open_room(()), [0]
    door, code = gate.Gate(room.store, lambda: now[0]), room.store.get("code")

    def refusal(address, typed):
        with pytest.raises(Refused) as caught:
            door.join(address, typed, "a")
        return caught.value.args[0]

    assert [refusal("1", "x") for _ in range(gate.TRIES)] == ["wrong-code"] * gate.TRIES
    assert refusal("1", code) == "too-many"
    assert door.join("2", f" {code[:3]}－{code[3:]}".translate({48 + n: 0xFF10 + n for n in range(10)}), "b")
    assert {refusal(f"many {count}", "x") for count in range(gate.ALL_TRIES)} == {"wrong-code", "too-many"}
    now[0] += gate.WINDOW + 1
    assert door.join("1", code, "c")


def test_the_teacher_sends_the_class_and_sees_who_is_where_and_what_is_missed(open_room):
    room = open_room()
    step = HEARTS.find("follow-suit")
    at = HEARTS.ids.index(step.id)
    send_to(room, GAMES["hearts"], at)
    ann, haru, *_ = room.pupils
    haru.answer(step, step.mistakes[0].answer)
    ann.answer(step, step.solution)
    ann.click("onward")
    room.teacher.look()
    (pupils,) = blocks_in(room.teacher.page, "table")
    rows = [words_in(row) for row in pupils["rows"]]
    assert f"{at + 2}. " in rows[0] and "1 / " in rows[0]
    assert f"{at + 1}. {step.title['en']}" in rows[1] and "0 / " in rows[1]
    assert "(Hearts) 1 pupil, 1 time: はる" in room.teacher.text
    assert f"{at + 1}✓" in room.reload(0).text
    assert room.pupils[0].presenter.inner.step.id == HEARTS.ids[at + 1]  # a reload is not sent back
    room.teacher.click("wait")
    assert "listen to your teacher" in room.pupils[0].text
    room.teacher.click("resume")
    room.wait(0)
    assert room.pupils[0].presenter.inner.step.id == HEARTS.ids[at + 1]


@pytest.mark.parametrize("break_", [["wait"], ["tab:vote", "put", "put", "tab:lesson"], ["wait", "wait"]], ids=str)
@pytest.mark.parametrize("work", ["free", "another lesson", "tables", "vote"])
def test_back_to_where_each_was(open_room, work, break_):
    room = open_room(("a", "b"))
    a, b = room.pupils
    if work == "free":
        room.teacher.click("free")
        a.pick_from("course", "Eight")
        a.click("part:play")
        b.pick_from("course", "War")
    elif work == "tables":
        room.form(GAMES["gops"])
    else:
        send_to(room, GAMES["hearts"], 2)
        a.click("onward")
    room.choose(GAMES["nap"])
    if work == "vote" and break_[0] == "wait":
        room.teacher.click("tab:vote"), room.teacher.click("put")

    def showing():
        return [(each.text, each.presenter.inner.info.id) for each in room.pupils]

    before = showing()
    room.teacher.click("tab:lesson")
    for key in break_:
        room.teacher.click(key)
    assert a.text != before[0][0]
    room.restart(), room.reload(0), room.reload(1)
    room.teacher.click("tab:lesson"), room.teacher.click("resume")
    assert showing() == before


def test_a_teachers_page_that_is_opened_again_shows_what_is_live(open_room):
    room = open_room(("a",))
    collect(room, "war", 1)
    before = room.teacher.text
    room.restart(), room.reload(0)
    assert (room.teacher.text, room.teacher.presenter.orders.tally) == (before, 1)


def test_a_pupils_own_game_is_kept_in_the_class_file(open_room, tmp_path):
    room = open_room()
    room.teacher.click("free")
    pupil = room.pupils[0]
    pupil.pick_from("course", "Eight")
    pupil.click("part:play")
    pupil.wait()
    pupil.play_one(GAMES["eight"].verbs, room.rng)
    pupil.wait()
    assert pupil.game.moves
    assert (room.reload(0).hand, room.pupils[0].game.moves) == (pupil.hand, pupil.game.moves)
    assert pupil.hand
    assert not (tmp_path / "home").exists()
    room.pupils[0].click("part:practice")
    assert room.pupils[0].frame["kind"] == "practice"


@pytest.mark.parametrize("name", GAMES)
def test_a_vote(open_room, name):
    info = GAMES[name]
    room = open_room(("あ", "い", "う"), lang="ja" if info.for_children else "en")
    room.choose(info)
    room.teacher.click("tab:vote")
    screen = room.projector()
    for _ in range(3):
        room.teacher.click("put")
        room.wait(0)
        poll, (right, wrong, late) = polls.current(room.store), room.pupils
        question = poll.question
        mistake = [next(choice.id for choice in question.choices if (choice.id,) != question.answer)]
        cast(right, question, question.answer)
        cast(wrong, question, mistake)
        screen.look()
        assert [each.frame["table"]["verdict"] for each in (right, wrong, screen)] == [None] * 3
        assert not list(blocks_in(screen.page, "bars"))  # so that nobody follows the crowd
        assert polls.count(room.store, poll)[:2] == (2, 1)
        screen.click("show")
        polls.vote(room.store, poll, late.presenter.id, question.answer)
        room.wait(0), screen.look()
        assert polls.count(room.store, poll).voters == 2
        assert [each.frame["table"]["tone"] for each in (right, wrong)] == ["right", "wrong"]
        assert screen.frame["table"]["missed"]["rule"]["id"] == poll.rule
        assert wrong.frame["table"]["missed"]["rule"]["id"] == question.judge(mistake).rule
        assert not (info.for_children and bare([right.page, wrong.page, late.page, screen.page["inner"]]))
    assert sum(each.times for each in report.missed(room.store)) == 3


@pytest.mark.parametrize("name", GAMES)
def test_tallies_from_real_cards_pool_beside_the_answer(open_room, monkeypatch, name):
    monkeypatch.setattr(results, "BATCHES", 1)
    info = GAMES[name]
    room = open_room(("あ", "い"), lang="ja" if info.for_children else "en")
    room.choose(info)
    room.teacher.click("tab:results")
    room.teacher.click("collect")
    tally = results.current(room.store)
    low, high = tally.experiment.span
    for pupil, value in zip((*room.pupils, room.pupils[0]), (low, high, high), strict=True):
        pupil.look()
        if f"page:tally:{value}" in str(pupil.page):
            pupil.click(f"tally:{value}:{tally.id}")
        else:
            for key in (*(f"digit:{char}".replace("-", "minus") for char in str(value)), "send"):
                pupil.click(f"{key}:{tally.id}")
    room.pupils[0].click(f"take-back:{tally.id}")
    assert not (info.for_children and bare(room.pupils[0].page))
    list(results.simulate(room.store))
    (block,) = blocks_in(room.projector().page, "chart")
    scale = 100 if tally.experiment.yes_or_no else 1
    assert block["chart"]["points"][-1][:2] == [2, (low + high) / 2 * scale]
    assert low * scale <= block["chart"]["exact"]["value"] <= high * scale
    assert not results.enter(room.store, tally, 1, high + 1)


def test_nothing_typed_or_tapped_for_one_question_counts_towards_the_next(open_room, monkeypatch):
    monkeypatch.setattr(results, "BATCHES", 1)
    room = open_room(("a",))
    (pupil,) = room.pupils
    first = collect(room, "frog")
    pupil.click(f"digit:1:{first}")
    second = collect(room, "big_or_small")
    assert "typing" in [group["style"] for group in blocks_in(pupil.page, "group")]  # see input.js
    pupil.send({"key": f"page:digit:3:{first}"})  # still on its way
    for key in ("send", "digit:2", "digit:2", "send"):
        pupil.click(f"{key}:{second}")
    assert room.store.rows("SELECT tally, value FROM results") == [(second, 22)]


def test_the_export_names_each_question_and_gives_answers_in_words(open_room, monkeypatch):
    monkeypatch.setattr(results, "BATCHES", 1)
    room = open_room(("a",))
    for name, at, value in (("war", 0, 1), ("war", 1, 0), ("hearts", 0, 1), ("war", 0, 0)):
        room.pupils[0].click(f"tally:{value}:{collect(room, name, at)}")
    entered = "Do grown-ups win? (War): Yes, No; A good start (War): No; Leading first (Hearts): 1"
    assert room.export()["a"]["Results entered"] == entered


def test_a_vote_that_is_never_revealed_counts_in_every_column_and_can_be_returned_to(open_room):
    room = open_room(("a", "b"))
    room.choose(GAMES["hearts"])
    room.teacher.click("tab:vote")
    room.teacher.click("put")
    room.wait(0)
    poll = polls.current(room.store)
    question = poll.question
    cast(room.pupils[0], question, question.answer)
    cast(room.pupils[1], question, [next(each.id for each in question.choices if (each.id,) != question.answer)])
    counted = [[row[name] for name in ("Votes cast", "Votes right", "Mistakes")] for row in room.export().values()]
    assert counted == [["1", "1", "0"], ["1", "0", "1"]]
    screen = room.projector()
    for leave in (["put"], ["tab:lesson", "wait", "tab:vote"], []):
        for key in leave:
            room.teacher.click(key)
        if not leave:
            screen.click("forward")
            screen.click("send")
        assert polls.current(room.store) != poll
        room.teacher.click("revote")
        assert (polls.current(room.store), "2 of 2 have voted" in room.teacher.text) == (poll, True)


def test_the_export_credits_a_game_only_to_those_who_played_it(open_room):
    room = open_room(("stays", "sleeps", "removed"))
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    stays, sleeps, removed = room.pupils
    game = shared(stays).game
    while not game.over:
        if len(game.moves) > 40 and removed in room.pupils:
            del room.pupils[2], room.tokens[2]
            room.join("late")
            roster.remove(room.store, removed.presenter.id)
            room.join("heir")
            assert [seat(pupil) for pupil in room.pupils[2:]] == [3, 2]
        room.wait(3, away=[sleeps])
        for pupil in room.pupils:
            if pupil is not sleeps:
                pupil.play_one(game.info.verbs, room.rng)
        stays.look()
    room.wait(0)
    assert not shared(stays).board.ended  # its last trick is still showing when the teacher ends it
    room.form(game.info)
    games = {
        name: [row[each] for each in ("Games played", "Games won", "Scores")] for name, row in room.export().items()
    }
    assert games.pop("stays") == ["1", str(int(0 in game.winners)), f"Hearts: {game.scores[0]}"]
    assert games == {name: ["0", "0", ""] for name in ("sleeps", "late", "heir")}


@pytest.mark.parametrize("keys", [["form"], ["pupil:1", "remove:1"], ["rejoin"], ["delete"]], ids=str)
def test_the_teacher_is_asked_before_work_is_destroyed(open_room, keys):
    room = open_room()
    room.form(GAMES["hearts"])

    def work():
        return room.store.rows("SELECT id, token FROM pupils"), room.store.rows("SELECT id, open FROM tables")

    before = work()
    for key in (*keys, "keep"):
        room.teacher.click(key)
    room.teacher.send({"key": "page:really"})
    room.teacher.click(keys[-1])
    assert work() == before
    room.teacher.click("really")
    assert work() != before


def test_sending_the_class_can_be_undone(open_room):
    room = open_room(("ahead", "asleep"))
    send_to(room, GAMES["hearts"], 1)
    ahead, asleep = room.pupils
    ahead.click(f"step:{HEARTS.ids[4]}")
    room.choose(GAMES["war"])
    room.teacher.click("send")
    late = room.join("late")
    assert ("War" in ahead.text, "War" in late.text) == (True, True)
    room.teacher.click("unsend")
    room.wait(0)
    assert [each.presenter.inner.step for each in (ahead, asleep)] == [HEARTS.steps[4], HEARTS.steps[1]]
    assert "War" in late.text


def test_looking_at_another_game_loses_no_house_rules(open_room):
    room = open_room()
    room.choose(GAMES["nobunaga"])
    room.teacher.click("tab:rules")
    room.teacher.pick_from("set:option:auction", True)
    room.choose(GAMES["war"])
    room.form(GAMES["nobunaga"])
    assert shared(room.pupils[0]).game.options["auction"] is True


def test_a_shared_game_adds_one_result(open_room):
    room = open_room(("a",))
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    for _ in range(90):
        (table,) = room.live.tables
        table.hurry(table.turns)
        room.wait()
    game = room.pupils[0].presenter.inner.shared.game
    assert room.store.rows("SELECT source, value FROM results") == [("table", game.closing_view(None).hearts[1])]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_export_opens_in_excel_with_nicknames_as_text(open_room, lang):
    names = ["はる", "=1+1", "＠SUM(A1)", 'a,"b', "1-12", "007", "{n}**x**", "';DROP--", "𠮷田😀"]
    room = open_room(names, lang=lang)
    send_to(room, GAMES["hearts"], 0)
    room.pupils[0].answer(HEARTS.steps[0], HEARTS.steps[0].solution)
    data = report.export(room.store, lang)
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\r\n") == data.count(b"\n") == len(names) + 1
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert [row[0] for row in rows] == [f"'{name}" if at in (1, 2, 4, 5) else name for at, name in enumerate(names)]
    assert [row[1] for row in rows[:2]] == ["1", "0"]
    assert all(name in room.teacher.text for name in names)


def test_deleting_the_class_leaves_nothing_of_it_in_the_file(open_room):
    room = open_room(("Zebedee",))
    room.form(GAMES["hearts"])
    code, sheet = room.store.get("code"), room.store.get("sheet")
    room.teacher.send({"key": "page:really"})
    assert b"Zebedee" in room.path.read_bytes()
    room.teacher.click("delete")
    room.teacher.click("really")
    assert [b"zebedee" in path.read_bytes().lower() for path in room.path.parent.iterdir()] == [False]
    room.pupils[0].look()
    assert (room.pupils[0].page["leave"], room.pupils[0].page["inner"]) == ("/?lang=en", None)
    assert (room.store.get("code") != code, room.store.get("sheet")) == (True, sheet)
    assert "listen to your teacher" in room.join("Zebedee").text


def test_a_released_nickname_is_claimed_with_its_seat(open_room):
    room = open_room()
    room.form(GAMES["hearts"])
    old = room.pupils[0]
    hand = old.hand
    room.teacher.click("pupil:1")
    room.teacher.click("release:1")
    assert room.join("ann").hand == hand
    old.send({"key": f"hand:{hand[0]}", "token": old.frame["token"]})
    assert old.page["inner"] is None


@pytest.mark.parametrize("lang", LANGUAGES)
def test_this_is_not_me_frees_the_tablet_and_keeps_the_pupil(open_room, lang):
    room = open_room(lang=lang)
    room.form(GAMES["hearts"])
    tablet = room.pupils[1]
    hand = tablet.hand
    tablet.click("not-me")
    assert (tablet.hand, bare(tablet.page["foot"])) == (hand, [])
    tablet.click("really")
    assert (tablet.page["leave"], tablet.page["inner"]) == (f"/?lang={lang}&c={room.store.get('code')}", None)
    assert room.join("はる").hand == hand


def test_everyone_can_rejoin_on_any_tablet(open_room):
    room = open_room()
    room.form(GAMES["hearts"])
    hands = {pupil.presenter.nickname: pupil.hand for pupil in room.pupils}
    room.teacher.click("rejoin")
    room.teacher.click("really")
    room.wait(0)
    assert ["leave" in pupil.page for pupil in room.pupils] == [True] * 4
    assert {name: room.join(name).hand for name in reversed(hands)} == hands


@pytest.mark.parametrize("name", GAMES)
def test_the_projector_alone_goes_through_a_lesson_by_its_keys(name):
    lesson, lang = lesson_for(Ours(GAMES[name])), "ja" if GAMES[name].for_children else "en"
    screen = PageScreen(Projector(lang, name))

    def press(key):
        screen.send({"key": screen.page["keys"][key]})

    press("ArrowLeft")
    press("ArrowDown")
    screen.wait()
    assert screen.presenter.inner.attempt.outcome.passed
    for step in lesson.steps:
        assert screen.presenter.step == step
        assert not (lang == "ja" and bare([screen.page["head"], screen.page["inner"]]))
        press("ArrowRight")
    assert screen.presenter.at == len(lesson.steps) - 1


def test_the_projector_follows_the_teacher_and_can_send_the_class(open_room):
    room = open_room()
    screen = room.projector()
    code = room.store.get("code")
    assert f"{code[:3]} {code[3:]}" in screen.text
    assert room.store.get("key") not in str(screen.page)
    send_to(room, GAMES["hearts"], 1)
    screen.look()
    assert screen.frame["heading"]["title"][0][0] == HEARTS.steps[1].title["en"]
    screen.click("forward")
    screen.click("send")
    room.wait(0)
    assert room.pupils[0].presenter.inner.step == HEARTS.steps[2]
