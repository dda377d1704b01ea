"""Between the bidding and the first trick: a card is named, the kitty is dealt with, and the sides are known."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import ClassVar

from cardlib.core.cards import Card
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.families.trumps import JokerTricks


class Told(Enum):
    """The kinds of event that only this game has."""

    NAMED = auto()  #: `seat` names the card of his ally
    GAVE = auto()  #: `seat` gives up cards, and draws as many unseen
    ALL_DREW = auto()  #: everyone draws one more
    AWAKE = auto()  #: the first trick is over


class Sides(JokerTricks):
    """As much of a deal as the exchange and the widow work on."""

    kitty: list[Card]
    removed: list[Card]  #: in the exchange
    face_up: list[Card]  #: discarded after taking the widow, until the first trick is taken
    face_down: list[Card]
    owed = 0  #: how many cards Nobunaga has yet to discard
    nobunaga = -1
    named: Card | None = None
    ieyasu = -1  #: who held the named card when play began; Nobunaga himself if he plays alone
    revealed = False

    def holder(self) -> int | None:
        return next((seat for seat, hand in enumerate(self.hands) if self.named in hand), None)

    def find_ieyasu(self, alone: str) -> None:
        """Tell the holder of the named card, and nobody else. `alone` is the saying for Nobunaga, if it is he."""
        seat = self.holder()
        assert seat is not None
        self.ieyasu = seat
        self.whisper((seat,), self.cite(alone if seat == self.nobunaga else "ieyasu.you", seat=seat, card=self.named))

    def begin_play(self) -> None:
        if not self.revealed:
            self.tell("ieyasu.hidden", card=self.named)
        self.tell("first-trick.begins", seat=self.nobunaga)


class KittyRule(ABC):
    """How many cards are dealt, and what becomes of the rest."""

    jokers: ClassVar[int]
    hand: ClassVar[Mapping[int, int]]  #: the cards dealt to each, by the number of players

    @abstractmethod
    def barred(self, deal: Sides) -> Collection[Card]:
        """The cards that Nobunaga may not name."""

    @abstractmethod
    def why_not_call(self, deal: Sides, card: Card | None) -> Event:
        """Why he may not name one of them; with None, that he must name a card before anything else."""

    @abstractmethod
    def after_call(self, deal: Sides) -> None:
        """Deal with the kitty, and find Ieyasu."""

    @abstractmethod
    def arrange(self, deal: Sides, position: Position) -> None:
        """Place the hands and tricks of a written position in which all this is over."""
