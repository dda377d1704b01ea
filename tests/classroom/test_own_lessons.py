"""The teacher's own lessons, which the class file keeps."""

import pytest

from cardlib.classroom import courses
from cardlib.classroom.shelving import shelve
from cardlib.core.voice import Voice
from cardlib.screens.classroom.teacher import TeacherPage
from tests.support.room import LESSON, PageScreen

TOP, AIM, WHO = (part.replace('id = "aim"', "").replace('id = "who"', "") for part in LESSON.split("[[steps]]")[:3])


def written(*steps, title=None):
    top = TOP.replace('title = "３年２組のハート"', f"title = {title}" if title else "")
    return "[[steps]]".join([top, *steps])


@pytest.fixture
def give(tmp_path):
    """Starts the class with these files, as --lesson does, and returns each of its lessons' steps, by id."""

    def start(room, files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        shelve(room.store, courses.read_files([tmp_path / name for name in files]))
        return {
            course.removeprefix(courses.OWN): [step.task for step in courses.find(room.store, course).steps]
            for course in courses.own(room.store)
        }

    return start


def send_to(room, title):
    room.teacher.pick_from("course", title)
    room.teacher.click("send")
    room.wait(0)


def finish_step(pupil):
    step = pupil.presenter.inner.step
    pupil.answer(step, step.solution)


def test_it_outlives_a_restart_and_its_text_stays_text(open_room, give):
    room = open_room()
    give(room, {"=３組.toml": written(AIM.replace("負けるが勝ち", "<b>{mine}</b>"))})
    send_to(room, "=３組")
    assert give(room, {}) == {"=３組": ["play"]}
    assert room.reload(0).frame["heading"]["title"] == [["<b>{mine}</b>", False, "", ""]]
    assert room.projector().frame["heading"]["title"] == [["<b>{mine}</b>", False, "", ""]]
    finish_step(room.pupils[0])
    assert room.export()["Ann"]["Steps by lesson"] == "'=３組: 1"


def test_a_lesson_is_listed_by_its_title_and_keeps_its_ticks_under_a_new_one(open_room, give):
    room = open_room(("a",))
    give(room, {"week1.toml": written(AIM, title='{ ja = "負《ま》ける", en = "**Ducking** {it}" }')})
    send_to(room, "Ducking {it}")
    finish_step(room.pupils[0])
    assert ["Ducking {it}" in page.text for page in (room.pupils[0], room.projector())] == [True, True]
    assert give(room, {"week1.toml": written(AIM, title='"=Losing"')}) == {"week1": ["play"]}
    assert room.export()["a"]["Steps by lesson"] == "'=Losing: 1"


@pytest.mark.parametrize(
    ("titles", "listed"),
    [
        ({"a": '"Ducking"', "b": None, "c": '" "'}, ["Ducking", "b", "c"]),
        ({"a": '"Ducking"', "b": '"**ducking** "'}, ["Ducking (a)", "ducking  (b)"]),
        ({"a": '"Hearts"', "b": '{ ja = "ハート", en = "Mine" }'}, ["Hearts (a)", "Mine"]),
        ({"a": '"b"', "b": None}, ["b (a)", "b"]),
        ({"a": '"札《ふだ》"', "b": '"ふだ"'}, ["札 (a)", "ふだ (b)"]),
        ({"a": '"War"', "b": '"War (a)"'}, ["War (a)", "War (a) (2)"]),
    ],
)
def test_lessons_are_told_apart_from_each_other_and_from_the_games(open_room, give, titles, listed):
    room = open_room(())
    give(room, {f"{name}.toml": written(AIM, title=title) for name, title in titles.items()})
    shown = [courses.title(room.store, course) for course in courses.own(room.store)]
    assert [title if isinstance(title, str) else Voice("en").plain(title) for title in shown] == listed
    assert list(courses.titles(room.store).values())[: len(shown)] == shown


def test_files_of_one_name_are_all_kept(open_room, give):
    room = open_room(())
    week = {"mon/lesson.toml": written(AIM), "tue/lesson.toml": written(WHO)}
    assert give(room, week) == give(room, week) == {"mon/lesson": ["play"], "tue/lesson": ["winner"]}
    give(room, {"wed/lesson.toml": written(AIM, WHO)})
    give(room, {"thu/lesson.toml": written(WHO, AIM), "moved/away.toml": written(AIM)})
    names = give(room, {"fri/Hearts.toml": written(WHO, WHO)})
    assert list(names) == ["mon/lesson", "tue/lesson", "lesson", "thu/lesson", "fri/Hearts"]


def test_an_edited_lesson_takes_its_place_and_ticks_follow_their_steps(open_room, give):
    room = open_room(("a",))
    give(room, {"mine.toml": written(AIM)})
    send_to(room, "mine")
    finish_step(room.pupils[0])
    assert give(room, {"mine.toml": written(WHO, AIM.replace("うまく", "じょうずに"))}) == {"mine": ["winner", "play"]}
    assert "1 2✓" in room.reload(0).text
    assert room.pupils[0].presenter.inner.step.task == "play"
    give(room, {"mine.toml": written(WHO, WHO)})
    assert "✓" not in room.reload(0).text
    assert "0 / 2" in PageScreen(TeacherPage(room.live, "en")).text
    assert room.export()["a"]["Steps finished"] == "1"


def test_a_lesson_from_version_1_is_replaced_by_its_namesake(open_room, give):
    room = open_room(())
    room.store.run("INSERT INTO lessons VALUES ('mine', NULL, ?)", written(AIM))
    assert give(room, {"mine.toml": written(AIM, WHO)}) == {"mine": ["play", "winner"]}


@pytest.mark.parametrize("order", ["send", "free"])
def test_no_other_game_stands_in_for_a_lesson_that_version_1_dropped(open_room, give, order):
    room = open_room(("a",))
    give(room, {"mine.toml": written(AIM)})
    send_to(room, "mine")
    room.teacher.click(order)
    room.store.run("DELETE FROM lessons")
    pages = [room.reload(0), room.projector(), PageScreen(TeacherPage(room.live, "en"))]
    assert ["mine" in page.text for page in pages] == [False] * 3
    assert ("listen to your teacher" in pages[0].text) == (order == "send")
