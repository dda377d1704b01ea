"""The rules of Nobunaga: bid, name an ally, exchange, then play for the point cards. Strength is in ranking.py."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import Any, Self

from cardlib.core.cards import JOKER, PACK, Card, Move, move, pack
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.families.bidding import Bidding
from cardlib.games.families.trumps import JokerTricks
from cardlib.games.nobunaga.ranking import JOKER_CALL, MIGHTY, POINT_CARDS, SAME_COLOUR, ladder, point_cards, to_remove
from cardlib.text.words import Words

HAND = {4: 12, 5: 10, 6: 9, 7: 7}
LOWEST, ALL = 11, len(POINT_CARDS)
CALLS = {card: move("call", [card]) for card in PACK}


class Told(Enum):
    """The kinds of event that only this game has."""

    NAMED = auto()  #: `seat` names the card of his ally
    GAVE = auto()  #: `seat` gives up cards, and draws as many unseen
    ALL_DREW = auto()  #: everyone draws one more
    AWAKE = auto()  #: the first trick is over


def role(seat: int, nobunaga: int, ieyasu: int | None) -> Words:
    return Words("role.nobunaga" if seat == nobunaga else "role.ieyasu" if seat == ieyasu else "role.coalition")


class Nobunaga(Bidding, JokerTricks):
    BIDS = tuple(move("bid", number=count, named=suit) for count in range(LOWEST, ALL + 1) for suit in "CDHS")

    kitty: list[Card]
    target = 0  #: the point cards that were bid
    nobunaga = -1
    named: Card | None = None
    ieyasu = -1  #: who held the named card when play began; Nobunaga himself if he plays alone
    revealed = False

    def pack(self) -> Sequence[Card]:
        return pack(jokers=2)

    def start(self, previous: Self | None) -> None:
        self.sit_down()
        self.kitty = self.deal_hands(HAND[self.players])
        self.open_bidding()

    def sit_down(self) -> None:
        self.begin_tricks(self.left(self.dealer))
        self.said = [None] * self.players
        self.kitty = []
        self.removed: list[Card] = []

    # Before play.

    def may_speak(self, seat: int) -> bool:
        if self.options["auction"]:
            return self.said[seat] != "pass" and seat != self.bidder
        return super().may_speak(seat)

    def bidding_won(self, seat: int, bid: Move) -> None:
        self.appoint(seat, bid)
        self.tell("bidding.won", seat=seat, n=self.target, suit=self.trump)

    def appoint(self, seat: int, bid: Move) -> None:
        self.bidder, self.bid = seat, bid
        self.nobunaga, self.trump, self.target = seat, bid.named, bid.quantity or 0
        self.ranking = ladder(self.trump, self.first)
        self.lead(seat)

    def call(self, card: Card) -> None:
        self.named = card
        self.tell("call.names", Told.NAMED, seat=self.nobunaga, card=card)
        self.exchange()
        self.ieyasu = seat = next(seat for seat, hand in enumerate(self.hands) if card in hand)
        self.whisper((seat,), self.cite("alone.drew" if seat == self.nobunaga else "ieyasu.you", seat=seat, card=card))
        self.tell("ieyasu.hidden", card=card)
        self.tell("first-trick.begins", seat=self.nobunaga)

    def exchange(self) -> None:
        leaving = to_remove(self.players, self.trump)
        self.tell("exchange.begins" if leaving else "exchange.none", players=self.players, cards=leaving)
        seats = self.seats_from(self.nobunaga)
        for seat in seats:
            if given := tuple(filter(self.hands[seat].__contains__, leaving)):
                for card in given:
                    self.hands[seat].remove(card)
                self.removed += given
                self.draw(seat, len(given), given)
        if self.players == 4:
            self.tell("exchange.one-more", Told.ALL_DREW)
            for seat in seats:
                self.draw(seat, 1)
        if self.kitty:
            self.tell("set-aside.left", cards=tuple(filter(self.kitty.__contains__, leaving)))
            self.removed += self.kitty
            self.kitty = []

    def draw(self, seat: int, count: int, given: tuple[Card, ...] = ()) -> None:
        drawn: list[Card] = []
        skipped: list[Card] = []
        while len(drawn) < count:
            card = self.kitty.pop(0)
            (skipped if card in to_remove(self.players, self.trump) else drawn).append(card)
        self.hands[seat] += drawn
        self.removed += skipped
        if skipped:
            self.tell("set-aside.skipped", seat=seat, cards=tuple(skipped))
        public = self.cite("exchange.gives", Told.GAVE, seat=seat, given=given, n=count) if given else None
        secret = self.cite("exchange.swaps" if given else "exchange.draws", seat=seat, given=given, cards=tuple(drawn))
        self.whisper((seat,), secret, public)

    # What may be done.

    def jokers_called(self) -> bool:
        return bool(self.trick) and self.trick[0] is JOKER_CALL and not self.first

    def legal(self, seat: int) -> Sequence[Move]:
        if self.named:
            return (JOKER,) if JOKER in self.hands[seat] and self.jokers_called() else super().legal(seat)
        if self.bidding:
            return self.legal_bids()
        barred = {*self.hands[seat], *to_remove(self.players, self.trump)}
        return [call for card, call in CALLS.items() if card not in barred]

    def why_not(self, seat: int, move: Move) -> Event | None:
        if self.bidding:
            if move.verb == "bid" and move.quantity is not None and not LOWEST <= move.quantity <= ALL:
                return self.cite("bid-range.outside", move=move)
            return self.why_not_bid(move)
        if not self.named:
            return self.why_not_call(seat, move)
        if not isinstance(move, Card):
            return None
        if self.jokers_called() and JOKER in self.hands[seat]:
            return self.cite("joker-call.must", seat=seat, card=move)
        if self.trick and self.wanted() == self.trump and move.suit == SAME_COLOUR[self.trump] and move.rank in "JQ":
            held = self.sorted(card for card in self.hands[seat] if card.suit == self.trump)
            return self.cite("printed-suit.must", seat=seat, card=move, suit=self.trump, held=held)
        return super().why_not(seat, move)

    def why_not_call(self, seat: int, move: Move) -> Event:
        if move.verb == "call" and len(move.cards) == 1:
            (card,) = move.cards
            if card is JOKER:
                return self.cite("call-limits.joker")
            if card in to_remove(self.players, self.trump):
                return self.cite("call-limits.removed", card=card)
            if card in self.hands[seat]:
                return self.cite("call.held", seat=seat, card=card)
        return self.cite("call.first")

    # What a move does.

    def apply(self, seat: int, move: Any) -> None:
        if self.named:
            self.revealed |= move is self.named
            super().apply(seat, move)
        elif self.bidding:
            if self.said[seat] is not None:
                self.tell("auction.again", seat=seat)
            self.speak(seat, move)
        else:
            self.call(move.cards[0])

    def saying(self, card: Card) -> str:
        if card is self.named:
            if card is JOKER_CALL and len(self.trick) == 1 and not self.first:
                self.tell("joker-call.leads", seat=self.leader)
            return "alone.revealed" if self.ieyasu == self.nobunaga else "ieyasu.revealed"
        if card is JOKER_CALL and len(self.trick) == 1:
            return "first-trick.no-call" if self.first else "joker-call.leads"
        if card is JOKER and self.jokers_called():
            return "joker-call.answers"
        return super().saying(card)

    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        self.last_was_first = self.first
        if self.first and MIGHTY in cards:
            self.tell("first-ace.wins")
        if points := point_cards(cards):
            self.tell("point-cards.taken", seat=winner, cards=points, n=len(points))
        if not self.hands[winner]:
            self.score()
            return
        if self.first:
            self.first, self.ranking = False, ladder(self.trump, False)
            self.tell("order.awake", Told.AWAKE, suit=self.trump)
        self.lead(winner)

    def score(self) -> None:
        side = tuple(dict.fromkeys((self.nobunaga, self.ieyasu)))
        counts = tuple(len(point_cards(self.taken[seat])) for seat in side)
        total, target = sum(counts), self.target
        outcome = "made" if total >= target else "failed"
        if self.options["honnoji"] and total == ALL > target:
            outcome = "honnoji"
        key = "honnoji.falls" if outcome == "honnoji" else f"goal.{outcome}"
        self.tell(key, seats=side, total=total, target=target)
        winners = tuple(seat for seat in range(self.players) if (seat in side) == (outcome == "made"))
        self.tell("score.each", seats=winners)
        took = Words("working.pair", counts=counts, total=total) if len(side) > 1 else total
        result = Words(f"working.{outcome}", took=took, target=target)
        roles = (role(seat, self.nobunaga, self.ieyasu) for seat in range(self.players))
        self.finish(
            Line(int(seat in winners), Words("working.line", role=its, result=result)) for seat, its in enumerate(roles)
        )

    # Who knows what.

    def piles(self) -> Iterator[Pile]:
        yield from super().piles()
        yield Pile("kitty", self.kitty, NOBODY)
        yield Pile("removed", self.removed, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            **super().see(seat),
            **self.see_bidding(),
            "nobunaga": self.nobunaga if self.trump else None,
            "target": self.target,
            "named": self.named,
            "ieyasu": self.ieyasu if self.revealed or seat == self.ieyasu else None,
            "revealed": self.revealed,
            "points": tuple(self.sorted(point_cards(cards)) for cards in self.taken),
            "kitty": len(self.kitty),
            "removed": self.sorted(self.removed),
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
        size = HAND[self.players]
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
        named, leaving = position.mention("named"), to_remove(self.players, self.trump)
        exchange = {"players": self.players, "leaving": leaving}
        position.require(not position.has("kitty"), "kitty", "kitty-gone")
        position.require(named is not JOKER, "named", "named-joker")
        position.require(named not in leaving, "named", "removed", card=named, **exchange)
        self.named = named
        self.arrange_tricks(position)
        self.lead(position.seat("leader", self.nobunaga))
        for field, piles in (("hands", self.hands), ("taken", self.taken)):
            for card in leaving:
                position.require(all(card not in pile for pile in piles), field, "removed", card=card, **exchange)
        self.removed = [card for card in self.unused if card in leaving]
        self.unused = [card for card in self.unused if card not in leaving]
        holder = next((seat for seat, hand in enumerate(self.hands) if named in hand), None)
        if self.first:
            position.require(holder is not None, "first", "first-named", card=named)
        position.require(holder is not None or position.has("ieyasu"), "ieyasu", "ieyasu-unknown", card=named)
        self.ieyasu, self.revealed = position.seat("ieyasu", holder), holder is None
        position.require(holder in (None, self.ieyasu), "ieyasu", "ieyasu-holds", card=named, seat=holder)
        if self.first:
            self.check_first(position, self.nobunaga)
