"""What the hints claim in the trick games without trumps."""

from cardlib.core.cards import CARDS, DRAW, JOKER
from cardlib.core.cards import move as make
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


class PageOne(TrickHint):
    def ahead(self, card, *later):
        return all(card.high > other.high for other in (*self.trick, *later))

    def suits_left(self, move):
        return len({card.suit for card in self.hand if card.suit and card not in move.cards})

    def no_two_of_a_suit(self):
        assert all(len(of_suit(self.hand, suit)) < 2 for suit in "SHDC")

    def joker_is_unbeatable(self):
        assert self.move.cards == (JOKER,) and JOKER not in self.trick
        deal = self.after()[0]._deal
        assert not deal.trick or not any(JOKER in move.cards for seat in self.to_come for move in deal.legal(seat))

    def tip_call(self):
        assert f"{self.call.key.removeprefix('call.')}.called" in self.after()[1]
        self.check_also(make(cards=self.move.cards, named=self.move.named), self.why)

    def tip_out(self):
        assert "going-out.out" in self.after(make(cards=self.move.cards, call=True))[1]

    def tip_open(self):
        assert self.cards == self.move.cards and JOKER not in self.cards
        assert self.n == self.suits_left(self.move)
        assert is_most(self.move, [pair for pair in self.legal if JOKER not in pair.cards], self.suits_left)

    def tip_open_joker(self):
        assert self.cards == self.move.cards
        self.no_two_of_a_suit()

    def tip_draw(self):
        assert self.suit == self.deal.suit and not of_suit(self.hand, self.suit) and self.legal == (DRAW,)

    def tip_lone_joker(self):
        assert self.hand == [JOKER] and self.legal == (DRAW,)

    def tip_joker(self):
        assert self.suit == self.deal.suit and not of_suit(self.hand, self.suit)
        self.joker_is_unbeatable()

    def tip_joker_lead(self):
        assert not self.trick and self.move.named == self.suit
        self.joker_is_unbeatable()

    def tip_lacks(self):
        assert self.seat != self.me and self.move.suit == self.suit
        for event in reversed(self.game.events):
            assert event.key != "deal.begins"
            if event.key.endswith(".drew") and event.data["seat"] == self.seat:
                assert (event.key, event.data["suit"]) == ("draw.drew", self.suit)
                break

    def tip_strong(self):
        assert len(self.hand) == 2 and is_most(self.move, self.playable) and self.ahead(self.move)

    def tip_overtake(self):
        self.beats_best()
        assert self.seat == self.leader_now[0] and len(self.deal.hands[self.seat]) == 1

    def tip_cheap(self):
        self.beats_best()
        game, _ = self.after()
        assert not self.to_come and game.to_act == (self.me,) and not game._deal.trick

    def tip_long(self):
        assert self.n == len(of_suit(self.hand, self.move.suit)) > 1

    def tip_weakest(self):
        assert not self.trick and is_least(self.move, self.hand)
        self.no_two_of_a_suit()

    def tip_low(self):
        assert is_least(self.move, self.playable) and not is_most(self.move, self.playable)
