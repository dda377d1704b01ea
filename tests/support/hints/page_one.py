"""What the hints claim in Page One."""

from cardlib.core.cards import DRAW, JOKER
from cardlib.core.cards import move as make
from tests.support.hints.hint import TrickHint, is_least, is_most, of_suit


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

    def tip_beat(self):
        self.beats_best()
        assert is_least(self.move, [card for card in self.playable if self.ahead(card)])

    def tip_joker_first(self):
        self.joker_is_unbeatable()

    def elsewhere(self):
        return of_suit([*self.theirs, *self.deal.stock, *self.deal.unused], self.move.suit)

    def tip_winner(self):
        assert not self.trick and self.ahead(self.move, *self.elsewhere())

    def tip_scarce(self):
        assert not self.trick and (self.held, self.n) == (
            len(of_suit(self.hand, self.move.suit)),
            len(self.elsewhere()),
        )

    def tip_low(self):
        assert is_least(self.move, self.playable) and not is_most(self.move, self.playable)
