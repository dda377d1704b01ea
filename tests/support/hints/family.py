"""What the hints claim in the games of luck, reflex and guessing."""

from cardlib.core.cards import DRAW, JOKER, SLAP, WAIT
from cardlib.core.cards import move as make
from tests.support.hints.hint import Hint, is_least


class Guessing(Hint):
    """Each hidden card is put next in a copy of the game, to see whether the engine counts the guess as right."""

    def right(self, guess):
        return sum(self.scores(card, guess) for card in self.hidden)

    def tip_sure(self):
        assert self.right(self.move) == len(self.hidden)

    def tip_likelier(self):
        assert self.n == self.right(self.move) > self.right(self.other) == self.fewer

    def tip_even(self):
        assert {*map(self.right, self.legal)} == {self.n} != {0}

    def tip_hopeless(self):
        assert not any(map(self.right, self.legal))


class BigOrSmall(Guessing):
    @property
    def hidden(self):
        return self.deal.stock

    def scores(self, card, guess):
        deal = self.deal.copy(self.deal.shuffle, [])
        deal.stock.insert(0, card)
        deal.reveal({self.me: guess})
        return deal.points[self.me] > self.deal.points[self.me]


class HighAndLow(Guessing):
    @property
    def hidden(self):
        return [*self.hand, *self.theirs, *self.deal.aside]

    def scores(self, card, guess):
        deal = self.deal.copy(self.deal.shuffle, [])
        deal.hands[self.me].insert(0, card)
        deal.apply(self.me, guess)
        return any(event.key in ("take.right", "solo.right") for event in deal.log)


class Ring(Hint):
    def outcome(self, game, reaction):
        """What the engine says once every seat reacts in the same way, if there is a card to react to."""
        said = []
        if game._deal.stage == "react":
            game._deal.ask(range(game.players))
            game.to_act = game._deal.to_act
            for seat in game.to_act:
                said += game.play(seat, reaction)
        return said

    def reaction_is_right(self, taken):
        said = self.outcome(self.game.copy(), self.move)
        assert (said[0].key, said[0].data) == (self.why.key, self.why.data)
        assert [event.key for event in said if event.key.endswith(".takes")] == taken

    def tip_slap(self):
        assert self.move == SLAP
        self.reaction_is_right(["slap.takes"])

    def tip_wait(self):
        assert self.move == WAIT
        self.reaction_is_right([])

    def tip_draw(self):
        assert self.move == DRAW and self.n == len(self.deal.stock) > 1

    def tip_draw_last(self):
        assert self.move == DRAW and len(self.deal.stock) == 1

    def tip_top(self):
        assert self.move.cards == (self.card,)
        assert not any(self.after(move)[0]._deal.hands[self.me] for move in self.legal)

    def tip_shed(self):
        game = self.game.copy()
        said = [*game.play(self.me, self.move), *self.outcome(game, WAIT)]
        assert (self.why.key, self.why.data) in [(event.key, event.data) for event in said]
        assert self.why.data["card"] == self.move and game._deal.pile[-1] == self.move
        assert len(game._deal.hands[self.me]) == len(self.hand) - 1


class IkkyuSan(Ring):
    def chanted(self, move):
        return {"A" if digit == "1" else digit for digit in str(move.quantity)}

    def to_come(self, move):
        return sum(
            card.rank in self.chanted(move) for card in (*self.deal.stock, *self.deal.aside) if card is not JOKER
        )

    def tip_any_chant(self):
        assert self.options["slap"] and set(self.ranks) == self.chanted(self.move)

    def tip_rare_chant(self):
        assert set(self.ranks) == self.chanted(self.move) and self.n == self.to_come(self.move)
        assert is_least(self.move, [move for move in self.legal if move.verb], self.to_come)


class War(Hint):
    def tip_luck(self):
        assert self.legal == (self.move,) and self.n == len(self.hand) + len(self.deal.won[self.me])

    def tip_tie(self):
        assert len(self.deal.flips[-1].best) > 1 and self.n == len(self.deal.pot) > 1


class Takoyaki(Hint):
    def about_the_card(self):
        assert self.card == self.deal.card and self.slot == self.card.number

    def tip_draw(self):
        assert self.move == DRAW and self.n == len(self.deal.down[self.me])

    def tip_place(self):
        self.about_the_card()
        assert self.slot in self.deal.waiting[self.me] and self.move == make("place", number=self.slot)

    def tip_filled(self):
        self.about_the_card()
        assert self.move == "discard" and self.slot in [card.number for card in self.deal.up[self.me]]

    def tip_court(self):
        assert self.move == "discard" and self.card == self.deal.card and self.card.rank in ("J", "Q", "K")
