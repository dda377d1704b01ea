"""The rules of Nobunaga: bid, name an ally, deal with the kitty, then play for the point cards.

The kitty is in exchange.py and widow.py, strength in ranking.py, and the score in scoring.py.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Self

from cardlib.core.cards import CARDS, JOKER, PASS, SUITS, Card, Move, move, pack
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.bidding import Bidding
from cardlib.games.nobunaga import widow
from cardlib.games.nobunaga.exchange import Exchange
from cardlib.games.nobunaga.ranking import MIGHTY, SAME_COLOUR, joker_call, ladder, point_cards
from cardlib.games.nobunaga.scoring import ALL, result
from cardlib.games.nobunaga.sides import KittyRule, Sides, Told
from cardlib.text.words import Later, Words

LOWEST = 11
CALLS = {card: move("call", [card]) for card in CARDS.values()}
CALL_RULES: Mapping[Value, str] = {"S3": "joker-call", "C3": "club-call", "none": "no-call"}
"""The rule for each value of the option `joker_call`."""


def kitty_rule(options: Mapping[str, Value]) -> KittyRule:
    return widow.Widow() if options["widow"] else Exchange()


def role(seat: int, nobunaga: int, ieyasu: int | None) -> Words:
    return Words("role.nobunaga" if seat == nobunaga else "role.ieyasu" if seat == ieyasu else "role.coalition")


def working_line(seat: int, nobunaga: int, ieyasu: int, result: Words) -> Words:
    return Words("working.line", role=role(seat, nobunaga, ieyasu), result=result)


class Nobunaga(Bidding, Sides):
    BIDS = tuple(move("bid", number=count, named=suit) for count in range(LOWEST, ALL + 1) for suit in "CDHS")

    target = 0  #: the point cards that were bid

    def pack(self) -> Sequence[Card]:
        return pack(jokers=kitty_rule(self.options).jokers)

    def start(self, previous: Self | None) -> None:
        self.sit_down()
        self.kitty = self.deal_hands(kitty_rule(self.options).hand[self.players])
        self.open_bidding()

    def sit_down(self) -> None:
        self.begin_tricks(self.left(self.dealer))
        self.said, self.owed = [None] * self.players, 0
        self.kitty, self.removed, self.face_up, self.face_down = [], [], [], []

    # The bidding.

    def may_speak(self, seat: int) -> bool:
        if self.options["auction"]:
            return self.said[seat] != PASS and seat != self.bidder
        return super().may_speak(seat)

    def next_speaker(self, seat: int) -> int | None:
        if self.options["reenter"] and self.bid:
            return None if self.left(seat) == self.bidder else self.left(seat)
        return super().next_speaker(seat)

    def lowest_bid(self) -> Move:
        return self.BIDS[(int(self.options["min_bid"]) - LOWEST) * len(SUITS)]

    def why_not_bid(self, move: Move) -> Event:
        lowest, count = int(self.options["min_bid"]), move.quantity
        if move.verb == "bid" and count is not None and not lowest <= count <= ALL:
            return self.cite("min-bid.below" if LOWEST <= count < lowest else "bid-range.outside", move=move, n=lowest)
        return super().why_not_bid(move)

    def speak(self, seat: int, move: Move) -> None:
        if self.said[seat] is not None and not self.options["reenter"]:
            self.tell("auction.again", seat=seat)
        elif self.said[seat] == PASS != move:
            self.tell("reenter.returns", seat=seat)
        super().speak(seat, move)

    def bidding_won(self, seat: int, bid: Move) -> None:
        self.appoint(seat, bid)
        self.tell("bidding.won", seat=seat, n=self.target, suit=self.trump)

    def appoint(self, seat: int, bid: Move) -> None:
        self.bidder, self.bid = seat, bid
        self.nobunaga, self.trump, self.target = seat, bid.named, bid.quantity or 0
        self.ranking = ladder(self.trump, self.first, self.options)
        self.lead(seat)

    # What may be done.

    def jokers_called(self) -> bool:
        return bool(self.trick) and self.trick[0] == self.options["joker_call"] and not self.first

    def legal(self, seat: int) -> Sequence[Move]:
        if self.owed:
            return widow.discards(self)
        if self.named:
            called = self.trick and self.trick[0].rank == "3" and self.jokers_called()
            return (JOKER,) if called and JOKER in self.hands[seat] else Sides.legal(self, seat)
        if self.bidding:
            return self.legal_bids()
        barred = kitty_rule(self.options).barred(self)
        return [call for card, call in CALLS.items() if card not in barred]

    def why_not(self, seat: int, move: Move) -> Event | None:
        if self.bidding:
            return self.why_not_bid(move)
        if not self.named:
            card = move.cards[0] if move in CALLS.values() else None
            return kitty_rule(self.options).why_not_call(self, card)
        if self.owed:
            return widow.why_not_discard(self, move)
        if not isinstance(move, Card):
            return None
        if self.jokers_called() and JOKER in self.hands[seat]:
            return self.cite(f"{self.call_rule()}.must", seat=seat, card=move)
        if self.trick and self.wanted() == self.trump and move.suit == SAME_COLOUR[self.trump] and move.rank in "JQ":
            held = self.sorted(card for card in self.hands[seat] if card.suit == self.trump)
            return self.cite("printed-suit.must", seat=seat, card=move, suit=self.trump, held=held)
        return super().why_not(seat, move)

    # What a move does.

    def apply(self, seat: int, move: Any) -> None:
        if self.owed:
            widow.discard(self, move.cards[0])
        elif self.named:
            if move is self.named:
                self.revealed = True
            Sides.apply(self, seat, move)
        elif self.bidding:
            self.speak(seat, move)
        else:
            self.named = move.cards[0]
            self.tell("call.names", Told.NAMED, seat=seat, card=self.named)
            kitty_rule(self.options).after_call(self)

    def saying(self, card: Card) -> str:
        calls = card.rank == "3" and len(self.trick) == 1 and self.call_saying(card)
        if card is self.named:
            if calls and not self.first:
                self.tell(calls, seat=self.leader, card=card)
            return "alone.revealed" if self.ieyasu == self.nobunaga else "ieyasu.revealed"
        if card is JOKER and self.jokers_called():
            return f"{self.call_rule()}.answers"
        return calls or (Sides.saying(self, card) if card is JOKER or self.trick[0] is JOKER else "")

    def call_rule(self) -> str:
        return CALL_RULES[self.options["joker_call"]]

    def call_saying(self, led: Card) -> str:
        """What is said of a lead that calls for jokers, or that would by the book."""
        if led is joker_call(self.options):
            return "first-trick.no-call" if self.first else f"{self.call_rule()}.leads"
        return f"{self.call_rule()}.plain" if led == "S3" else ""

    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        self.last_was_first = self.first
        if self.first and MIGHTY in cards:
            self.tell("first-ace.wins")
        if points := point_cards(cards):
            self.tell("point-cards.taken", seat=winner, cards=points, n=len(points))
        if self.face_up:
            widow.award(self, winner)
        if not self.hands[winner]:
            self.score()
            return
        if self.first:
            self.first, self.ranking = False, ladder(self.trump, False, self.options)
            self.tell("order.awake", Told.AWAKE, suit=self.trump)

    def score(self) -> None:
        if not self.revealed:
            self.revealed = True
            self.tell("alone.never-played", seat=self.nobunaga, card=self.named)
        self.pay(tuple([len(point_cards(self.taken[seat])) for seat in self.side()]))

    def side(self) -> tuple[int, ...]:
        return (self.nobunaga,) if self.ieyasu == self.nobunaga else (self.nobunaga, self.ieyasu)

    def pay(self, counts: tuple[int, ...]) -> None:
        """`counts` add up to the point cards of Nobunaga's side."""
        total, target = sum(counts), self.target
        outcome, winners, points = result(self.players, self.nobunaga, self.ieyasu, target, total, self.options)
        key = "honnoji.falls" if outcome == "honnoji" else f"goal.{outcome}"
        self.tell(key, seats=self.side(), total=total, target=target)
        if self.options["stakes"]:
            stake = points[self.nobunaga]
            self.tell("stakes.won" if outcome == "made" else "stakes.lost", seat=self.nobunaga, n=stake)
        else:
            self.tell("score.each", seats=winners)
        took = Words("working.pair", counts=counts, total=total) if len(counts) > 1 else total
        working = Words(f"working.{outcome}", took=took, target=target)
        self.finish(
            [
                Line(its, Later(working_line, seat, self.nobunaga, self.ieyasu, working))
                for seat, its in enumerate(points)
            ]
        )

    # Who knows what.

    def piles(self) -> Iterator[Pile]:
        yield from super().piles()
        yield Pile("kitty", self.kitty, NOBODY)
        yield Pile("removed", self.removed, EVERYONE)
        yield Pile("face up", self.face_up, EVERYONE)
        yield Pile("face down", self.face_down, (self.nobunaga,))

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            **super().see(seat),
            **self.see_bidding(),
            "nobunaga": self.nobunaga if self.trump else None,
            "target": self.target,
            "named": self.named,
            "ieyasu": self.ieyasu if self.revealed or seat == self.ieyasu else None,
            "revealed": self.revealed,
            "points": tuple([self.sorted(point_cards(cards)) if cards else () for cards in self.taken]),
            "kitty": len(self.kitty),
            "removed": self.sorted(self.removed),
            "owed": self.owed,
            "face_up": tuple(self.face_up),
            "face_down": tuple(self.face_down) if seat == self.nobunaga else (None,) * len(self.face_down),
        }

    # Written positions.

    def arrange(self, position: Position) -> None:
        self.sit_down()
        position.needs("bid", "trumps", "nobunaga", "named")
        position.needs("trumps", "bid")
        position.needs("named", "leader", "taken", "first", "ieyasu")
        if not position.has("named"):
            self.arrange_deal(position)
            self.open_bidding()
        if position.has("bid"):
            bid = move("bid", number=position.number("bid", None, LOWEST, ALL), named=position.suit("trumps", None))
            position.require(bid.named, "trumps", "no-suit")
            self.bidding = False
            self.first = not position.has("named") or position.flag("first")
            self.appoint(position.seat("nobunaga", self.left(self.dealer)), bid)
        if position.has("named"):
            self.arrange_play(position)

    def arrange_deal(self, position: Position) -> None:
        """Before play the deal is whole: the cards not placed fill up the hands and the kitty."""
        size = kitty_rule(self.options).hand[self.players]
        self.hands, self.kitty = position.cards_each("hands"), position.cards("kitty")
        for seat, hand in enumerate(self.hands):
            position.require(len(hand) <= size, "hands", "long-hand", seat=seat, n=len(hand), most=size)
        spare = len(self.pack()) - size * self.players
        position.require(len(self.kitty) <= spare, "kitty", "long-kitty", n=len(self.kitty), most=spare)
        rest = iter(sorted(position.rest(), key=lambda card: card.high))
        for count in range(size):
            for hand in self.hands:
                hand += islice(rest, len(hand) == count)
        self.kitty += rest

    def arrange_play(self, position: Position) -> None:
        self.named = named = position.mention("named")
        position.require(not position.has("kitty"), "kitty", "kitty-gone")
        kitty_rule(self.options).arrange(self, position)
        self.lead(position.seat("leader", self.nobunaga))
        holder = self.nobunaga if named in (*self.face_up, *self.face_down) else self.holder()
        if self.first:
            position.require(holder is not None, "first", "first-named", card=named)
        position.require(holder is not None or position.has("ieyasu"), "ieyasu", "ieyasu-unknown", card=named)
        self.ieyasu, self.revealed = position.seat("ieyasu", holder), holder is None or named in self.face_up
        position.require(holder in (None, self.ieyasu), "ieyasu", "ieyasu-holds", card=named, seat=holder)
        if self.first:
            self.check_first(position, self.nobunaga)
