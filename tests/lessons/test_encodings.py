"""Seeded samples of lessons and records, in each encoding that is read and in those that could pass for one."""

import json
import subprocess
import sys
from random import Random

import pytest

import cardlib
from cardlib.lessons.own import open_lesson
from cardlib.lessons.reader import built_in
from cardlib.text.files import decode
from tests.support import DATA

READ = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"]
TITLES = ["ハート", "れんしゅう", "２組の大富豪", "Café", "Zoë’s class", "Don’t", "Müller", "£5", "2 × 3", "♣♥"]
SUITS = ["SHDC", "♠♥♦♣", "ＳＨＤＣ", ["スペードの", "ハートの", "ダイヤの", "クラブの"]]
RECORD = json.loads((DATA / "hearts-v1.json").read_bytes())


def lesson(rng):
    step, lang = rng.choice(built_in(cardlib.GAMES["hearts"]).steps), rng.choice(["ja", "en"])
    fields = {name: getattr(step, name)[lang] for name in ("title", "text", "ask", "done")}
    fields |= {"task": "playable", "seat": 1, "solution": "C9"}
    lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
    top = ['game = "hearts"', f'title = "{rng.choice(TITLES)}"', "[[steps]]"]
    return rng.choice(["\n", "\r\n"]).join([*top, *lines, 'position = { hands = ["C6", "C9", "HJ", "H4"] }'])


def record(rng):
    spelling = str.maketrans(dict(zip("SHDC", rng.choice(SUITS), strict=True)))
    moves = [[seat, move.translate(spelling)] for seat, move in RECORD["moves"][: rng.randrange(40)]]
    return json.dumps(RECORD | {"moves": moves}, ensure_ascii=False, indent=rng.choice([None, 2]))


def saved(make, encoding, count):
    """Each text as an editor would save it, with ? for what the encoding lacks, and the text that then results."""
    for seed in range(count):
        data = make(Random(seed)).encode(encoding, "replace")
        yield data, data.decode(encoding)


@pytest.mark.parametrize("encoding", READ)
def test_a_lesson_is_read_as_it_was_written(tmp_path, encoding):
    for data, text in saved(lesson, encoding, 40):
        (tmp_path / "lesson.toml").write_bytes(data)
        assert open_lesson(tmp_path / "lesson.toml").source == text


@pytest.mark.parametrize("encoding", ["cp1252", "euc_jp"])
def test_a_lesson_that_could_be_misread_is_refused(tmp_path, encoding):
    samples = [data for data, text in saved(lesson, encoding, 80) if not text.isascii()]
    assert len(samples) > 40
    for data in samples:
        (tmp_path / "lesson.toml").write_bytes(data)
        with pytest.raises(cardlib.LessonError, match="Save As, with the encoding UTF-8"):
            open_lesson(tmp_path / "lesson.toml")


@pytest.mark.parametrize("encoding", READ)
def test_a_record_is_read_as_it_was_written(encoding):
    for data, text in saved(record, encoding, 30):
        assert decode(data) == text


def test_a_record_in_euc_is_refused():
    samples = [data for data, text in saved(record, "euc_jp", 30) if not text.isascii()]
    assert len(samples) > 10
    for data in samples:
        with pytest.raises(cardlib.RecordError):
            cardlib.load(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_suit_marks_are_never_taken_for_anything_else(encoding):
    rng = Random(1)
    for _ in range(300):
        cards = [rng.choice("♣♥♠♦") + rng.choice(["", "A", "9", "10 "]) for _ in range(rng.randint(1, 30))]
        text = rng.choice(["", "# ", 'solution = "']) + "".join(cards)
        assert decode(text.encode(encoding)) == text


def test_our_lessons_and_records_given_as_text_need_no_library():
    code = """
import sys, cardlib
from cardlib.lessons.reader import built_in
built_in(cardlib.GAMES["war"]), cardlib.load(cardlib.new("war").record())
sys.exit("charset_normalizer" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
