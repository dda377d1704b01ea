"""The rules of Takoyaki."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from cardlib.core.cards import DRAW, PACK, Card, Move, move
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.families.stock import Drawing
from cardlib.text.words import Words

SLOTS = range(1, 11)
PLACE = {slot: move("place", number=slot) for slot in SLOTS}
DISCARD = move("discard")
NUMBER_CARDS = tuple(card for card in PACK if card.number in SLOTS)


class Takoyaki(Drawing):
    card: Card | None = None  #: the card in play, face up
    came_from: int | None = None  #: the slot that it lay in, or None if it was drawn

    def pack(self) -> Sequence[Card]:
        return (NUMBER_CARDS if self.options["courts"] == "remove" else PACK) * (1 if self.players <= 3 else 2)

    def start(self, previous: Self | None) -> None:
        if self.options["courts"] == "remove":
            self.tell("no-courts.left-out")
        self.stock = self.deal_hands(len(SLOTS))
        self.discards: list[Card] = []
        self.begin([[] for _ in self.hands], self.hands, 0, 0)

    def arrange(self, position: Position) -> None:
        up, down = position.cards_each("up"), position.cards_each("down")
        self.stock, self.discards = position.cards("stock"), position.cards("discards")
        rest = self.shuffle(position.rest())
        for seat, (shown, hidden) in enumerate(zip(up, down, strict=True)):
            for card in shown:
                same = [other for other in shown if other.number == card.number]
                position.require(card.number in SLOTS, "up", "no-slot", card=card)
                position.require(len(same) == 1, "up", "same-slot", seat=seat, cards=same)
            position.require(len(shown) < len(SLOTS), "up", "full", seat=seat)
            missing = len(SLOTS) - len(shown) - len(hidden)
            position.require(missing >= 0, "down", "over-ten", seat=seat, n=len(shown) + len(hidden))
            position.require(missing <= len(rest), "down", "too-few", seat=seat, n=missing, left=len(rest))
            hidden += [rest.pop() for _ in range(missing)]
        if position.flag("short_stock"):
            self.discards[:0] = rest
        else:
            self.stock += rest
        self.begin(up, down, position.seat("turn", 0), position.number("rebuilds", 0, 0, 99))

    def begin(self, up: list[list[Card]], down: list[list[Card]], turn: int, rebuilds: int) -> None:
        self.hands = [[] for _ in up]
        self.up = up
        self.down = down  #: the cards that lie in `waiting`, in the same order
        self.waiting = [sorted(set(SLOTS) - {card.number for card in cards}) for cards in up]  #: the face-down slots
        self.fresh = [0] * self.players  #: how many cards each seat placed in its latest turn
        self.finished: list[int] = []
        self.gone: list[Card] = []
        self.rebuilds = rebuilds  #: since a card was last placed
        self.to_act = (turn,)

    def dealt(self, seat: int) -> Sequence[Card]:
        return self.down[seat]

    def legal(self, seat: int) -> Sequence[Move]:
        if not self.card:
            return (DRAW,)
        return (PLACE[self.card.number] if self.card.number in self.waiting[seat] else DISCARD,)

    def why_not(self, seat: int, move: Move) -> Event | None:
        card = self.card
        if move not in (DRAW, DISCARD, *PLACE.values()):
            return None
        if not card:
            return self.cite("draw.first")
        if move == DRAW:
            return self.cite("draw.once", card=card)
        if move == DISCARD:
            return self.cite("place.fits", card=card, slot=card.number)
        if card.number not in SLOTS:
            return self.cite("court.no-slot", card=card)
        if move.quantity == card.number:
            return self.cite("filled.already", card=card, slot=card.number)
        return self.cite("place.ace" if card.rank == "A" else "place.elsewhere", card=card, slot=move.quantity)

    def apply(self, seat: int, move: Move) -> None:
        if not self.card:
            self.draw(seat)
            self.card, self.came_from, self.fresh[seat] = self.hands[seat].pop(), None, 0
            self.tell("draw.drew", seat=seat, card=self.card)
        elif move == DISCARD:
            rule = "filled" if self.card.number in SLOTS else "court"
            self.tell(f"{rule}.discarded", seat=seat, card=self.card, slot=self.card.number)
            self.end_turn(seat, self.card)
        else:
            self.place(seat, self.card)

    def rebuild(self) -> list[Card]:
        cards, self.discards = self.discards, []
        stuck = self.rebuilds >= 2 and all(len(slots) <= 1 for slots in self.waiting)
        courts = [card for card in cards if card.number not in SLOTS]
        if self.options["courts"] == "remove_late" and stuck and courts:
            self.gone += courts
            cards = [card for card in cards if card.number in SLOTS]
            self.tell("late-courts.removed", n=len(courts))
        self.rebuilds += 1
        self.tell("new-stock.shuffled", n=len(cards))
        return cards

    def place(self, seat: int, card: Card) -> None:
        at = self.waiting[seat].index(card.number)
        self.came_from, self.card = self.waiting[seat].pop(at), self.down[seat].pop(at)
        self.up[seat].append(card)
        self.fresh[seat] += 1
        self.rebuilds = 0
        self.tell("chain.turned", seat=seat, card=card, slot=card.number, under=self.card)
        if not self.waiting[seat]:
            self.finished.append(seat)
            self.tell("play-on.full" if self.options["play_on"] else "winner.full", seat=seat, n=len(self.finished))
            self.end_turn(seat, self.card)

    def end_turn(self, seat: int, card: Card) -> None:
        self.discards.append(card)
        self.card = None
        if len(self.finished) == (self.players - 1 if self.options["play_on"] else 1):
            self.finish(map(self.score, range(self.players)))
            return
        seat = self.left(seat)
        while seat in self.finished:
            seat = self.left(seat)
        self.to_act = (seat,)

    def score(self, seat: int) -> Line:
        if not self.options["play_on"]:
            filled = len(self.up[seat])
            self.tell("winner.filled", seat=seat, n=filled)
            return Line(filled, Words("working.filled", left=len(SLOTS) - filled, n=filled))
        if seat not in self.finished:
            return Line(0, Words("working.last"))
        place = self.finished.index(seat) + 1
        points = self.players - place
        return Line(points, Words("working.place", players=self.players, place=place, n=points))

    def piles(self) -> Iterator[Pile]:
        for cards in (self.stock, *self.down):
            yield Pile("face down", cards, NOBODY)
        for cards in ([self.card] if self.card else [], self.discards, self.gone, *self.up):
            yield Pile("seen", cards, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "card": self.card,
            "came_from": self.came_from,
            "up": tuple(map(tuple, self.up)),
            "fresh": tuple(self.fresh),
            "finished": tuple(self.finished),
            "stock_size": len(self.stock),
            "discards": tuple(self.discards),
        }
