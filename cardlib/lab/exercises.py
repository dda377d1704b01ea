"""Checking a student's answer to an exercise, and saying how it went."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardlib.authoring.definition import definition, lab_file
from cardlib.authoring.marking import Raised, Unanswered, WrongAnswer
from cardlib.bots.guest import in_one_line
from cardlib.core.errors import SetupError, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.core.options import counted
from cardlib.core.voice import Voice
from cardlib.text.words import flatten, read_toml

MARKS = {"right": "✓", "wrong": "✗", "unanswered": "…"}


class Mark(NamedTuple):
    state: Literal["right", "wrong", "unanswered"]
    slip: str  #: which feedback a wrong answer got
    text: str

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        return f"{MARKS[self.state]} {self.text}"


class Exercises:
    """Get it from :func:`cardlib.exercises`."""

    def __init__(self, info: GameInfo, lang: str, lab: str | None = None) -> None:
        activities = definition(info).activities()
        if lab not in (None, *activities.more_labs):
            raise SetupError("exercise.lab", game=info.id, given=quote(lab), advice=suggest(lab, activities.more_labs))
        self._game, self._markers = info.id, activities.exercises if lab is None else activities.more_labs[lab]
        if not self._markers:
            raise SetupError("exercise.none", game=info.id)
        books = lab_file(info, lab), read_toml(Path(__file__).with_name("exercises.toml"))
        self._voice = Voice(lang, *(dict(flatten(book["feedback"], "feedback.")) for book in books))

    def __call__(self, number: int, answer: Any = ...) -> Mark:
        """Mark the answer to an exercise, counted from 1. No answer, however wrong, makes this raise."""
        at, word = counted("number", number, len(self._markers)), self._voice.word
        try:
            if answer is ...:
                raise Unanswered
            self._markers[at - 1](answer)
        except Unanswered:
            return Mark("unanswered", "", word("feedback.unanswered"))
        except Raised as raised:
            assert raised.__cause__
            return Mark("wrong", "raised", word("feedback.raised", cause=in_one_line(raised.__cause__)))
        except WrongAnswer as slip:
            lines = [word(f"feedback.{slip.key}", **slip.data), *([self._voice.plain(slip.case)] if slip.case else [])]
            return Mark("wrong", slip.key, "\n".join(lines))
        return Mark("right", "", word("feedback.right"))

    def __repr__(self) -> str:
        return f"<{len(self._markers)} exercises on {self._game} ({self._voice.lang})>"
