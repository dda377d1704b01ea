"""A hint beside the real game, and the positions in which to ask for one."""

from itertools import count
from random import Random

import cardlib
from cardlib.bots import book_bot, tip
from cardlib.core.cards import PACK
from cardlib.testing.playing import playable, settings_of


class Hint:
    """Subclass this for a game, with a method `tip_x_y` that asserts all that the phrase `tip.x-y` says.

    A check reads the engine, with every hand open, and never the game's tips.py. The phrase's blanks are attributes.
    """

    def __init__(self, game, seat, move, why):
        self.game, self.deal, self.me, self.move, self.words = game, game._deal, seat, move, why
        self.options = game.options
        self.hand = list(self.deal.hands[seat])
        self.legal = game.legal_moves(seat)
        self.others = [other for other in range(game.players) if other != seat]

    def __getattr__(self, blank):
        return self.words.data[blank]

    def check(self):
        assert self.move in self.legal
        getattr(self, method(self.words.key))()

    @property
    def playable(self):
        return list(dict.fromkeys(card for move in self.legal for card in move.cards))

    @property
    def theirs(self):
        return [card for other in self.others for card in self.deal.hands[other]]

    @property
    def their_sizes(self):
        return [len(self.deal.hands[other]) for other in self.others]

    def after(self, move=None):
        """A copy of the game with the move made, and the keys of what happened."""
        game = self.game.copy()
        return game, [event.key for event in game.play(self.me, move or self.move)]

    def check_also(self, move, why):
        """Check a reason that is quoted within this one."""
        type(self)(self.game, self.me, move, why).check()


class TrickHint(Hint):
    """Who is winning is asked of the engine's own ranking."""

    @property
    def trick(self):
        return self.deal.trick

    @property
    def leader_now(self):
        """The seat that is winning the trick, and its card."""
        seats, cards, best = self.deal.current()
        return seats[best], cards[best]

    @property
    def to_come(self):
        first = self.deal.current().seats[0] if self.trick else self.me
        return [
            seat for seat in self.others if (seat - first) % self.game.players > (self.me - first) % self.game.players
        ]

    @property
    def gone(self):
        return [card for cards in self.deal.taken for card in cards]

    @property
    def unseen(self):
        seen = {*self.hand, *self.trick, *self.gone}
        return [card for card in PACK if card not in seen and card in self.deal.pack()]

    def ahead(self, card, *later):
        return self.deal.ranking.best((*self.trick, card, *later)) == len(self.trick)

    def unbeatable(self, card):
        return self.ahead(card) and all(
            self.ahead(card, other) for seat in self.to_come for other in self.deal.hands[seat]
        )

    def beats_best(self):
        assert self.best == self.leader_now[1]
        assert self.ahead(self.move)

    def lacks_led(self):
        assert self.led.suit == self.trick[0].suit
        assert not of_suit(self.hand, self.led.suit)

    def tip_only(self):
        assert self.playable == list(self.move.cards)
        assert all(move.cards for move in self.legal)


def method(key):
    return key.replace(".", "_").replace("-", "_")


def of_suit(cards, suit):
    return [card for card in cards if card.suit == suit]


def is_least(card, cards, key=lambda card: card.high):
    return card in cards and key(card) == min(map(key, cards))


def is_most(card, cards, key=lambda card: card.high):
    return card in cards and key(card) == max(map(key, cards))


def setup_for(name, seed):
    info, rng = cardlib.GAMES[name], Random(f"{name} {seed}")
    while True:
        players = rng.choice(info.players[:15])
        options = {option: rng.choice(settings_of(each)) for option, each in info.options.items()}
        if playable(name, players, options):
            return dict(game=name, players=players, seed=seed, **options)


def turns(name, first_seed=0, most=400):
    """Endless (game, seat, advice), from games in which the players heed their hints always, mostly or seldom."""
    for seed in count(first_seed):
        game, rng = cardlib.new(**setup_for(name, seed)), Random(seed)
        heed = rng.choice((1, 0.8, 0.5, 0.1))
        for _ in range(most):
            if game.over:
                break
            seat = rng.choice(game.to_act)
            view = game.view(seat)
            yield game, seat, tip(view, rng)
            game.play(seat, book_bot(view, rng) if rng.random() < heed else rng.choice(view.legal_moves))
