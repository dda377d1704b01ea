"""A first deal in which some seats hold cards chosen beforehand.

No engine knows of this. Its `start` is watched to learn which places of the shuffled pack go to which seat, and the
pack is then stacked to suit. A record keeps that as it keeps any shuffle.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from cardlib.core.cards import Card, Move, without
from cardlib.core.chance import Chance
from cardlib.core.deal import Deal
from cardlib.core.errors import SetupError, quote
from cardlib.core.info import GameInfo
from cardlib.core.options import Value, whole_number
from cardlib.core.position import left_out, spoken
from cardlib.core.reading import read_cards

WATCHED = 24
"""How many deals are watched. One is too few where some cards leave a hand at once, as the sevens do in Sevens."""
TRIED = 8
"""How many stacked deals must leave the cards in their hands."""

Given = Mapping[int, str | Iterable[str]]
Hands = tuple[tuple[Card, ...], ...]  #: by seat
T = TypeVar("T")


class Holding(NamedTuple):
    """Make one with :func:`read_holding`."""

    hands: Hands  #: as they were asked for
    stacked: Hands  #: those of the cards that come from the shuffle
    places: tuple[tuple[int, ...], ...]  #: by seat, where in the shuffled cards its hand comes from
    number: int  #: which of the game's shuffles that is
    rest: tuple[Card, ...]  #: the other cards of that shuffle

    def chance(self, seed: int) -> Chance:
        """A game's shuffles. Each card is as likely in one of its seat's places as another, and the rest anywhere."""
        luck, fixed = Random(f"{seed}/holding"), dict[int, Card]()
        for cards, places in zip(self.stacked, self.places, strict=True):
            fixed.update(zip(_shuffled(places, luck), cards, strict=False) if cards else ())
        rest = iter(_shuffled(self.rest, luck))
        pile = tuple(fixed.get(at) or next(rest) for at in range(len(fixed) + len(self.rest)))
        return Chance(seed, known={Chance.key(self.number, pile): pile} if fixed else None)

    def written(self) -> dict[int, str]:
        return {seat: " ".join(cards) for seat, cards in enumerate(self.hands) if cards}


def read_holding(info: GameInfo, players: int, options: Mapping[str, Value], given: object) -> Holding | None:
    """Check ``{seat: cards}`` against a settled set-up. None if it asks for nothing."""
    if given is None:
        return None
    if not isinstance(given, Mapping):
        raise SetupError("holding.not-a-table", given=quote(given))
    hands: list[tuple[Card, ...]] = [()] * players
    for key, cards in given.items():
        seat = whole_number(key)
        if seat is None or not 0 <= seat < players:
            raise SetupError("holding.seat", given=quote(key), high=players - 1)
        texts = [cards] if isinstance(cards, str | Mapping) or not isinstance(cards, Iterable) else cards
        hands[seat] = tuple(sorted(card for text in texts for card in read_cards(text)))
    return _plan(_Table(info, players, tuple(options.items())), tuple(hands)) if any(hands) else None


def _shuffled(items: Iterable[T], luck: Random) -> list[T]:
    return sorted(items, key=lambda _: luck.random())  # random() alone is promised to stay the same in every Python


class _Table(NamedTuple):
    info: GameInfo
    players: int
    options: tuple[tuple[str, Value], ...]

    def deal(self, chance: Chance) -> Deal:
        deal = self.info.engine(self.info, self.players, dict(self.options), chance, [])
        deal.start(None)
        return deal


class _Watched(Chance):
    """Shuffles in which every card is an object of its own, so that two jokers can be told apart in the hands."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.origins: dict[int, tuple[int, int, Card]] = {}  # by id: the shuffle, the place in it, and the card

    def __call__(self, cards: Iterable[Card]) -> list[Card]:
        pile = super().__call__(cards)
        for at, card in enumerate(pile):
            if id(card) in self.origins:
                pile[at] = str.__new__(Card, card)
                for name in (*Move.__slots__, *Card.__slots__):
                    object.__setattr__(pile[at], name, getattr(card, name))
            self.origins[id(pile[at])] = len(self.results) - 1, at, pile[at]
        return pile


class _Layout(NamedTuple):
    pack: Sequence[Card]
    always: Hands  #: what each seat is handed without a shuffle
    places: tuple[tuple[int, ...], ...]
    number: int
    shuffled: Sequence[Card]


@lru_cache(maxsize=64)
def _layout(table: _Table) -> _Layout:
    seats = range(table.players)
    takers: dict[tuple[int, int], set[int]] = {}
    piles: dict[int, Sequence[Card]] = {}
    always: dict[int, Counter[Card]] = {}
    for seed in range(WATCHED):
        deal = table.deal(chance := _Watched(seed))
        piles = dict(enumerate(chance.results)) | piles
        for seat in seats:
            handed = Counter(card for card in deal.dealt(seat) if id(card) not in chance.origins)
            always[seat] = always.get(seat, handed) & handed
            for origin in filter(None, (chance.origins.get(id(card)) for card in deal.dealt(seat))):
                takers.setdefault(origin[:2], set()).add(seat)
    number = min((number for number, _ in takers), default=0)
    shuffled = sorted(piles[number]) if takers else []
    places = tuple(tuple(at for at in range(len(shuffled)) if takers.get((number, at)) == {seat}) for seat in seats)
    return _Layout(deal.pack(), tuple(tuple(always[seat].elements()) for seat in seats), places, number, shuffled)


@lru_cache(maxsize=256)
def _plan(table: _Table, hands: Hands) -> Holding:
    layout, game = _layout(table), table.info.id
    if not any(layout.always) and not layout.shuffled:
        raise SetupError("holding.no-hands", game=game)
    for card, count in Counter(card for cards in hands for card in cards).items():
        if not (most := layout.pack.count(card)):
            raise SetupError("holding.foreign", cause=left_out(card, layout.pack, table.players))
        if count > most:
            seats = [seat for seat, cards in enumerate(hands) if card in cards]
            problem = "holding.twice" if len(seats) == 1 else "holding.shared"
            raise SetupError(problem, card=spoken(card), n=count, most=most, seats=seats)
    stacked, rest = [], list(layout.shuffled)
    for seat, (cards, always, places) in enumerate(zip(hands, layout.always, layout.places, strict=True)):
        if len(cards) > (size := len(always) + len(places)):
            raise SetupError("holding.too-many", seat=seat, n=len(cards), most=size, players=table.players)
        stacked.append(wanted := tuple((Counter(cards) - Counter(always)).elements()))
        for card in wanted:
            if card not in rest or not places:
                problem = "holding.never" if places else "holding.fixed"
                raise SetupError(problem, game=game, seat=seat, card=spoken(card))
            rest = without(rest, [card])
    holding = Holding(hands, tuple(stacked), layout.places, layout.number, tuple(rest))
    for seed in range(TRIED):
        deal = table.deal(holding.chance(seed))
        for seat, cards in enumerate(hands):
            for card in Counter(cards) - Counter(deal.dealt(seat)):
                raise SetupError("holding.leaves", game=game, seat=seat, card=spoken(card))
    return holding
