"""Asking people at a real table for what a ruling or a score depends on. See docs/develop/real-cards.md.

A game writes a plain function that reads what it needs from an `Ask`. It is run again after every tap, and stops at the
first thing that is not known yet, so nobody is asked for anything that the function does not reach.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from cardlib.core.cards import JOKER, SUITS, Card, Hand
from cardlib.core.chance import Chance
from cardlib.core.deal import Deal
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.reading import read_suit
from cardlib.text.words import Words

D = TypeVar("D", bound=Deal)
V = TypeVar("V", bound=Value)

Answers = Mapping[str, Value]
"""By the key of their field. Cards are text."""

LEFT_OUT = "fault.left-out"


def say(key: str, /, **data: Any) -> Words:
    """A phrase under ``[real]`` in the game's real.toml, or else in real/text.toml."""
    return Words(f"real.{key}", **data)


@dataclass
class Field:
    key: str
    prompt: Words
    label: Words | None  #: what it is called on the felt, with its value; None until it has one
    lasting: bool = False  #: whether the answer holds from one question to the next, as trumps do


@dataclass(kw_only=True)
class Choice(Field):
    choices: Mapping[Value, Words]
    value: Value | None


@dataclass(kw_only=True)
class Number(Field):
    """One of more values than could each have a button."""

    limits: range


@dataclass(kw_only=True)
class Cards(Field):
    cards: Sequence[Card]
    least: int
    most: int | None
    enough: int | None
    too_many: Words
    pack: Counter[Card]
    outside: str  #: the fault of a card that is not in the pack
    taken: Counter[Card]  #: by this row and those before it
    players: int

    def why_not(self, card: Card) -> Words | None:
        """Why one more card cannot be added."""
        return self.too_many if len(self.cards) == self.most else self.lacks(card, self.taken[card] + 1)

    def lacks(self, card: Card, wanted: int) -> Words | None:
        if wanted <= (there := self.pack[card]):
            return None
        if there:
            return say("fault.only", card=card, n=there)
        if card is JOKER and self.outside == LEFT_OUT:
            return say("fault.no-joker")
        return say(self.outside, card=card, players=self.players)


class Unanswered(Exception):
    """The last of the fields has no answer yet, or one that it cannot take."""


class Impossible(Exception):
    """What was entered cannot have happened."""

    def __init__(self, why: Words) -> None:
        super().__init__(why)
        self.why = why


