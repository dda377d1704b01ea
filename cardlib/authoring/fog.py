"""All the ways in which the hidden cards may still lie, as one small value. Sets of cards are the bits of an int."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from cardlib.authoring.clues import Arrangements
from cardlib.core.cards import Card, by_suit

Blanks = tuple[int, ...]
STOCK = -2


class Bits:
    """A bit for each card of a pack, by suit and then upwards."""

    def __init__(self, pack: Sequence[Card]) -> None:
        self._pack = sorted(pack, key=by_suit)
        self.of: dict[Card, int] = {}  #: the bits of all the copies of a card
        for at, card in enumerate(self._pack):
            self.of[card] = self.of.get(card, 0) | 1 << at

    def mask(self, cards: Iterable[Card]) -> int:
        of, mask = self.of, 0
        for card in cards:
            mask |= of.get(card, 0)
        return mask

    def cards(self, mask: int) -> list[Card]:
        found = []
        while mask:
            found.append(self._pack[(mask & -mask).bit_length() - 1])
            mask &= mask - 1
        return found


class Fog(NamedTuple):
    """Each hidden card fills one blank. A `card` here is the bits of all its copies."""

    pool: int  #: the hidden cards
    places: tuple[Blanks, ...]  #: what each blank may be: in each hand, then in the stock, then anywhere else

    @classmethod
    def of(cls, bits: Bits, readings: Sequence[Arrangements]) -> Fog:
        """With several readings of the history, a blank may be what any of them allows."""
        pool = 0
        for card in readings[0].cards:
            pool |= _lowest(bits.of[card] & ~pool)
        masks = {blank: bits.mask(blank) for ways in readings for place in ways.places for blank in {*place}}
        places = []
        for versions in zip(*(ways.places for ways in readings), strict=True):
            ordered = (sorted(map(masks.__getitem__, place), key=int.bit_count) for place in versions)
            places.append(tuple(reduce(or_, blank) for blank in zip(*ordered, strict=True)))
        places[-1] = tuple(blank for blank in places[-1] if pool & ~blank)  # those that take anything tell nothing
        return cls(pool, tuple(places))

    def may(self, place: int) -> int:
        return reduce(or_, self.places[place], 0) & self.pool

    def limits(self) -> set[int]:
        """Two cards that are in just the same of these can change places."""
        pool = self.pool
        return {blank & pool for place in self.places for blank in {*place}} - {pool}

    def lacks(self, place: int, cards: int) -> Fog:
        return self._with(place, tuple([blank & ~cards for blank in self.places[place]]), self.pool)

    def gets(self, place: int, card: int) -> Fog:
        return self._with(place, (*self.places[place], card), self.pool | _lowest(card & ~self.pool))

    def draws(self, place: int) -> Fog:
        *stock, drawn = self.places[STOCK]
        return self._with(STOCK, tuple(stock), self.pool)._with(place, (*self.places[place], drawn), self.pool)

    def hands_on(self, place: int, taker: int, count: int) -> Fog:
        """Some cards go unseen to another place. Their blanks must be all alike, or all that the place has."""
        blanks = self.places[place]
        return self._with(place, blanks[count:], self.pool)._with(taker, self.places[taker] + blanks[:count], self.pool)

    def shows(self, place: int, card: int, gone: bool = True) -> Fog | None:
        """The card comes out of a place, unless it cannot be there. If it is not `gone`, it may come again."""
        blanks = self.places[place]
        if not (card & self.pool and (fits := [blank for blank in blanks if blank & card])):
            return None
        narrowest = min(fits, key=int.bit_count)
        at = blanks.index(narrowest)
        # If it really came from another blank, that one takes over the card that is still in the narrowest.
        left = tuple([blank | narrowest if blank & card else blank for blank in blanks[:at] + blanks[at + 1 :]])
        return self._with(place, left, self.pool ^ _lowest(card & self.pool) * gone)

    def possible(self) -> bool:
        """Whether every blank can be given a card of its own."""
        pool, free = self.pool, self.pool
        owners: dict[int, int] = {}
        tried = 0

        def claim(blank: int) -> bool:
            nonlocal free, tried
            if card := _lowest(blank & free):
                owners[card], free = blank, free ^ card
                return True
            while card := _lowest(blank & pool & ~tried):
                tried |= card
                if claim(owners[card]):
                    owners[card] = blank
                    return True
            return False

        for blank in [blank for place in self.places for blank in place if pool & ~blank]:
            tried = 0
            if not claim(blank):
                return False
        return True

    def _with(self, place: int, blanks: Blanks, pool: int) -> Fog:
        places = [*self.places]
        places[place] = blanks
        return Fog(pool, tuple(places))


def _lowest(mask: int) -> int:
    return mask & -mask
