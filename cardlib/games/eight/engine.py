"""The rules of Eight."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from cardlib.core.cards import DRAW, PACK, PASS, SUITS, Card, Move, move
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.core.words import Words
from cardlib.games.stock import Drawing

NAMINGS = {card: [move(cards=[card], named=suit) for suit in SUITS] for card in PACK if card.rank == "8"}


def cost(card: Card) -> int:
    return 50 if card.rank == "8" else 20 if card.number > 10 else card.number


class Eight(Drawing):
    pile: list[Card]  #: top card last
    suit: str  #: the suit to match
    passes = 0
    last_player: int | None = None

    def pack(self) -> Sequence[Card]:
        return PACK

    def start(self, previous: Self | None) -> None:
        self.stock = self.deal_hands(7 if self.players == 2 else 5)
        starter = self.stock.pop(0)
        self.pile, self.suit, self.unused = [starter], starter.suit, list[Card]()
        self.tell("starter-eight.turned" if starter.rank == "8" else "deal.starter", card=starter)
        self.to_act = (self.left(self.dealer),)

    def arrange(self, position: Position) -> None:
        self.hands, self.pile = position.cards_each("hands", None), position.cards("pile", None)
        position.require(all(self.hands), "hands", "empty")
        position.require(self.pile, "pile", "empty")
        top = self.pile[-1]
        self.suit = position.suit("suit", top.suit)
        position.require(self.suit == top.suit or (self.suit and top.rank == "8" and len(self.pile) > 1), "suit")
        self.stock = position.cards("stock")
        if not position.flag("short_stock"):
            self.stock += position.rest()
        self.unused = position.rest()
        self.to_act = (position.seat("turn", self.left(self.dealer)),)

    def matches(self, seat: int) -> list[Card]:
        suit, rank = self.suit, self.pile[-1].rank
        return [card for card in self.hands[seat] if card.rank != "8" and (card.suit == suit or card.rank == rank)]

    def eights(self, seat: int) -> list[Card]:
        return [card for card in self.hands[seat] if card.rank == "8"]

    def legal(self, seat: int) -> Sequence[Move]:
        matches = self.matches(seat)
        moves: list[Move] = [*matches]
        for eight in self.eights(seat):
            moves += NAMINGS[eight] if len(self.hands[seat]) > 1 else [eight]
        if self.stock and not matches:
            moves.append(DRAW)
        return moves or [PASS]

    def why_not(self, seat: int, move: Move) -> Event | None:
        top, matches = self.pile[-1], self.sorted(self.matches(seat))
        if move in (DRAW, PASS):
            if matches:
                return self.cite("must-play.match", seat=seat, cards=matches, move=move)
            if self.stock:
                return self.cite("pass.too-soon", n=len(self.stock))
            if move == PASS:
                return self.cite("pass.eight", seat=seat, cards=self.sorted(self.eights(seat)))
            return self.cite("pass.no-stock")
        if move.verb or move.call or len(move.cards) != 1:
            return None
        card = move.cards[0]
        if card.rank == "8":
            return self.cite("last-eight.no-suit" if move.named else "eight.name-suit", card=card)
        if move.named:
            return self.cite("eight.only", card=card)
        if top.rank != "8":
            return self.cite("match.neither", card=card, top=top)
        return self.cite(
            "eight.named" if len(self.pile) > 1 else "starter-eight.own", card=card, top=top, suit=self.suit
        )

    def apply(self, seat: int, move: Move) -> None:
        if move == DRAW:
            rule = "save-eight" if self.eights(seat) else "draw"
            (card,) = self.draw(seat)
            self.whisper((seat,), self.cite(f"{rule}.drew", seat=seat, card=card), self.cite("draw.unseen", seat=seat))
            if not self.stock:
                self.tell("pass.stock-gone")
            return
        self.to_act = (self.left(seat),)
        if move == PASS:
            self.passes += 1
            self.tell("pass.passed", seat=seat)
            if self.passes == self.players:
                self.tell("all-pass.ended")
                self.score()
        else:
            self.lay(seat, move.cards[0], move.named)

    def lay(self, seat: int, card: Card, named: str) -> None:
        if card.rank == "8":
            self.tell("eight.played" if named else "last-eight.played", seat=seat, card=card, suit=named)
        else:
            self.tell("match.suit" if card.suit == self.suit else "match.rank", seat=seat, card=card, top=self.pile[-1])
        self.hands[seat].remove(card)
        self.pile.append(card)
        self.suit, self.passes, self.last_player = named or card.suit, 0, seat
        if not self.hands[seat]:
            self.tell("going-out.out", seat=seat)
            self.score()

    def score(self) -> None:
        lines = []
        for seat, hand in enumerate(map(self.sorted, self.hands)):
            total = sum(map(cost, hand))
            if hand:
                self.tell("score.left", seat=seat, cards=hand, n=total)
            terms = tuple(Words("working.card", card=card, n=cost(card)) for card in hand)
            lines.append(Line(-total, Words("working.left", terms=terms, n=total) if hand else Words("working.out")))
        self.finish(lines)

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles(shown=self.result is not None)
        yield Pile("pile", self.pile, EVERYONE)
        yield Pile("stock", self.stock, NOBODY)
        yield Pile("unused", self.unused, NOBODY)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "top": self.pile[-1],
            "suit": self.suit,
            "pile": tuple(self.pile),
            "last_player": self.last_player,
            "stock_size": len(self.stock),
            "final_hands": tuple(map(self.sorted, self.hands)) if self.result else None,
        }


ENGINE = Eight
