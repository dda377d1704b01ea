"""A win in Eight is to go out first."""

from collections.abc import Hashable, Iterator, Sequence

from cardlib.authoring.ending import WON, Verdict, Way
from cardlib.authoring.fog import STOCK, Bits, Fog
from cardlib.core.cards import DRAW, PASS, Card, Move
from cardlib.core.view import View
from cardlib.games.eight.engine import Eight
from cardlib.games.families.endings import GoingOut

SHORT_STOCK = 4
"""The seat's own draws are followed only from a stock of this many cards or fewer."""


class Ending(GoingOut):
    reach, whole = 7, 6
    stuck = PASS

    def __init__(self, view: View, bits: Bits, way: Way) -> None:
        super().__init__(view, bits, way)
        self.draws = self.exact and view.stock_size <= SHORT_STOCK

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return (Way.LOOSE, Way.EXACT) if len(view.hand) <= cls.reach else ()

    def prepare(self, deal: Eight) -> None:
        del deal.stock[1:]  # one card stands for them all

    def about(self, deal: Eight, fog: Fog, seat: int) -> Sequence[Card]:
        return self.bits.cards(fog.pool if fog.places[STOCK] and not self.exact else fog.may(seat))

    def replies(self, deal: Eight, fog: Fog, seat: int) -> dict[Move, int]:
        moves = super().replies(deal, fog, seat)
        if self.exact and deal.stock:
            moves[DRAW] = moves.pop(PASS) & ~self.bits.mask(deal.wild)
        return moves

    def make(self, deal: Eight, fog: Fog, seat: int, move: Move) -> Iterator[tuple[Eight, Fog]]:
        if move == DRAW and seat == self.seat and self.draws:
            for then, known in self.turned(deal, fog, 0, 1):
                stock = then.stock[: len(known.places[STOCK])]
                then.apply(seat, move)
                then.stock = stock
                yield then, known
        elif move != DRAW or seat == self.seat:
            yield from super().make(deal, fog, seat, move)
        else:
            fog = fog.draws(seat)
            del deal.stock[len(fog.places[STOCK]) :]
            yield deal, fog

    def standing(self, deal: Eight, fog: Fog) -> Verdict | None:
        hand, verdict = deal.hands[self.seat], super().standing(deal, fog)
        if verdict is None and deal.wild.issuperset(hand):
            fewest = min(len(fog.places[seat]) for seat in deal.seats_from(self.seat)[1:])
            return WON if fewest > len(hand) else None  # an eight can always be played
        return verdict

    def key(self, deal: Eight, fog: Fog) -> Hashable:
        return self.bits.mask(deal.hands[self.seat]), deal.to_act, deal.pile[-1].rank, deal.suit, deal.passes, fog
