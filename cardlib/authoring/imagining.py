"""What a game's search.py provides, so that the strong bot can imagine the cards that it cannot see."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cardlib.authoring.clues import Clues, Hidden, this_deal
from cardlib.core.cards import CARDS, JOKER, PACK, SUITS, Card, Move, with_call
from cardlib.core.events import Event, Kind
from cardlib.core.options import Value
from cardlib.core.view import View

OF_SUIT = {suit: tuple(card for card in PACK if card.suit == suit) for suit in SUITS}


class Imagining(ABC):
    """One seat's knowledge of one position. It is given a view, and so can know nothing more."""

    budget: ClassVar[int] = 20_000  #: how many moves the search may try out for one decision
    temperature: ClassVar[float] = 0  #: above zero, near-best moves are mixed in: this is "near", in points
    straying: ClassVar[float] = 0  #: how often the other players are imagined to move at random
    noisy: ClassVar[bool] = False  #: whether luck dwarfs what most moves change, so that the tips are trusted more
    carried: ClassVar[tuple[str, ...]] = ()  #: the view's facts that the engine holds under the same name, unchanged

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.clues = Clues(view)
        self.events = this_deal(view)

    @staticmethod
    def has_choices(options: Mapping[str, Value]) -> bool:
        """Whether, with these options, there is ever anything to decide."""
        return True

    @abstractmethod
    def recall(self) -> None:
        """Tell `clues` what the events and the view show."""

    @abstractmethod
    def restore(self, deal: Any, hidden: Hidden) -> None:
        """Give a new engine the rest of the state that the view describes. It is the mirror of the engine's `see`."""

    def surprise(self, hidden: Hidden) -> float:
        """How badly a possible deal fits what the players chose to do, such as a bid. It counts e**-surprise times."""
        return 0

    def shade(self, deal: Any) -> float:
        """A little more for a wide win than a narrow one, where the score itself is all or nothing."""
        return 0

    def candidates(self) -> Sequence[Move]:
        """The moves worth trying out. A call that is due is always made."""
        legal = self.view.legal_moves
        return [move for move in legal if move.call or with_call(move) not in legal]


class TrickImagining(Imagining):
    """For a game built on `Tricks`: whoever does not follow suit has none of it."""

    def recall(self) -> None:
        view = self.view
        self.clues.seen += [*view.trick.cards, *(card for cards in view.taken for card in cards)]
        played = 0
        for event in self.events:
            if event.kind is Kind.PLAYED:
                self.clues.plays(event.seat, event.cards)
                if played % view.players:
                    self.followed(event.seat, event.cards[0], event.data["led"], first=played < view.players)
                played += 1
            else:
                self.note(event)

    def followed(self, seat: int, card: Card, led: Card, first: bool) -> None:
        """A card was played to a trick. `first` means the first trick in the history."""
        wanted = led.suit or self.view.trump
        if card.suit != wanted and not (card is JOKER and self.view.options["free_joker"]):
            self.clues.lacks(seat, OF_SUIT[wanted])

    def note(self, event: Event) -> None:
        """Any event but a card played."""

    def restore(self, deal: Any, hidden: Hidden) -> None:
        view = self.view
        deal.hands, deal.unused = hidden.hands, hidden.rest
        deal.trick, deal.last = list(view.trick.cards), view.last_trick
        deal.taken = [list(cards) for cards in view.taken]
        deal.leader = view.trick.seats[0] if view.trick.cards else self.seat


class MatchImagining(Imagining):
    """For a game built on `Matching`: whoever draws or passes has nothing that matches."""

    def recall(self) -> None:
        view = self.view
        self.clues.seen += view.pile
        self.clues.stock = view.stock_size
        self.top, self.suit = self._first_top()
        for event in self.events:
            if event.kind is Kind.PLAYED:
                self.clues.plays(event.seat, event.cards)
                self.top, self.suit = event.cards[0], event.suit or event.cards[0].suit
            self.note(event)

    def _first_top(self) -> tuple[Card, str]:
        """The top card before any play in the history. A suit named before a written position is not in it."""
        plays = [event for event in self.events if event.kind is Kind.PLAYED]
        if not plays:
            return self.view.top, self.view.suit
        piles = (event.cards for event in self.events if event.kind is Kind.RESTOCKED)
        top: Card = [*(card for cards in piles for card in cards), *self.view.pile][-1 - len(plays)]
        named = top.rank in ("8", "JK") and self.events[0].kind is not Kind.DEAL_BEGINS
        return top, "?" if named else top.suit

    def matching(self, wild: frozenset[Card]) -> list[Card]:
        """The cards that would match the top card now."""
        suit, rank = self.suit, self.top.rank
        return [
            card for card in CARDS.values() if (card.suit == suit or card.rank == rank or not suit) and card not in wild
        ]

    @abstractmethod
    def note(self, event: Event) -> None:
        """Any event. If it is a play, `top` and `suit` are already those after it."""

    def restore(self, deal: Any, hidden: Hidden) -> None:
        deal.hands, deal.stock, deal.unused = hidden
        deal.pile = list(self.view.pile)
        deal.suit, deal.last_player = self.view.suit, self.view.last_player

    def candidates(self) -> Sequence[Move]:
        """One 8 is as good as another."""
        kinds: dict[object, Move] = {}
        for move in super().candidates():
            kinds.setdefault((move.cards[0].rank, move.named) if move.named else move, move)
        return [*kinds.values()]
