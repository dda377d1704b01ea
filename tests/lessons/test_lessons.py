"""Our own lessons, of which more is asked than the reader asks. tests/games/test_texts.py plays them."""

import pytest

import cardlib
from cardlib.lessons.model import Pattern
from cardlib.lessons.reader import built_in
from cardlib.text.words import LANGUAGES, read_toml
from tests.support import DATA
from tests.support.texts import texts_in


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_every_step_has_an_id_and_all_its_texts_in_both_languages(name):
    for step in read_toml(cardlib.GAMES[name].folder / "lesson.toml")["steps"]:
        texts = [step[field] for field in ("title", "text", "ask", "done")]
        texts += [text for field in ("hints", "guide", "mistakes") for text in step.get(field, [])]
        texts += [text for part in ("chapter", "goal") for _, text in texts_in(step.get(part))]
        assert step["id"]
        assert all(text[lang].strip() for text in texts for lang in LANGUAGES), step["id"]


@pytest.fixture
def read_as_ours(tmp_path, monkeypatch):
    def read(old, new):
        text = (DATA / "lesson-v1.toml").read_text(encoding="utf-8")
        assert old in text
        (tmp_path / "lesson.toml").write_text(text.replace(old, new), encoding="utf-8")
        monkeypatch.setitem(vars(info := cardlib.GAMES["hearts"]), "folder", tmp_path)
        return built_in.__wrapped__(info)  # past the cache

    return read


@pytest.mark.parametrize("task", ['task = "pley"', "task = play"])
def test_a_fault_has_its_step_and_line(read_as_ours, task):
    with pytest.raises(cardlib.LessonError, match=r"hearts/lesson.toml has 1 fault.*\n- Step 1 \(duck\), line \d+: "):
        read_as_ours('task = "play"', task)


def test_a_page_does_not_wait_for_a_proof(read_as_ours):
    assert read_as_ours('solution = ["C6"]', 'solution = ["CK"]').steps[0].moves == ("CK",)


def test_a_pattern_names_an_event_by_its_key_or_its_rule():
    game = cardlib.new("hearts", position={"hands": ["C6 CK", "C9 S4", "HJ S7", "H4 SQ"]})
    *_, events = (game.play(seat, card) for seat, card in ((1, "C9"), (2, "HJ"), (3, "H4"), (0, "CK")))
    names = ("hearts-cost.taken", "hearts-cost", "hearts", "hearts.hearts-cost", "taken")
    assert [name for name in names if Pattern(name, {"seat": 0}).last_in(events)] == list(names[:2])
