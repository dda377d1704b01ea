"""A win in GOPS is the top score. A certain one must hold even if the others see each bid before making theirs."""

from collections.abc import Hashable, Iterator, Sequence

from cardlib.authoring import ending
from cardlib.authoring.ending import LOST, WON, Verdict, Way
from cardlib.authoring.fog import Fog
from cardlib.core.cards import Move
from cardlib.core.view import View
from cardlib.games.gops.engine import Gops, worth
from cardlib.text.words import Words


class Ending(ending.Ending):
    reach, whole = 6, 10

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        return (Way.EXACT,) if len(view.hand) <= cls.reach else (Way.RUN,)

    def goal(self) -> Words:
        return Words("win.top", seat=self.seat)

    def prepare(self, deal: Gops) -> None:
        for seat, bid in deal.sealed.items():
            deal.hands[seat] += bid.cards
        deal.ask(range(deal.players))

    def leads(self, deal: Gops) -> list[int]:
        points = [*map(worth, deal.won)]
        own = points.pop(self.seat)
        return [own - each for each in points]

    def standing(self, deal: Gops, fog: Fog) -> Verdict | None:
        if deal.sealed:
            return None
        lead, left = min(self.leads(deal)), worth(deal.prizes + self.bits.cards(fog.pool))
        return WON if lead >= left else LOST if lead < -left else None

    def setback(self, deal: Gops) -> bool:
        return deal.last is not self.view.last_round

    def key(self, deal: Gops, fog: Fog) -> Hashable:
        hands = self.bits.mask(card for hand in deal.hands for card in hand)
        return hands, fog.pool, worth(deal.prizes), *self.leads(deal), *deal.sealed.values()

    def replies(self, deal: Gops, fog: Fog, seat: int) -> dict[Move, int]:
        return dict.fromkeys(deal.legal(seat), 0)

    def after(self, deal: Gops, fog: Fog, seat: int, move: Move, lacking: int) -> Iterator[tuple[Gops, Fog]]:
        """Only the next prize is hidden, and the last bid of a round turns it."""
        for then, known in self.turned(deal, fog, 0, int(len(deal.to_act) == 1)):
            then.apply(seat, move)
            yield then, known
