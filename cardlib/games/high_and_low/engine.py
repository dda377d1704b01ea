"""The rules of High and Low."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, Self

from cardlib.core.cards import JOKER, SUITS, Card, Move, move, pack
from cardlib.core.deal import EVERYONE, NOBODY, Deal, Line, Pile
from cardlib.core.errors import SetupError
from cardlib.core.events import Kind
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.guessing import height
from cardlib.text.words import Words

HIGH, LOW = GUESSES = move("high"), move("low")


class Told(Enum):
    """The kinds of event that only this game has."""

    SETTLED = auto()  #: a guess by `seat` gives `to_dealer` of the two cards to the `dealer`


class Comparison(NamedTuple):
    right: tuple[Move, ...]  #: the guesses that are right
    why: str  #: the key of the saying that tells why
    split: bool = False  #: whether each player takes one card


class Round(NamedTuple):
    """A guess that has been settled."""

    dealer: int
    shown: Card
    guesser: int
    guess: Move
    card: Card
    takers: tuple[int | None, int | None]  #: who got `shown`, and who got `card`


def pack_for(options: Mapping[str, Value]) -> tuple[Card, ...]:
    return pack(jokers=2 if options["jokers"] else 0)


def judge(shown: Card, card: Card, options: Mapping[str, Value]) -> Comparison:
    """How the guesser's card stands against the one shown."""
    if card is JOKER and shown is JOKER:
        return Comparison((), "jokers.both", options["ties"] == "split")
    if card is JOKER or shown is JOKER:
        return Comparison(GUESSES, "jokers.guesser") if card is JOKER else Comparison((), "jokers.dealer")
    above = height(card, options) - height(shown, options)
    rule = "ace-high" if options["ace_high"] and "A" in (shown.rank, card.rank) else "guess"
    if not above:
        if options["ties"] != "suit":
            return Comparison((), f"tie-{options['ties']}.equal", options["ties"] == "split")
        above, rule = SUITS.index(shown.suit) - SUITS.index(card.suit), "tie-suit"
    return _decided(rule, above > 0)


@lru_cache
def _decided(rule: str, high: bool) -> Comparison:
    return Comparison((HIGH,), f"{rule}.high") if high else Comparison((LOW,), f"{rule}.low")


class HighAndLow(Deal):
    """`hands` are the face-down piles, top card first. A player alone has the whole stock as their pile."""

    last: Round | None = None
    shown: Card | None = None

    @classmethod
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        for name, value in (("jokers", True), ("discard_misses", True), ("ties", "split")):
            if players == 1 and options[name] == value:
                raise SetupError("not-alone", option=f"{name}={value!r}")

    def pack(self) -> Sequence[Card]:
        return pack_for(self.options)

    def start(self, previous: Self | None) -> None:
        each = len(self.pack()) // self.players
        if self.players > 2:
            each -= each % 2
        self.aside = self.deal_hands(each)
        self.seen: list[Card] = []
        self.points = [0] * self.players
        if self.players > 2:
            self.tell("crowd.aside" if self.aside else "crowd.dealt", each=each, n=len(self.aside))
        self.show()

    def arrange(self, position: Position) -> None:
        self.hands, self.aside = position.cards_each("hands", None), position.cards("aside")
        self.seen = position.rest()
        self.points = position.number_each("points", 0, 0, len(self.pack()))
        total = sum(self.points)
        position.require(total <= len(self.seen), "points", "unearned", n=total, most=len(self.seen))
        sizes = [len(hand) for hand in self.hands]
        position.require(sum(sizes) > 1, "hands", "two-cards")
        if self.players > 1:
            needed = Counter(self.left(self.dealer, (count + 1) // 2) for count in range(sum(sizes) // 2 * 2))
            wanted = [needed[seat] for seat in range(self.players)]
            position.require(sizes == wanted, "hands", "run-out", sizes=sizes, wanted=wanted, seat=self.dealer)
        self.show()

    def show(self) -> None:
        self.shown = self.hands[self.dealer].pop(0)
        self.tell("guess.shown" if self.players > 1 else "solo.shown", seat=self.dealer, card=self.shown)
        self.to_act = self.next_turn[self.dealer]

    def hand(self, seat: int) -> Sequence[Card]:
        return ()

    def legal(self, seat: int) -> Sequence[Move]:
        return GUESSES

    def apply(self, seat: int, move: Move) -> None:
        assert self.shown
        shown, card = self.shown, self.hands[seat].pop(0)
        right, why, split = judge(shown, card, self.options)
        self.tell("guess.made", seat=seat, move=move, card=card)
        self.tell(why, card=card, shown=shown)
        if self.players == 1:
            self.go_on_alone(shown, move, card, move in right)
            return
        takers: tuple[int | None, int | None]
        if move in right:
            takers, saying = (seat, seat), "take.right"
        elif split:
            takers, saying = (self.dealer, seat), "tie-split.shared"
        elif self.options["discard_misses"]:
            takers, saying = (None, None), "discard.gone"
        else:
            takers, saying = (self.dealer, self.dealer), "take.wrong"
        for taker in takers:
            if taker is not None:
                self.points[taker] += 1
        self.tell(saying, Told.SETTLED, seat=seat, dealer=self.dealer, to_dealer=takers.count(self.dealer))
        self.last = Round(self.dealer, shown, seat, move, card, takers)
        self.seen += (shown, card)
        self.shown, self.dealer = None, seat
        if self.hands[seat]:
            self.show()
        else:
            self.score()

    def go_on_alone(self, shown: Card, guess: Move, card: Card, right: bool) -> None:
        self.points[0] += right
        self.tell("solo.right" if right else "solo.wrong")
        self.last = Round(0, shown, 0, guess, card, (None, None))
        self.seen.append(shown)
        self.shown = card
        if not self.hands[0]:
            self.tell("solo.last")
            self.score()

    def score(self) -> None:
        if self.players == 1:
            self.finish([Line(self.points[0], Words("working.guesses", n=self.points[0], of=len(self.seen)))])
        else:
            self.finish(Line(points, Words("working.cards", n=points)) for points in self.points)

    def tell_winners(self, seats: tuple[int, ...], score: int) -> None:
        """A player alone has beaten nobody, and is told the score instead."""
        if self.players == 1:
            result = Words("result.alone", seat=0, score=score, of=len(self.seen))
        else:
            result = Words("result.won", seats=seats, score=score)
        self.tell("winner.won", Kind.GAME_WON, seats=seats, score=score, result=result)

    def piles(self) -> Iterator[Pile]:
        for seat, hand in enumerate(self.hands):
            yield Pile(f"hand {seat}", hand, NOBODY)
        yield Pile("aside", self.aside, NOBODY)
        yield Pile("shown", [self.shown] if self.shown else [], EVERYONE)
        yield Pile("seen", self.seen, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "shown": self.shown,
            "seen": tuple(self.seen),
            "aside_size": len(self.aside),
            "points": tuple(self.points),
            "last_round": self.last,
        }
