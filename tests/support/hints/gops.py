"""What the hints claim in GOPS."""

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

    def tip_cheap(self):
        self.compares_the_prize()
        assert self.smaller < self.left / 2 and is_least(self.move, self.hand, self.strength)

    def tip_fair(self):
        self.compares_the_prize()
        assert 0 <= sum(self.strength(card) < self.strength(self.move) for card in self.hand) - self.smaller <= 2
