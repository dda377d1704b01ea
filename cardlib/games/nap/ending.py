"""A win in Napoleon is the bid made, or for an ally the bid beaten."""

from collections.abc import Hashable, Sequence

from cardlib.authoring.ending import LOST, WON, Verdict, Way
from cardlib.authoring.fog import Fog
from cardlib.core.view import View
from cardlib.games.families.endings import TrickEnding
from cardlib.games.nap.engine import HAND, Nap
from cardlib.text.words import Words


class Ending(TrickEnding):
    reach, whole = HAND, 12

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return () if view.bidding else super().ways(view)

    def goal(self) -> Words:
        return Words("win.made" if self.view.napoleon == self.seat else "win.beaten", seat=self.seat)

    def tally(self, deal: Nap) -> Hashable:
        return deal.trump, deal.tricks[self.view.napoleon]

    def standing(self, deal: Nap, fog: Fog) -> Verdict | None:
        return None if not deal.result else WON if deal.result[self.seat].points > 0 else LOST
