"""Putting words and controls into a frame, in one language. Painting a control offers what it does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, Unpack

from cardlib.core.voice import Voice
from cardlib.screens.frames.parts import Button, ButtonState, Field, Meter, Spans
from cardlib.screens.presenter import Action, Offers
from cardlib.text.markup import Span
from cardlib.text.words import Text, Words

T = TypeVar("T")

Say = Words | Text | str
"""A string is a user's own text, and is shown exactly as it is."""


class Painter:
    def __init__(self, offers: Offers, voice: Voice, prefix: str = "") -> None:
        self.offers = offers
        self.voice = voice
        self._prefix = prefix

    def text(self, what: Say) -> Spans:
        return [Span(what)] if isinstance(what, str) else self.voice.spans(what)

    def texts(self, sayings: Iterable[Say]) -> list[Spans]:
        return [self.text(what) for what in sayings]

    def plain(self, what: Say) -> str:
        return what if isinstance(what, str) else self.voice.plain(what)

    def maybe(self, what: Say | None) -> Spans | None:
        return self.text(what) if what else None

    def maybe_plain(self, what: Say | None) -> str | None:
        return self.plain(what) if what else None

    def meter(self, label: Say, value: int, goal: int) -> Meter:
        return {"label": self.text(label), "value": value, "goal": goal}

    def button(
        self, key: str, label: Say, action: Action, *, lasting: bool = False, **state: Unpack[ButtonState]
    ) -> Button:
        if not state.get("disabled"):
            self.offers.add(self._prefix + key, action, lasting=lasting)
        return {"key": self._prefix + key, "label": self.text(label), **state}

    def menu(
        self, key: str, label: Say, value: T, choices: Mapping[T, Say], keep: Callable[[T], object], note: Say = ""
    ) -> Field:
        """The browser sends back the index of a choice, and nothing else is taken."""
        values = list(choices)

        def choose(index: object) -> None:
            if type(index) is int and 0 <= index < len(values):
                keep(values[index])

        return {
            "key": self.offers.add_input(self._prefix + key, choose),
            "label": self.text(label),
            "choices": [self.plain(each) for each in choices.values() if each],
            "chosen": values.index(value) if value in choices else 0,
            "help": self.maybe(note),
        }


SWITCH: Mapping[Any, Say] = {False: "", True: ""}
"""The choices of a menu that is drawn as a switch."""
