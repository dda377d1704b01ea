"""A view as a row of numbers. A game's observation.toml says which of its facts go in, and what kind each is."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardlib.authoring.definition import text_file
from cardlib.core.cards import CARDS, SUITS, Card
from cardlib.core.errors import SetupError, suggest
from cardlib.core.events import Kind
from cardlib.core.view import View
from cardlib.lab.environment.actions import Actions, Spelling

Row = NDArray[np.float32]
Marks = Iterable[tuple[int, float]]
"""Places in a field, each with what to add there."""

LIMIT = 1e6
"""Every number is held between this and its negative."""
MEMORY = 300
"""How many events back plays are looked for. Without a limit, a long deal would get slower at each step."""
COMMON = {
    "seat": "seat",
    "hand": "cards",
    "hand_sizes": "number by seat",
    "scores": "number by seat",
    "deal": "number",
    "dealer": "seats",
    "to_act": "seats",
}
CHOSEN = "chosen"
_PLACE = {card: place for place, card in enumerate(CARDS)}


class Field(NamedTuple):
    """Where one part of the view lies in an observation."""

    kind: str
    start: int
    shape: tuple[int, ...]

    @property
    def stop(self) -> int:
        return self.start + prod(self.shape)


class Coding(NamedTuple):
    shape: tuple[int, ...]
    marks: Callable[[Any, int], Marks]  #: of a value, for the seat that observes it


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(item)
    elif value is not None:
        yield value


def _cards(value: Any) -> list[int]:
    return [_PLACE[leaf] for leaf in _leaves(value) if isinstance(leaf, Card)]


def _plays(trick: Any) -> Iterable[tuple[int, Any]]:
    return zip(trick.seats, trick.cards, strict=True) if hasattr(trick, "seats") else trick


def _played(history: Sequence[Any]) -> Iterator[tuple[int, Any]]:
    for event in islice(reversed(history), MEMORY):
        if event.kind is Kind.DEAL_BEGINS:
            return
        if event.kind is Kind.PLAYED:
            yield event.seat, event.cards


def _codings(players: int, actions: Actions) -> dict[str, Coding]:
    """Seats are counted clockwise from the observer, so that one policy can sit anywhere."""

    def counted(size: int, places: Callable[[Any], Iterable[int]]) -> Coding:
        return Coding((size,), lambda value, me: ((place, 1) for place in places(value)))

    def by_seat(one: Coding, pairs: Callable[[Any], Iterable[tuple[int, Any]]] = enumerate) -> Coding:
        def marks(value: Any, me: int) -> Marks:
            for seat, own in pairs(value):
                start = (seat - me) % players * prod(one.shape)
                yield from () if own is None else ((start + place, n) for place, n in one.marks(own, me))

        return Coding((players, *one.shape), marks)

    def anything(value: Any, me: int) -> Marks:
        leaves = [*_leaves(value)]
        numbers = [leaf for leaf in leaves if isinstance(leaf, int | float)]
        yield from ((place, 1) for place in _cards(leaves))
        yield from ((len(CARDS) + SUITS.index(leaf), 1) for leaf in leaves if leaf in SUITS)
        yield from enumerate(numbers[:players], len(CARDS) + len(SUITS))

    number, cards = Coding((), lambda value, me: [(0, float(value))]), counted(len(CARDS), _cards)
    single = {
        "number": number,
        "cards": cards,
        "suits": counted(len(SUITS), lambda value: (SUITS.index(suit) for suit in _leaves(value) if suit)),
        "move": counted(len(actions.names), actions.parts),
    }
    return {
        **single,
        **{f"{name} by seat": by_seat(coding) for name, coding in single.items()},
        "seat": counted(players, _leaves),
        "seats": by_seat(number, lambda value: ((seat, 1) for seat in _leaves(value))),
        "order": by_seat(number, lambda value: ((seat, place) for place, seat in enumerate(value, 1))),
        "plays": by_seat(cards, _plays),
        "played": by_seat(cards, _played),
        "anything": Coding((len(CARDS) + len(SUITS) + players,), anything),
    }


def _one_of(choices: list[Any]) -> Coding:
    return Coding((len(choices),), lambda value, me: [(choices.index(value), 1)])


def _follow(view: View, path: str) -> Any:
    """None if the way leads through None, or past the end of a sequence."""
    value: Any = view
    for step in path.split("."):
        if step.lstrip("-").isdecimal():
            value = value[int(step)] if -len(value) <= int(step) < len(value) else None
        else:
            value = getattr(value, step)
        if value is None:
            break
    return value


class Observer:
    """It is given views and nothing else. `first` is any view of the game, for the players and the facts' names."""

    def __init__(self, first: View, actions: Actions) -> None:
        declared = text_file(first.info, "observation") or dict.fromkeys(first.facts, "anything")
        known = _codings(first.players, actions)
        self.layout = {CHOSEN: Field("move", 0, (len(actions.names),))}
        self.size = self.layout[CHOSEN].stop
        self._codings: dict[str, Coding] = {}
        for name, kind in (COMMON | declared).items():
            coding = _one_of(kind) if isinstance(kind, list) else known.get(str(kind))
            if coding is None:
                raise SetupError("env.kind", name=name, advice=suggest(kind, known))
            self._codings[name], self.layout[name] = coding, Field(str(kind), self.size, coding.shape)
            self.size = self.layout[name].stop

    def observe(self, view: View, chosen: Spelling = ()) -> Row:
        assert view.seat is not None
        row = np.zeros(self.size, np.float32)
        for action in chosen:
            row[action] += 1
        for name, coding in self._codings.items():
            field = self.layout[name]
            try:
                if (value := _follow(view, name)) is not None:
                    for place, amount in coding.marks(value, view.seat):
                        row[field.start + place] += amount
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise SetupError("env.feature", name=name, kind=field.kind, cause=str(error)) from error
        return row.clip(-LIMIT, LIMIT)

    def split(self, row: Row) -> dict[str, Row]:
        return {name: row[field.start : field.stop].reshape(field.shape) for name, field in self.layout.items()}
