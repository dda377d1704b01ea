"""The rules of Page One."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import Any, Self

from cardlib.core.cards import DRAW, JOKER, SUITS, Card, Move, move, pack, with_call, without
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import PLAYED, Event, Kind
from cardlib.core.position import Position
from cardlib.games.families.stock import Drawing
from cardlib.games.families.tricks import Trick, of_suit
from cardlib.games.page_one.calls import STOP, Call, due
from cardlib.games.page_one.events import Drew, followed
from cardlib.games.page_one.ranking import RANKING
from cardlib.text.words import Words

JOKER_LEADS = [move(cards=[JOKER], named=suit) for suit in SUITS]


class Told(Enum):
    """The kinds of event that only this game has."""

    SHORT = auto()  #: the penalty just told was cut to `n` cards, or to none


def pairs(hand: Sequence[Card]) -> list[Move]:
    """The ways to open a deal: two cards of one suit, or a card and a joker."""
    return [
        move(cards=two) for two in combinations(dict.fromkeys(hand), 2) if two[0].suit == two[1].suit or JOKER in two
    ]


class PageOne(Drawing):
    opening = True  #: the deal's first lead, of two cards, is still to come
    last: Trick | None = None
    last_suit = ""
    picked_up_by: int | None = None  #: who took the last trick into their hand, if anyone did

    def pack(self) -> Sequence[Card]:
        return pack(jokers=2)

    def start(self, previous: Self | None) -> None:
        self.stock = self.deal_hands(4)
        self.draw(self.left(self.dealer))
        self.discards, self.unused = list[Card](), list[Card]()
        self.called = [False] * self.players
        self.lead(self.left(self.dealer))

    def arrange(self, position: Position) -> None:
        position.between_tricks()
        self.hands = position.hands()
        self.lead(position.seat("leader", self.left(self.dealer)))
        self.opening = position.flag("first_trick")
        size = len(self.hands[self.to_act[0]])
        position.require(not self.opening or size == 5, "first_trick", "opens-with-five", seat=self.to_act[0], n=size)
        self.stock, self.discards = position.cards("stock"), position.cards("discards")
        self.unused = position.fill_stock(self.stock)
        self.called = [bool(due(hand)) for hand in self.hands]

    def lead(self, seat: int) -> None:
        """Begin a trick."""
        self.trick: list[Card] = []
        self.seats: list[int] = []  # who played each card of the trick
        self.suit = ""
        self.to_act = (seat,)

    def legal(self, seat: int) -> Sequence[Move]:
        hand = self.hands[seat]
        if self.opening:
            return pairs(hand)
        joker = JOKER in hand and len(hand) > 1 and JOKER not in self.trick
        plays: tuple[Move, ...]
        if self.trick:
            following = of_suit(self.suit, hand)
            plays, stuck = (*following, JOKER) if joker else following, not following
        else:
            plays = (*[card for card in hand if card is not JOKER], *(JOKER_LEADS if joker else ()))
            stuck = not plays
        if len(hand) <= 2:
            plays += tuple([with_call(play) for play in plays if due(without(hand, play.cards))])
        return (*plays, DRAW) if stuck else plays

    def why_not(self, seat: int, move: Move) -> Event | None:
        hand, cards, suit = self.hands[seat], move.cards, self.suit
        held = self.sorted(of_suit(suit, hand)) if suit else ()
        if move == DRAW:
            return self.cite("draw.needless", seat=seat, held=held) if held else self.cite("lead.no-draw", seat=seat)
        if move.verb or not cards:
            return None
        if self.opening:
            if objection := self.why_not_open(hand, cards):
                return objection
        elif len(cards) > 1:
            return self.cite("opening.over", cards=cards)
        elif cards[0] is JOKER:
            if len(hand) == 1:
                return self.cite("last-joker.barred" if self.trick else "lone-joker.barred")
            if JOKER in self.trick:
                return self.cite("one-joker.second", other=self.seats[self.trick.index(JOKER)])
            if not self.trick and not move.named:
                return self.cite("joker-lead.name-suit")
        elif suit and cards[0].suit != suit:
            if not held:
                return self.cite("draw.must", seat=seat, card=cards[0], suit=suit)
            if self.trick[0] is JOKER:
                return self.cite("joker-lead.must", seat=seat, card=cards[0], suit=suit, held=held)
            held += (JOKER,) if JOKER in self.legal(seat) else ()
            return self.cite("follow-suit.must", seat=seat, card=cards[0], led=self.trick[0], held=held)
        if move.named and (self.trick or cards != (JOKER,)):
            return self.cite("joker-lead.only", cards=cards)
        left = without(hand, move.cards)
        return self.cite("page-one.joker" if len(left) == 1 else "page-one.early", cards=cards, n=len(left))

    def why_not_open(self, hand: Sequence[Card], cards: tuple[Card, ...]) -> Event | None:
        if len(cards) == 1 and not any(cards[0] in pair.cards for pair in pairs(hand)):
            return self.cite("opening.alone", card=cards[0])
        if len(cards) != 2:
            return self.cite("opening.two", n=len(cards))
        if cards == (JOKER, JOKER):
            return self.cite("one-joker.pair")
        return None if pairs(cards) else self.cite("opening.suits", cards=cards)

    def apply(self, seat: int, move: Move) -> None:
        if move == DRAW:
            self.take(seat)
            return
        self.lay(seat, move)
        hand = self.hands[seat]
        self.called[seat] = move.call
        if call := due(hand):
            self.hear(seat, call, move.call)
        if not hand:
            self.tell("going-out.out", seat=seat)
            self.score()
        elif self.next_turn[seat][0] != self.seats[0]:
            self.to_act = self.next_turn[seat]
        else:
            self.discards += self.trick
            RANKING.announce(self, self.end_trick(None))

    def lay(self, seat: int, move: Move) -> None:
        hand, card = self.hands[seat], move.cards[0]
        if not self.trick:
            self.suit = move.named or card.suit
            if self.opening:
                self.opening = False
                self.tell("opening.opens", Kind.PLAYED, seat=seat, cards=move.cards, card=move.cards[1], suit=self.suit)
            else:
                key = "joker-lead.leads" if move.named else "lead.leads"
                self.tell(key, PLAYED, seat=seat, card=card, suit=self.suit)
        elif card is not JOKER:
            self.log.append(followed(self.info, seat, card))
        elif of_suit(self.suit, hand):
            kept = self.cite("free-joker.played", Kind.PLAYED, seat=seat, card=card, suit=self.suit)
            self.whisper((seat,), kept, self.cite("joker.played", Kind.PLAYED, seat=seat, card=card))
        else:
            self.tell("joker.played", Kind.PLAYED, seat=seat, card=card)
        for card in move.cards:
            hand.remove(card)
            self.trick.append(card)
            self.seats.append(seat)

    def hear(self, seat: int, call: Call, made: bool) -> None:
        """A call is due: it was made, or it costs its penalty."""
        if made:
            self.tell(f"{call.rule}.called", Kind.CALLED, seat=seat)
            return
        self.tell(f"{call.rule}.forgot", Kind.FORGOT_CALL, seat=seat, n=call.penalty)
        drawn = self.sorted(self.draw(seat, call.penalty))
        if drawn:
            self.whisper((seat,), self.cite(f"{call.rule}.drew", Kind.PENALISED, seat=seat, cards=drawn))
        if not drawn and call is STOP:
            self.tell("empty-stop.spared", Told.SHORT, seat=seat)
        elif len(drawn) < call.penalty:
            self.tell("rebuild.short", Told.SHORT, seat=seat, n=len(drawn))

    def take(self, seat: int) -> None:
        """The move `draw`: one card if there is one, and the same seat is still to move."""
        if drawn := self.draw(seat):
            self.called[seat] = False
            self.log.append(Drew(self.info, "draw" if self.trick else "lone-joker", seat, drawn[0], self.suit))
        elif self.trick:
            self.called[seat] = False
            self.hands[seat] += self.trick
            trick = self.end_trick(seat)
            self.tell("pick-up.taken", Kind.TOOK, seat=seat, cards=trick.cards, leader=trick.seats[trick.best])
        else:
            self.tell("lone-joker.passed", Kind.PASSED, seat=seat, leader=self.left(seat))
            self.lead(self.left(seat))

    def rebuild(self) -> list[Card]:
        spare, self.discards = self.discards, []
        if spare:
            self.tell("rebuild.shuffled", Kind.RESTOCKED, n=len(spare), cards=self.sorted(spare))
        return spare

    def current(self) -> Trick:
        return Trick(tuple(self.seats), tuple(self.trick), RANKING.best(self.trick) if self.trick else 0)

    def end_trick(self, picked_up_by: int | None) -> Trick:
        """Whoever played the strongest card leads."""
        self.last = last = self.current()
        self.last_suit, self.picked_up_by = self.suit, picked_up_by
        self.lead(last.seats[last.best])
        return last

    def score(self) -> None:
        lines = []
        for seat, size in enumerate(map(len, self.hands)):
            if size:
                self.tell("score.left", seat=seat, n=size)
            lines.append(Line(-size, Words("working.left", n=size, points=-size) if size else Words("working.out")))
        self.finish(lines)

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles()
        yield Pile("trick", self.trick, EVERYONE)
        yield Pile("discards", self.discards, EVERYONE)
        yield Pile("stock", self.stock, NOBODY)
        yield Pile("unused", self.unused, NOBODY)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "opening": self.opening,
            "trick": self.current(),
            "suit": self.suit,
            "last_trick": self.last,
            "last_suit": self.last_suit,
            "picked_up_by": self.picked_up_by,
            "called": tuple(self.called),
            "stock_size": len(self.stock),
            "discards": tuple(self.discards),
            "discards_size": len(self.discards),
        }
