"""Reading lesson files, and the checker that proves them."""

import pytest

import cardlib
from cardlib.lessons.checker import check
from cardlib.lessons.reader import MAX_SIZE, read_lesson
from tests.support import DATA

SAMPLE = (DATA / "lesson-v1.toml").read_text(encoding="utf-8")


def opened(tmp_path, data):
    path = tmp_path / "lesson.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    lesson = read_lesson(cardlib.GAMES["hearts"], path)
    check(lesson)
    return lesson


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_lesson_of_version_1_opens_as_windows_saves_it(tmp_path, encoding):
    (step,) = opened(tmp_path, SAMPLE.replace("\n", "\r\n").encode(encoding)).steps
    assert (step.id, step.rules, step.title["ja"]) == ("duck", ("hearts.hearts-cost",), "負けるが勝ち")


def test_cards_may_be_typed_in_japanese(tmp_path):
    (step,) = opened(tmp_path, SAMPLE.replace('"1:C9"', '"１：クラブの９"')).steps
    assert str(step.opening[0]) == "1:C9"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "newer cardlib"),
        ("version = 1", "version = ", "Cannot read lesson.toml.*line 1"),
        ("version = 1", "version = 1\n" + "#" * MAX_SIZE, "too large"),
        ('task = "play"', 'task = "pley"', "Step duck: .*Did you mean 'play'"),
        ('["hearts-cost"]', '["heart-cost"]', "Did you mean 'hearts-cost'"),
        ("hints =", "hint =", "Did you mean 'hints'"),
        (', en = "Lose on purpose"', "", "title.en is missing"),
        ("C9 S4", "C6 S4", "Step duck: The position uses ♣6 more often"),
        ('"1:C9"', '"C9"', 'write it like "1:H10"'),
        ('"1:C9"', '"2:HJ"', "2:HJ in its opening breaks the rule hearts.turn"),
        ('solution = ["C6"]', 'solution = ["CK"]', "does not reach its goal"),
        ('solution = ["C6"]', 'solution = ["D5"]', "D5 in its solution breaks the rule hearts.follow-suit"),
        ('answer = ["CK"]', 'answer = ["C6"]', "does not fail with its own answer"),
        ('task = "play"', 'task = "play"\nreplies = ["1:HA"]', "reply 1:HA is not played"),
        ('"hearts-cost.taken"', '"hearts-cost.took"', "Did you mean 'hearts-cost.taken'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_reported_with_its_step_and_cause(tmp_path, old, new, message):
    assert old in SAMPLE
    with pytest.raises(cardlib.LessonError, match=message):
        opened(tmp_path, SAMPLE.replace(old, new))
