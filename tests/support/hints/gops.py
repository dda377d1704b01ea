"""What the hints claim in GOPS."""

from itertools import product

from cardlib.games.gops.engine import judge
from tests.support.hints.hint import Hint, is_least


class Gops(Hint):
    def strength(self, card):
        return card.high if self.options["ace_high"] else card.number

    def compares_the_prize(self):
        assert self.n == sum(card.number for card in self.deal.prizes)
        assert self.left == len(self.deal.stock)
        assert self.smaller == sum(card.number < self.n for card in self.deal.stock)

    def tip_only(self):
        assert self.hand == [self.move]

    @property
    def replies(self):
        """Every way for the others to bid. A bid that is already sealed could have been any."""
        sealed = self.deal.sealed
        return product(*([*self.deal.hands[seat], *([sealed[seat]] if seat in sealed else [])] for seat in self.others))

    def is_sure(self, card):
        return all(judge((card, *reply), self.options)[0] == card for reply in self.replies)

    def tip_count(self):
        assert {self.move, self.card} == set(self.hand)
        for reply in self.replies:
            deal = self.deal.copy(self.deal.shuffle, [])
            for seat, card in deal.sealed.items():
                deal.hands[seat].append(card)
            deal.ask(range(self.game.players))
            for seat, card in zip((self.me, *self.others), (self.move, *reply), strict=True):
                deal.apply(seat, card)
            for seat, hand in enumerate(deal.hands):
                deal.apply(seat, hand[0])
            assert all(deal.result[self.me].points > deal.result[seat].points for seat in self.others)

    def tip_sure(self):
        assert self.n == sum(card.number for card in self.deal.prizes)
        assert is_least(self.move, list(filter(self.is_sure, self.hand)), self.strength)

    def tip_save(self):
        assert all(map(self.is_sure, self.cards)) and self.move not in self.cards
        assert self.n == sum(card.number for card in self.deal.prizes)
        assert sum(card.number > self.n for card in self.deal.stock) >= len(self.cards)

    def tip_cheap(self):
        self.compares_the_prize()
        assert self.smaller < self.left / 2 and is_least(self.move, self.hand, self.strength)

    def tip_fair(self):
        self.compares_the_prize()
        assert 0 <= sum(self.strength(card) < self.strength(self.move) for card in self.hand) - self.smaller <= 2
