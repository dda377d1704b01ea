"""The one measure of "learnt", and which rule to ask next."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random
from typing import Literal

from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.lessons.practice.finder import askable, ours_of
from cardlib.lessons.practice.question import Feedback, Question

Standing = Literal["learnt", "missed", "unasked"]

STANDINGS: dict[int | None, Standing] = {0: "learnt", 1: "learnt", 2: "missed", None: "unasked"}
WEIGHTS = {0: 1, 1: 6, 2: 6, None: 4}

REVISIT = 0.4
"""The share of questions that is set aside for the missed rules, however many others there are."""


@lru_cache(maxsize=64)
def to_learn(game: GameInfo | Ours) -> tuple[str, ...]:
    """The rules that count: those in force that there are questions for, less the minor ones."""
    ours = ours_of(game)
    return tuple(rule.id for rule in ours.rules if not rule.minor and rule.id in askable(ours))


class Mastery:
    """A rule is learnt if the last question on it was answered rightly.

    `due` is 2 for a missed rule, 0 for a learnt one, and 1 for a learnt one that practice soon asks again, as the
    answer may have been luck.
    """

    def __init__(self) -> None:
        self.due: dict[str, int] = {}

    def standing(self, rule: str) -> Standing:
        return STANDINGS[self.due.get(rule)]

    def count(self, game: GameInfo | Ours) -> tuple[int, int]:
        """How many of a game's rules are learnt, and of how many."""
        return sum(self.standing(rule) == "learnt" for rule in to_learn(game)), len(to_learn(game))

    def record(self, question: Question, verdict: Feedback) -> dict[str, int]:
        """Take in an answer, and return what it changed. A wrong one may be traced to a second rule."""
        if verdict.rule:
            changes = {verdict.rule: 1 if self.standing(verdict.rule) == "learnt" else 2} | {question.rule: 2}
        else:
            changes = {question.rule: max(0, self.due.get(question.rule, 1 if question.telling else 2) - 1)}
        self.due |= changes
        return changes

    def restore(self, stored: object, rules: Collection[str]) -> None:
        """Take over `due` from a source that is not trusted. Whatever does not fit is left out."""
        if isinstance(stored, dict):
            found = ((rule, stored.get(rule)) for rule in rules)
            self.due = {rule: due for rule, due in found if type(due) is int and due in STANDINGS}

    def choose(self, rules: Sequence[str], rng: Random, last: str | None = None) -> str:
        """The next rule. It is not the `last` one again, unless that was missed or is the only one."""
        missed = [rule for rule in rules if self.standing(rule) == "missed"]
        if missed and rng.random() < REVISIT:
            return rng.choice(missed)
        others = [rule for rule in rules if rule != last] or rules
        return rng.choices(others, [WEIGHTS[self.due.get(rule)] for rule in others])[0]
