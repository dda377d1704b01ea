"""The plan on the teacher's page: one button takes the class and the projector through the period."""

import json
import re

import pytest

from cardlib.classroom import courses, period, polls, shelving
from cardlib.core.errors import LessonError
from cardlib.lessons import vote
from cardlib.lessons.plan import plan_of, read_plan
from cardlib.lessons.reader import built_in
from cardlib.lessons.stages import of_chapters
from cardlib.text.words import LANGUAGES, read_toml
from tests.support import DATA
from tests.support.room import GAMES, blocks_in, go_on, go_to, shared, words_in
from tests.support.texts import bare

every_game = pytest.mark.parametrize("info", GAMES.values(), ids=GAMES)
HEARTS = GAMES["hearts"]

ANSWERS = {
    "big_or_small": ("small",),
    "chofugo": ("yes",),
    "eight": ("S5",),
    "frog": ("-3",),
    "gops": ("H2",),
    "hearts": ("C9",),
    "high_and_low": ("less",),
    "ikkyu_san": ("1",),
    "nap": ("allies",),
    "neko_no_me": ("no",),
    "nobunaga": ("coalition",),
    "page_one": (),
    "pigs_tail": ("no",),
    "takoyaki": ("discard",),
    "two_ten_jack": ("H2",),
    "war": ("SK",),
}
"""As each plan prints it."""


def large_button(room):
    room.teacher.look()
    (onward,) = (group for group in blocks_in(room.teacher.page, "group") if group["id"] == "onward")
    return words_in(onward["parts"][0]["label"])


def fields(**changes):
    return read_toml(HEARTS.folder / "plan.toml") | changes


@every_game
def test_the_stages_take_as_long_as_the_printed_plan(info):
    plan = plan_of(info)
    assert plan.stages == tuple(stage for phase in plan.phases for stage in phase.stages)
    for stages in (plan.stages, of_chapters(built_in(info))):
        kinds = [stage.kind for stage in stages]
        assert sum(stage.minutes for stage in stages) == 45 and min(stage.minutes for stage in stages) >= 2
        assert [kinds.count(kind) for kind in ("join", "vote", "tables", "results")] == [1] * 4


@every_game
def test_the_vote_shows_the_cards_that_the_plan_names_and_has_its_answer(info):
    planned = plan_of(info).vote
    question = vote.question(info, planned)
    assert question.answer == ANSWERS[info.id]
    scene = question.scene
    faces = [
        *(face for its in scene.places for face in its.played),
        *(face for its in scene.zones for face in its.cards),
    ]
    shown = {card.label for card in (*question.hand, *(face.card for face in faces)) if card}
    for lang in LANGUAGES:
        assert set(re.findall(r"[♠♥♦♣](?:10|[2-9JQKA])", planned.ask[lang])) <= shown


@every_game
def test_one_button_leads_through_the_whole_period(open_room, info):
    room = open_room(("Ann", "はる"), lang="ja")
    room.choose(info)
    screen, (ann, _) = room.projector(), room.pupils
    for stage in plan_of(info).stages:
        go_on(room)
        screen.look()
        assert room.teacher.presenter.stages.period.stages[period.place_of(room.store).at] == stage
        if stage.kind == "learn":
            assert ann.presenter.inner.step is screen.presenter.inner.step is stage.steps[min(stage.steps)]
        elif stage.kind == "vote":
            assert ann.presenter.inner.question is screen.presenter.inner.question
            assert screen.presenter.inner.question.answer == ANSWERS[info.id] and not screen.presenter.inner.revealed
            go_on(room)
            assert screen.look() and screen.presenter.inner.revealed and ann.presenter.inner.revealed
        elif stage.kind == "tables":
            size = next(iter(plan_of(info).tables))
            assert shared(ann).game.players == (2 if size == 30 else size) and "Ann" in screen.text
        else:
            assert not (ann.page["inner"] or screen.page["inner"])
            assert ("クラスの ばんごう" in screen.text) == (stage.kind == "join")
        assert not (info.for_children and bare([ann.page, screen.page["inner"], screen.page["foot"]]))
    assert str(room.store.get("sheet")) in screen.text and "ワークシート" in ann.text
    assert "まとめ" in large_button(room)


def test_the_stage_and_its_clock_outlast_a_restart(open_room):
    room = open_room()
    room.choose(HEARTS)
    go_to(room, "learn")
    assert "0 of 7 min" in room.teacher.text and "Step 6 counts" in room.teacher.text
    room.wait(50)
    assert not room.teacher.presenter.stale()
    room.now += 11
    assert room.teacher.presenter.stale() and "1 of 7 min" in room.teacher.text
    room.now += 6 * 60
    room.restart()
    assert "7 of 7 min: time is up" in room.teacher.text and large_button(room) == "Next: Vote"
    room.teacher.click("delete")
    room.teacher.click("really")
    assert large_button(room) == "Begin the lesson"


def test_the_teacher_is_told_which_steps_a_stage_leaves_out(open_room):
    room = open_room()
    room.choose(GAMES["neko_no_me"])
    room.teacher.click("stage:2")
    assert "Only steps 7–13, 15 and 17 are" in room.teacher.text


