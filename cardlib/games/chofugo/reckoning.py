"""What the tips work out from a view: what a move amounts to, what it costs, and whether anyone can beat it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from operator import itemgetter

from cardlib.core.cards import CARDS, JOKER, SUITS, Card, Move, without
from cardlib.core.cards import move as make
from cardlib.core.view import View
from cardlib.games.chofugo import house, plays
from cardlib.games.chofugo.plays import (
    EIGHT,
    JACK,
    LADDER,
    LEVEL,
    REVOLUTION_SIZE,
    SPADE_THREE,
    TOP,
    TWO,
    Play,
    strength,
)
from cardlib.games.chofugo.ranks import pack_for

NEARLY_OUT = 2
"""With this few cards in another hand, or ranks in one's own, it is too late to hold anything back."""

SHEDDING = ("seven_give", "ten_discard", "queen_bomber")
"""The house rules that take more cards from the player's hand."""

SWITCHES = itemgetter(*(power.option for power in house.POWERS.values()))


def read(view: View, move: Move) -> Play:
    """What a legal move amounts to."""
    on_run = view.trick and view.trick[-1].play.run
    play = (None if on_run else plays.as_set(move, True)) or plays.as_run(move, True, view.reverse)
    assert play
    return play


def unseen(view: View) -> Counter[Card]:
    left = dict(Counter(pack_for(view.players, view.black)))
    for card in (*view.played, *view.hand):
        left[card] -= 1
    return Counter({card: copies for card, copies in left.items() if copies})


def worth(view: View, card: Card) -> int:
    """For keeping, so an eleven-back does not count."""
    return strength(LEVEL[card], view.revolution)


@lru_cache(maxsize=1024)
def by_rank(cards: tuple[Card, ...], reverse: bool) -> tuple[tuple[Move, Play], ...]:
    """The cards of each rank as one set, weakest first."""
    ordered = sorted(cards, key=lambda card: strength(LEVEL[card], reverse))
    moves = (make(cards=group) for _, group in groupby(ordered, LEVEL.__getitem__))
    return tuple((move, play) for move in moves if (play := plays.as_set(move, False)))


@lru_cache(maxsize=1024)
def _counts(cards: tuple[Card, ...]) -> Counter[int]:
    return Counter(map(LEVEL.__getitem__, cards))


def splits(view: View, move: Move) -> int:
    """How many ranks the move uses only some of. Jokers are as good apart."""
    held, broken = _counts(view.hand), 0
    for level, used in _counts(move.cards).items():
        broken += level != TOP and used < held[level]
    return broken


def sets_off(view: View, play: Play) -> str:
    """The option of the house rule that a play sets off, or empty."""
    power = house.power_of(play, view.options)
    return power.option if power else ""


def rivals(view: View) -> list[int]:
    """Those who would be asked about a play of the viewer's, in order, if it set nothing off."""
    ring = view.seating[:: view.direction]
    at, resting = ring.index(view.seat), view.passed if view.trick and view.options["pass_out"] else ()
    return [seat for seat in ring[at + 1 :] + ring[:at] if view.hand_sizes[seat] and seat not in resting]


def inherits(view: View) -> bool:
    """Whether the last play took its player out, so that the next lead is the viewer's if everyone passes."""
    ring = view.seating[:: view.direction]
    at = ring.index(view.trick[-1].seat)
    return bool(next(seat for seat in ring[at:] + ring[:at] if view.hand_sizes[seat]) == view.seat)


def ends_badly(view: View, play: Play) -> bool:
    """Whether this is a forbidden finish, or leaves only cards that would make one."""
    if not view.options["forbidden_finish"]:
        return False
    if left := without(view.hand, play.cards):
        return all(strength(LEVEL[card], view.revolution ^ revolts(view, play)) >= TWO for card in left)
    return plays.forbidden(play, view.reverse)


