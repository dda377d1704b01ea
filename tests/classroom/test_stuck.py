"""Who is stuck, their position on the projector, and the page that sums the class up."""

import json
import re

import pytest

import cardlib
from cardlib.classroom import polls, roster, slips, summary
from cardlib.classroom.opening import open_class
from cardlib.core.cards import CARDS
from cardlib.lessons.reader import built_in
from cardlib.publish.paper.summary import render
from cardlib.screens.classroom.replay import StepReplay
from cardlib.screens.classroom.teacher import TeacherPage
from cardlib.screens.classroom.watching import Watcher
from cardlib.screens.learn.step import StepTable
from cardlib.text.words import LANGUAGES
from tests.support.answering import cast, wrong_answers
from tests.support.room import GAMES, HEARTS, PageScreen, blocks_in, deal, go_on, go_to, send_to, shared, words_in
from tests.support.screens import Screen, plain
from tests.support.texts import bare

STEP = HEARTS.find("follow-suit")
RULE = "hearts.follow-suit"
NAMES = ("Annabel", "ゆうき", "<b>x</b>")


def panel(room):
    room.teacher.look()
    return next(group for group in blocks_in(room.teacher.page, "group") if group["id"] == "stuck")


def stuck(room):
    return words_in(panel(room))


def miss_the_step(room, times=2):
    send_to(room, HEARTS.info, HEARTS.ids.index(STEP.id))
    for _ in range(times):
        room.pupils[0].answer(STEP, STEP.mistakes[0].answer)
    return room.pupils[0]


def nameless(screen):
    return not any(name in json.dumps(screen.page, ensure_ascii=False) for name in NAMES)


def test_two_misses_are_stuck_until_the_step_is_passed(open_room):
    room = open_room(NAMES)
    ann = miss_the_step(room, 1)
    assert "Nobody is stuck" in stuck(room)
    ann.answer(STEP, STEP.mistakes[0].answer)
    assert (
        "Annabel" in stuck(room) and HEARTS.info.rules[RULE].title() in stuck(room) and "Sort the hand" in stuck(room)
    )
    ann.answer(STEP, STEP.solution)
    assert "Nobody is stuck" in stuck(room)
    miss_the_step(room, 0).do("retry")
    ann.answer(STEP, STEP.mistakes[0].answer)
    assert "Nobody is stuck" in stuck(room)


def test_time_alone_takes_a_pupil_off_the_list(open_room):
    room = open_room(NAMES)
    ann = miss_the_step(room)
    room.wait(slips.LATELY - 60)
    assert "Annabel" in stuck(room)
    room.wait(120)
    assert "Nobody is stuck" in stuck(room)
    ann.answer(STEP, STEP.mistakes[0].answer)
    assert "Nobody is stuck" in stuck(room)


def test_a_step_goes_on_the_projector_as_a_question_and_then_as_a_mistake(open_room):
    room = open_room(NAMES)
    ann, screen = miss_the_step(room), room.projector()
    room.teacher.click(f"stuck:{RULE}")
    assert screen.look() and (screen.hand, screen.said) == (ann.hand, "") and nameless(screen)
    assert not any(card["dim"] for card in screen.frame["felt"]["hand"])
    room.teacher.click("wait")
    room.teacher.click("slip:reveal")
    assert screen.look() and screen.said == ann.said and nameless(screen)
    assert plain(screen.frame["verdict"]) == f"Somebody tried {STEP.mistakes[0].answer[0].cards[0].label}."
    room.teacher.click("resume")
    assert screen.look() and "A mistake" not in screen.text and screen.said == ""


@pytest.mark.parametrize("info", GAMES.values(), ids=GAMES)
def test_every_listed_mistake_is_replayed_with_the_words_that_the_pupil_got(info):
    lesson, count = built_in(info), 0
    for step in (step for step in lesson.steps if step.task != "deal"):
        for mistake in step.mistakes[:1]:
            table, saved = StepTable(lesson, step, "ja", True), []
            Watcher(table, info.id, lambda _, *values: saved.append(values), float)  # noqa: B023
            (pupil := Screen(table)).answer(step, mistake.answer)
            for _, position, *_ in saved[-1:]:
                (shown := StepReplay(lesson, position, "ja")).reveal()
                screen, count = Screen(shown), count + 1
                assert (screen.said, screen.frame["tone"]) == (pupil.said, "wrong"), step
                assert not (info.for_children and bare(screen.frame))
    assert count >= 3


