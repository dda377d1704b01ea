"""A win in Hearts is to take no more hearts."""

from collections.abc import Hashable

from cardlib.authoring.ending import LOST, WON, Verdict
from cardlib.authoring.fog import Fog
from cardlib.core.cards import PACK
from cardlib.games.families.endings import TrickEnding
from cardlib.games.hearts.engine import Hearts, count_hearts
from cardlib.text.words import Words

WORTH = {card: count_hearts([card]) for card in PACK}


class Ending(TrickEnding):
    reach, whole = 6, 16
    worth = WORTH
    downwards = False

    def goal(self) -> Words:
        return Words("win.no-more-hearts" if self.view.hearts[self.seat] else "win.no-hearts", seat=self.seat)

    def tally(self, deal: Hearts) -> Hashable:
        return None

    def standing(self, deal: Hearts, fog: Fog) -> Verdict | None:
        if count_hearts(deal.taken[self.seat]) > self.view.hearts[self.seat]:
            return LOST
        if deal.trick:
            return None
        hand, unseen = deal.hands[self.seat], self.bits.cards(fog.pool)
        lowest = {card.suit: card.high for card in reversed(unseen)}
        ducks = deal.leader != self.seat and all(card.high < lowest.get(card.suit, 99) for card in hand)
        return WON if ducks or not hand or not count_hearts(hand + unseen) else None

    def setback(self, deal: Hearts) -> bool:
        return len(deal.hands[self.seat]) < len(self.view.hand) - 2
