"""The questions of a numbered sheet, and what the key says of each."""

import secrets
from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cardlib.core.errors import SetupError, quote
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.options import whole_number
from cardlib.core.ours import Ours
from cardlib.lessons.plan import plan_under
from cardlib.lessons.practice import Question, ask
from cardlib.lessons.practice.finder import ours_of
from cardlib.lessons.practice.staging import options_said, other_options
from cardlib.text.words import Words

LAST_NUMBER = 999_999

TRIES = 12
"""How many positions are looked at for one question before the least faulty is taken."""

NEAR_MISSES = 2
"""How many of a sheet's questions may be near misses, which leave their own rule unasked."""


class _Faults(NamedTuple):
    """What speaks against a question, worst first."""

    option: bool  #: an option is not as ours
    untaught: bool  #: it turns on a rule that the plan leaves out
    repeat: bool  #: the sheet already has this question with this answer
    near: bool
    lookalike: bool  #: the last question had the same rank in the middle of the table


def new_number() -> int:
    """A sheet number of four digits, at random."""
    return 1000 + secrets.randbits(32) % 9000


def check_number(seed: object) -> int:
    number = whole_number(seed)
    if number is None or not 0 <= number <= LAST_NUMBER:
        raise SetupError("paper.number", given=quote(seed), most=LAST_NUMBER)
    return number


def questions(game: GameInfo | Ours, number: int) -> list[Question]:
    """One for each rule that the plan lists. They are the same in both languages."""
    ours = ours_of(game)
    plan, rng = plan_under(ours), Random(f"{ours.info.id}/{number}")
    taught = plan.taught | {rule.id for rule in plan.worksheet if ours}
    tricky = rng.sample(range(len(plan.worksheet)), min(NEAR_MISSES, len(plan.worksheet)))
    chosen: list[Question] = []
    for at, rule in enumerate(plan.worksheet):
        tried: list[tuple[_Faults, Question]] = []
        while len(tried) < TRIES and (not tried or any(tried[-1][0])):
            question = ask(ours, rule.id, rng.getrandbits(32))
            faults = _Faults(
                option=any(other_options(question.game, ours)),
                untaught=not taught.issuperset(_cited(question)),
                repeat=_gist(question) in map(_gist, chosen),
                near=question.near and at not in tricky,
                lookalike=any(_middle(question) & _middle(last) for last in chosen[-1:]),
            )
            tried.append((faults, question))
        chosen.append(min(tried, key=lambda pair: pair[0])[1])
    return [_unheaded(question, ours) for question in chosen] if ours else chosen


def _unheaded(question: Question, ours: Ours) -> Question:
    """The head of the page names our rules, so no question need."""
    return replace(question, story=question.story[len([*options_said(question.game, ours)]) :])


def _middle(question: Question) -> set[str]:
    return {face.card.rank for zone in question.scene.zones for face in zone.cards[-1:] if face.card}


def _cited(question: Question) -> list[str]:
    return [f"{question.view.info.id}.{reason.rule}" for reason in question.reasons.values()]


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
    cited = _cited(question)
    return [info.rules[rule] for rule in ([question.rule] if question.rule in cited else [cited[0], question.rule])]
