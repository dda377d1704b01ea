"""What a game's exercises.py marks answers with. A marker returns if the answer is right, and otherwise raises."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from fractions import Fraction
from math import isfinite
from random import Random
from typing import Any

from cardlib.core.cards import Move
from cardlib.core.errors import UnreadableMove, quote
from cardlib.core.reading import read_move
from cardlib.core.view import View
from cardlib.text.words import Words

Marker = Callable[[Any], None]
Number = float | Fraction


class Unanswered(Exception):
    """The ``...`` is still there."""


class Raised(Exception):
    """The student's function raised the exception that is this one's cause."""


class WrongAnswer(Exception):
    """A wrong answer. The key is that of a phrase under [feedback], in the game's lab.toml or in the lab's own text."""

    def __init__(self, key: str, case: Words | None = None, **data: Any) -> None:
        super().__init__(key)
        self.key, self.case, self.data = key, case, data


def call(function: Any, *arguments: Any) -> Any:
    """What the student's function returns."""
    if not callable(function):
        raise WrongAnswer("not-a-function", given=quote(function))
    try:
        result = function(*arguments)
    except (Exception, SystemExit) as error:
        raise Raised from error
    if result is ...:
        raise Unanswered
    if result is None:
        raise WrongAnswer("no-return")
    return result


def number(answer: Any) -> float:
    try:
        if not isinstance(answer, str | bytes) and isfinite(value := float(answer)):
            return value
    except (TypeError, ValueError, OverflowError):
        pass
    raise WrongAnswer("not-a-number", given=quote(answer))


def expect(
    answer: Any, right: Number, slips: Mapping[str, Number], hint: str, case: Words | None = None, within: float = 6e-4
) -> None:
    """`slips` has the number that each likely slip leads to. By default, three decimal places are enough."""
    value = number(answer)
    if abs(value - right) <= within:
        return
    for key, wrong in slips.items():
        if abs(value - wrong) <= within:
            raise WrongAnswer(key, case)
    if 0 < right <= 1 and abs(value / 100 - right) <= 0.006:
        raise WrongAnswer("percent", case)
    raise WrongAnswer("rounded" if abs(value - right) < 0.005 and not case else hint, case)


def expect_of(function: Any, arguments: tuple[Any, ...], right: Number, slips: Mapping[str, Number], hint: str) -> None:
    """The same for what a function returns. The feedback shows the case that it got wrong."""
    value = number(call(function, *deepcopy(arguments)))
    case = Words(
        "feedback.case", given=", ".join(map(repr, arguments)), got=f"{value:.4g}", right=f"{float(right):.4g}"
    )
    expect(value, right, slips, hint, case)


def move_of(bot: Any, view: View) -> Move:
    """The legal move that the student's bot makes."""
    given = call(bot, view, Random(0))
    try:
        if isinstance(given, str) and (made := read_move(given, view.info.verbs)) in view.legal_moves:
            return made
    except UnreadableMove:
        pass
    raise WrongAnswer("illegal", given=quote(given), legal=" / ".join(view.legal_moves))
