"""What the hints claim in Chofugo."""

from collections import Counter

from cardlib.core.cards import JOKER, PASS
from cardlib.core.cards import move as make
from tests.support.hints.hint import Hint, is_least


class Chofugo(Hint):
    ORDER = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")

    @property
    def ranks(self):
        return len({card.rank for card in self.hand})

    @property
    def order(self):
        reverse = self.deal.revolution if self.deal.due else self.deal.reverse  # an eleven-back will soon be over
        return [*(self.ORDER[::-1] if reverse else self.ORDER), "JK"]

    def strength(self, card):
        return self.order.index(card.rank)

    def breaks_a_set(self, cards):
        held = Counter(card.rank for card in self.hand)
        return any(count < held[rank] for rank, count in Counter(card.rank for card in cards).items())

    def could_play(self):
        assert self.move == PASS and make(cards=self.cards) in self.legal

    def beats_top(self):
        assert self.move.cards and self.top == self.deal.trick[-1].play.cards

    def tip_stuck(self):
        assert self.legal == (PASS,)

    def tip_out(self):
        assert "going-out.out" in self.after()[1]

    def tip_out_badly(self):
        assert PASS not in self.legal and "forbidden-finish.made" in self.after()[1]

    def tip_forbidden(self):
        self.could_play()
        assert "forbidden-finish.made" in self.after(make(cards=self.cards))[1]

    def tip_certain(self):
        game = self.game.copy()
        for move in (self.move, *self.more):
            game.play(self.me, move)
            while game._deal.trick:
                assert game.legal_moves(game.to_act[0]) == (PASS,)
                game.play(game.to_act[0], PASS)
        assert "going-out.out" in [event.key for event in game.play(self.me, make(cards=self.cards))]

    def tip_certain_all(self):
        assert self.more
        self.tip_certain()

    def tip_lead_back(self):
        assert not self.deal.trick and len(self.cards) == len(self.move.cards)
        assert self.strength(self.cards[0]) > self.strength(self.move.cards[0])
        deal = self.after(make(cards=self.cards))[0]._deal
        asked = [seat for seat in self.others if deal.trick and seat not in deal.skipped]
        assert all(list(deal.legal(seat)) == [PASS] for seat in asked)

    def tip_lead_second(self):
        assert not self.deal.trick and self.other == self.deal.after(self.me) and len(self.deal.hands[self.other]) == 1
        assert self.card in self.hand and self.strength(self.card) < self.strength(self.move)

    def tip_inherit(self):
        self.could_play()
        game, _ = self.after()
        while game._deal.trick:
            game.play(game.to_act[0], PASS)
        assert self.other == self.deal.trick[-1].seat and not self.deal.hands[self.other] and game.to_act == (self.me,)

    def tip_keep_best(self):
        self.could_play()
        order = [*(self.ORDER[::-1] if self.deal.revolution else self.ORDER), "JK"]
        assert max((card.rank for card in self.hand), key=order.index) in {card.rank for card in self.cards}
        assert self.n == len({card.rank for card in Counter(self.hand) - Counter(self.cards)})

    def tip_lead(self):
        assert not self.deal.trick and is_least(self.move, self.hand, self.strength)

    def tip_lead_early(self):
        assert not self.deal.trick and len(self.hand) > 1
        game = self.game.copy()
        game._deal.hands[self.me] = [self.move]
        assert "forbidden-finish.made" in [event.key for event in game.play(self.me, self.move)]

    def tip_lead_many(self):
        assert not self.deal.trick and self.n == len(self.move.cards) > 1
        deal = self.after()[0]._deal
        deal.due = None
        assert not deal.trick or all(
            len(move.cards) in (0, self.n) for seat in self.others for move in deal.legal(seat)
        )

    def tip_spade_three(self):
        assert self.deal.trick[-1].play.cards == (JOKER,) and "spade-three.beat" in self.after()[1]

    def tip_late(self):
        assert self.move.cards and 0 < self.n <= 2 and self.n in self.their_sizes

    def tip_nearly(self):
        assert self.move.cards and self.n == self.ranks <= 2

    def tip_together(self):
        self.could_play()
        assert self.breaks_a_set(self.cards)

    def tip_save_joker(self):
        self.could_play()
        assert JOKER in self.cards and self.n == len(self.hand) > 5

    def tip_save_best(self):
        assert (
            self.move == PASS and self.rank == self.order[-2] and any(card.rank == self.rank for card in self.playable)
        )
        hidden = [*self.theirs, *self.deal.dropped, *self.deal.unused]
        assert self.n == hidden.count(JOKER) >= len(self.deal.trick[-1].play.cards)

    def tip_strong(self):
        assert self.breaks_a_set(self.move.cards) and self.rank in self.order[-3:-1]
        assert {card.rank for card in self.move.cards} - {"JK"} == {self.rank}

    def tip_cheap(self):
        self.beats_top()
        assert not self.breaks_a_set(self.move.cards)

    def tip_use_joker(self):
        self.beats_top()
        assert JOKER in self.move.cards and self.n == self.ranks > 1

    def strengths(self, cards):
        return sorted(map(self.strength, cards))

    def tip_strongest(self):
        assert self.deal.gifts[0].strongest
        assert self.strengths(self.move.cards) == self.strengths(self.hand)[-len(self.move.cards) :]

    def tip_give_back(self):
        assert self.strengths(self.move.cards) == self.strengths(self.hand)[: len(self.move.cards)]

    def tip_give_odd(self):
        assert self.strengths(self.cards) == self.strengths(self.hand)[: len(self.move.cards)]
        assert self.breaks_a_set(self.cards) and self.strengths(self.cards) != self.strengths(self.move.cards)

    # House rules.

    def tip_shed_all(self):
        assert self.deal.due and "going-out.out" in self.after()[1]

    def tip_shed_weakest(self):
        assert self.deal.due
        self.tip_give_back()

    def tip_shed_safe(self):
        assert self.options["forbidden_finish"]
        assert self.strengths(self.cards) == self.strengths(self.hand)[: len(self.cards)]
        assert {card.rank for card in Counter(self.hand) - Counter(self.cards)} <= {*self.order[-2:]}

    def tip_bomb_out(self):
        assert self.n == self.ranks <= self.deal.due.size and self.move.named in {card.rank for card in self.hand}

    def tip_bomb_own(self):
        assert sorted(self.cards) == sorted(card for card in self.hand if card.rank == self.move.named)
        assert is_least(self.cards[0], self.hand, self.strength)

    def tip_bomb_theirs(self):
        about = {card.rank for card in (*self.theirs, *self.deal.dropped, *self.deal.unused)}
        assert self.move.named == max(about - {card.rank for card in self.hand}, key=self.order.index)

    def sheds_the_rest(self, verb):
        game, _ = self.after()
        assert "going-out.out" in [event.key for event in game.play(self.me, make(verb, self.cards))]

    def tip_out_by_seven_give(self):
        self.sheds_the_rest("give")

    def tip_out_by_ten_discard(self):
        self.sheds_the_rest("discard")

    def tip_out_by_queen_bomber(self):
        deal = self.after()[0]._deal
        assert sorted(self.cards) == sorted(deal.hands[self.me])
        assert deal.due.verb == "bomb" and deal.due.size >= len({card.rank for card in self.cards})

    def dodges(self):
        game, _ = self.after()
        assert self.n == len(self.deal.hands[self.other]) <= 2 and game.to_act != (self.other,)
        return game._deal

    def tip_dodge_five_skip(self):
        assert self.other in self.dodges().skipped

    def tip_dodge_nine_reverse(self):
        assert self.dodges().direction == -self.deal.direction

    def sheds_a_weaker_card(self, verb):
        legal = self.after()[0].legal_moves(self.me)
        assert any(move.verb == verb and self.card in move.cards for move in legal)
        order = self.ORDER[::-1] if self.deal.revolution else self.ORDER
        assert order.index(self.card.rank) < order.index(self.move.cards[0].rank)

    def tip_lighten_seven_give(self):
        self.sheds_a_weaker_card("give")

    def tip_lighten_ten_discard(self):
        self.sheds_a_weaker_card("discard")

    def tip_stay_in(self):
        assert self.move.cards and self.options["pass_out"] and PASS in self.legal
