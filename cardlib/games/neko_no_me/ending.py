"""A win in Cat's Eye is certain only at once: a turn later, somebody may have called Dobon on anyone's card."""

from collections.abc import Hashable, Sequence

from cardlib.authoring import ending
from cardlib.authoring.ending import LOST, WON, Verdict, Way
from cardlib.authoring.fog import Fog
from cardlib.core.view import View
from cardlib.games.neko_no_me.engine import CatsEye
from cardlib.text.words import Words


class Ending(ending.Ending):
    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return (Way.LOOSE, Way.OPEN) if view.chance else ()

    def goal(self) -> Words:
        return Words("win.now", seat=self.seat)

    def standing(self, deal: CatsEye, fog: Fog) -> Verdict:
        return WON if deal.dobon == self.seat else LOST

    def key(self, deal: CatsEye, fog: Fog) -> Hashable:
        return None  # every move has its verdict at once
