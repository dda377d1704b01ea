"""The rules of Napoleon. Bidding, following suit and trumps are those of their families."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

from cardlib.core.cards import SUITS, Card, Move, move
from cardlib.core.deal import Line
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.families.bidding import Bidding
from cardlib.games.families.tricks import PLAIN, Ranking, Tricks
from cardlib.games.families.trumps import Ladder, trumps
from cardlib.text.words import Words

HAND = 5
STAKES = {2: 2, 3: 3, 4: 4, 5: 10}  #: the chips that each bid is worth
BIDS = {tricks: move("bid", number=tricks) for tricks in STAKES}
RANKINGS: dict[str, Ranking] = {"": PLAIN} | {suit: Ladder(trumps(suit)) for suit in SUITS}  #: by the trump suit


@lru_cache(maxsize=64)
def settlement(players: int, napoleon: int, bid: int, won: bool) -> tuple[Line, ...]:
    stake, allies, outcome = STAKES[bid], players - 1, "won" if won else "lost"
    gain = stake if won else -stake
    lines = [Line(-gain, Words(f"working.ally-{outcome}", bid=bid, each=stake))] * players
    working = Words(f"working.{outcome}", bid=bid, each=gain, n=allies, total=gain * allies)
    lines[napoleon] = Line(gain * allies, working)
    return tuple(lines)


class Nap(Bidding, Tricks):
    BIDS = tuple(BIDS.values())

    napoleon: int | None = None
    goal = 0  #: the tricks that Napoleon needs
    allies_goal = 0  #: the tricks that the allies need between them
    trump = ""  #: empty until the first lead
    tricks: list[int]  #: how many each seat has taken

    def start(self, previous: Self | None) -> None:
        rest = self.deal_hands(HAND)
        self.begin_tricks(self.left(self.dealer))
        self.unused, self.tricks, self.trump = rest, [0] * self.players, ""
        self.open_bidding()

    def arrange(self, position: Position) -> None:
        position.needs("napoleon", "bid", "trump")
        position.needs("bid", "napoleon")
        self.arrange_tricks(position)
        self.tricks = position.number_each("tricks", 0, 0, HAND - 1)
        played, size = sum(self.tricks), len(self.hands[0])
        position.require(size <= HAND, "hands", "long-hand", seat=0, n=size, most=HAND)
        position.require(size + played == HAND, "tricks", "five", size=size, played=played)
        if not position.has("napoleon"):
            position.require(not played, "tricks", "needs", other="napoleon")
            position.require(self.leader == self.left(self.dealer), "leader", "bids-first", seat=self.left(self.dealer))
            self.open_bidding()
            return
        napoleon = position.seat("napoleon", None)
        self.close_bidding(napoleon, BIDS[position.number("bid", None, min(BIDS), max(BIDS))])
        self.take_sides(napoleon)
        self.set_trumps(position.suit("trump", ""))
        self.lead(position.seat("leader", napoleon))
        position.require(bool(self.trump) == bool(played), "trump", "trump-set" if played else "trump-unset")
        position.require(played or self.leader == napoleon, "leader", "napoleon-leads", seat=napoleon)
        own = self.tricks[napoleon]
        position.require(own < self.goal, "tricks", "already-won", n=own, bid=self.goal)
        position.require(played - own < self.allies_goal, "tricks", "already-lost", n=played - own, bid=self.goal)

    def legal(self, seat: int) -> Sequence[Move]:
        return self.legal_bids() if self.bidding else Tricks.legal(self, seat)

    def why_not(self, seat: int, move: Move) -> Event | None:
        if self.bidding:
            return self.cite("bidding.too-soon", card=move) if isinstance(move, Card) else self.why_not_bid(move)
        return self.cite("bidding.over") if move.verb in ("bid", "pass") else super().why_not(seat, move)

    def apply(self, seat: int, move: Any) -> None:
        if self.bidding:
            self.speak(seat, move)
            return
        if not self.trump:
            self.set_trumps(move.suit)
        Tricks.apply(self, seat, move)

    def bidding_won(self, seat: int, bid: Move) -> None:
        self.take_sides(seat)
        self.tell("sides.chosen", seat=seat, n=self.goal, allies=self.allies_goal)
        self.lead(seat)

    def take_sides(self, napoleon: int) -> None:
        assert self.bid and self.bid.quantity
        self.napoleon, self.goal = napoleon, self.bid.quantity
        out_of_reach = HAND - self.goal + 1
        self.allies_goal = out_of_reach if self.options["no_race"] else min(self.goal, out_of_reach)

    def set_trumps(self, suit: str) -> None:
        self.trump, self.ranking = suit, RANKINGS[suit]

    def saying(self, card: Card) -> str:
        if len(self.trick) == 1 and not any(self.tricks):
            return "first-lead.sets"
        return "trumps.played" if card.suit == self.trump != self.trick[0].suit else ""

    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        napoleon, goal = self.napoleon, self.goal
        assert napoleon is not None
        self.tricks[winner] += 1
        own, played = self.tricks[napoleon], sum(self.tricks)
        allies = played - own
        if own == goal:
            self.tell("bid-made.won", seat=napoleon, n=goal)
            self.pay(napoleon, won=True)
        elif allies == self.allies_goal:
            raced = allies == goal and not self.options["no_race"]
            self.tell("race.lost" if raced else "out-of-reach.lost", n=goal, allies=allies, most=HAND - allies)
            self.pay(napoleon, won=False)
        else:
            if winner != napoleon and allies == goal:
                self.tell("no-race.goes-on", n=goal)
            self.lead(winner)

    def pay(self, napoleon: int, won: bool) -> None:
        stake, allies = STAKES[self.goal], self.players - 1
        if self.goal == HAND:
            self.tell("all-five.doubled")
        self.tell("chips.won" if won else "chips.lost", seat=napoleon, each=stake, total=stake * allies)
        self.finish(settlement(self.players, napoleon, self.goal, won))

    def see(self, seat: int | None) -> dict[str, Any]:
        sides = {"napoleon": self.napoleon, "goal": self.goal, "allies_goal": self.allies_goal}
        return super().see(seat) | self.see_bidding() | sides | {"trump": self.trump, "tricks": tuple(self.tricks)}
