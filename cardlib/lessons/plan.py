"""A game's lesson plan as data, read from its plan.toml. The format is described in docs/develop/paper.md."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import Any, NamedTuple

from cardlib.authoring.definition import text_file
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.options import LENGTH
from cardlib.core.ours import Ours
from cardlib.lessons.fitting import lesson_for, own_steps
from cardlib.lessons.model import Step
from cardlib.lessons.practice import askable
from cardlib.lessons.practice.mastery import to_learn
from cardlib.lessons.stages import Stage, of_phase, with_vote
from cardlib.lessons.vote import Vote
from cardlib.text.words import Phrases, Text, flatten

PUPILS = 30


class Phase(NamedTuple):
    part: str  #: open, main or close
    minutes: int
    steps: Mapping[int, Step]  #: by their numbers in the lesson
    does: Text
    notes: Text
    stages: tuple[Stage, ...]


class Stumble(NamedTuple):
    rule: Rule
    slip: Text
    help: Text


@dataclass(frozen=True)
class Plan:
    pupils: Text
    goals: tuple[Text, ...]
    tables: Mapping[int, int]  #: how many there are of each size
    cards: Text
    phases: tuple[Phase, ...]
    stages: tuple[Stage, ...]  #: those of all the phases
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
    lesson, vote = lesson_for(Ours(info)), fields["vote"]
    asked = _rule(info, vote["rule"])

    def phase(its: Mapping[str, Any]) -> Phase:
        steps = {lesson.ids.index(step.id) + 1: step for step in map(lesson.find, its.get("steps", ()))}
        stages = of_phase(its, steps, asked.id)
        return Phase(its.get("part", "main"), its["minutes"], steps, its["does"], its["notes"], stages)

    phases = tuple(map(phase, fields["phases"]))
    stages = tuple(stage for each in phases for stage in each.stages)
    used = {number for each in phases for number in each.steps}
    return Plan(
        pupils=fields["pupils"],
        goals=tuple(fields["goals"]),
        tables=dict(fields["tables"]),
        cards=fields["cards"],
        phases=phases,
        stages=with_vote(stages, asked.id) if asked.id in askable(info) else stages,
        later=tuple(number for number in range(1, len(lesson.steps) + 1) if number not in used),
        shorten=fields["shorten"],
        vote=Vote(asked, vote["ask"], vote["answer"], vote.get("table"), vote.get("own")),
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


@lru_cache(maxsize=8)
def plan_under(ours: Ours) -> Plan:
    """With the steps and the questions that hold under these rules. Its prose is still that of the usual game."""
    plan, ours = plan_of(ours.info), ours.of_a_deal
    if not ours:
        return plan
    numbered, counting = dict(enumerate(lesson_for(ours).steps, 1)), [ours.info.rules[it] for it in to_learn(ours)]
    own = {number: step for number, step in numbered.items() if step.id in own_steps(ours)}
    brought = [rule for rule in counting if not rule.in_force(Ours(ours.info).settled)]
    asked = plan.vote.rule if plan.vote.rule in counting else next(iter(brought or counting), plan.vote.rule)

    def left(steps: Mapping[int, Step]) -> dict[int, Step]:
        ids = {step.id for step in steps.values()}
        return {number: step for number, step in numbered.items() if ids & {step.id, step.instead}}

    def fitted(stages: tuple[Stage, ...]) -> tuple[Stage, ...]:
        """One that has lost all its steps takes ours, or failing that is dropped."""
        changed = (
            stage._replace(
                steps=(left(stage.steps) or own) if stage.steps else {},
                rule=stage.rule and asked.id,
                options={name: value for name, value in stage.options.items() if name == LENGTH},
            )
            for stage in stages
        )
        return tuple(it for it in changed if (it.steps or it.kind != "learn") and (counting or it.kind != "vote"))

    phases = tuple(its._replace(stages=fitted(its.stages)) for its in plan.phases)
    phases = tuple(it._replace(steps={n: step for its in it.stages for n, step in its.steps.items()}) for it in phases)
    room, kept = len(plan.worksheet), [rule for rule in plan.worksheet if rule in counting and rule not in brought]
    ours_asked = brought[: max(room // 2, room - len(kept))]
    return replace(
        plan,
        phases=phases,
        stages=fitted(plan.stages),
        later=tuple(number for number in numbered if not any(number in its.steps for its in phases)),
        vote=plan.vote._replace(rule=asked, table=None, own=None),
        stumbles=tuple(its for its in plan.stumbles if its.rule in ours.rules),
        worksheet=tuple(islice(cycle([*kept[: room - len(ours_asked)], *ours_asked] or counting), room)),
        reminder=None,
    )
