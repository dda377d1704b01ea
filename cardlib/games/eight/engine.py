"""The rules of Eight."""

from collections.abc import Sequence
from typing import Self

from cardlib.core.cards import DRAW, PACK, PASS, Card, Move
from cardlib.core.deal import Line
from cardlib.core.events import Event, Kind
from cardlib.games.families.matching import NAMINGS, Matching
from cardlib.text.words import Later, Words


def cost(card: Card) -> int:
    return 50 if card.rank == "8" else 20 if card.number > 10 else card.number


def working(hand: Sequence[Card]) -> Words:
    terms = tuple(Words("working.card", card=card, n=cost(card)) for card in hand)
    return Words("working.left", terms=terms, n=sum(map(cost, hand))) if hand else Words("working.out")


class Eight(Matching):
    wild = frozenset(card for card in PACK if card.rank == "8")
    passes = 0

    def start(self, previous: Self | None) -> None:
        starter = self.turn_up(7 if self.players == 2 else 5)
        self.tell("starter-eight.turned" if starter.rank == "8" else "deal.starter", card=starter)
        self.to_act = (self.left(self.dealer),)

    def legal(self, seat: int) -> Sequence[Move]:
        matches, eights = self.choices(seat)
        moves: list[Move] = [*matches]
        for eight in eights:
            moves += NAMINGS[eight] if len(self.hands[seat]) > 1 else [eight]
        if self.stock and not matches:
            moves.append(DRAW)
        return moves or [PASS]

    def why_not(self, seat: int, move: Move) -> Event | None:
        top, (matches, eights) = self.pile[-1], map(self.sorted, self.choices(seat))
        if move in (DRAW, PASS):
            if matches:
                return self.cite("must-play.match", seat=seat, cards=matches, move=move)
            if self.stock:
                return self.cite("pass.too-soon", n=len(self.stock))
            if move == PASS:
                return self.cite("pass.eight", seat=seat, cards=eights)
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
        return self.cite("starter-eight.own" if self.on_starter else "eight.named", card=card, top=top, suit=self.suit)

    def apply(self, seat: int, move: Move) -> None:
        if move == DRAW:
            rule = "draw" if self.wild.isdisjoint(self.hands[seat]) else "save-eight"
            (card,) = self.draw(seat)
            own = self.cite(f"{rule}.drew", Kind.DREW, seat=seat, card=card)
            self.whisper((seat,), own, self.cite("draw.unseen", Kind.DREW, seat=seat))
            if not self.stock:
                self.tell("pass.stock-gone")
            return
        self.to_act = (self.left(seat),)
        if move == PASS:
            self.passes += 1
            self.tell("pass.passed", Kind.PASSED, seat=seat)
            if self.passes == self.players:
                self.tell("all-pass.ended")
                self.score()
        else:
            self.lay(seat, move.cards[0], move.named)

    def lay(self, seat: int, card: Card, named: str) -> None:
        if card.rank == "8":
            self.tell("eight.played" if named else "last-eight.played", Kind.PLAYED, seat=seat, card=card, suit=named)
            self.put(seat, card, named)
        else:
            self.match(seat, card)
        self.passes = 0
        if not self.hands[seat]:
            self.tell("going-out.out", seat=seat)
            self.score()

    def score(self) -> None:
        lines = []
        for seat, hand in enumerate(map(self.sorted, self.hands)):
            total = sum(map(cost, hand))
            if hand:
                self.tell("score.left", seat=seat, cards=hand, n=total)
            lines.append(Line(-total, Later(working, hand)))
        self.finish(lines)
