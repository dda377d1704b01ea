"""What the hints claim in the games of getting rid of cards."""

from cardlib.core.cards import DRAW, JOKER, PASS
from cardlib.core.cards import move as make
from tests.support.hints.hint import Hint, is_most, of_suit


class Matching(Hint):
    WILD = ("8", "JK")

    @property
    def matches(self):
        return [card for card in self.playable if card.rank not in self.WILD]

    def names_suit(self):
        assert (self.move.cards, self.move.named) == ((self.card,), self.suit)

    def tip_draw(self):
        assert self.legal == (DRAW,)

    def tip_match(self):
        assert self.move in self.matches
        assert self.deal.suit in ("", self.move.suit) or self.move.rank == self.deal.pile[-1].rank

    @property
    def unseen(self):
        return [*self.theirs, *self.deal.stock, *self.deal.unused]


class Eight(Matching):
    def cost(self, card):
        return {"8": 50, "J": 20, "Q": 20, "K": 20}.get(card.rank, card.number)

    def followers(self, card):
        deal = self.deal.copy(self.deal.shuffle, [])
        deal.put(self.me, card, "")
        deal.hands[self.me] = self.unseen
        return len(deal.choices(self.me)[0])

    def tip_costly(self):
        assert self.n == self.cost(self.move) and len(self.matches) > 1 and is_most(self.move, self.matches, self.cost)

    def tip_block(self):
        assert not self.followers(self.move)

    def tip_hard(self):
        assert self.card in self.matches
        assert self.n == self.followers(self.move) < self.followers(self.card) == self.more

    def tip_lacked(self):
        self.names_suit()
        assert self.seat == self.deal.left(self.me)
        drew = max(count for count, made in enumerate(self.game.moves) if made == (self.seat, DRAW))
        then = self.game.at(drew)._deal
        assert (then.number, then.suit) == (self.deal.number, self.suit)

    def tip_out(self):
        assert "going-out.out" in self.after()[1]

    def tip_pass(self):
        assert self.legal == (PASS,) and not self.deal.stock

    def tip_save(self):
        assert self.move == DRAW and any(card.rank == "8" for card in self.hand) and self.n == min(self.their_sizes)

    def tip_late(self):
        self.names_suit()
        assert self.card.rank == "8" and 1 in self.their_sizes

    def tip_name(self):
        self.names_suit()
        assert not self.matches and self.n == len(of_suit(self.deal.pile, self.suit))
        assert self.held == sum(card.rank != "8" for card in of_suit(self.hand, self.suit))


class CatsEye(Matching):
    def unchallenged(self):
        """As `after`, with the call if one is due, and with nobody calling Dobon."""
        called = make(cards=self.move.cards, named=self.move.named, call=True)
        game, said = self.after(called if called in self.legal else self.move)
        while game.asking and "going-out.out" not in said:
            said += [event.key for event in game.play(game.to_act[0], PASS)]
        return game, said

    def tip_dobon(self):
        gains = [new - old for new, old in zip(self.after()[0].scores, self.game.scores, strict=True)]
        assert self.top == self.deal.pile[-1] and [seat for seat, gain in enumerate(gains) if gain > 0] == [self.me]

    def tip_out(self):
        assert "going-out.out" in self.unchallenged()[1]

    def tip_pay(self):
        assert self.legal == (DRAW,) and self.n == self.deal.owed > 0

    def tip_pass_on(self):
        game, _ = self.unchallenged()
        assert self.deal.owed and game._deal.owed == self.n and game.to_act != (self.me,)

    def tip_call(self):
        assert len(self.hand) == 2 and "last-one.called" in self.after()[1]
        self.check_also(make(cards=self.move.cards, named=self.move.named), self.why)

    def tip_wild(self):
        self.names_suit()
        assert not self.matches and len(self.unchallenged()[0]._deal.hands[self.me]) == len(self.hand) - 1

    def tip_wild_first(self):
        self.names_suit()
        assert self.card.rank in self.WILD
        assert [card for card in self.hand if card.rank not in self.WILD] == [self.last]

    def tip_careful(self):
        assert self.n in self.their_sizes and 1 < self.n <= self.card.number
        assert self.card in self.matches and self.card not in self.move.cards

    def tip_counted(self):
        ranks = [card.rank for card in self.unseen]
        assert 1 in self.their_sizes and self.card in self.matches
        assert self.n == ranks.count(self.move.rank) < ranks.count(self.card.rank) == self.more

    def tip_joker_late(self):
        self.names_suit()
        assert self.card == JOKER and 1 in self.their_sizes

    def tip_attack(self):
        following = self.deal.left(self.me, self.deal.direction)
        game, _ = self.unchallenged()
        assert (game._deal.owed, game.to_act) == (2, (following,)) and self.n == len(self.deal.hands[following])

    def tip_ready(self):
        assert self.n == sum(card.number for card in self.hand if card != self.move)
        assert self.n in [card.number for card in self.unseen]

    def tip_high(self):
        assert is_most(self.move, self.matches, lambda card: card.number)
