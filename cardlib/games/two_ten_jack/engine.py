"""The rules of Two-Ten-Jack. Following suit, jokers and the powers of cards are those of every game with trumps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Self

from cardlib.core.cards import Card, pack
from cardlib.core.deal import NOBODY, Pile
from cardlib.core.events import Kind
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.trumps import LED_JOKER, SAME_TWO, SPADE_ACE, JokerTricks, Ladder, trumps
from cardlib.games.two_ten_jack.values import SCORINGS, score_line, values
from cardlib.text.words import Words

HAND = 4
REMOVED = {2: "", 3: "", 4: "{trump}3 {trump}4", 5: "S3 H3 D3 C3"}


@cache
def ladder(trump: str, first: bool) -> Ladder:
    asleep = ("joker-lead", "same-two", "trumps") if first else ()
    return Ladder(SPADE_ACE, LED_JOKER, SAME_TWO, trumps(trump), asleep=asleep)


def points_taken(scoring: str, trump: str, seat: int, cards: Sequence[Card]) -> Words:
    worth = values(scoring, trump)
    terms = tuple(Words("worth", card=card, n=worth[card]) for card in cards if worth[card])
    return Words(f"{SCORINGS[scoring].rule}.taken", seat=seat, cards=terms, n=sum(worth[card] for card in cards))


def drawn_face_up(key: str, draws: Sequence[tuple[int, Card]]) -> Words:
    return Words(key, draws=tuple(Words("drawn", seat=seat, card=card) for seat, card in draws))


class TwoTenJack(JokerTricks):
    stock: list[Card]  #: top card first
    exposed: list[list[Card]]  #: by seat, the cards still in hand that were drawn face up

    @classmethod
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        options.setdefault("deals", len(SCORINGS[str(options["scoring"])].trumps))

    @property
    def scoring(self) -> str:
        return str(self.options["scoring"])

    @property
    def worth(self) -> Mapping[Card, int]:
        return values(self.scoring, self.trump)

    def pack(self) -> Sequence[Card]:
        return pack(REMOVED[self.players].format(trump=self.trump), jokers=2)

    def start(self, previous: Self | None) -> None:
        suits = SCORINGS[self.scoring].trumps
        self.trump = suits[(suits.index(previous.trump) + 1) % len(suits)] if previous else suits[0]
        if self.scoring != "standard":
            self.tell(f"scoring.{self.scoring}")
        self.tell("trump-order.named", suit=self.trump)
        self.stock = self.deal_hands(HAND)
        self.begin_tricks(self.dealer)
        self.begin_play(first=True)

    def arrange(self, position: Position) -> None:
        suits = SCORINGS[self.scoring].trumps
        self.trump = position.suit("trump", suits[0])
        position.require(self.trump in suits, "trump", "trump-unused", suits=[*dict.fromkeys(suits)])
        position.use(self.pack())  # which cards are left out depends on trumps
        self.stock = position.cards("stock")
        position.require(
            len(self.stock) % self.players == 0, "stock", "stock-rounds", n=len(self.stock), players=self.players
        )
        self.arrange_tricks(position)
        position.require(len(self.hands[0]) <= HAND, "hands", "long-hand", seat=0, n=len(self.hands[0]), most=HAND)
        self.lead(position.seat("leader", self.dealer))
        self.begin_play(position.flag("first"))
        if self.first:
            self.check_first(position, self.dealer)

    def begin_play(self, first: bool) -> None:
        self.first = first
        self.ranking = ladder(self.trump, first)
        self.exposed = [[] for _ in range(self.players)]

    def apply(self, seat: int, move: Card) -> None:
        if move in self.exposed[seat]:  # of two jokers, the one that was seen goes first, which gives nothing away
            self.exposed[seat].remove(move)
        JokerTricks.apply(self, seat, move)

    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        scoring = self.scoring
        if any(map(values(scoring, self.trump).__getitem__, cards)):
            self.tell_later(points_taken, scoring, self.trump, winner, cards)
        if self.stock:
            self.draw_round(winner)
        if not self.hands[winner]:
            self.score()
        self.last_was_first = self.first
        if self.first:
            self.first, self.ranking = False, ladder(self.trump, False)
            if self.to_act:
                self.tell("first-trick.over", suit=self.trump)

    def score(self) -> None:
        worth = self.worth.__getitem__
        self.finish([score_line(map(worth, taken)) for taken in self.taken])

    def draw_round(self, winner: int) -> None:
        """Everyone draws, the winner first. Only the deal's first draw is of a card that lies face down."""
        draws = []
        for seat in self.seats_from(winner):
            card = self.stock.pop(0)
            self.hands[seat].append(card)
            if self.first and seat == winner:
                secret = self.cite("stock.secret", Kind.DREW, seat=seat, card=card)
                self.whisper((seat,), secret, self.cite("stock.unseen", Kind.DREW, seat=seat))
            else:
                self.exposed[seat].append(card)
                draws.append((seat, card))
        self.tell_later(drawn_face_up, "stock.drawn" if self.stock else "stock.emptied", tuple(draws))

    def stock_top(self) -> Card | None:
        """The stock's top card, if it can be seen."""
        return self.stock[0] if self.stock and not self.first else None

    def hand_piles(self, shown: bool = False) -> Iterator[Pile]:
        for pile, exposed in zip(super().hand_piles(shown), self.exposed, strict=True):
            yield pile._replace(exposed=exposed)

    def piles(self) -> Iterator[Pile]:
        yield from super().piles()
        top = self.stock_top()
        yield Pile("stock", self.stock, NOBODY, [top] if top else [])

    def see(self, seat: int | None) -> dict[str, Any]:
        worth = self.worth.__getitem__
        return super().see(seat) | {
            "stock_size": len(self.stock),
            "stock_top": self.stock_top(),
            "exposed": tuple(map(self.sorted, self.exposed)),
            "points": tuple([sum(map(worth, taken)) for taken in self.taken]),
        }
