"""A game's lesson plan as data, read from its plan.toml. The format is described in docs/develop/paper.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from cardlib.authoring.definition import text_file
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.lessons.model import Step
from cardlib.lessons.reader import built_in
from cardlib.text.words import Phrases, Text, flatten

MINUTES, PUPILS = 45, 30


class Phase(NamedTuple):
    part: str  #: open, main or close
    minutes: int
    steps: Mapping[int, Step]  #: by their numbers in the lesson
    does: Text
    notes: Text


class Stumble(NamedTuple):
    rule: Rule
    slip: Text
    help: Text


class Vote(NamedTuple):
    rule: Rule
    ask: Text
    answer: Text


@dataclass(frozen=True)
class Plan:
    pupils: Text
    goals: tuple[Text, ...]
    tables: Mapping[int, int]  #: how many there are of each size
    cards: Text
    phases: tuple[Phase, ...]
    later: tuple[int, ...]  #: the numbers of the steps that are in no phase
    shorten: Text
    vote: Vote
    stumbles: tuple[Stumble, ...]
    assess: tuple[Text, ...]
    worksheet: tuple[Rule, ...]  #: one for each question
    reminder: Text | None  #: printed above the questions
    reworded: Phrases  #: in place of practice phrases that would mislead on paper

    @property
    def taught(self) -> set[str]:
        """The ids of the rules that the period's steps teach."""
        return {rule for phase in self.phases for step in phase.steps.values() for rule in step.rules}


def _rule(info: GameInfo, name: str) -> Rule:
    if rule := info.rules.get(f"{info.id}.{name}"):
        return rule
    names = [rule.name for rule in info.rules.values()]
    raise LessonError("lesson.unknown", field="rule", given=quote(name), advice=suggest(name, names))


def read_plan(info: GameInfo, fields: Mapping[str, Any]) -> Plan:
    lesson = built_in(info)

    def phase(its: Mapping[str, Any]) -> Phase:
        steps = {lesson.ids.index(step.id) + 1: step for step in map(lesson.find, its.get("steps", ()))}
        return Phase(its.get("part", "main"), its["minutes"], steps, its["does"], its["notes"])

    phases, vote = tuple(map(phase, fields["phases"])), fields["vote"]
    used = {number for each in phases for number in each.steps}
    return Plan(
        pupils=fields["pupils"],
        goals=tuple(fields["goals"]),
        tables=dict(fields["tables"]),
        cards=fields["cards"],
        phases=phases,
        later=tuple(number for number in range(1, len(lesson.steps) + 1) if number not in used),
        shorten=fields["shorten"],
        vote=Vote(_rule(info, vote["rule"]), vote["ask"], vote["answer"]),
        stumbles=tuple(Stumble(_rule(info, its["rule"]), its["slip"], its["help"]) for its in fields["stumbles"]),
        assess=tuple(fields["assess"]),
        worksheet=tuple(_rule(info, name) for name in fields["worksheet"]),
        reminder=fields.get("reminder"),
        reworded=dict(flatten(fields.get("reworded", {}), "practice.")),
    )


@cache
def plan_of(info: GameInfo) -> Plan:
    if not (fields := text_file(info, "plan")):
        raise LessonError("paper.no-plan", game=info.id)
    return read_plan(info, fields)
