"""A teacher's own lesson: read leniently, proved, and with all its faults reported at once."""

from __future__ import annotations

import hashlib
import os
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardlib.core.errors import fold, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.games import GAMES
from cardlib.lessons import loose
from cardlib.lessons.faults import Faults, refusal
from cardlib.lessons.model import TASKS, Lesson, Step
from cardlib.lessons.proof import disproofs
from cardlib.lessons.reader import MAX_SIZE, VERSION, read_step
from cardlib.lessons.source import Section, locate, read_text, sections
from cardlib.text.words import LANGUAGES, Text, Words

MAX_TEXT = 5000  #: characters in one text
MAX_ITEMS = 500  #: in one list
MAX_SECONDS = 30  #: to prove the whole lesson

_TOP = ("version", "game", "title", "options")
_ANY_TEXT = dict.fromkeys(LANGUAGES, "?")
_ANY_ANSWER: dict[str, dict[str, Any]] = {
    "play": {"goal": {}, "solution": []},
    "winner": {"solution": ""},
    "playable": {"solution": ""},
    "count": {"count": None, "solution": 0},
    "call": {"solution": "SA"},
    "watch": {},
}


@dataclass(frozen=True)
class OwnLesson(Lesson):
    name: str  #: of its file, without the ending
    title: Text = field(hash=False)
    languages: tuple[str, ...]  #: those that it is written in; every text has both, one standing in for the other
    source: str = field(repr=False)

    @property
    def key(self) -> str:
        """Safe in a file name or an address. It stays the same while the game, the file's name and the title do."""
        identity = ascii((self.name, *(self.title[lang] for lang in LANGUAGES)))
        return f"own-{self.info.id}-{hashlib.sha256(identity.encode()).hexdigest()[:10]}"


def open_lesson(file: str | os.PathLike[str], game: str | None = None, *, source: str | None = None) -> OwnLesson:
    """Read a lesson file and prove it by playing it. Raises LessonFaults, a LessonError that lists every fault.

    `game` is needed only if the file names none. With `source`, that is the file's text, and no file is read.
    """
    path = Path(file)
    if source is None:
        source = read_text(path := locate(path))
    elif len(source) > MAX_SIZE:
        raise refusal(path.name, "error.lesson.too-large", file=path.name, limit=MAX_SIZE // 1_000_000)
    faults = Faults(path.name)
    top, *rest = sections(source, faults)
    info = _read_top(top, game, faults)
    if not rest:
        faults.add("", 0, Words("error.lesson.missing", field="[[steps]]"))
    if info is None:
        raise faults.error()
    steps = tuple(_steps(info, top, rest, faults))
    if faults:
        raise faults.error()
    name = re.sub(r"(?i)(?<=.)(\.toml)?(\.txt)?$", "", path.name, count=1)
    title = loose.text(top.fields.get("title", name))
    return OwnLesson(info, steps, name, {lang: title[lang] for lang in LANGUAGES}, _languages(steps), source)


def find_game(given: str) -> GameInfo:
    """A game by its id or by its name in either language."""
    if (name := loose.name(given)) in GAMES:
        return GAMES[name]
    wanted = fold(given).strip()
    named = [info for info in GAMES.values() if wanted in map(fold, map(info.title, LANGUAGES))]
    named = named or [
        info for info in GAMES.values() if wanted in map(fold, (*info.aliases, info.id.replace("_", "-")))
    ]
    return named[0] if len(named) == 1 else GAMES[given]


def _languages(steps: tuple[Step, ...]) -> tuple[str, ...]:
    texts = [text for step in steps for text in (step.title, step.text, step.ask, step.done)]
    if any(text["ja"] != text["en"] for text in texts):
        return LANGUAGES
    return ("ja",) if any(re.search("[ぁ-ヶ一-鿿ｦ-ﾟ]", text["ja"]) for text in texts) else ("en",)


def _read_top(top: Section, game: str | None, faults: Faults) -> GameInfo | None:
    fields = top.fields

    def malformed(name: str, example: str) -> None:
        faults.add("", top.line_of(name), Words("error.lesson.malformed", field=name, example=example))
        top.unread.add(name)

    if type(version := loose.number(fields.get("version", VERSION))) is not int:
        malformed("version", str(VERSION))
    elif version > VERSION:
        raise refusal(faults.file, "error.lesson.newer", version=quote(min(version, 10**9)))
    for name in fields:
        if name not in _TOP:
            faults.add("", top.line_of(name), _unknown(name, _TOP))
    title = loose.text(fields.get("title", "?"))
    if not isinstance(title, dict) or not all(isinstance(title.get(lang), str) and title[lang] for lang in LANGUAGES):
        malformed("title", '"text"')
    elif excess := _excess("title", title):
        faults.add("", top.line_of("title"), excess)
    if not isinstance(fields.get("options", {}), dict):
        malformed("options", "{ deals = 1 }")
    if not isinstance(fields.get("game", ""), str):
        malformed("game", f'"{next(iter(GAMES))}"')
    if "game" in top.unread:
        return None
    with faults.noting("", top.line_of("game")):
        named = [find_game(given) for given in (fields.get("game"), game) if given is not None]
        if len(set(named)) == 1:
            return named[0]
        cause = Words("fault.two-games" if named else "fault.no-game", games=[info.id for info in named] or list(GAMES))
        faults.add("", top.line_of("game"), cause)
    return None


def _unknown(name: str, known: tuple[str, ...]) -> Words:
    return Words("fault.field", given=quote(name), advice=suggest(name, known))


def _misspelt_languages(name: str, value: Any) -> Iterator[str]:
    """``jp`` beside ``en`` would otherwise pass for a text in English alone."""
    if name in (*loose.TEXTS, *loose.TEXT_LISTS):
        for text in value if isinstance(value, list) else [value]:
            if isinstance(text, dict) and not all(lang in text for lang in LANGUAGES):
                yield from (key for key in text if key not in (*LANGUAGES, "answer"))


def _excess(name: str, value: Any) -> Words | None:
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, str) and len(value) > MAX_TEXT:
            return Words("fault.too-long", field=name, most=MAX_TEXT)
        if isinstance(value, list | dict):
            if len(value) > MAX_ITEMS:
                return Words("fault.too-many", field=name, most=MAX_ITEMS)
            pending += value.values() if isinstance(value, dict) else value
        if isinstance(value, int) and value.bit_length() > 512:
            return Words("error.lesson.malformed", field=name, example="3")
    return None


