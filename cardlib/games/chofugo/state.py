"""A deal of Chofugo as it stands: the cards, the order of play, and who has gone out."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from cardlib.core import art
from cardlib.core.cards import Card, Move
from cardlib.core.deal import EVERYONE, NOBODY, Deal, Pile
from cardlib.games.chofugo import plays, ranks
from cardlib.games.chofugo.plays import DIAMOND_THREE, Play
from cardlib.games.chofugo.ranks import Gift, nth
from cardlib.text.words import Words


class Told(Enum):
    """The kinds of event that only this game has."""

    GAVE_BEST = auto()  #: `seat` gives its strongest `cards` to `other`
    GAVE_BACK = auto()  #: the same, with any cards
    HANDED = auto()  #: after 7s, `seat` gives `count` cards to `other`; only those two are shown the `cards`
    DISCARDED = auto()  #: `seat` discards `cards` face up
    BOMBED = auto()  #: all who still hold cards have none of `rank`
    FELL = auto()  #: a miyako-ochi takes `seat` out, with `count` cards


class Laid(NamedTuple):
    seat: int
    play: Play


class Trick(tuple[Laid, ...]):
    """As a view shows it. The last play is the one to beat."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        plays = [(seat, [(card.suit, card.rank) for card in play.cards]) for seat, play in self]
        return art.trick(plays, len(self) - 1)


class Due(NamedTuple):
    """What whoever played last must do before anyone is asked."""

    verb: str  #: give, discard or bomb
    size: int  #: how many cards, or how many ranks are still to be named
    taker: int | None = None  #: of a gift


class State(Deal):
    sort_key = staticmethod(plays.by_level)

    black = False  #: which half of the pack two or three players are using
    previous: tuple[int, ...] = ()  #: the last deal's seats, best first
    places: tuple[int, ...] = ()  #: this deal's, once it has ended
    out: tuple[int, ...] = ()  #: those who have gone out properly, in order
    offenders: tuple[int, ...] = ()  #: those who made a forbidden finish, the latest first
    fallen: tuple[int, ...] = ()  #: the victim of a miyako-ochi
    opener: int | None = None  #: who showed the diamond three, and so led first
    revolution = False
    direction = 1  #: 1 is clockwise, and -1 the other way

    trick: tuple[Laid, ...] = ()
    last_trick: tuple[Laid, ...] = ()
    passed: tuple[int, ...] = ()  #: those whose pass still stands
    back = False  #: whether jacks have reversed the order for this trick
    lock: tuple[str, ...] = ()

    # What the latest play has set off.
    skipped: tuple[int, ...] = ()
    due: Due | None = None
    thrown: tuple[tuple[int, Card], ...] = ()  #: the cards of its discard or latest bomb, each with its seat

    @property
    def reverse(self) -> bool:
        return self.revolution != self.back

    def order(self) -> Words:
        return Words("order.reversed" if self.reverse else "order.normal")

    def pack(self) -> Sequence[Card]:
        return ranks.pack_for(self.players, self.black)

    def sit_down(self) -> None:
        self.seating = self.previous[::-1] or tuple(range(self.players))
        self.face(self.direction)
        self.wild = bool(self.options["wild_jokers"])
        self.gifts: list[Gift] = []
        self.received: list[tuple[Card, ...]] = [()] * self.players
        self.played: list[Card] = []
        self.dropped: list[Card] = []
        self.unused: list[Card] = []

    def begin_exchange(self) -> None:
        self.tell("seating.changed", seat=self.dealer, first=self.previous[0])
        self.gifts = ranks.gifts_due(self.previous)
        self.to_act = (self.gifts[0].giver,)

    # The order of play.

    def face(self, direction: int) -> None:
        ring = self.seating[::direction]
        self.direction, self.neighbour = direction, dict(zip(ring, ring[1:] + ring[:1], strict=True))

    def after(self, seat: int) -> int:
        """The next player who still holds cards."""
        seat = self.neighbour[seat]
        while not self.hands[seat]:
            seat = self.neighbour[seat]
        return seat

    def between(self, seat: int, last: int) -> list[int]:
        """Those who hold cards, in order of play after `seat` and before `last`."""
        seats = []
        while (seat := self.neighbour[seat]) != last:
            if self.hands[seat]:
                seats.append(seat)
        return seats

    # The cards.

    def read(self, move: Move) -> Play | None:
        """What the cards amount to here. A lead that could be a set or a run is a set."""
        if not (self.trick and self.trick[-1].play.run):
            play = plays.as_set(move, self.wild)
            if play or self.trick or not self.options["sequences"]:
                return play
        return plays.as_run(move, self.wild, self.reverse)

    def take(self, seat: int, cards: Iterable[Card]) -> None:
        hand = self.hands[seat]
        for card in cards:
            hand.remove(card)

    # Going out.

    def holding(self) -> int:
        return self.players - len(self.out) - len(self.offenders) - len(self.fallen)

    def go_out(self, seat: int) -> None:
        self.out += (seat,)
        self.tell("going-out.out", seat=seat, place=len(self.out), nth=nth(len(self.out)))
        if self.options["miyako_ochi"] and self.previous and len(self.out) == 1 and self.hands[self.previous[0]]:
            victim = self.previous[0]
            self.fallen, self.dropped, self.hands[victim] = (victim,), self.hands[victim], []
            self.tell("miyako-ochi.fell", Told.FELL, seat=victim, other=seat, n=len(self.dropped))

    def offend(self, seat: int, play: Play) -> None:
        place = self.players - len(self.offenders)
        self.tell("forbidden-finish.made", seat=seat, cards=play.cards, place=place, nth=nth(place))
        self.offenders = (seat, *self.offenders)

    # Who knows what.

    def piles(self) -> Iterator[Pile]:
        for seat, pile in enumerate(self.hand_piles()):
            yield pile._replace(exposed=(DIAMOND_THREE,)) if seat == self.opener and not self.played else pile
        yield Pile("played", self.played, EVERYONE)
        yield Pile("dropped", self.dropped, self.fallen)
        yield Pile("unused", self.unused, NOBODY)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "trick": Trick(self.trick),
            "last_trick": Trick(self.last_trick),
            "passed": self.passed,
            "played": tuple(self.played),
            "black": self.black and self.players <= ranks.HALF_PACK,
            "revolution": self.revolution,
            "eleven_back": self.back,
            "reverse": self.reverse,
            "lock": self.lock,
            "seating": self.seating,
            "opener": self.opener,
            "direction": self.direction,
            "skipped": self.skipped,
            "due": self.due,
            "thrown": self.thrown,
            "previous": self.previous,
            "places": self.places,
            "out": self.out,
            "offenders": self.offenders,
            "fallen": self.fallen,
            "gift": self.gifts[0] if self.gifts else None,
            "received": () if seat is None else self.received[seat],
        }
