"""What the fields of a lesson file mean, for our lessons and for teachers'."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import cache, partial
from typing import Any

from cardlib.core.errors import LessonError, UnreadableMove, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.core.reading import read_cards, read_move, read_suit
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import Section, check_field, expect, listed, number, one_of, plain, text, with_its_steps
from cardlib.lessons.model import PARTS, TASKS, Answer, Chapter, Goal, Lesson, Mistake, Pattern, Reply, Step
from cardlib.text.words import Words, parse_toml

VERSION = 2

_UNANSWERED = ("watch", "deal")

_WORDS = {"chapter", "title", "text", "more", "ask", "done", "hints", "guide"}
_OF_THE_TABLE = ("notes", "badges", "meters", "strips")
_NOT_PLAYED = {"", "id", "rules", "hide", "omit", "mistakes", *_WORDS}
"""A step can still be proved despite a fault in one of these, or in no field."""


@cache
def built_in(info: GameInfo) -> Lesson:
    """A game's lesson, unproved. Finding the lines is slow, so that is left until there is a fault to place."""
    source = (info.folder / "lesson.toml").read_text(encoding="utf-8")
    with suppress(ValueError):
        return _lesson(info, *with_its_steps(Section(LessonFaults(""), fields=parse_toml(source))))
    from cardlib.lessons.sections import sections

    return _lesson(info, *sections(source, LessonFaults(f"{info.id}/lesson.toml")))


def _lesson(info: GameInfo, top: Section, *rest: Section) -> Lesson:
    steps = read_steps(info, top, *rest)
    if top.report.faults:
        raise top.report
    return Lesson(info, tuple(steps.values()))


def read_steps(info: GameInfo | None, top: Section, *rest: Section) -> dict[Section, Step]:
    """The steps that are sound enough to be played; none without a game. All the faults go to the file's report."""
    if (version := top.take("version", number, VERSION)) > VERSION:
        raise LessonFaults(top.report.file, Words("error.lesson.newer", version=quote(min(version, 10**9))))
    options = top.take("options", _options, {})
    top.refuse_the_rest()
    if not rest:
        top.fault("[[steps]]", Words("error.lesson.missing", field="[[steps]]"))
    if not info:
        return {}
    steps: dict[Section, Step] = {}
    for section in rest:
        step = read_step(info, section, options)
        if "id" not in section.faulty and any(step.id == other.id for other in steps.values()):
            section.fault("id", Words("error.lesson.repeated"))
        steps[section] = step
    ids = [step.id for step in steps.values()]
    for section, step in steps.items():
        if step.instead and step.instead not in ids:
            unknown = {"field": "instead", "given": quote(step.instead), "advice": suggest(step.instead, ids)}
            section.fault("instead", Words("error.lesson.unknown", **unknown))
    if any(step.chapter for step in steps.values()) and "chapter" not in rest[0].fields:
        rest[0].fault("chapter", Words("error.lesson.missing", field="chapter"))
    return {each: step for each, step in steps.items() if each.faulty <= _NOT_PLAYED and "options" not in top.faulty}


def read_step(info: GameInfo, section: Section, options: dict[str, Any]) -> Step:
    take, need, each = section.take, section.need, section.each
    if not (task := need("task", partial(one_of, TASKS))):
        section.asked += ["goal", "count", "solution", "mistakes"]  # which cannot be read without it
    step = Step(
        id=take("id", _id, f"step-{section.number}"),
        rules=each("rules", lambda _, rule: f"{info.id}.{one_of(_rule_names(info), 'rule', rule)}"),
        chapter=take("chapter", _chapter),
        title=need("title", text),
        text=need("text", text),
        more=take("more", text),
        task=task,
        ask=need("ask", text),
        done=need("done", text),
        players=take("players", number, info.default_players),
        options=options | take("options", _options, {}),
        unless=take("unless", partial(_unless, info), {}),
        instead=take("instead", _id, ""),
        spare=take("spare", partial(expect, bool), False),
        position=take("position", partial(expect, dict)),
        seed=take("seed", number, 1),
        seat=take("seat", number, 0),
        open_hands=take("open_hands", partial(expect, bool), False),
        study=take("study", partial(expect, bool), False),
        hide=each("hide", partial(one_of, _OF_THE_TABLE)),
        omit=each("omit", partial(one_of, _OF_THE_TABLE)),
        opening=each("opening", partial(_reply, info)),
        replies=each("replies", partial(_reply, info)),
        goal=need("goal", partial(_goal, info)) if task == "play" else Goal(whole_deal=task == "deal"),
        count=need("count", partial(_count, info)) if task == "count" else None,
        solution=need("solution", partial(_answer, info, task)) if task and task not in _UNANSWERED else (),
        mistakes=each("mistakes", partial(_mistake, info, task)) if task else (),
        hints=each("hints", text),
        guide=each("guide", text),
        written=section.fields,
    )
    section.refuse_the_rest()
    return step


