"""What the page round the screens is told of a choice of rules, since it decides no rule itself."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Mapping

from cardlib.core.errors import LessonError
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.lessons.fitting import lesson_for
from cardlib.screens.frames.parts import Choice, Outline, Readings, Shown
from cardlib.screens.wording import chapter_title, table_phrases, ui
from cardlib.text.words import LANGUAGES, Text, Words


def line(ours: Ours, brief: bool = False) -> Words:
    """Names the rules in force."""
    return Words("ours.ours", line=ours.brief if brief else ours.summary) if ours else ours.summary


def warned(ours: Ours, brief: bool = False) -> Words:
    """The same, with how they spoil the game if they do."""
    words = line(ours, brief)
    for spoiler in ours.spoilers:
        words = ui("ours.spoils", rule=words, warning=spoiler.text)
    return words


def _read(voice: Voice, what: Words | Text) -> Readings:
    return [[span.text, span.reading] for span in voice.spans(what)]


def shown(ours: Ours, lang: str) -> Shown:
    voice = Voice(lang, ours.info.phrases, table_phrases(), renames=ours.info.under(ours.settled).renames)
    return {
        "rules": [rule.name for rule in ours.rules],
        "line": _read(voice, warned(ours)),
        "chapters": _outline(ours, voice) if ours.of_a_deal else None,
    }


def _outline(ours: Ours, voice: Voice) -> list[Outline] | None:
    try:
        lesson = lesson_for(ours)
    except LessonError:  # an added game can be played though its lesson is at fault, which its steps report
        return None
    return [
        {"title": _read(voice, chapter_title(ours.info, n, chapter.title)), "steps": [step.id for step in steps]}
        for n, (chapter, steps) in enumerate(lesson.chapters, 1)
    ] or [{"title": [], "steps": lesson.ids}]


def _stamp(ours: Ours) -> str:
    files = [(ours.info.folder / name).read_bytes() for name in ("text.toml", "lesson.toml") if ours]
    return f"{crc32(b''.join([*files, repr(ours.changes).encode()])):08x}"


def is_stale(ours: Ours, stored: Mapping[str, object]) -> bool:
    """Whether the browser has a choice for this game, and needs its words afresh. Fitting a whole lesson takes time."""
    entry = stored.get(ours.info.id)
    return isinstance(entry, dict) and entry.get("stamp") != _stamp(ours)


def choice(ours: Ours, made: bool) -> Choice:
    """The usual game needs no words, since every page is built for it."""
    return {
        "game": ours.info.id,
        "options": ours.options,
        "shown": {lang: shown(ours, lang) for lang in LANGUAGES if ours},
        "stamp": _stamp(ours),
        "made": made,
    }