def _steps(info: GameInfo, top: Section, rest: list[Section], faults: Faults) -> Iterator[Step]:
    options = {} if "options" in top.unread else loose.options(top.fields.get("options", {}))
    deadline = time.monotonic() + MAX_SECONDS
    ids: list[object] = []
    for section in rest:
        fields = {"id": f"step-{section.number}"} | loose.step(section.fields)
        if fields["id"] in ids:
            faults.add(section.name, section.line_of("id"), Words("error.lesson.repeated"))
        ids.append(fields["id"])
        step = _step(info, section, fields, options, faults)
        if step is None or "options" in top.unread:
            continue
        try:
            for name, cause in disproofs(info, step, deadline):
                if name == "options" and name not in fields:
                    faults.add("", top.line_of(name), cause)
                else:
                    faults.add(section.name, section.line_of(name), cause)
        except TimeoutError:
            faults.add(section.name, section.line, Words("fault.slow", seconds=MAX_SECONDS))
            return
        yield step


def _step(
    info: GameInfo, section: Section, fields: dict[str, Any], options: Mapping[str, Any], faults: Faults
) -> Step | None:
    """The step, if enough of it can be read to play it.

    The reader stops at its first fault, so each field is first tried alone, in a step that is otherwise sound.
    """
    known_task = fields.get("task") in TASKS
    task = fields["task"] if known_task else "watch"
    sound = {"id": "a", "task": task, **dict.fromkeys(loose.TEXTS, _ANY_TEXT), **_ANY_ANSWER[task]}
    if task == "count":
        sound["count"] = {"event": next(iter(info.rules)).partition(".")[2], "value": "n"}
    bad = set(section.unread)
    for name in sound:
        if name not in fields and name not in bad:
            bad.add(name)
            faults.add(section.name, section.line, Words("error.lesson.missing", field=name))
    for name, value in fields.items():
        if name in bad or (not known_task and name in ("goal", "count", "solution", "mistakes")):
            continue
        before, line = len(faults), section.line_of(name)
        if excess := _excess(name, value):
            faults.add(section.name, line, excess)
        elif name == "id" and not (isinstance(value, str) and re.fullmatch("[a-z0-9][a-z0-9-]{0,39}", value)):
            faults.add(section.name, line, Words("fault.id"))
        else:
            for part in [[item] for item in value] if name in loose.LISTS and isinstance(value, list) else [value]:
                with faults.noting(section.name, line):
                    read_step(info, sound | {name: part}, {})
            for key in _misspelt_languages(name, section.fields.get(name)):
                faults.add(section.name, line, _unknown(key, LANGUAGES))
        if len(faults) > before:
            bad.add(name)
    if bad - {"id", "rules", "hide", *loose.TEXTS, *loose.TEXT_LISTS} or (bad and not known_task):
        return None
    with faults.noting(section.name, section.line):
        return read_step(info, sound | {name: value for name, value in fields.items() if name not in bad}, options)
    return None
