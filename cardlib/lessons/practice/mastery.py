"""What a learner has shown about each rule, and which rule to ask next."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Literal

from cardlib.lessons.practice.question import Feedback, Question

Standing = Literal["mastered", "nearly", "missed", "unasked"]

STANDINGS: dict[int | None, Standing] = {0: "mastered", 1: "nearly", 2: "missed", None: "unasked"}
WEIGHTS: dict[Standing, int] = {"mastered": 1, "nearly": 6, "missed": 6, "unasked": 4}

REVISIT = 0.4
"""The share of questions that is set aside for the missed rules, however many others there are."""


class Mastery:
    """For each rule that has been asked, how many right answers it still needs: two after a miss."""

    def __init__(self) -> None:
        self.due: dict[str, int] = {}

    def standing(self, rule: str) -> Standing:
        return STANDINGS[self.due.get(rule)]

    def record(self, question: Question, verdict: Feedback) -> str:
        """Take in an answer, and return the rule that it counted for or against."""
        if verdict.rule:
            self.due[verdict.rule] = 2
            return verdict.rule
        self.due[question.rule] = max(0, self.due.get(question.rule, 1 if question.telling else 2) - 1)
        return question.rule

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
        return rng.choices(others, [WEIGHTS[self.standing(rule)] for rule in others])[0]
