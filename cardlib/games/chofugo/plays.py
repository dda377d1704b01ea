"""Strength, sets and runs: what some cards amount to, and which plays a hand holds."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cardlib.core.cards import CARDS, JOKER, SUITS, SYMBOLS, Card, Move, by_suit, move
from cardlib.text.words import Words

LADDER = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "JK")
"""The ranks in their normal order, weakest first. A rank's level is its place here."""

EIGHT, JACK, ACE, TWO, TOP = map(LADDER.index, ("8", "J", "A", "2", "JK"))
LEVEL = {card: LADDER.index(card.rank) for card in CARDS.values()}
SPADE_THREE, DIAMOND_THREE = CARDS["S3"], CARDS["D3"]
SHORTEST_RUN = 3
REVOLUTION_SIZE = 4


by_level: Callable[[Card], int] = {card: level * 100 + by_suit(card) for card, level in LEVEL.items()}.__getitem__


def strength(level: int, reverse: bool) -> int:
    """Jokers stay on top when the order is reversed."""
    return TWO - level if reverse and level != TOP else level


@lru_cache
def stronger(level: int, reverse: bool) -> frozenset[Card]:
    return frozenset(card for card in LEVEL if strength(LEVEL[card], reverse) > strength(level, reverse))


class Play(NamedTuple):
    """A set or a run."""

    cards: tuple[Card, ...]  #: in order, with each wild joker in its place
    level: int  #: of the set, or of the run's weakest card
    run: bool
    suits: tuple[str, ...]  #: one for each card that is not a joker

    @property
    def rank(self) -> str:
        return LADDER[self.level]

    def beats(self, other: "Play", reverse: bool) -> bool:
        return strength(self.level, reverse) > strength(other.level, reverse)

    def stands_for(self, reverse: bool) -> tuple[Card, ...]:
        """The cards of a run, as its jokers are read."""
        low = self.level - len(self.cards) + 1 if reverse else self.level
        return tuple(CARDS[self.suits[0] + rank] for rank in LADDER[low : low + len(self.cards)])


@lru_cache(maxsize=8192)
def as_set(made: Move, wild: bool) -> Play | None:
    plain = [card for card in made.cards if card.suit]
    levels = {LEVEL[card] for card in (plain if wild and plain else made.cards)}
    return Play(made.cards, levels.pop(), False, tuple(card.suit for card in plain)) if len(levels) == 1 else None


@lru_cache(maxsize=8192)
def as_run(made: Move, wild: bool, reverse: bool) -> Play | None:
    """Wild jokers fill the gaps, and then lengthen the run at its strong end as far as there is room."""
    size, suits = len(made.cards), tuple(card.suit for card in made.cards if card.suit)
    plain = {LEVEL[card]: card for card in made.cards if card.suit}
    if len(set(suits)) != 1 or len(plain) != (len(suits) if wild else size):
        return None
    if not max(SHORTEST_RUN, max(plain) - min(plain) + 1) <= size <= TOP:
        return None
    low = max(max(plain) - size + 1, 0) if reverse else min(min(plain), TOP - size)
    cards = tuple(plain.get(level, JOKER) for level in range(low, low + size))
    return Play(cards, low + size - 1 if reverse else low, True, suits)


def fits(made: Move, lock: tuple[str, ...]) -> bool:
    """Whether a play keeps to the locked suits. A joker fits any."""
    suits = [card.suit for card in made.cards if card.suit]
    return all(suits.count(suit) <= lock.count(suit) for suit in suits)


def marks(suits: Iterable[str]) -> str:
    return "".join(SYMBOLS[suit] for suit in suits)


def spoken(rank: str) -> str | Words:
    return Words("joker") if rank == JOKER.rank else rank


def forbidden(play: Play, reverse: bool) -> bool:
    """Whether going out on this is a forbidden finish. A run never is."""
    return not play.run and (JOKER in play.cards or strength(play.level, reverse) == TWO)


def ways_to_choose(verb: str, cards: Iterable[Card], size: int, forced: Sequence[Card] = ()) -> list[Move]:
    """A move for each choice of so many of the cards, together with those that are `forced`."""
    choices = dict.fromkeys(combinations(sorted(cards, key=by_level), size))
    return [move(verb, (*forced, *chosen)) for chosen in choices]


def sets_in(cards: Iterable[Card], size: int | None, wild: bool) -> list[Move]:
    """Every set of this size, or of any."""
    ranks: dict[str, tuple[Card, ...]] = {}
    for card in cards:
        rank = card.rank
        ranks[rank] = ranks[rank] + card.cards if rank in ranks else card.cards
    jokers = ranks.get("JK", ()) if wild else ()
    moves: list[Move] = []
    for rank, group in ranks.items():
        if jokers and rank != "JK":
            group += jokers
        if len(group) > 1:
            moves += _sets(group, size)
        elif size in (None, 1):
            moves += group
    return moves


@lru_cache(maxsize=16384)
def _sets(group: tuple[Card, ...], size: int | None) -> tuple[Move, ...]:
    """Any wild jokers come last in the group, and make no set here by themselves."""
    sizes = (size,) if size else range(1, len(group) + 1)
    chosen = (cards for each in sizes for cards in combinations(group, each) if cards[0].rank == group[0].rank)
    return tuple(dict.fromkeys(move(cards=cards) for cards in chosen))


def runs_in(hand: list[Card], wild: bool) -> list[Move]:
    """Every run, of any length."""
    jokers = hand.count(JOKER) if wild else 0
    return [run for suit in SUITS for run in _runs(frozenset(card for card in hand if card.suit == suit), jokers)]


@lru_cache(maxsize=8192)
def _runs(suit: frozenset[Card], jokers: int) -> tuple[Move, ...]:
    cards = sorted(suit, key=by_level)
    runs: dict[Move, None] = {}
    for size in range(SHORTEST_RUN, min(len(cards) + jokers, TOP) + 1):
        for low in range(TOP - size + 1):
            within = [card for card in cards if low <= LEVEL[card] < low + size]
            for count in range(max(size - jokers, 1), len(within) + 1):
                for plain in combinations(within, count):
                    runs[move(cards=plain + (JOKER,) * (size - count))] = None
    return tuple(runs)