def revolts(view: View, play: Play) -> bool:
    return len(play.cards) >= REVOLUTION_SIZE and not play.run and bool(view.options["revolution"])


@lru_cache
def _whole_pack(players: int, black: bool) -> tuple[int, ...]:
    return tuple(_counts(pack_for(players, black))[level] for level in range(len(LADDER)))


class Threats:
    """What the others could play, going by the cards not yet seen and by how many each of them holds."""

    def __init__(self, view: View) -> None:
        self.view, self.options = view, view.options
        self.housed = any(SWITCHES(view.options))  #: whether any rank has a power
        self.sizes = [size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
        self.counts = [*_whole_pack(view.players, view.black)]  #: how many of each level are unseen
        for card in (*view.played, *view.hand):
            self.counts[LEVEL[card]] -= 1

    @cached_property
    def cards(self) -> Counter[Card]:
        return unseen(self.view)

    def sort_out(self, cards: Iterable[Card]) -> tuple[list[Move], list[Move]]:
        """Each rank as one lead, weakest first: the winners, which nobody can beat, and the losers.

        A rank that takes more cards away with it is neither.
        """
        winners, losers, turned = list[Move](), list[Move](), self.view.revolution
        for move, play in by_rank(tuple(cards), turned):
            if not (self.housed and sets_off(self.view, play) in SHEDDING):
                (winners if self.unbeatable(play, turned, self.sizes) else losers).append(move)
        return winners, losers

    def certain(self, play: Play) -> bool:
        """Whether a legal play is sure to win the trick as it stands."""
        view, sizes, lock = self.view, self.sizes, self.view.lock
        if view.trick:
            top = view.trick[-1].play
            if top.level == TOP:
                return True
            if self.options["suit_lock"] and play.suits == top.suits and JOKER not in play.cards + top.cards:
                lock = play.suits
            if self.options["pass_out"]:
                sizes = [view.hand_sizes[seat] for seat in rivals(view)]
        return self.unbeatable(play, view.reverse, sizes, lock)

    def unbeatable(self, play: Play, reverse: bool, sizes: Sequence[int], lock: tuple[str, ...] = ()) -> bool:
        """`reverse` is the order before the play, and `sizes` are the hands of those who would be asked."""
        options, size, level = self.options, len(play.cards), play.level
        power = self.housed and sets_off(self.view, play)
        if power in SHEDDING:  # the hands will have changed
            return False
        if len(sizes) <= (size if power == "five_skip" else 0) or (size > 1 and max(sizes) < size):
            return True
        if level == TOP:
            return not (options["spade_three"] and size == 1 and self.cards[SPADE_THREE])
        if play.run:
            return not self.run_above(play, reverse, lock)
        if level == EIGHT and options["eight_cut"]:
            return True
        if (jokers := self.counts[TOP]) >= size:
            return False
        reverse ^= revolts(self.view, play) ^ (level == JACK and bool(options["eleven_back"]))
        counts = self.counts_within(lock) if lock else self.counts
        above = counts[:level] if reverse else counts[level + 1 : TOP]
        return not above or max(above) + (jokers if options["wild_jokers"] else 0) < size

    def counts_within(self, lock: tuple[str, ...]) -> list[int]:
        """How many unseen cards of each level could be played together in the locked suits."""
        counts = [0] * len(LADDER)
        for card, copies in self.cards.items():
            counts[LEVEL[card]] += min(copies, lock.count(card.suit))
        return counts

    def run_above(self, play: Play, reverse: bool, lock: tuple[str, ...]) -> bool:
        size = len(play.cards)
        needed = max(size - self.counts[TOP], 1) if self.options["wild_jokers"] else size
        starts = range(play.level - size + 1) if reverse else range(play.level + 1, TOP - size + 1)
        for suit in lock[:1] or SUITS:
            about = [CARDS[suit + rank] in self.cards for rank in LADDER[:TOP]]
            if any(sum(about[low : low + size]) >= needed for low in starts):
                return True
        return False
