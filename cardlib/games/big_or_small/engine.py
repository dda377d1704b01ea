"""The rules of Big or Small."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from cardlib.core.cards import Card, Move, move
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.guessing import height
from cardlib.games.families.together import Together
from cardlib.text.words import Words

BIG, SMALL = GUESSES = move("big"), move("small")

CROWD = 9
"""From this many players, those who were right are counted and not named."""


class Round(NamedTuple):
    """A card that has been turned."""

    card: Card
    guesses: tuple[Move, ...]  #: by seat


def middle(options: Mapping[str, Value]) -> int:
    return 8 if options["ace_high"] else 7


def judge(card: Card, options: Mapping[str, Value]) -> tuple[Move | None, str]:
    """The guess that a card makes right, and the key of the saying that tells why."""
    above = height(card, options) - middle(options)
    if not above:
        return None, "ace-high.draw" if options["ace_high"] else "seven.draw"
    answer = BIG if above > 0 else SMALL
    return answer, f"{'ace-high' if options['ace_high'] else 'guess'}.{answer}"


class BigOrSmall(Together):
    last: Round | None = None

    def start(self, previous: Self | None) -> None:
        self.stock = self.deal_hands(0)
        self.seen: list[Card] = []
        self.points = [0] * self.players
        self.ask(range(self.players))

    def arrange(self, position: Position) -> None:
        self.hands = [[] for _ in range(self.players)]
        self.stock = position.cards("stock", None)
        self.seen = position.fill_stock(self.stock)
        position.require(self.stock, "stock", "empty")
        scoring = self.most_points(self.seen)
        self.points = position.number_each("points", 0, 0, len(self.pack()))
        position.require(max(self.points) <= scoring, "points", "unearned", n=max(self.points), most=scoring)
        self.ask(range(self.players))

    def most_points(self, cards: Sequence[Card]) -> int:
        return sum(judge(card, self.options)[0] is not None for card in cards)

    def legal(self, seat: int) -> Sequence[Move]:
        return GUESSES

    def acknowledge(self, seat: int, move: Move) -> None:
        """Say nothing: a line for each of forty guesses would bury the result."""

    def reveal(self, choices: dict[int, Move]) -> None:
        card = self.stock.pop(0)
        self.seen.append(card)
        self.last = Round(card, tuple(choices.values()))
        answer, why = judge(card, self.options)
        right = tuple([seat for seat, guess in choices.items() if guess == answer])
        for seat in right:
            self.points[seat] += 1
        self.tell(why, card=card, n=len(right))
        if answer:
            saying = "score.nobody" if not right else "crowd.right" if self.players >= CROWD else "score.right"
            self.tell(saying, seats=right, n=len(right), players=self.players)
        if self.stock:
            self.ask(range(self.players))
        else:
            self.tell("winner.last")
            self.score()

    def score(self) -> None:
        self.finish(Line(points, Words("working.right", n=points)) for points in self.points)

    def piles(self) -> Iterator[Pile]:
        yield Pile("stock", self.stock, NOBODY)
        yield Pile("seen", self.seen, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {
            "stock_size": len(self.stock),
            "seen": tuple(self.seen),
            "points": tuple(self.points),
            "last_round": self.last,
        }
