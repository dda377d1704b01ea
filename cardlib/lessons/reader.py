"""Reading a lesson.toml."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from cardlib.core.errors import CardlibError, LessonError, fold, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.core.reading import read_cards, read_move
from cardlib.lessons.model import TASKS, Answer, Goal, Lesson, Mistake, Pattern, Reply, Step
from cardlib.text.files import decode
from cardlib.text.words import LANGUAGES, Text

VERSION = 1
MAX_SIZE = 1_000_000

_EXAMPLES = {str: '"text"', int: "3", bool: "true", list: "[…]", dict: "{ … }"}
_REQUIRED = object()


@contextmanager
def in_step(step: str) -> Iterator[None]:
    """Name the step in any error."""
    try:
        yield
    except CardlibError as error:
        raise LessonError("lesson.in-step", step=step, cause=error.words) from error


class _Table:
    """A TOML table whose fields are checked as they are taken."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        self._taken: list[str] = []

    def take(self, name: str, kind: type, default: Any = _REQUIRED) -> Any:
        self._taken.append(name)
        if name not in self._fields:
            if default is _REQUIRED:
                raise LessonError("lesson.missing", field=name)
            return default
        return _expect(name, self._fields[name], kind)

    def each(self, name: str, kind: type) -> list[Any]:
        return [_expect(name, item, kind) for item in self.take(name, list, [])]

    def text(self, name: str) -> Text:
        return _text(name, self.take(name, dict))

    def finish(self) -> None:
        for name in self._fields:
            _known("field", name, self._taken)


def _expect(name: str, value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise LessonError("lesson.malformed", field=name, example=_EXAMPLES[kind])
    return value


def _known(field: str, given: str, known: Iterable[str]) -> str:
    if given not in known:
        raise LessonError("lesson.unknown", field=field, given=quote(given), advice=suggest(given, known))
    return given


def _text(name: str, table: dict[str, Any]) -> Text:
    for lang in LANGUAGES:
        if not isinstance(table.get(lang), str) or not table[lang].strip():
            raise LessonError("lesson.missing", field=f"{name}.{lang}")
    return {lang: table[lang] for lang in LANGUAGES}


def _reply(info: GameInfo, name: str, text: str) -> Reply:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*:(.+)", fold(text))
    if not found:
        raise LessonError("lesson.malformed", field=name, example='"1:H10"')
    return Reply(int(found[1]), tuple(read_move(choice, info.verbs) for choice in found[2].split("/")))


def _pattern(info: GameInfo, fields: dict[str, Any]) -> Pattern:
    event = _Table(fields).take("event", str)
    rules = _rule_names(info)
    _known("event", event, [*rules, *(key for key in info.phrases if key.partition(".")[0] in rules)])
    return Pattern(event, {name: value for name, value in fields.items() if name not in ("event", "value")})


def _rule_names(info: GameInfo) -> list[str]:
    return [rule.partition(".")[2] for rule in info.rules]


def _answer(info: GameInfo, task: str, table: _Table, name: str) -> Answer:
    if task == "count":
        return int(table.take(name, int))
    if task == "call":
        return (read_move(table.take(name, str), info.verbs),)
    if task == "play":
        return tuple(read_move(_expect(name, move, str), info.verbs) for move in table.take(name, list))
    return () if task == "watch" else tuple(read_cards(table.take(name, str)))


def _goal(info: GameInfo, fields: dict[str, Any]) -> Goal:
    table = _Table(fields)
    must, never = (tuple(_pattern(info, each) for each in table.each(name, dict)) for name in ("must", "never"))
    goal = Goal(must, never, table.take("whole_deal", bool, False))
    table.finish()
    return goal


def _step(info: GameInfo, table: _Table, step_id: str, options: dict[str, Any]) -> Step:
    task = _known("task", table.take("task", str), TASKS)
    count = table.take("count", dict) if task == "count" else None
    step = Step(
        id=step_id,
        rules=tuple(f"{info.id}.{_known('rule', name, _rule_names(info))}" for name in table.each("rules", str)),
        title=table.text("title"),
        text=table.text("text"),
        task=task,
        ask=table.text("ask"),
        done=table.text("done"),
        players=table.take("players", int, info.default_players),
        options=options | table.take("options", dict, {}),
        position=table.take("position", dict, None),
        seed=table.take("seed", int, 1),
        seat=table.take("seat", int, 0),
        open_hands=table.take("open_hands", bool, False),
        study=table.take("study", bool, False),
        hide=tuple(_known("hide", part, ("notes", "badges", "meters", "strips")) for part in table.each("hide", str)),
        opening=tuple(_reply(info, "opening", text) for text in table.each("opening", str)),
        replies=tuple(_reply(info, "replies", text) for text in table.each("replies", str)),
        goal=_goal(info, table.take("goal", dict)) if task == "play" else Goal(),
        count=(_pattern(info, count), _Table(count).take("value", str)) if count is not None else None,
        solution=_answer(info, task, table, "solution"),
        mistakes=tuple(
            Mistake(_answer(info, task, _Table(fields), "answer"), _text("mistakes", fields))
            for fields in table.each("mistakes", dict)
        ),
        hints=tuple(_text("hints", fields) for fields in table.each("hints", dict)),
        guide=tuple(_text("guide", fields) for fields in table.each("guide", dict)),
    )
    table.finish()
    return step


def read_step(info: GameInfo, fields: dict[str, Any], options: Mapping[str, Any]) -> Step:
    """One step from its fields, whose id the caller has checked."""
    table = _Table(fields)
    return _step(info, table, table.take("id", str), dict(options))


def read_lesson(info: GameInfo, path: Path) -> Lesson:
    """Read a lesson and check its form. :func:`cardlib.lessons.checker.check` finds whether it works."""
    try:
        if path.stat().st_size > MAX_SIZE:
            raise LessonError("lesson.too-large", file=path.name, limit=MAX_SIZE // 1_000_000)
        top = _Table(tomllib.loads(decode(path.read_bytes())))
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise LessonError("lesson.file", file=path.name, cause=str(error)) from None
    if (version := top.take("version", int)) > VERSION:
        raise LessonError("lesson.newer", version=version)
    options = top.take("options", dict, {})
    steps: dict[str, Step] = {}
    for count, fields in enumerate(top.each("steps", dict), 1):
        with in_step(str(fields.get("id", count))[:40]):
            table = _Table(fields)
            step_id = table.take("id", str)
            if not re.fullmatch("[a-z0-9][a-z0-9-]{0,39}", step_id):
                raise LessonError("lesson.malformed", field="id", example='"follow-suit"')
            if step_id in steps:
                raise LessonError("lesson.repeated")
            steps[step_id] = _step(info, table, step_id, options)
    top.finish()
    if not steps:
        raise LessonError("lesson.missing", field="steps")
    return Lesson(info, tuple(steps.values()))


@cache
def built_in(info: GameInfo) -> Lesson:
    return read_lesson(info, info.folder / "lesson.toml")
