"""A win in Frog is the top score of the deal, whatever the frog's cards turn out to be."""

from collections.abc import Hashable

from cardlib.authoring.ending import LOST, WON, Verdict
from cardlib.authoring.fog import Fog
from cardlib.games.families.endings import TrickEnding
from cardlib.games.frog.engine import POINTS, Frog
from cardlib.text.words import Words


class Ending(TrickEnding):
    reach, whole = 5, 9
    worth = POINTS

    def goal(self) -> Words:
        return Words("win.top", seat=self.seat)

    def tally(self, deal: Frog) -> Hashable:
        return self.points(deal), *map(len, deal.caught)

    def standing(self, deal: Frog, fog: Fog) -> Verdict | None:
        if deal.trick:
            return None
        points, hand, caught = self.points(deal), deal.hands[self.seat], [*map(len, deal.caught)]
        left = sorted(map(POINTS.__getitem__, hand + self.bits.cards(fog.pool)))
        coming = len(hand) * (deal.players + 1)
        rivals = [(points[seat], caught[seat]) for seat in range(deal.players) if seat != self.seat]
        # The seat has caught the worst cards, and a rival the best. At most, all that is to come goes the same way.
        least = points[self.seat] + sum(left[: caught[self.seat]]) + (min(left[0], 0) if hand else 0)
        if all(least >= has + _best(left, count, coming) for has, count in rivals):
            return WON
        return None if hand else LOST


def _best(values: list[int], count: int, more: int) -> int:
    """The most that `count` of these, and up to so many `more`, can add up to. They are in rising order."""
    top = values[::-1]
    return sum(top[:count]) + sum(max(value, 0) for value in top[count : count + more])
