"""A game's options, declared once in its text.toml."""

import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardlib.core.errors import SetupError, quote
from cardlib.text.words import Text, Words

Value = bool | int | str

LENGTH = "deals"
"""The option that is the length of a match, and changes nothing within a deal."""
BOOK = "book"
"""The preset that every game has, with no option on."""


def whole_number(value: Any) -> int | None:
    """The value as an int if it is one (NumPy's count, True and False do not), otherwise None."""
    if type(value) is int:
        return value
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def counted(name: str, value: object, most: int) -> int:
    """An argument that must be a whole number from 1 to `most`."""
    number = whole_number(value)
    if number is None or not 1 <= number <= most:
        raise SetupError("lab.count", name=name, given=quote(value), most=most)
    return number


class Preset(NamedTuple):
    """Options that are usually played together, under the name that players know them by."""

    name: Text
    options: Mapping[str, Value]


class Spoiler(NamedTuple):
    """A warning that these options together spoil the game. It is shown beside the first of them."""

    options: Mapping[str, Value]
    text: Text

    @property
    def option(self) -> str:
        return next(iter(self.options))


@dataclass(frozen=True)
class Option:
    """An option is a switch, unless it has `limits` (a whole number), `choices`, or a `pattern` (text)."""

    name: str
    label: Text
    default: Value | None  #: None where the engine works it out from the rest of the set-up
    rule: str  #: the id of the rule that describes it
    limits: tuple[int, int] | None = None
    choices: tuple[Value, ...] = ()  #: with `limits` or `pattern`, only those that the settings panel offers
    pattern: str = ""

    def check(self, value: Any) -> Value:
        number = whole_number(value)
        if self.limits:
            if number is not None and self.limits[0] <= number <= self.limits[1]:
                return number
            wanted = Words("error.range", low=self.limits[0], high=self.limits[1])
        elif self.pattern:
            if isinstance(value, str) and len(value) <= 100 and re.fullmatch(self.pattern, value):
                return value
            wanted = Words("error.like", choices=tuple(map(repr, self.choices)))
        else:
            choices = self.choices or (False, True)
            given = value if number is None else number
            for choice in choices:
                if type(given) is type(choice) and given == choice:
                    return choice
            wanted = Words("error.one-of", choices=tuple(map(repr, choices)))
        raise SetupError("option-value", option=self.name, given=quote(value), wanted=wanted)
