"""What the hints claim in the trick games without trumps."""

from cardlib.core.cards import CARDS
from tests.support.hints.hint import TrickHint, is_least, is_most, of_suit

SPADE_JACK = CARDS["SJ"]


class Hearts(TrickHint):
    @property
    def own_suit(self):
        return of_suit(self.hand, self.move.suit)

    @property
    def higher(self):
        return [card for card in of_suit(self.unseen, self.move.suit) if card.high > self.move.high]

    def tip_high_lead(self):
        assert not self.trick and not of_suit(self.gone, self.move.suit)
        assert self.move.rank in "JQKA"

    def tip_low_lead(self):
        assert not self.trick and is_least(self.move, self.hand)
        assert self.n == len(self.higher) > 0

    def tip_low_lead_wins(self):
        assert not self.trick and is_least(self.move, self.hand)
        assert self.unbeatable(self.move)

    def tip_throw_heart(self):
        self.lacks_led()
        assert self.move.suit == "H" and not self.ahead(self.move)

    def tip_throw_high(self):
        self.lacks_led()
        assert is_most(self.move, self.hand) and not self.ahead(self.move)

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
        assert is_least(self.move, self.own_suit) and self.to_come and self.higher

    def tip_no_hope(self):
        self.beats_best()
        assert is_least(self.move, self.own_suit) and self.unbeatable(self.move)


def frog_points(*cards):
    values = {"10": 10, "5": 5, "A": 4, "K": 3, "Q": 2, "J": 1}
    return sum(-10 if card == SPADE_JACK else values.get(card.rank, 0) for card in cards)


class Frog(TrickHint):
    def cheapest(self):
        assert is_least(self.move, [card for card in self.playable if card != SPADE_JACK], frog_points)

    def tip_top_lead(self):
        assert not [card for card in of_suit(self.unseen, self.move.suit) if card.high > self.move.high]
        assert self.unbeatable(self.move)

    tip_take_top = tip_top_lead

    def tip_cheap_lead(self):
        assert not self.trick and self.n == frog_points(self.move)
        self.cheapest()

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
        assert self.n == frog_points(*self.trick) > 1
        assert is_most(self.move, set(self.playable) - {SPADE_JACK})

    def tip_save(self):
        assert self.n == frog_points(*self.trick) < 5 and self.to_come
        self.cheapest()

    def tip_cheap(self):
        assert self.best == self.leader_now[1] and not any(map(self.ahead, self.playable))
        assert is_least(self.move, self.playable, frog_points)

    def tip_keep_jack(self):
        assert self.best == self.leader_now[1] and [*filter(self.ahead, self.playable)] == [SPADE_JACK]
        assert self.move.suit == "S"
        self.cheapest()
