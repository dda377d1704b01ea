"""What a seat can deduce about the cards that it cannot see, and deals that agree with all of it.

Each unseen card in a hand is a blank that remembers when it arrived, because showing that you lack a suit says nothing
about a card drawn afterwards.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple, TypeVar

from cardlib.core.cards import CARDS, JOKER, Card
from cardlib.core.errors import CardlibError
from cardlib.core.events import Event, Kind
from cardlib.core.view import View

T = TypeVar("T")

ANY = frozenset(CARDS.values())
KNOWN = -1


class Blank(NamedTuple):
    may_be: frozenset[Card]
    source: int  #: 0 for the pack as dealt, n for the nth rebuilt stock, or KNOWN


Blanks = tuple[Blank, ...]


class Hidden(NamedTuple):
    """One way in which the cards could lie."""

    hands: list[list[Card]]  #: by seat, the viewer's own included
    stock: list[Card]
    rest: list[Card]


class _Note(NamedTuple):
    what: str
    seat: int
    cards: tuple[Card, ...] = ()
    size: int = 0
    taker: int = -1


def this_deal(view: View) -> list[Event]:
    """The events that the seat has seen since the cards were dealt."""
    events = list(view.history)
    start = next((at for at in range(len(events) - 1, -1, -1) if events[at].kind is Kind.DEAL_BEGINS), 0)
    return events[start:]


class Clues:
    """Tell it what has happened in the deal, in order; then `arrange` it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.sizes = list(view.hand_sizes)
        self.seen: list[Card] = []  #: the cards that are now in plain sight, besides the viewer's hand
        self.dealt: list[Card] = []  #: unseen cards that must be in some hand
        self.stock = 0  #: how many unseen cards lie in the stock
        self.not_in_stock: Collection[Card] = ()  #: unseen cards that cannot be among those
        self._notes: list[_Note] = []

    def lacks(self, seat: int, cards: Iterable[Card]) -> None:
        """The seat holds none of these now."""
        self._notes.append(_Note("lacks", seat, tuple(cards)))

    def only(self, seat: int, cards: Collection[Card]) -> None:
        self.lacks(seat, ANY.difference(cards))

    def plays(self, seat: int, cards: Iterable[Card]) -> None:
        self._notes.append(_Note("plays", seat, tuple(cards)))

    def gets(self, seat: int, cards: Iterable[Card]) -> None:
        """The seat takes cards that the viewer sees, and that do not come from a stock that can be rebuilt."""
        self._notes.append(_Note("gets", seat, tuple(cards)))

    def hands_on(self, seat: int, taker: int, count: int) -> None:
        """The seat gives another some cards that the viewer does not see."""
        self._notes.append(_Note("hands on", seat, (), count, taker))

    def draws(self, seat: int, count: int, cards: Iterable[Card] = ()) -> None:
        """The seat draws from the stock. If it is the viewer, and the stock can be rebuilt, say which `cards`."""
        self._notes.append(_Note("draws", seat, tuple(cards), count))

    def restock(self, cards: Iterable[Card]) -> None:
        """The stock is made again from these cards."""
        self._notes.append(_Note("restock", -1, tuple(cards)))

    def played(self, seat: int) -> list[Card]:
        return [card for note in self._notes if (note.what, note.seat) == ("plays", seat) for card in note.cards]

    def arrange(self, pack: Sequence[Card]) -> list[Arrangements]:
        """The ways in which the cards can lie, for each way of reading the history."""
        cards = list((Counter(pack) - Counter((*self.seen, *self.view.hand))).elements())
        readings = self._places(len(cards), pack.count(JOKER))
        found = [ways for places in readings if (ways := Arrangements(self.view, cards, places)).fit]
        if not found:
            raise CardlibError("no-such-deal")
        return found

    def _sources(self) -> Iterator[int]:
        """Which stock each card drawn came from. One draw can finish a stock and begin the next, so count back."""
        rebuilt = [len(note.cards) for note in self._notes if note.what == "restock"]
        if rebuilt:
            rebuilt[-1] -= self.stock
        drawn = sum(note.size for note in self._notes if note.what == "draws")
        for source, count in enumerate([drawn - sum(rebuilt), *rebuilt]):
            yield from [source] * count

    def _places(self, unseen: int, jokers: int) -> Iterator[list[list[frozenset[Card]]]]:
        """What each card may be: in each hand, then in the stock, then anywhere else.

        A joker played after the stock was rebuilt may be the old one or the new, and a card handed on unseen may be
        any, so there can be several readings.
        """
        viewer, sizes = self.view.seat, self.sizes.copy()
        for note in self._notes:
            if note.what in ("plays", "gets", "draws"):
                sizes[note.seat] += len(note.cards) if note.what == "plays" else -(note.size or len(note.cards))
            elif note.what == "hands on":
                sizes[note.seat] += note.size
                sizes[note.taker] -= note.size
        dealt = tuple(() if seat == viewer else (Blank(ANY, 0),) * size for seat, size in enumerate(sizes))
        counts = [jokers, *(note.cards.count(JOKER) for note in self._notes if note.what == "restock")]
        readings = [_Reading(dealt, tuple(source for source, count in enumerate(counts) for _ in range(count)))]
        stocks, sources = [ANY], self._sources()  # what may still come out of each
        for note in self._notes:
            drawn = tuple(Blank(ANY, next(sources)) for _ in range(note.size if note.what == "draws" else 0))
            if note.what == "restock":
                stocks = [*(stock - ({*note.cards} - {JOKER}) for stock in stocks), frozenset(note.cards)]
                continue
            after = (each for reading in readings for each in reading.after(note, viewer, drawn, stocks))
            readings = list(dict.fromkeys(after))
        stock, rest = stocks[-1].difference(self.dealt, self.not_in_stock), stocks[0].difference(self.dealt)
        for hands in dict.fromkeys(reading.hands for reading in readings):
            held = [[cards if source == KNOWN else cards & stocks[source] for cards, source in hand] for hand in hands]
            yield [*held, [stock] * self.stock, [rest] * (unseen - self.stock - sum(map(len, held)))]


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]


