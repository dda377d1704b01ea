"""What one seat may know."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import islice
from typing import Any, Self, overload

from cardlib.core.cards import Hand, Move
from cardlib.core.deal import Line
from cardlib.core.events import Event
from cardlib.core.frozen import Frozen
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.picture import Lying, Picture, Pile, Seat
from cardlib.core.scene import Face
from cardlib.core.voice import Voice
from cardlib.text.words import Words


class History(Sequence[Event]):
    """The events that a seat has seen: the start of a list that only grows, so that a view costs no copy of it."""

    __slots__ = ("_events", "_length")

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._length = len(events)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return islice(self._events, self._length)

    def __reversed__(self) -> Iterator[Event]:
        return map(self._events.__getitem__, range(self._length - 1, -1, -1))

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        places = range(self._length)
        if isinstance(index, slice):
            return [self._events[place] for place in places[index]]
        return self._events[places[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<History of {self._length} events>"


@dataclass(init=False, repr=False, eq=False)
class View(Frozen):
    """All that one seat may know. The game's own facts (`view.trick`, `view.top`) are attributes too.

    It cannot be changed. Views are equal, and hash alike, when their keys are equal.
    """

    info: GameInfo
    seat: int | None  #: None for a spectator
    players: int
    options: Mapping[str, Value]
    deal: int  #: counted from 1
    dealer: int
    to_act: tuple[int, ...]
    hand: Hand
    hand_sizes: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    facts: Mapping[str, Any]
    history: History
    sheet: tuple[tuple[Line, ...], ...]  #: for each finished deal, a line for each seat
    scores: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]

    def __init__(self, **parts: Any) -> None:
        """`dataclasses.replace` needs this."""
        vars(self).update(parts)

    @classmethod
    def of(cls, parts: dict[str, Any]) -> Self:
        """The facts are laid beside the parts, where they are read far faster than through `__getattr__`."""
        view, facts = object.__new__(cls), parts["facts"]
        hides_a_method = not facts.keys().isdisjoint(("key", "draw", "to_dict"))
        object.__setattr__(view, "__dict__", parts if hides_a_method else {**facts, **parts})
        return view

    def key(self) -> Hashable:
        """The seat's information set: equal for two games exactly when all that it sees and has been told is the same.

        It is made of plain tuples, so a table with such keys can be pickled.
        """
        return self._key

    @cached_property
    def _key(self) -> Hashable:
        setup = self.info.id, self.seat, self.players, self.options
        table = self.deal, self.dealer, self.to_act, self.hand, self.hand_sizes, self.facts
        moves = sorted(self.legal_moves)  # they are listed in the order that the cards were dealt
        return _hashable((*setup, *table, moves, self.history, self.sheet, self.over))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())

    def __getattr__(self, name: str) -> Any:
        facts = vars(self).get("facts", {})
        if name not in facts:
            raise AttributeError(f"a view has no {name!r}; this game's own facts are: {', '.join(facts)}")
        return facts[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.facts]

    def to_dict(self) -> dict[str, Any]:
        """The view as plain JSON types."""
        parts = {field.name: _plain(getattr(self, field.name)) for field in fields(self) if field.name != "info"}
        return {"game": self.info.id, **parts}

    def draw(self, lang: str = "en") -> Picture:
        """A still picture of the table, for a notebook."""
        voice = Voice(lang, self.info.phrases, renames=self.info.under(self.options).renames)
        scene = self.info.scene(self, held=self.over)

        def say(*phrases: Words | None) -> list[str]:
            return [voice.plain(words) for words in phrases if words]

        def lying(faces: Iterable[Face]) -> list[Lying]:
            return [Lying(face.card, "".join(say(face.tag))) for face in faces]

        def seat(number: int) -> Seat:
            place, own = scene.places[number], number == self.seat
            hand = () if own else place.hand or ()
            return Seat(
                voice.name(number),
                number in self.to_act,
                holds=0 if hand or (own and self.hand) else self.hand_sizes[number],
                labels=say(place.role, place.says),
                notes=say(*place.notes, Words("score", n=self.scores[number])),
                played=lying(place.played),
                slots=lying(slot.face for slot in place.slots),
                hand=[Lying(card) for card in hand],
                shown=[Lying(card) for card in place.shown],
            )

        order = scene.seating or tuple(range(self.players))
        first = order.index(self.seat or 0)
        ring = [Pile(f"× {scene.ring.left}", [Lying(None)])] if scene.ring else []
        piles = [Pile(voice.plain(z.label), lying(z.cards[-1:] if z.stacked else z.cards)) for z in scene.zones]
        seats = [seat(number) for number in order[first:] + order[:first]]
        hand = [Lying(card) for card in self.hand]
        return Picture(lang, voice.plain(self.info.name), repr(self), say(*scene.badges), seats, ring + piles, hand)

    def _repr_html_(self) -> str:
        return self.draw()._repr_html_()

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}, holding {' '.join(self.hand) or 'nothing'}"
        return f"<View of {self.info.id} for {who}>"


def _hashable(value: Any) -> Hashable:
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (tuple, list, History)):
        return tuple(map(_hashable, value))
    if isinstance(value, Words):
        return value.key, _pairs(value.data)
    if isinstance(value, Mapping):
        return _pairs(value)
    return frozenset(value) if isinstance(value, Set) else value


def _pairs(table: Mapping[Any, Any]) -> Hashable:
    return tuple([(name, _hashable(table[name])) for name in sorted(table, key=str)])


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Words):
        rule = {"rule": value.rule} if isinstance(value, Event) else {}
        return {**rule, "key": value.key, "data": _plain(value.data)}
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Sequence):
        return [_plain(item) for item in value]
    return value
