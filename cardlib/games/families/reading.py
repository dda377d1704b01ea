"""Reading the cards, for the tips of a trick game: which are still out, who lacks a suit, and what can still win."""

from bisect import bisect
from collections.abc import Iterable
from functools import cache
from operator import attrgetter

from cardlib.authoring.imagining import OF_SUIT
from cardlib.core.cards import CARDS, JOKER, Card
from cardlib.core.events import Kind
from cardlib.core.view import View
from cardlib.games.families.tricks import PLAIN, Ranking, Trick

_HIGH = attrgetter("high")
_RISING = {suit: sorted(cards, key=_HIGH) for suit, cards in OF_SUIT.items()}


@cache
def beaters(ranking: Ranking, card: Card) -> frozenset[Card]:
    """The cards that beat this one when it is led."""
    return frozenset(other for other in CARDS.values() if ranking.best((card, other)))


class Reading:
    """What one seat can work out at its turn. Each thing is worked out only when a tip asks for it."""

    def __init__(self, view: View, ranking: Ranking = PLAIN, aside: Iterable[str | None] = ()) -> None:
        """`aside` are the cards that the seat knows to be in no hand and no trick."""
        self.view, self.ranking, self.aside = view, ranking, aside
        self.trick: Trick = view.trick
        self.cards = sorted([move.cards[0] for move in view.legal_moves], key=_HIGH)  #: those that it may play
        self.last = len(self.trick.cards) == view.players - 1  #: whether the seat's card ends the trick
        self._seen: set[str | None] | None = None
        self._out: dict[str, list[Card]] = {}
        self._voids: set[tuple[int, str]] | None = None

    @property
    def to_come(self) -> list[int]:
        """The seats that play to this trick after this one."""
        seat, players = self.view.seat or 0, self.view.players
        return [(seat + step) % players for step in range(1, players - len(self.trick.cards))]

    @property
    def seen(self) -> set[str | None]:
        if self._seen is None:
            self._seen = set(self.aside).union(self.view.hand, self.trick.cards, *self.view.taken)
        return self._seen

    def out(self, suit: str) -> list[Card]:
        """The cards of a suit that somebody else may hold, from the lowest."""
        if suit not in self._out:
            seen = self.seen
            self._out[suit] = [card for card in _RISING[suit] if card not in seen]
        return self._out[suit]

    def around(self, card: Card) -> tuple[int, int]:
        """How many cards of its suit are out below a card, and how many above it."""
        out = self.out(card.suit)
        below = bisect(out, card.high, key=_HIGH)
        return below, len(out) - below

    def lacks(self, seat: int, suit: str) -> bool:
        """Whether a seat has failed to follow this suit. It proves nothing in a game where players draw."""
        if self._voids is None:
            self._voids = set()
            for event in reversed(self.view.history):
                if event.kind is Kind.PLAYED:
                    card, led = event.data["card"], event.data["led"]
                    if card.suit != led.suit and card is not JOKER:
                        self._voids.add((event.seat, led.suit or self.view.trump))
                elif event.kind is Kind.DEAL_BEGINS:
                    break
        return (seat, suit) in self._voids

    def ahead(self, card: Card) -> bool:
        """Whether a card would be winning the trick, once played."""
        cards = self.trick.cards
        return self.ranking.best((*cards, card)) == len(cards)
