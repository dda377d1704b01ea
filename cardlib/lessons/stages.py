"""A period as the teacher leads it: one stage after another, each with its minutes."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil
from types import MappingProxyType
from typing import Any, NamedTuple

from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.options import Value
from cardlib.core.ours import Ours
from cardlib.lessons.model import Lesson, Step
from cardlib.lessons.practice import askable
from cardlib.text.words import Text

MINUTES = 45
KINDS = ("join", "learn", "vote", "tables", "results", "worksheet", "review")
SHORT = 3
"""The minutes of a stage that no plan has timed, such as a vote."""
LEARNING = 22
"""With no plan, the minutes that chapters may take."""


class Stage(NamedTuple):
    kind: str
    minutes: int
    steps: Mapping[int, Step] = MappingProxyType({})  #: to learn, by their numbers in the lesson
    rule: str = ""  #: the id of the one to vote on
    options: Mapping[str, Value] = MappingProxyType({})  #: for the tables
    does: Text | None = None
    notes: Text | None = None


def of_phase(fields: Mapping[str, Any], steps: Mapping[int, Step], rule: str) -> tuple[Stage, ...]:
    """A phase that lists no stages is one."""
    usual = {"open": "join", "close": "worksheet"}.get(fields.get("part", ""), "learn" if steps else "tables")
    listed = fields.get("stages") or [{"do": usual, "minutes": fields["minutes"]}]
    minutes = [its.get("minutes") for its in listed]
    if not all(type(each) is int and each > 0 for each in minutes) or sum(minutes) != fields["minutes"]:
        raise LessonError("paper.minutes", given=quote(minutes), n=fields["minutes"])
    shares = iter(_shares(steps, [its.get("from") for its in listed if its.get("do") == "learn"]))
    stages = []
    for its in listed:
        if (kind := its.get("do")) not in KINDS:
            raise LessonError("lesson.unknown", field="stage", given=quote(kind), advice=suggest(kind, KINDS))
        share, asked = next(shares) if kind == "learn" else {}, rule if kind == "vote" else ""
        if kind == "learn" and not share:
            raise LessonError("paper.no-steps")
        stages.append(
            Stage(kind, its["minutes"], share, asked, its.get("options", {}), fields["does"], fields["notes"])
        )
    return tuple(stages)


def _shares(steps: Mapping[int, Step], firsts: Sequence[str | None]) -> list[dict[int, Step]]:
    """The steps from each of these up to the next."""
    ids = [step.id for step in steps.values()]
    for first in firsts:
        if first and first not in ids:
            raise LessonError("lesson.unknown", field="from", given=quote(first), advice=suggest(first, ids))
    cuts = [*(ids.index(first) if first else 0 for first in firsts), len(ids)]
    return [dict(list(steps.items())[start:end]) for start, end in pairwise(cuts)]


def with_vote(stages: Sequence[Stage], rule: str) -> tuple[Stage, ...]:
    """Where no stage is the vote, it takes the last minutes of the first that teaches its rule."""
    for at, stage in enumerate(() if any(stage.kind == "vote" for stage in stages) else stages):
        if stage.minutes > SHORT and any(rule in step.rules for step in stage.steps.values()):
            vote = stage._replace(kind="vote", minutes=SHORT, steps={}, rule=rule)
            return (*stages[:at], stage._replace(minutes=stage.minutes - SHORT), vote, *stages[at + 1 :])
    return tuple(stages)


def of_chapters(lesson: Lesson, ours: Ours | None = None) -> tuple[Stage, ...]:
    """For a lesson with no plan: as many of its chapters as fit, a vote on a rule of theirs, and a game."""
    steps = dict(enumerate(lesson.steps, 1))
    learning: list[Stage] = []
    for share in _shares(steps, [step.id for number, step in steps.items() if step.chapter or number == 1]):
        chapter, minutes = share[min(share)].chapter, min(max(ceil(1.5 * len(share)), SHORT), LEARNING)
        if learning and ((chapter and chapter.optional) or minutes + sum(its.minutes for its in learning) > LEARNING):
            break
        learning.append(Stage("learn", minutes, share, does=chapter.title if chapter else None))
    rules = [rule for rule in taught(learning) if rule in askable(ours or lesson.info)]
    before = [Stage("join", SHORT), *learning, *(Stage("vote", SHORT, rule=rule) for rule in rules[-1:])]
    after = [Stage("results", SHORT), Stage("review", SHORT)]
    return (*before, Stage("tables", MINUTES - sum(stage.minutes for stage in (*before, *after))), *after)


def taught(stages: Sequence[Stage]) -> list[str]:
    """The ids of the rules that their steps teach, in order."""
    return list(dict.fromkeys(rule for stage in stages for step in stage.steps.values() for rule in step.rules))


def runs(numbers: Sequence[int]) -> list[str]:
    """
    >>> runs([2, 4, 5, 6])
    ['2', '4–6']
    """
    groups = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in groups]
