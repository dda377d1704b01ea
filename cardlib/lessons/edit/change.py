"""From a step and a teacher's keywords to a new step, read as a lesson file is and proved by playing it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardlib.core.cards import Hand
from cardlib.core.errors import LessonError
from cardlib.core.events import seen_by
from cardlib.core.info import GameInfo
from cardlib.lessons.checker import MAX_SECONDS, disproofs, set_up_faults, told
from cardlib.lessons.edit.cards import hand_field, lay_out, piles, with_trick
from cardlib.lessons.edit.solver import Unsolvable, solve
from cardlib.lessons.edit.words import stand_ins
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import Section, check_field, plain
from cardlib.lessons.model import Step
from cardlib.lessons.reader import read_step
from cardlib.text.words import Words

PROSE = ("title", "text", "more")
_CARDS = ("players", "options", "position", "seed", "seat", "opening", "replies", "task", "count")
_SHOWN = ("rules", "open_hands", "study", "hide", "omit")
KEYWORDS = ("hand", "trick", *PROSE, "ask", "done", "hints", "guide", "mistakes", "goal", "solution", *_CARDS, *_SHOWN)

MAX_MOVES = 6  #: in a solution that is looked for when the goal is new
_UNSOLVED = {"play": [], "winner": [], "playable": [], "call": "pass", "count": 0}


class Changed(NamedTuple):
    step: Step
    replaced: tuple[str, ...]  #: the fields whose words were written for other cards, and have given way


def change(info: GameInfo, old: Step, keywords: Mapping[str, Any], prose: bool = True) -> Changed:
    """Raises LessonFaults. Without `prose`, the title and text are not the step's to show, and cannot be given."""
    section = Section(LessonFaults(old.id))
    given = {name: _as_in_a_file(value) for name, value in keywords.items()}
    for name in given:
        with section.noting(name):
            check_field(name, KEYWORDS)
            if name in PROSE and not prose:
                raise LessonError("lesson.prose", field=name)
    _stop_at_faults(section)
    hand, trick = given.pop("hand", None), given.pop("trick", None)
    section.fields = _merged(old, given)
    step = read_step(info, section, {})
    _stop_at_faults(section)
    step = replace(step, id=old.id)
    given = {name: value for name, value in given.items() if value is not None}
    with section.noting(""):
        if trick is not None:
            step = replace(step, opening=with_trick(info, step, trick))
        if hand is not None or (step.position and (step.position, step.opening) != (old.position, old.opening)):
            step = lay_out(info, old, step, hand)
    _stop_at_faults(section)
    moved = step.goal[:3] != old.goal[:3] or any(getattr(step, name) != getattr(old, name) for name in _CARDS)
    if moved and "solution" not in given:
        step = _solved(info, section, old, step)
    if moved or step.solution != old.solution:
        return _reworded(info, section, old, step, given)
    return Changed(_proved(info, section, step, given), ())


def _as_in_a_file(value: Any, depth: int = 5) -> Any:
    """Python has more kinds of text and list than TOML has."""
    if isinstance(value, Hand):
        return " ".join(value)
    if isinstance(value, list | tuple) and depth:
        return [_as_in_a_file(each, depth - 1) for each in value]
    if isinstance(value, Mapping) and depth:
        return {str(key): _as_in_a_file(each, depth - 1) for key, each in value.items()}
    return str(value) if isinstance(value, str) else value


def _merged(old: Step, given: Mapping[str, Any]) -> dict[str, Any]:
    """A table is changed field by field, and None takes a field out."""
    fields = {**old.written, "options": dict(old.options)}
    task = plain(given.get("task", old.task))
    gone = ["goal", "count", "solution", "mistakes"] if task != old.task else []
    if isinstance(goal := given.get("goal"), dict) and goal.keys() & {"must", "never"}:
        gone.append("goal")
    fields = {name: value for name, value in fields.items() if name not in gone}
    for name, value in given.items():
        if name in ("position", "options", "goal") and isinstance(value, dict):
            value = {key: each for key, each in (fields.get(name, {}) | value).items() if each is not None}
        fields[name] = value
    fields = {name: value for name, value in fields.items() if value is not None}
    if isinstance(task, str) and task in _UNSOLVED:
        fields.setdefault("solution", old.written.get("solution") if task == old.task else _UNSOLVED[task])
    return fields


def _stop_at_faults(section: Section) -> None:
    if section.report.faults:
        raise section.report


def _solved(info: GameInfo, section: Section, old: Step, step: Step) -> Step:
    for field, cause in set_up_faults(info, step):
        section.fault(field, cause)
    _stop_at_faults(section)
    try:
        with section.noting("solution"):
            step = replace(step, solution=solve(info, step, _lengths(old, step)))
    except Unsolvable as failure:
        section.fault("goal", _why_unsolvable(info, step, failure))
    _stop_at_faults(section)
    return step


def _lengths(old: Step, step: Step) -> range:
    """A step keeps its number of moves, unless its goal is new, or it was to play the whole hand and that has grown."""
    if old.task != "play" or old.goal[:3] != step.goal[:3]:
        return range(1, MAX_MOVES + 1)
    was, now = (len(piles(each.position).get((hand_field(each) or "", each.seat), ())) for each in (old, step))
    whole = step.goal.must and sum(len(each.cards) for each in old.moves) >= was > 0
    return range(len(old.moves), len(old.moves) + 1 + (max(now - was, 0) if whole else 0))


def _why_unsolvable(info: GameInfo, step: Step, failure: Unsolvable) -> Words:
    attempt = next((each for each in failure.tried if each.made), None)
    if not attempt:
        return Words("edit.no-turn")
    spoiler = next(filter(None, (pattern.last_in(attempt.events) for pattern in step.goal.never)), None)
    missing = next((pattern for pattern in step.goal.must if not pattern.last_in(attempt.events)), None)
    events = [spoiler] if spoiler else seen_by(step.seat, attempt.events)[:2]
    what = [told(info, words) for words in (*events, step.goal.needs) if words]
    wanted = ", ".join([missing.event, *(f"{k}={v}" for k, v in missing.values.items())]) if missing else ""
    return Words(
        "edit.always" if spoiler else "edit.never",
        goal=wanted,
        moves=" → ".join(attempt.made),
        what={lang: " ".join(each[lang] for each in what) for lang in ("ja", "en")},
    )


def _reworded(info: GameInfo, section: Section, old: Step, step: Step, given: Mapping[str, Any]) -> Changed:
    if "mistakes" not in given:
        step = replace(step, mistakes=())
    _proved(info, section, step, given)
    words = {name: value for name, value in stand_ins(info, old, step).items() if name not in given}
    if "ask" in given:
        words.pop("aim", None)
    if "needs" not in given.get("goal", ()):
        words["goal"] = step.goal._replace(needs=None)
    replaced = (name for name, value in words.items() if getattr(old, name) and getattr(old, name) != value)
    return Changed(replace(step, **words), tuple("goal.needs" if name == "goal" else name for name in replaced))


def _proved(info: GameInfo, section: Section, step: Step, given: Mapping[str, Any]) -> Step:
    """The author's replies need not all be played: the book bot stands in for one that no longer fits."""
    deadline = time.monotonic() + MAX_SECONDS
    for field, cause in disproofs(info, step, deadline):
        if field != "replies" or field in given or step.task == "watch":
            section.fault(field, cause)
            if field == "solution" and field in given:
                section.fault(field, Words("edit.leave-out"))
    if time.monotonic() > deadline:
        section.fault("", Words("fault.slow", seconds=MAX_SECONDS))
    _stop_at_faults(section)
    return step