def test_a_practice_question_goes_on_the_projector(open_room):
    room = open_room(NAMES)
    send_to(room, HEARTS.info, len(HEARTS.ids))
    ann, screen = room.pupils[0], room.projector()

    def answer(right):
        ann.presenter.inner.practise(RULE)
        ann.send(None)
        question = ann.presenter.inner.asked.question
        wrong = (list(each) if question.several else [each] for each in wrong_answers(question))
        given = question.answer if right else next((it for it in wrong if question.judge(it).rule == RULE), None)
        if given is None:
            return answer(right)
        cast(ann, question, given)
        return question

    _, question = answer(False), answer(False)
    room.teacher.click(f"stuck:{RULE}")
    screen.look()
    assert screen.presenter.inner.question.hand == question.hand and not screen.frame["table"]["verdict"]
    screen.click("forward")
    assert screen.frame["table"]["tone"] == "wrong" and nameless(screen)
    screen.click("forward")
    answer(True)
    assert slips.shown(room.store) is None and "Nobody is stuck" in stuck(room)


def at_a_table(room, **options):
    """The first pupil has the lead of ♦7 to follow, and twice tries the king of hearts."""
    position = {"hands": ["D4 D5 HK", "D9 C5 C6", "D10 C9 CJ", "D7 D8 S3"], "leader": 3}
    game = cardlib.new("hearts", 4, position=position, **options)
    game.play(3, "D7")
    deal(room, game)
    ann = room.pupils[0]
    for _ in range(2):
        ann.press("hand:HK")
    return ann, shared(ann)


def test_a_hand_in_play_never_reaches_the_projector_or_the_teacher(open_room):
    room = open_room(NAMES)
    (ann, table), screen = at_a_table(room, deals=2), room.projector()
    hand, reason = ann.hand, ann.said
    while table.game.view(None).deal == 1:
        (button,) = blocks_in(panel(room), "button")
        assert button["disabled"] and "wait for the deal to end" in words_in(button)
        for key in ("stuck", "missed"):
            room.teacher.send({"key": f"page:{key}:{RULE}"})
        slips.show(room.live, RULE, [ann.presenter.id])
        screen.look()
        sent = json.dumps([screen.page, room.teacher.page], ensure_ascii=False)
        assert not screen.page["inner"] and not [it for it in hand if f'"{it}"' in sent or CARDS[it].label in sent]
        table.add(table.by_bots(table.movers) or [table.onward()])
    room.teacher.click(f"stuck:{RULE}")
    screen.look()
    felt = screen.frame["felt"]
    assert screen.hand == hand and not any(card["dim"] for card in felt["hand"]) and screen.frame["tone"] == "plain"
    assert [(seat["name"], seat["hand"]) for seat in felt["seats"]] == [
        ("You", None),
        *((f"Seat {n}", None) for n in (2, 3, 4)),
    ]
    room.teacher.click("slip:reveal")
    assert screen.look() and screen.said == reason and nameless(screen)


def test_a_tap_does_not_show_a_hand_that_has_since_replaced_the_offered_slip(open_room):
    room = open_room(NAMES)
    miss_the_step(room)
    other = PageScreen(TeacherPage(room.live, "en"))
    at_a_table(room, deals=1)
    other.send({"key": f"page:stuck:{RULE}"})
    assert slips.shown(room.store) is None


def test_in_a_game_only_a_move_made_at_the_first_try_gets_past(open_room):
    room = open_room(NAMES)
    ann, table = at_a_table(room, deals=1)
    ann.press("hand:D4")
    assert "Annabel" in stuck(room)
    while table.movers != (0,):
        table.add(table.by_bots(table.movers) or [table.onward()])
    ann.look()
    ann.press(f"hand:{table.game.legal_moves(0)[0]}")
    assert "Nobody is stuck" in stuck(room)