class _Reading(NamedTuple):
    hands: tuple[Blanks, ...]
    jokers: tuple[int, ...]  #: the source of each joker that may still be unseen

    def after(
        self, note: _Note, viewer: int | None, drawn: Blanks, stocks: Sequence[frozenset[Card]]
    ) -> Iterator[_Reading]:
        what, seat, cards, size, taker = note
        if seat == viewer:
            yield from self._drew_jokers(cards.count(JOKER) if what == "draws" else 0, drawn)
        elif what == "lacks":
            yield self._holding(seat, tuple(Blank(may.difference(cards), source) for may, source in self.hands[seat]))
        elif what == "plays":
            yield from self._played(seat, cards, stocks)
        elif what == "hands on":
            yield from self._handed(seat, taker, size)
        else:
            yield self._holding(seat, (*self.hands[seat], *drawn, *(Blank(frozenset({card}), KNOWN) for card in cards)))

    def _holding(self, seat: int, hand: Blanks) -> _Reading:
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def _drew_jokers(self, count: int, drawn: Blanks) -> Iterator[_Reading]:
        if not count:
            yield self
        for source in sorted({blank.source for blank in drawn}.intersection(self.jokers)) if count else ():
            yield from self._replace(jokers=_without(self.jokers, source))._drew_jokers(count - 1, drawn)

    def _handed(self, seat: int, taker: int, count: int) -> Iterator[_Reading]:
        """Any of the blanks may have gone, and each takes along what is known of it."""
        held = Counter(self.hands[seat])
        for gone in map(Counter, combinations_with_replacement(held, count)):
            if gone <= held:
                kept = self._holding(seat, tuple((held - gone).elements()))
                yield kept._holding(taker, (*self.hands[taker], *gone.elements()))

    def _played(self, seat: int, cards: Sequence[Card], stocks: Sequence[frozenset[Card]]) -> Iterator[_Reading]:
        """A card played uses up the narrowest blank that fits it, which rules out no deal that could be true."""
        if not cards:
            yield self
            return
        card, hand = cards[0], self.hands[seat]
        fits = [blank for blank in hand if card in blank.may_be]
        sources = sorted({blank.source for blank in fits})
        for source in [KNOWN] if KNOWN in sources else sources:
            narrowest = min((blank for blank in fits if blank.source == source), key=lambda blank: len(blank.may_be))
            after = self._holding(seat, _without(hand, narrowest))
            if source == KNOWN or (card is not JOKER and card in stocks[source]):
                yield from after._played(seat, cards[1:], stocks)
            elif card is JOKER and source in self.jokers:
                yield from after._replace(jokers=_without(self.jokers, source))._played(seat, cards[1:], stocks)


class Arrangements:
    """The ways to put some cards into places that each take only certain ones."""

    def __init__(self, view: View, cards: list[Card], places: list[list[frozenset[Card]]]) -> None:
        self._view = view
        self.cards, self.places = cards, places
        self._sizes = [len(place) for place in places]
        self._takes = [may_be.intersection(cards) for place in places for may_be in place]
        kinds = len(set(cards))
        fussy = (at for at, takes in enumerate(self._takes) if len(takes) < kinds)
        self._fussy = sorted(fussy, key=lambda at: len(self._takes[at]))
        self._free = [at for at, takes in enumerate(self._takes) if len(takes) == kinds]
        self.fit = len(self._takes) == len(cards) and self._fit(cards.copy())  #: whether there is any way at all

    def draw(self, rng: Random) -> Hidden:
        """One of them, each about as likely as any other."""
        cards, takes, chance = self.cards.copy(), self._takes, rng.random
        cards.sort(key=lambda _: chance())
        if self._fussy:
            self._fit(cards)
            free = sorted((cards[at] for at in self._free), key=lambda _: chance())
            for at, card in zip(self._free, free, strict=True):
                cards[at] = card
        for first in self._fussy * 4:  # fitting favours some deals, and fair swaps even that out
            second = int(chance() * len(cards))
            if cards[second] in takes[first] and cards[first] in takes[second]:
                cards[first], cards[second] = cards[second], cards[first]
        piles, at = [], 0
        for size in self._sizes:
            piles.append(cards[at : at + size])
            at += size
        *hands, stock, rest = piles
        assert self._view.seat is not None
        hands[self._view.seat] = list(self._view.hand)
        return Hidden(hands, stock, rest)

    def _fit(self, cards: list[Card]) -> bool:
        """Reorder the cards so that each is in a place that takes it, if that can be done."""
        takes = self._takes
        owners: dict[int, int] = {}  # for a card, by its index, the place that has claimed it

        def claim(place: int, tried: set[int]) -> bool:
            wanted = takes[place]
            for at, card in enumerate(cards):
                if card in wanted and at not in owners:
                    owners[at] = place
                    return True
            for at, card in enumerate(cards):
                if card in wanted and at not in tried:
                    tried.add(at)
                    if claim(owners[at], tried):
                        owners[at] = place
                        return True
            return False

        if not all(claim(place, set()) for place in self._fussy):
            return False
        claimed = {place: cards[at] for at, place in owners.items()}
        free = (card for at, card in enumerate(cards) if at not in owners)
        cards[:] = [claimed.get(place) or next(free) for place in range(len(cards))]
        return True
