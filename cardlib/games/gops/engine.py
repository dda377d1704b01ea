"""The rules of GOPS."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, Self

from cardlib.core.cards import PACK, SUITS, SYMBOLS, Card, Move
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event, Kind
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.together import Together
from cardlib.text.words import Later, Words

BIDDING_SUITS = "SCH"
SUIT = 13
_HIGH, _NUMBER = attrgetter("high"), attrgetter("number")


class Round(NamedTuple):
    """A round whose bids have been shown."""

    prizes: tuple[Card, ...]
    bids: tuple[Card, ...]  #: by seat
    winner: int | None


def whole_suit(suit: str) -> list[Card]:
    start = SUITS.index(suit) * SUIT
    return [*PACK[start : start + SUIT]]


def worth(prizes: Sequence[Card]) -> int:
    total = 0
    for card in prizes:
        total += card.number
    return total


def score_line(won: Sequence[Card]) -> Line:
    return Line(worth(won), Later(working, tuple(won)))


def working(won: Sequence[Card]) -> Words:
    terms = tuple(sorted((card.number for card in won), reverse=True))
    return Words("working.won" if won else "working.none", terms=terms, n=worth(won))


def order(options: Mapping[str, Value]) -> Callable[[Card], int]:
    """A sort key that puts the weakest bid first."""
    return _HIGH if options["ace_high"] else _NUMBER


def strength(card: Card, options: Mapping[str, Value]) -> int:
    """From 1 for the weakest bid to 13 for the strongest."""
    return card.high - 1 if options["ace_high"] else card.number


def extremes(options: Mapping[str, Value]) -> tuple[int, int]:
    """The strengths of the weakest and the strongest card that is dealt."""
    return 1, SUIT if options["ace_high"] else int(options.get("cards", SUIT))


def _all_differ(bids: Sequence[Card]) -> bool:
    ranks = set()
    for bid in bids:
        ranks.add(bid.rank)
    return len(ranks) == len(bids)


def standing(bids: Sequence[Card]) -> list[Card]:
    """The bids that no equal bid cancels."""
    if _all_differ(bids):
        return [*bids]
    ranks = [bid.rank for bid in bids]
    return [bid for bid in bids if ranks.count(bid.rank) == 1]


def judge(bids: Sequence[Card], options: Mapping[str, Value]) -> tuple[Card | None, str]:
    """The winning bid, and the rule that made it win."""
    left = sorted(standing(bids), key=order(options))
    if not left:
        return None, "carry-over"
    if options["upset"] and (strength(left[0], options), strength(left[-1], options)) == extremes(options):
        return left[0], "upset"
    return left[-1], "ace-high" if options["ace_high"] and left[-1].rank == "A" else "highest"


def turning(prizes: Sequence[Card]) -> Words:
    return Words("prize.added" if len(prizes) > 1 else "prize.turned", card=prizes[-1], n=worth(prizes))


def taking(rule: str, seat: int, bid: Card, prizes: Sequence[Card]) -> Words:
    return Words(f"{rule}.takes", seat=seat, card=bid, prizes=prizes, n=worth(prizes))


class Gops(Together):
    last: Round | None = None

    @classmethod
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        if options.get("cards") == SUIT:
            del options["cards"]

    def sorted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=order(self.options)))

    def pack(self) -> Sequence[Card]:
        return [card for suit in "D" + BIDDING_SUITS[: self.players] for card in whole_suit(suit)]

    def start(self, previous: Self | None) -> None:
        """In a small game the higher cards are out of play from the start, as if they had been used."""
        size = int(self.options.get("cards", SUIT))
        diamonds, *suits = map(whole_suit, "D" + BIDDING_SUITS[: self.players])
        self.hands = [suit[:size] for suit in suits]
        self.stock = self.shuffle(diamonds[:size])
        self.prizes: list[Card] = []
        self.lost = diamonds[size:]
        self.won: list[list[Card]] = [[] for _ in self.hands]
        self.spent = [suit[size:] for suit in suits]
        self.turn_prize()

    def arrange(self, position: Position) -> None:
        self.hands, self.stock = position.cards_each("hands", None), position.cards("stock", None)
        self.prizes, self.won = position.cards("carried"), position.cards_each("won")
        position.require(self.stock, "stock", "empty")
        for seat, (hand, suit) in enumerate(zip(self.hands, BIDDING_SUITS, strict=False)):
            position.require(
                len(hand) == len(self.stock), "hands", "a-bid-each", seat=seat, n=len(hand), prizes=len(self.stock)
            )
            for card in hand:
                position.require(card.suit == suit, "hands", "own-suit", seat=seat, suit=SYMBOLS[suit], card=card)
        for field, piles in (("stock", [self.stock]), ("carried", [self.prizes]), ("won", self.won)):
            for card in (card for pile in piles for card in pile):
                position.require(card.suit == "D", field, "not-a-prize", card=card)
        rest = position.rest()
        self.lost = [card for card in rest if card.suit == "D"]
        self.spent = [[card for card in rest if card.suit == suit] for suit in BIDDING_SUITS[: self.players]]
        self.turn_prize()

    def turn_prize(self) -> None:
        self.prizes.append(self.stock.pop(0))
        self.tell_later(turning, tuple(self.prizes))
        self.ask(self.circles[0])

    def legal(self, seat: int) -> Sequence[Move]:
        return self.hands[seat]

    def refusal(self, seat: int, move: Move) -> Event:
        if seat in self.to_act and move in self.spent[seat]:
            return self.cite("spent.again", card=move)
        return super().refusal(seat, move)

    def apply(self, seat: int, move: Card) -> None:
        self.hands[seat].remove(move)
        self.seal(seat, move)

    def reveal(self, choices: dict[int, Card]) -> None:
        bids, prizes = tuple(choices.values()), tuple(self.prizes)
        for seat, bid in choices.items():
            self.spent[seat].append(bid)
        self.tell("open-discards.shown" if self.options["open_discards"] else "spent.shown", bids=bids)
        self.tell_cancelled(bids)
        best, rule = judge(bids, self.options)
        winner = bids.index(best) if best else None
        self.last = Round(prizes, bids, winner)
        if winner is not None:
            self.tell_later(taking, rule, winner, best, prizes)
            self.won[winner] += prizes
            self.prizes = []
        else:
            self.tell("carry-over.stays" if self.stock else "carry-over.lost", prizes=prizes)
        if self.stock:
            self.turn_prize()
        else:
            self.score()

    def tell_cancelled(self, bids: Sequence[Card]) -> None:
        if _all_differ(bids):
            return
        left = standing(bids)
        cancelled = tuple([bid for bid in bids if bid not in left])
        self.tell("cancel.equal", Kind.TIED, cards=cancelled)
        options = self.options
        if options["upset"] and sorted(strength(bid, options) for bid in bids) == [1, *extremes(options)]:
            self.tell("upset-order.spoiled", cards=cancelled)

    def score(self) -> None:
        self.lost += self.prizes
        self.prizes = []
        for seat, won in enumerate(self.won):
            self.tell("score.total", seat=seat, n=worth(won))
        self.finish(map(score_line, self.won))

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles()
        yield Pile("stock", self.stock, NOBODY)
        for seat, bid in self.sealed.items():
            yield Pile(f"bid {seat}", [*bid.cards], (seat,))
        for cards in (self.prizes, self.lost, *self.won, *self.spent):
            yield Pile("seen", cards, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {
            "prizes": tuple(self.prizes),
            "stock_size": len(self.stock),
            "won": tuple(map(tuple, self.won)),
            "spent": tuple(map(self.sorted, self.spent)),
            "lost": tuple(self.lost),
            "last_round": self.last,
        }