def test_a_game_against_bots_can_be_shown_at_once(open_room):
    room = open_room(NAMES)
    send_to(room, HEARTS.info, len(HEARTS.ids) + 1)
    ann, screen = room.pupils[0], room.projector()
    ann.go_on()
    while not (barred := [card for card in ann.frame["felt"]["hand"] if card["dim"]]):
        ann.follow_the_hint()
        ann.go_on()
    ann.press(barred[0]["key"])
    ((_, rule, _),) = roster.misses(room.store)
    room.teacher.click(f"missed:{rule}")
    room.teacher.click("slip:reveal")
    assert screen.look() and screen.hand == ann.hand and screen.frame["tone"] == "wrong" and nameless(screen)


def test_a_wrong_call_out_of_turn_is_replayed(open_room):
    room = open_room(NAMES)
    position = {"hands": ["H4 C5 DK", "S9 H2 H3", "C2 C3 CQ"], "pile": "SK", "turn": 1}
    deal(room, cardlib.new("neko_no_me", 3, position=position))
    (ann, other, _), screen = room.pupils, room.projector()
    other.press("hand:S9")
    ann.look()
    ann.press("interject:0")
    reason = ann.said
    room.form(HEARTS.info)
    room.teacher.click("missed:neko_no_me.dobon")
    room.teacher.click("slip:reveal")
    screen.look()
    assert (screen.prompt, screen.said) == ("Can you call Dobon?", reason) and nameless(screen)


@pytest.mark.parametrize("whole_class", [False, True])
def test_slips_are_kept_until_their_pupil_goes(open_room, whole_class):
    room = open_room(NAMES)
    ann = miss_the_step(room)
    room.teacher.click(f"stuck:{RULE}")
    open_class(room.path).close()
    room.restart()
    assert room.projector().hand == ann.hand
    room.store.delete_class() if whole_class else roster.remove(room.store, ann.presenter.id)
    assert room.store.rows("SELECT pupil FROM slips UNION SELECT pupil FROM shown") == []
    assert "A question" not in room.projector().text


@pytest.mark.parametrize("stage", ["learn", "vote", "tables"])
def test_the_teachers_page_makes_no_query_for_each_pupil(open_room, stage):
    counts = []
    for size in (4, 16):
        room, queries = open_room([f"p{n}" for n in range(size)]), []
        room.choose(HEARTS.info)
        go_to(room, stage)
        room.store._db.set_trace_callback(queries.append)
        room.teacher.send(None)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_summary_says_what_was_learnt_and_what_to_go_over(open_room):
    room = open_room(NAMES)
    empty = render(summary.read(room.live), "en")
    assert "No mistakes" in empty and "did not finish" not in empty
    ann, yuki, _ = room.pupils
    miss_the_step(room)
    for step in HEARTS.steps[:6]:
        roster.finish_step(room.store, yuki.presenter.id, "hearts", step.id)
    go_to(room, "vote")
    for pupil, card in ((ann, "SA"), (yuki, "C9")):
        cast(pupil, polls.current(room.store).question, [card])
    go_to(room, "tables")
    table = shared(ann)
    while not table.game.over:
        table.add(table.by_bots(table.movers) or [table.onward()])
    go_on(room)
    read = summary.read(room.live)
    assert [(its.number, its.pupils) for its in read.steps] == [(n, 1) for n in range(1, 7)]
    assert read.behind == [("Annabel", 0), ("<b>x</b>", 0)] and (read.games, len(read.scores)) == (1, 3)
    assert [(its.rule.name, its.pupils, its.times) for its in read.again] == [("follow-suit", 1, 2), ("trick", 1, 1)]
    pages = {lang: render(read, lang) for lang in LANGUAGES}
    assert all("&lt;b&gt;x&lt;/b&gt;" in page and "<b>x" not in page for page in pages.values())
    text = re.sub("<[^>]+>", "", pages["en"])
    for words in ("1 of 2 right", "1 game finished", "Sort the hand", HEARTS.info.rules[RULE].text()):
        assert words in text
    assert [its.games for its in read.pooled] == [1]
