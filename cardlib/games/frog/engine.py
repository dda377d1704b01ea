"""The rules of Frog. Following suit and taking a trick are those of every trick game."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from cardlib.core.cards import CARDS, PACK, Card, Move, pack
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.families.tricks import Tricks
from cardlib.text.words import Later, Words

REMOVED = {3: "", 4: "C2 D2", 5: "C2 D2 H2 S2"}
HAND = {3: 13, 4: 10, 5: 8}
RANK_POINTS = {"10": 10, "5": 5, "A": 4, "K": 3, "Q": 2, "J": 1}
SPADE_JACK = CARDS["SJ"]
POINTS = {card: RANK_POINTS.get(card.rank, 0) for card in PACK} | {SPADE_JACK: -10}


def worth(cards: Sequence[Card]) -> int:
    total = 0
    for card in cards:
        total += POINTS[card]
    return total


def score_line(cards: Sequence[Card]) -> Line:
    return Line(worth(cards), Later(working, tuple(cards)))


def working(cards: Sequence[Card]) -> Words:
    """A pile's points, added up rank by rank."""
    by_rank: dict[str, list[Card]] = {rank: [] for rank in RANK_POINTS}
    for card in cards:
        if POINTS[card] > 0:
            by_rank[card.rank].append(card)
    terms = tuple(Words("working.rank", cards=tuple(same), n=worth(same)) for same in by_rank.values() if same)
    how = ("less-jack" if terms else "only-jack") if SPADE_JACK in cards else ("sum" if terms else "none")
    return Words(f"working.{how}", terms=terms, n=worth(cards))


class Frog(Tricks):
    frog: list[Card]  #: top card first
    caught: list[list[Card]]  #: the frog's cards that each seat has won, face down

    def pack(self) -> Sequence[Card]:
        return pack(REMOVED[self.players])

    def start(self, previous: Self | None) -> None:
        if removed := REMOVED[self.players]:
            self.tell("twos.out", cards=tuple(CARDS[name] for name in removed.split()))
        self.frog = self.deal_hands(HAND[self.players])
        self.caught = [[] for _ in range(self.players)]
        self.begin_tricks(self.left(self.dealer))

    def arrange(self, position: Position) -> None:
        self.frog = position.cards("frog")
        self.caught = position.cards_each("caught")
        self.arrange_tricks(position)
        short = len(self.hands[0]) - len(self.frog)
        position.require(short >= 0, "frog", "long-frog", n=len(self.frog), tricks=len(self.hands[0]))
        position.require(short <= len(self.unused), "frog", "short-frog", n=short, left=len(self.unused))
        self.frog += [self.unused.pop() for _ in range(short)]

    def out_of_turn(self, seat: int, move: Move) -> Event:
        if self.last and not self.trick and seat == self.last.seats[self.last.best]:
            return self.cite("left-leads.not-winner", winner=seat, seat=self.leader)
        return super().out_of_turn(seat, move)

    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        if scoring := tuple(filter(POINTS.__getitem__, cards)):
            saying = "spade-jack.taken" if SPADE_JACK in cards else "points.taken"
            self.tell(saying, seat=winner, cards=scoring, n=worth(scoring))
        self.caught[winner].append(self.frog.pop(0))
        self.tell("frog.caught", seat=winner)
        if self.hands[winner]:
            self.lead(self.left(winner))
            self.tell("left-leads.next", winner=winner, seat=self.leader)
        else:
            self.score()

    def score(self) -> None:
        lines = [score_line(taken + caught) for taken, caught in zip(self.taken, self.caught, strict=True)]
        for seat, caught in enumerate(self.caught):
            if caught:
                self.tell("unseen.shown", seat=seat, cards=tuple(caught), n=worth(caught), total=lines[seat].points)
        self.finish(lines)

    def piles(self) -> Iterator[Pile]:
        yield from super().piles()
        yield Pile("frog", self.frog, NOBODY)
        for seat, cards in enumerate(self.caught):
            yield Pile(f"caught {seat}", cards, EVERYONE if self.result else NOBODY)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {
            "frog_size": len(self.frog),
            "trick_points": tuple(map(worth, self.taken)),
            "caught_sizes": tuple(map(len, self.caught)),
            "caught": tuple(map(tuple, self.caught)) if self.result else None,
        }
