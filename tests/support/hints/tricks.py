"""What the hints claim in the trick games without trumps."""

from cardlib.core.cards import CARDS
from tests.support.hints.hint import TrickHint, is_least, is_most, of_suit

SPADE_JACK = CARDS["SJ"]


class Hearts(TrickHint):
    @property
    def own_suit(self):
        return of_suit(self.hand, self.move.suit)

    def around(self, card):
        """How many cards of its suit are unseen below a card, and how many above it."""
        out = of_suit(self.unseen, card.suit)
        return sum(other.high < card.high for other in out), sum(other.high > card.high for other in out)

    def share_above(self, card):
        below, above = self.around(card)
        return above and above / (below + above)

    def tip_high_lead(self):
        assert not self.trick and not of_suit(self.gone, self.move.suit)
        assert self.move.rank in "JQKA"

    def tip_lead_loses(self):
        assert not self.trick and self.around(self.move) == (0, self.n) != (0, 0)
        assert not any(self.ahead(self.move, card) for card in of_suit(self.theirs, self.move.suit))

    def tip_low_lead(self):
        assert not self.trick and self.around(self.move) == (self.below, self.n)
        assert self.n and is_most(self.move, self.hand, self.share_above)

    def tip_lead_wins(self):
        assert not self.trick and all(map(self.unbeatable, self.hand))

    def tip_throw_heart(self):
        self.lacks_led()
        assert self.move.suit == "H" and not self.ahead(self.move)

    def tip_throw_high(self):
        self.lacks_led()
        assert is_most(self.move, self.own_suit) and not self.ahead(self.move)

    def tip_throw_risky(self):
        self.tip_throw_high()
        assert self.n == self.around(self.move)[0] > 0

    def tip_shun_lead(self):
        self.tip_duck()
        assert self.after(self.card)[0].to_act == (self.me,)
        assert all(self.share_above(card) <= 0.5 for card in self.hand if card != self.card)

    def tip_high_last(self):
        assert not self.to_come and not of_suit([*self.trick, self.move], "H")
        assert is_most(self.move, self.own_suit)

    def tip_high_early(self):
        assert self.move.suit == self.trick[0].suit and not of_suit(self.gone, self.move.suit)
        assert is_most(self.move, self.own_suit)

    def tip_duck(self):
        assert self.best == self.leader_now[1] and not self.ahead(self.move)
        assert is_most(self.move, [card for card in of_suit(self.hand, self.best.suit) if card.high < self.best.high])

    def tip_stuck(self):
        assert all(map(self.unbeatable, self.playable)) and is_most(self.move, self.own_suit)

    def tip_hope(self):
        self.beats_best()
        assert is_least(self.move, self.own_suit) and self.to_come and self.around(self.move)[1]


def frog_points(*cards):
    values = {"10": 10, "5": 5, "A": 4, "K": 3, "Q": 2, "J": 1}
    return sum(-10 if card == SPADE_JACK else values.get(card.rank, 0) for card in cards)


class Frog(TrickHint):
    def higher(self, card):
        return [other for other in of_suit(self.unseen, card.suit) if other.high > card.high]

    def cheapest_of_its_equals(self):
        """No card is kept that is just as strong and gives away less."""
        suit = set(of_suit(self.playable, self.move.suit)) - {SPADE_JACK}
        equals = [card for card in suit if self.higher(card) == self.higher(self.move)]
        assert is_least(self.move, equals, frog_points)

    def tip_top_lead(self):
        assert not self.higher(self.move)
        assert self.unbeatable(self.move)

    tip_take_top = tip_top_lead

    def tip_cheap_lead(self):
        assert not self.trick and self.n == len(self.higher(self.move)) > 0

    def tip_likely_lead(self):
        self.tip_cheap_lead()
        assert self.n <= 2

    def tip_clear_way(self):
        assert not self.trick and self.card in of_suit(self.hand, self.move.suit)
        assert self.card.rank == "10" != self.move.rank and self.higher(self.card)

    def tip_give_jack(self):
        assert self.move == SPADE_JACK and self.best == self.leader_now[1] and not self.ahead(self.move)

    def tip_duck(self):
        assert SPADE_JACK in self.trick and self.n == frog_points(*self.trick) < 0
        assert not self.ahead(self.move)

    def tip_take_last(self):
        assert not self.to_come and self.ahead(self.move)
        assert self.n == frog_points(*self.trick, self.move)
        assert "frog.caught" in self.after()[1]

    def tip_stuck(self):
        assert SPADE_JACK in self.trick and all(map(self.unbeatable, self.playable))
        assert not self.to_come and self.n == frog_points(*self.trick, self.move)

    def tip_fight(self):
        self.beats_best()
        assert self.to_come and self.n == frog_points(*self.trick)

    def tip_save(self):
        assert self.n == frog_points(*self.trick) and self.cards
        assert all(card in self.playable and card.high > self.move.high and self.ahead(card) for card in self.cards)

    def tip_cheap(self):
        assert self.best == self.leader_now[1] and not any(map(self.ahead, self.playable))
        self.cheapest_of_its_equals()

    def tip_keep_jack(self):
        assert self.best == self.leader_now[1] and [*filter(self.ahead, self.playable)] == [SPADE_JACK]
        assert self.move.suit == "S"
        self.cheapest_of_its_equals()