def _id(name: str, value: Any) -> str:
    given = str(value) if type(value) is int else plain(value)
    if not (isinstance(given, str) and re.fullmatch("[a-z0-9][a-z0-9-]{0,39}", given)):
        raise LessonError("lesson.id")
    return given


def _chapter(name: str, value: Any) -> Chapter:
    for part in expect(dict, name, value):
        check_field(part, Chapter._fields)
    title, can = (text(f"{name}.{part}", value.get(part)) for part in ("title", "can"))
    return Chapter(title, can, expect(bool, "optional", value.get("optional", False)))


def _options(name: str, value: Any) -> dict[str, Any]:
    given = expect(dict, name, value).items()
    return {key: unicodedata.normalize("NFKC", item) if isinstance(item, str) else item for key, item in given}


def _unless(info: GameInfo, name: str, value: Any) -> dict[str, tuple[str, ...]]:
    for part in expect(dict, name, value):
        check_field(part, PARTS)
    return {part: tuple(one_of([*info.options], name, it) for it in listed(name, its)) for part, its in value.items()}


def _reply(info: GameInfo, name: str, value: Any) -> Reply:
    narrow = unicodedata.normalize("NFKC", expect(str, name, value))
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})\s*:(.+)", narrow)):
        raise LessonError("lesson.malformed", field=name, example='"1:H10"')
    return Reply(int(found[1]), tuple(read_move(choice, info.verbs) for choice in found[2].split("/")))


def _answer(info: GameInfo, task: str, name: str, value: Any) -> Answer:
    if task in _UNANSWERED:
        return ()
    if task == "count":
        return number(name, value)
    items = [expect(str, name, item) for item in listed(name, value)]
    if task in ("play", "call"):
        return tuple(read_move(move, info.verbs) for move in (items if task == "play" else [" ".join(items)]))
    return tuple(read_cards(" ".join(items)))


def _mistake(info: GameInfo, task: str, name: str, value: Any) -> Mistake:
    answer = value.get("answer") if isinstance(value, dict) else None
    return Mistake(_answer(info, task, "answer", answer), text(name, value))


def _goal(info: GameInfo, name: str, value: Any) -> Goal:
    for part in expect(dict, name, value):
        check_field(part, Goal._fields)
    must, never = (
        tuple(_pattern(info, part, each) for each in listed(part, value.get(part, []))) for part in ("must", "never")
    )
    needs = text("needs", value["needs"]) if "needs" in value else None
    return Goal(must, never, expect(bool, "whole_deal", value.get("whole_deal", False)), needs)


def _count(info: GameInfo, name: str, value: Any) -> tuple[Pattern, str]:
    return _pattern(info, name, value), expect(str, "value", plain(value.get("value")))


def _pattern(info: GameInfo, name: str, value: Any) -> Pattern:
    event = one_of(_event_names(info), "event", expect(dict, name, value).get("event"))
    return Pattern(
        event, {key: _wanted(info, key, item) for key, item in value.items() if key not in ("event", "value")}
    )


def _wanted(info: GameInfo, name: str, value: Any) -> Any:
    """A value that an event must have. An event may hold anything, so what cannot be read stays as it is written."""
    if isinstance(value, list):
        return [_wanted(info, name, each) for each in value]
    with suppress(UnreadableMove, LessonError):
        if name in ("seat", "seats", "n"):
            return number(name, value)
        if name in ("suit", "trump"):
            return read_suit(value)
        return read_move(value, info.verbs)
    return value


def _rule_names(info: GameInfo) -> list[str]:
    return [rule.removeprefix(f"{info.id}.") for rule in info.rules]


@cache
def _event_names(info: GameInfo) -> list[str]:
    return [*_rule_names(info), *(key for key in info.phrases if info.rule_behind(Words(key)))]
