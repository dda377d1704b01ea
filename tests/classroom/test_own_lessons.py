"""The teacher's own lessons, which the class file keeps."""

import pytest

from cardlib.classroom import courses
from cardlib.classroom.shelving import shelve
from cardlib.screens.classroom.teacher import TeacherPage
from tests.support.room import LESSON, PageScreen

TOP, AIM, WHO = (part.replace('id = "aim"', "").replace('id = "who"', "") for part in LESSON.split("[[steps]]")[:3])


def written(*steps):
    return "[[steps]]".join([TOP, *steps])


@pytest.fixture
def give(tmp_path):
    """Starts the class with these files, as --lesson does, and returns each of its lessons' steps."""

    def start(room, files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        shelve(room.store, courses.read_files([tmp_path / name for name in files]))
        return {
            courses.title(room.store, course): [step.task for step in courses.find(room.store, course).steps]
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
    assert "0 / 2" in PageScreen(TeacherPage(room.store, "en")).text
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
    pages = [room.reload(0), room.projector(), PageScreen(TeacherPage(room.store, "en"))]
    assert ["mine" in page.text for page in pages] == [False] * 3
    assert ("listen to your teacher" in pages[0].text) == (order == "send")
