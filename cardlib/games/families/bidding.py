"""What games with bidding share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from cardlib.core.cards import PASS, Move
from cardlib.core.deal import Deal
from cardlib.core.events import Event
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.text.words import Words


def _spoken(seat: int, move: Move) -> Words:
    return Words("bidding.passes" if move == PASS else "bidding.bids", seat=seat, move=move)


class Bidding(Deal):
    """From the dealer's left, each seat passes or bids higher. If all pass, the next dealer deals again."""

    BIDS: ClassVar[tuple[Move, ...]]  #: from the lowest up

    bidding = False
    bidder: int | None = None  #: who has made the highest bid
    bid: Move | None = None

    def open_bidding(self) -> None:
        self.bidding = True
        self.said: list[Move | None] = [None] * self.players
        self.to_act = self.next_turn[self.dealer]

    def close_bidding(self, bidder: int, bid: Move) -> None:
        """For a written position that starts after the bidding."""
        self.bidder, self.bid = bidder, bid
        self.said = [bid if seat == bidder else None for seat in range(self.players)]

    def may_speak(self, seat: int) -> bool:
        """Each seat speaks once."""
        return self.said[seat] is None

    def next_speaker(self, seat: int) -> int | None:
        """Who speaks after this seat; None if the bidding is over."""
        for other in self.circles[seat][1:]:
            if self.may_speak(other):
                return other
        return None

    def lowest_bid(self) -> Move:
        return self.BIDS[0]

    def legal_bids(self) -> Sequence[Move]:
        bids = self.BIDS
        return (PASS,) + bids[bids.index(self.bid) + 1 if self.bid else bids.index(self.lowest_bid()) :]  # noqa: RUF005

    def why_not_bid(self, move: Move) -> Event:
        if move in self.BIDS:
            return self.cite("bidding.too-low", move=move, bid=self.bid, seat=self.bidder)
        if move.verb == "bid":
            return self.cite("bidding.range", move=move, low=self.lowest_bid(), high=self.BIDS[-1])
        return self.cite("bidding.first")

    def speak(self, seat: int, move: Move) -> None:
        self.said[seat] = move
        if move != PASS:
            self.bidder, self.bid = seat, move
        self.tell_later(_spoken, seat, move)
        following = self.next_speaker(seat)
        if following is not None:
            self.to_act = (following,)
            return
        self.bidding = False
        if self.bidder is None or self.bid is None:
            self.tell("all-pass.again")
            self.finish(None)
        else:
            self.bidding_won(self.bidder, self.bid)

    @abstractmethod
    def bidding_won(self, seat: int, bid: Move) -> None:
        """Go on to the play."""

    def see_bidding(self) -> dict[str, Any]:
        return {"bidding": self.bidding, "said": tuple(self.said), "bidder": self.bidder, "bid": self.bid}


def show_bids(scene: Scene, view: View) -> None:
    """Put what each seat has said beside it."""
    for place, said in zip(scene.places, view.said, strict=True):
        place.says = said and Words("said", move=said)
