"""Filling in what a game asks for, a tap at a time."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from cardlib.authoring.asking import Answers, Cards, Choice, Field, Number
from cardlib.core.cards import Card
from cardlib.core.options import Value
from cardlib.real.putting import Outcome
from cardlib.text.words import Words

T = TypeVar("T")

MOST_DIGITS = 4


class Form(Generic[T]):
    """`lasting` holds the answers that outlive it, which it shares with other forms. Without it, none does."""

    def __init__(self, run: Callable[[Answers], Outcome[T]], lasting: dict[str, Value] | None, own: Answers) -> None:
        self._run, self._lasting, self.own = run, lasting, dict(own)
        self._turn_to(None)

    def _turn_to(self, key: str | None) -> None:
        self._focus = key
        self.picked: int | None = None  #: the place of the card that was tapped in the active row
        self.remark: Words | None = None
        self.typed = ""
        self.outcome = self._run((self._lasting or {}) | self.own)

    def refresh(self) -> None:
        """After something outside it has changed."""
        self._turn_to(self._focus)

    @property
    def answers(self) -> dict[str, Value]:
        """Those that were reached, without any that a correction has made beside the point."""
        return {field.key: self.own[field.key] for field in self.outcome.fields if field.key in self.own}

    @property
    def active(self) -> Field | None:
        """The field that the keypad fills: the one chosen, or else the one at which the game stopped."""
        fields = self.outcome.fields
        chosen = next((field for field in fields if field.key == self._focus), None)
        return chosen or (fields[-1] if fields and not self.outcome.result else None)

    def answer(self, field: Field, value: Value, stay: bool = False) -> None:
        (self._lasting if field.lasting and self._lasting is not None else self.own)[field.key] = value
        self._turn_to(field.key if stay else None)

    def open(self, field: Field) -> None:
        """One that has only two values just changes."""
        if isinstance(field, Choice) and field.value is not None and len(field.choices) == 2:
            self.answer(field, next(value for value in field.choices if value != field.value))
        else:
            self._turn_to(field.key)

    def pick(self, row: Cards, at: int, why: Words | None) -> None:
        again = self._focus == row.key and self.picked == at
        self._turn_to(row.key)
        if not again:
            self.picked, self.remark = at, why

    def add(self, row: Cards, card: Card) -> None:
        if why := row.why_not(card):
            self.remark = why
        else:
            self.answer(row, " ".join((*row.cards, card)), stay=len(row.cards) + 1 != row.enough)

    def type(self, key: str) -> None:
        if key == "-":
            self.typed = self.typed[1:] if self.typed.startswith("-") else f"-{self.typed}"
        elif len(self.typed.lstrip("-")) < MOST_DIGITS:
            self.typed += key

    @property
    def ready(self) -> bool:
        """Whether the active field can be left as it is."""
        field = self.active
        if isinstance(field, Cards):
            return len(field.cards) >= field.least
        return bool(self.typed.lstrip("-") or (field and field.label and not self.typed))

    def confirm(self) -> None:
        field = self.active
        if isinstance(field, Cards):
            self.answer(field, " ".join(field.cards))
        elif isinstance(field, Number) and self.typed:
            self.answer(field, int(self.typed))
        else:
            self._turn_to(None)

    def back(self) -> None:
        """Take back the card that is picked, or else the last thing entered."""
        fields, active = self.outcome.fields, self.active
        entered = [each for each in fields[: fields.index(active) + 1 if active else None] if each.key in self.own]
        if self.typed:
            self.typed = self.typed[:-1]
        elif entered and isinstance(row := entered[-1], Cards) and len(cards := list(row.cards)) > 1:
            del cards[self.picked if row is active and self.picked is not None else -1]
            self.answer(row, " ".join(cards), stay=True)
        else:
            if entered:
                del self.own[entered[-1].key]
            self._turn_to(None)

    def clear(self) -> None:
        self.own = {}
        self._turn_to(None)
