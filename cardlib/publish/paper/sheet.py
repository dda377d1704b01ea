"""The questions of a numbered sheet, and what the key says of each."""

from __future__ import annotations

import secrets
from collections.abc import Hashable, Sequence
from random import Random

from cardlib.core.errors import SetupError, quote
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.options import whole_number
from cardlib.core.words import Words
from cardlib.lessons.practice import Question, ask
from cardlib.lessons.practice.staging import options_said
from cardlib.publish.paper.plan import plan_of

LAST_NUMBER = 999_999

TRIES = 12
"""How many positions are looked at for one question before the least faulty is taken."""


def new_number() -> int:
    """A sheet number of four digits, at random."""
    return 1000 + secrets.randbits(32) % 9000


def check_number(seed: object) -> int:
    number = whole_number(seed)
    if number is None or not 0 <= number <= LAST_NUMBER:
        raise SetupError("paper.number", given=quote(seed), most=LAST_NUMBER)
    return number


def questions(info: GameInfo, number: int) -> list[Question]:
    """One for each rule that the plan lists. They are the same in both languages."""
    rng = Random(f"{info.id}/{number}")
    chosen: list[Question] = []
    for rule in plan_of(info).worksheet:
        tried = []
        for _ in range(TRIES):
            tried.append(ask(info, rule.id, rng.getrandbits(32)))
            if not any(_faults(tried[-1], chosen)):
                break
        chosen.append(min(tried, key=lambda question: _faults(question, chosen)))
    return chosen


def _faults(question: Question, chosen: Sequence[Question]) -> tuple[bool, bool, bool]:
    """Worst first: an option is in force; the sheet has its like; it would be one near miss too many."""
    return (
        any(options_said(question.game)),
        _gist(question) in map(_gist, chosen),
        question.near and sum(each.near for each in chosen) >= 2,
    )


def _gist(question: Question) -> Hashable:
    return question.prompt.key, question.answer


def reasons(question: Question) -> list[Words]:
    """Why the answer is right. Where every card can be played, the working alone does not say."""
    if question.several and len(question.answer) == len(question.choices):
        return [*question.working, *question.judge(()).sayings[:1]]
    return list(question.working)


def rules(question: Question) -> list[Rule]:
    """The rule that it was made for and, if the engine cites only others, the first of those."""
    info = question.view.info
    cited = [f"{info.id}.{reason.rule}" for reason in question.reasons.values()]
    return [info.rules[rule] for rule in ([question.rule] if question.rule in cited else [cited[0], question.rule])]