class Ask:
    """A field NAME is worded by ``real.NAME.ask`` and ``real.NAME.is``, whose blanks are `value`, `seat` and `data`.

    With a `seat`, each seat has a field of its own. With `words`, it is worded under that name instead.
    """

    MOST_BUTTONS = 24

    def __init__(
        self, info: GameInfo, players: int, options: Mapping[str, Value], answers: Answers, previous: Deal | None = None
    ) -> None:
        self.info, self.players, self.options = info, players, options
        self.previous = previous  #: on the score pad, the deal before this one, as it ended
        self.fields: list[Field] = []
        self._answers = answers
        self._pack: Counter[Card] | None = None
        self._outside = LEFT_OUT
        self._taken: Counter[Card] = Counter()

    def deal(self, engine: type[D], after: int = 0) -> D:
        """The engine, just dealt: the next deal on the score pad, or the one `after` so many others.

        Lay what was entered over its cards, and let it decide.
        """
        deal: Any = self.previous
        for _ in range(after + 1):
            previous, deal = deal, engine(self.info, self.players, self.options, Chance(0), [])
            if previous:
                deal.number, deal.dealer = previous.number + bool(previous.result or after), previous.next_dealer()
            deal.start(previous)
        deal.log.clear()
        assert isinstance(deal, engine)
        return deal

    def use(self, pack: Iterable[Card], outside: str = LEFT_OUT) -> None:
        """Say which cards the next rows can take, if not those of `deal`. The phrase `outside` refuses any other."""
        self._pack, self._outside = Counter(pack), outside

    def has(self, name: str) -> bool:
        """Whether this has been answered, as a caller in Python may do unasked."""
        return name in self._answers

    @staticmethod
    def require(holds: object, why: Words) -> None:
        if not holds:
            raise Impossible(why)

    def cards(
        self,
        name: str,
        least: int = 1,
        most: int | None = None,
        *,
        enough: int | None = None,
        seat: int | None = None,
        words: str = "",
        too_many: Words | None = None,
        **data: Any,
    ) -> Hand:
        """A row of cards, in the order tapped. No card can be in play more often than the pack has it.

        The keypad goes on to the next field at `most` cards, or at `enough`.
        """
        key, words = _key(name, seat), words or name
        cards = Hand(str(self._answers.get(key, "")))
        if self._pack is None:
            self._pack = Counter(self.deal(self.info.engine).pack())
        self._taken = self._taken + Counter(cards)
        field = Cards(
            key,
            say(f"{words}.ask", seat=seat, **data),
            say(f"{words}.is", seat=seat, **data),
            cards=cards,
            least=least,
            most=most,
            enough=enough or most,
            too_many=too_many or say("fault.too-many", n=most),
            pack=self._pack,
            outside=self._outside,
            taken=self._taken,
            players=self.players,
        )
        self.fields.append(field)
        self.require(most is None or len(cards) <= most, field.too_many)
        for card in cards:
            if lack := field.lacks(card, self._taken[card]):
                raise Impossible(lack)
        if len(cards) < least or key not in self._answers:
            raise Unanswered
        return cards

    def card(self, name: str, *, words: str = "", **data: Any) -> Card:
        return self.cards(name, 1, 1, words=words, too_many=say("fault.one-card"), **data)[0]

    def choice(
        self,
        name: str,
        choices: Mapping[V, Words],
        default: V | None = None,
        *,
        seat: int | None = None,
        words: str = "",
        lasting: bool = False,
        **data: Any,
    ) -> V:
        """One of several values, each with the label of its button, which is `value` in ``is``.

        One that has a default is shown, to be changed, and is never asked for.
        """
        key, words = _key(name, seat), words or name
        given = self._answers.get(key, default)
        value = next((each for each in choices if type(each) is type(given) and each == given), None)
        label = None if value is None else say(f"{words}.is", seat=seat, value=choices[value], **data)
        prompt = say(f"{words}.ask", seat=seat, **data)
        self.fields.append(Choice(key, prompt, label, lasting, choices=dict(choices.items()), value=value))
        if value is None:
            raise Unanswered
        return value

    def flag(
        self, name: str, default: bool | None = False, *, seat: int | None = None, lasting: bool = False, **data: Any
    ) -> bool:
        """Its two states are worded by ``yes`` and ``no``, in place of ``is``."""
        choices = {True: say(f"{name}.yes", seat=seat, **data), False: say(f"{name}.no", seat=seat, **data)}
        value = self.choice(name, choices, default, seat=seat, lasting=lasting, **data)
        self.fields[-1].label = choices[value]
        return value

    def suit(
        self, name: str, among: Iterable[str] = SUITS, default: str | None = None, none: Words | None = None, **how: Any
    ) -> str:
        """With `none`, there is one more button, which gives ""."""
        if self._answers.get(name, "") != "":
            self._answers = {**self._answers, name: read_suit(self._answers[name])}
        choices = {suit: say("suit", suit=suit) for suit in among}
        return self.choice(name, choices | ({"": none} if none else {}), default, **how)

    def seat(self, name: str, among: Iterable[int] | None = None, nobody: Words | None = None, **how: Any) -> int:
        """A player. With `nobody`, there is one more button, which gives −1."""
        choices = {seat: say("name", seat=seat) for seat in (range(self.players) if among is None else among)}
        return self.choice(name, choices | ({-1: nobody} if nobody else {}), **how)

    def number(
        self, name: str, low: int, high: int, default: int | None = None, *, seat: int | None = None, **data: Any
    ) -> int:
        limits = range(low, high + 1)
        if len(limits) <= self.MOST_BUTTONS:
            return self.choice(name, {n: say("number", n=n) for n in limits}, default, seat=seat, **data)
        key = _key(name, seat)
        given = self._answers.get(key, default)
        value = given if type(given) is int else None
        label = None if value is None else say(f"{name}.is", seat=seat, value=value, **data)
        self.fields.append(Number(key, say(f"{name}.ask", seat=seat, **data), label, limits=limits))
        if value is None:
            raise Unanswered
        self.require(value in limits, say("fault.range", low=low, high=high))
        return value


def _key(name: str, seat: int | None) -> str:
    return name if seat is None else f"{name}/{seat}"
