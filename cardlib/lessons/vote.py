"""The position that a lesson plan puts to the vote. The format is described in docs/develop/paper.md."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardlib.authoring.drills import Allowed, say
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.lessons.practice.finder import Lead, follow, leads, rule_id
from cardlib.lessons.practice.question import Choice, Question, Reason
from cardlib.text.words import Text

TABLE = ("position", "play", "then", "players", "seat", "after", "keep", "hide", "story", "move")


class Vote(NamedTuple):
    rule: Rule
    ask: Text
    answer: Text
    table: Mapping[str, Any] | None  #: what it changes in the rule's first drill, to show what `ask` describes
    own: Mapping[str, Any] | None  #: a question about that table which the engine cannot ask


def question(info: GameInfo, vote: Vote) -> Question:
    changes, rule = dict(vote.table or {}), rule_id(info, vote.rule.id)
    for name in changes.keys() - TABLE:
        raise LessonError("lesson.unknown", field="vote.table", given=quote(name), advice=suggest(name, TABLE))
    if "move" in changes:
        changes["ask"] = Allowed(changes.pop("move"))
    drill = replace(leads(info)[rule][0].drill, mix=None, **changes)
    if not (found := follow(info, rule, Lead(drill, ""), 0)):
        raise LessonError("lesson.no-answer")
    if not (own := vote.own):
        return found
    choices = tuple(Choice(name, say("value", value=label)) for name, label in own["choices"].items())
    why = (say("value", value=own["why"]),)
    return replace(
        found,
        kind="which",
        prompt=say("value", value=own["prompt"]),
        choices=choices,
        answer=(own["right"],),
        reasons={name: Reason(vote.rule.name, vote.rule.name, why) for name, _ in choices if name != own["right"]},
        working=why,
    )
