"""A win in Two-Ten-Jack is the top score of the deal."""

from collections.abc import Hashable, Iterator, Sequence

from cardlib.authoring.ending import LOST, WON, Verdict, Way
from cardlib.authoring.fog import Bits, Fog
from cardlib.core.cards import Card, Move
from cardlib.core.view import View
from cardlib.games.families.endings import TrickEnding, powerful
from cardlib.games.two_ten_jack.engine import TwoTenJack, ladder
from cardlib.games.two_ten_jack.values import values
from cardlib.text.words import Words


class Ending(TrickEnding):
    reach, whole = 6, 15  # the first is in tricks, since the stock is still to be played

    def __init__(self, view: View, bits: Bits, way: Way) -> None:
        super().__init__(view, bits, way)
        self.special = powerful(ladder(view.trump, False))
        self.worth = values(str(view.options["scoring"]), view.trump)
        self.stakes = {card: abs(points) for card, points in self.worth.items()}
        self.at_stake = sum(map(self.stakes.__getitem__, bits.cards(bits.mask(bits.of))))

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return () if view.first or len(view.hand) + view.stock_size // view.players > cls.reach else (Way.EXACT,)

    @classmethod
    def small(cls, view: View) -> bool:
        return not view.stock_size and super().small(view)

    def goal(self) -> Words:
        return Words("win.top", seat=self.seat)

    def in_sight(self, deal: TwoTenJack) -> Sequence[Card]:
        return deal.hands[self.seat] + deal.stock[:1]

    def tally(self, deal: TwoTenJack) -> Hashable:
        points = self.points(deal)
        return len(deal.stock), *deal.stock[:1], *[each - points[self.seat] for each in points]

    def key(self, deal: TwoTenJack, fog: Fog) -> Hashable:
        return super().key(deal, fog), bool(deal.stock) and (fog, *sorted(deal.hands[self.seat]))

    def standing(self, deal: TwoTenJack, fog: Fog) -> Verdict | None:
        points = [*self.points(deal)]
        lead = points.pop(self.seat) - max(points)
        swing = self.at_stake - sum([self.stakes[card] for cards in deal.taken for card in cards]) if deal.to_act else 0
        return WON if lead >= swing else LOST if lead < -swing else None

    def make(self, deal: TwoTenJack, fog: Fog, seat: int, move: Move) -> Iterator[tuple[TwoTenJack, Fog]]:
        """After a trick everyone draws face up, and the next card is turned."""
        if not deal.stock or len(deal.trick) + 1 < deal.players:
            yield from super().make(deal, fog, seat, move)
            return
        for then, known in self.turned(deal, fog, 1, deal.players + 1):
            then.apply(seat, move)
            for other in then.seats_from(self.seat)[1:]:
                known = known.gets(other, self.bits.of[then.hands[other][-1]])
            yield then, known