def test_a_double_tap_goes_on_once(open_room):
    room = open_room()
    room.teacher.click("next")
    room.teacher.click("next")
    assert period.place_of(room.store).at == 0


@pytest.mark.parametrize(
    ("away", "step"), [(["leave"], 1), (["pause"], 1), (["tab:vote", "put"], 1), (["free"], 0), (["send"], 0)]
)
def test_leaving_the_plan_and_coming_back(open_room, away, step):
    room = open_room()
    room.choose(HEARTS)
    go_to(room, "learn")
    ann, ids = room.pupils[0], built_in(HEARTS).ids
    ann.click(f"step:{ids[1]}")
    for key in away:
        room.teacher.click(key)
    assert large_button(room) == "Back to the plan: Steps 1–6"
    go_on(room)
    assert (ann.presenter.inner.step.id, large_button(room)) == (ids[step], "Next: Vote")


def test_coming_back_to_a_vote_keeps_the_votes(open_room):
    room = open_room()
    room.choose(HEARTS)
    go_to(room, "vote")
    poll = polls.current(room.store)
    room.teacher.click("pause")
    go_on(room)
    assert polls.current(room.store) == poll and "♣4 is led" in room.teacher.text


def test_going_to_the_tables_again_asks_before_it_ends_a_game(open_room):
    room = open_room()
    room.choose(HEARTS)
    go_to(room, "tables")
    first = shared(room.pupils[0])
    for answer, same in (("keep", True), ("really", False)):
        go_to(room, "worksheet")
        go_to(room, "tables")
        assert "1 table is still playing" in room.teacher.text and room.store.activity.kind == "wait"
        room.teacher.click(answer)
        room.wait(0)
        assert (shared(room.pupils[0]) is first, large_button(room)) == (same, "Next: Results")


def test_the_teachers_own_size_and_house_rules_come_before_the_plans(open_room):
    room = open_room()
    room.choose(GAMES["chofugo"])
    room.teacher.click("tab:tables")
    room.teacher.pick_from("size", "4")
    go_to(room, "tables")
    game = shared(room.pupils[0]).game
    assert (game.players, game.options["deals"]) == (4, 2)


def test_tables_wait_for_somebody_to_join(open_room):
    room = open_room(())
    go_to(room, "tables")
    assert period.place_of(room.store) is None and room.teacher.text.count("Nobody is connected") == 2


def test_games_that_answer_no_question_have_their_scores_pooled(open_room):
    room = open_room(("Ann", "はる"))
    room.choose(GAMES["big_or_small"])
    go_to(room, "tables")
    table = shared(room.pupils[0])
    while not table.game.over:
        table.add(table.by_bots(table.movers) or [table.onward()])
    go_on(room)
    assert f"the average is {sum(table.game.scores) / 2:g}" in room.projector().text


def test_a_teachers_own_lesson_has_stages(open_room):
    room = open_room(())
    shelving.shelve(room.store, courses.read_files([DATA / "own-lesson.toml"]))
    room.restart()
    room.join("Ann")
    stages, screen = room.teacher.presenter.stages.period.stages, room.projector()
    assert [stage.kind for stage in stages] == ["join", "learn", "vote", "tables", "results", "review"]
    for _ in range(len(stages) + 1):
        go_on(room)
        assert "♣4 is led" not in room.teacher.text
    assert "What did you find out" in screen.text


def test_a_plan_without_stages_or_a_position_still_has_a_vote():
    plain = json.loads(json.dumps(fields()))
    for its in (*plain["phases"], plain["vote"]):
        its.pop("stages", None), its.pop("table", None)
    assert [(stage.kind, stage.minutes) for stage in read_plan(HEARTS, plain).stages] == [
        *[("join", 5), ("learn", 4), ("vote", 3), ("learn", 4), ("learn", 5), ("tables", 13), ("worksheet", 11)]
    ]


@pytest.mark.parametrize(
    ("stage", "cause"),
    [
        ({"do": "vote", "minutes": 4}, "add up to 5"),
        ({"do": "vot", "minutes": 5}, "vote"),
        ({"do": "learn", "minutes": 5}, "no steps"),
        ({"do": "learn", "minutes": 5, "from": "aim"}, "aim"),
    ],
)
def test_a_faulty_stage_is_refused(stage, cause):
    with pytest.raises(LessonError, match=cause):
        read_plan(HEARTS, fields(phases=[fields()["phases"][0] | {"stages": [stage]}]))


def test_a_faulty_plan_does_not_stop_the_class(monkeypatch, caplog):
    monkeypatch.setattr(period, "plan_of", lambda info: read_plan(info, fields(vote={})))
    assert period.plan_for.__wrapped__(HEARTS) is None and "plan.toml of hearts" in caplog.text


def test_the_projectors_own_button_goes_on_from_the_plans_vote_and_its_place_outlasts_a_restart(open_room):
    room = open_room(("a",))
    room.choose(HEARTS)
    room.teacher.click("stage:2")
    screen = room.projector()
    screen.click("show"), screen.click("onward")
    assert (room.store.get("stage")[1], room.store.activity.kind) == (3, "lesson")
    screen.click("forward")
    room.restart()
    assert room.projector().presenter.at == screen.presenter.at == 7
    room.teacher.click("stage:1")
    assert room.projector().presenter.at == 0
