"""What the hints claim in the trick games with trumps."""

from functools import cache
from itertools import combinations
from math import comb
from random import Random
from statistics import mean

from cardlib.core.cards import CARDS, JOKER, PACK, PASS
from cardlib.games.nobunaga.ranking import ladder
from tests.support.hints.hint import TrickHint, is_least, is_most, of_suit

SPADE_ACE = CARDS["SA"]


@cache
def chance_of_at_most(most, wanted, hands, unseen=47):
    """The exact chance that no hand of five is dealt more than `most` of the `wanted` cards."""
    if not hands:
        return 1
    ways = (
        comb(wanted, n) * comb(unseen - wanted, 5 - n) * chance_of_at_most(most, wanted - n, hands - 1, unseen - 5)
        for n in range(min(most, wanted, 5) + 1)
    )
    return sum(ways) / comb(unseen, 5)


class Nap(TrickHint):
    """A card worth counting has better than an even chance, and one passed over has less than two in three."""

    def chance_on_top(self, card):
        higher = [other for other in of_suit(self.unseen, card.suit) if other.high > card.high]
        return chance_of_at_most(0, len(higher), len(self.others))

    def chance_to_outlast(self, card):
        held = of_suit(self.hand, card.suit)
        return chance_of_at_most(sum(other.high > card.high for other in held), 13 - len(held), len(self.others))

    def chance_of_either(self, card):
        """How often, in 1,000 deals, each other hand either has no higher card of the suit or runs out of it first."""
        rng, unseen = Random(0), self.unseen
        rounds = sum(other.high > card.high for other in of_suit(self.hand, card.suit))

        def survives(dealt):
            hands = (of_suit(dealt[at : at + 5], card.suit) for at in range(0, len(dealt), 5))
            return all(len(hand) <= rounds or is_most(card, [card, *hand]) for hand in hands)

        return mean(survives(rng.sample(unseen, 5 * len(self.others))) for _ in range(1000))

    def counted(self):
        assert set(self.cards) <= set(self.hand)
        for card in self.cards:
            if self.chance_on_top(card) <= 0.5:
                assert card.suit == self.suit
                assert self.chance_to_outlast(card) > 0.5 or self.chance_of_either(card) > 0.5

    def passed_over(self, cards):
        assert all(self.chance_on_top(card) < 2 / 3 for card in cards)

    def strength(self, card):
        return card.suit == self.deal.trump, card.high

    def opponents_to_come(self):
        return [seat for seat in self.to_come if self.deal.napoleon in (seat, self.me)]

    def tip_top_bid(self):
        assert self.deal.bid == "bid 5" and self.legal == (PASS,)

    def tip_no_tricks(self):
        self.passed_over(self.hand)
        assert all(self.chance_to_outlast(card) < 2 / 3 for card in self.hand)

    def tip_one_trick(self):
        self.counted()
        assert len(self.cards) == 1 and self.move == PASS
        self.passed_over(set(self.hand) - set(self.cards))

    def tip_outbid(self):
        self.counted()
        assert len(self.cards) == self.n < self.needed == min(bid.quantity for bid in self.legal if bid != PASS)

    def tip_bid(self):
        self.counted()
        assert len(self.cards) == self.n == self.move.quantity

    def tip_first_lead(self):
        held = of_suit(self.hand, self.move.suit)
        assert not self.deal.trump and self.after()[0]._deal.trump == self.move.suit
        assert self.n == len(held) and is_most(self.move, held)

    def tip_draw_trumps(self):
        assert self.me == self.deal.napoleon and not self.trick
        assert is_most(self.move, of_suit(self.hand, self.deal.trump))

    def tip_keep_trump(self):
        self.tip_high_lead()
        assert not self.trick and self.deal.tricks[self.me] + 1 == self.deal.goal and self.me == self.deal.napoleon
        assert of_suit(self.hand, self.deal.trump) == [self.card]
        assert self.n == sum(card.high > self.card.high for card in of_suit(self.unseen, self.card.suit)) > 0

    def tip_high_lead(self):
        assert is_most(self.move, [card for card in self.hand if card.suit != self.deal.trump])

    def tip_all_trumps(self):
        assert not self.trick and self.hand == of_suit(self.hand, self.deal.trump) and is_most(self.move, self.hand)

    def tip_ally_winning(self):
        assert (self.seat, self.best) == self.leader_now
        assert self.deal.napoleon not in (self.me, self.seat, *self.to_come)
        assert is_least(self.move, self.playable, self.strength)

    def tip_cannot_win(self):
        assert self.best == self.leader_now[1] and not any(map(self.ahead, self.playable))
        assert is_least(self.move, self.playable, self.strength)

    def tip_trump_it(self):
        self.lacks_led()
        self.beats_best()
        assert self.move.suit == self.deal.trump

    def tip_just_enough(self):
        self.beats_best()
        assert not self.opponents_to_come()

    def tip_play_high(self):
        self.beats_best()
        assert self.opponents_to_come() and is_most(self.move, self.playable, self.strength)


class JokerHint(TrickHint):
    def calls_for_trumps(self):
        assert not self.trick
        deal = self.after()[0]._deal
        for seat in self.others:
            if of_suit(deal.hands[seat], deal.trump):
                assert all(card.suit == deal.trump or card is JOKER for card in deal.legal(seat))


class TwoTenJack(JokerHint):
    def worth(self, *cards):
        return sum(self.deal.worth[card] for card in cards)

    def stake(self, card):
        return self.worth(*self.trick, card)

    def tip_lead_joker(self):
        assert self.move is JOKER
        assert all(self.ahead(JOKER, card) for card in self.deal.pack() if card != SPADE_ACE)
        self.calls_for_trumps()

    def loses_to_cards(self, card):
        drawn = [other for seat in self.to_come for other in self.deal.exposed[seat]]
        assert set(self.cards) <= set(drawn) and self.ahead(card) and not self.ahead(card, *self.cards)

    def tip_lead(self):
        assert not self.trick and self.n == self.worth(self.move)
        deal = self.after()[0]._deal
        void = [seat for seat in self.others if not of_suit(deal.hands[seat], self.move.suit)]
        spoilers = [deal.hands[seat][0] for seat in void if sorted(deal.hands[seat]) == sorted(deal.exposed[seat])]
        for seat in self.others:
            deal.hands[seat] = deal.exposed[seat]
            for card in deal.legal(seat):
                assert self.ahead(self.move, card) or (spoilers and self.ahead(self.move, card, spoilers[0]))

    def tip_overtaken(self):
        self.loses_to_cards(self.move)
        assert self.n == self.stake(self.move)

    def tip_take(self):
        game, _ = self.after()
        points = game.closing_view(None).points if game._deal.number > self.deal.number else game.view(None).points
        assert not self.to_come and points[self.me] - self.worth(*self.deal.taken[self.me]) == self.n > 0

    def tip_go_ahead(self):
        assert self.to_come and self.ahead(self.move) and self.n == self.stake(self.move)

    def tip_stuck(self):
        assert all(map(self.ahead, self.playable))
        assert self.n == self.stake(self.move)

    def tip_spend(self):
        assert self.ahead(self.move) and self.n == self.stake(self.move) <= 0

    def tip_draw(self):
        self.tip_spend()
        assert self.card == self.deal.stock_top()

    def tip_no_use(self):
        self.loses_to_cards(self.card)
        assert self.card in self.playable and not self.ahead(self.move)

    def tip_hold_back(self):
        assert self.card in self.playable and self.ahead(self.card) and not self.ahead(self.move)
        assert self.n == self.stake(self.card)

    def tip_throw(self):
        assert self.n == self.worth(self.move) < 0 and not self.ahead(self.move)

    def tip_give_way(self):
        assert not any(self.ahead(card) and self.stake(card) > 0 for card in self.playable)
        assert self.n == self.worth(self.move) and not self.ahead(self.move)


def is_point(card):
    return card.rank in ("10", "J", "Q", "K", "A")


def standing(card, trump):
    """A card's place in Nobunaga's order of strength, without the wins that depend on the company."""
    twin = {"S": "C", "C": "S", "H": "D", "D": "H"}[trump]
    top = {"SA": 4, f"{trump}J": 3, f"{twin}J": 2}
    return top.get(card, int(card.suit == trump)), card.high


class Nobunaga(JokerHint):
    @property
    def points(self):
        return sum(map(is_point, self.trick)) + len(self.deal.face_up)

    def out(self, suit):
        hidden = [] if self.me == self.deal.nobunaga else self.deal.face_down
        return of_suit(self.unseen if self.deal.unused else [*self.theirs, *hidden], suit)

    def standing(self, card):
        return standing(card, self.deal.trump)

    def attacks(self, seat):
        return seat in (self.deal.nobunaga, self.deal.ieyasu)

    def strong_cards(self):
        """Check that they are the cards that take a trick from a side ace; return the bids left in the suit."""
        order = ladder(self.suit, False, self.deal.options)
        aces = [CARDS[f"{suit}A"] for suit in "HDC" if suit != self.suit]

        def strong(card):
            ace = next(ace for ace in aces if ace.suit != card.suit)
            return card is JOKER or order.best((ace, card)) == 1

        assert sorted(self.cards) == sorted(filter(strong, self.hand)) != []
        return [bid.quantity for bid in self.legal if bid.named == self.suit]

    def stays_ahead(self):
        assert (self.seat, self.best) == self.leader_now
        assert self.deal.ranking.best((*self.trick, self.move)) == self.trick.index(self.best)

    def known_friend(self):
        self.stays_ahead()
        assert self.attacks(self.seat) == self.attacks(self.me)
        assert self.deal.revealed or self.me == self.deal.ieyasu

    def friend_unless_ieyasu(self):
        self.stays_ahead()
        assert not self.deal.revealed and not self.attacks(self.me) and self.seat != self.deal.nobunaga

    def tip_bid(self):
        assert (self.move.named, self.move.quantity) == (self.suit, min(self.strong_cards()))

    def tip_pass(self):
        assert self.move == PASS and self.n == min(self.strong_cards())

    def tip_no_bid_left(self):
        assert self.move == PASS and not self.strong_cards()

    def tip_call(self):
        lacking = [card for card in self.playable if card not in (JOKER, *self.hand)]
        assert self.move.cards == (self.card,) and is_most(self.card, lacking, self.standing)

    def is_small(self, card):
        return card is not JOKER and not is_point(card) and card.suit != self.deal.trump

    def tip_discard_caller(self):
        assert self.card == self.options["joker_call"] and JOKER in self.hand

    def tip_discard_bank(self):
        assert "widow-points.shown" in self.after()[1] and self.ace in self.hand and self.ace != self.card
        assert all(self.ahead(self.ace, card) for card in self.theirs if card != SPADE_ACE)

    def tip_discard_void(self):
        assert self.n == len(of_suit(self.hand, self.card.suit)) <= self.deal.owed
        assert self.is_small(self.card) and of_suit(self.hand, self.deal.trump)

    def tip_discard_small(self):
        assert self.is_small(self.card) and "widow.discards" in self.after()[1]

    def tip_discard_weakest(self):
        assert not any(map(self.is_small, self.hand))
        assert is_least(self.card, [card for card in self.hand if card is not JOKER], self.standing)

    def tip_yoromeki(self):
        assert self.move == "HQ" and self.leader_now == (self.seat, SPADE_ACE) and self.unbeatable(self.move)

    def tip_keep_queen(self):
        assert "HQ" in self.playable and self.move != "HQ" and self.options["queens"] == "hearts"
        assert SPADE_ACE in self.unseen and SPADE_ACE not in self.deal.face_up

    def tip_joker(self):
        assert self.move is JOKER and self.out(self.deal.trump) and not self.deal.first
        self.calls_for_trumps()

    def tip_joker_now(self):
        assert self.move is JOKER and not self.trick and not self.deal.first

    def tip_two(self):
        assert not self.trick and self.n == len(self.out(self.move.suit)) >= len(self.others)
        assert self.move.rank == "2" and self.options["same_two"] != "none" and not self.deal.first

    def rivals_out(self):
        return [card for card in self.out(self.move.suit) if self.deal.ranking.best((self.move, card))]

    def tip_bank(self):
        assert self.ahead(self.move) and is_point(self.move) and self.rival in self.rivals_out()

    def tip_go_over(self):
        self.beats_best()
        assert self.n == len(self.rivals_out())

    def tip_win_for_joker(self):
        assert self.ahead(self.move) and sorted(self.hand) == sorted([self.move, JOKER])

    def tip_dead_joker(self):
        assert self.move is JOKER and len(self.hand) == 2 and not any(map(self.ahead, self.playable))

    def tip_master(self):
        out = self.out(self.move.suit)
        assert not self.trick and self.n == len(out) > 0
        assert all(self.ahead(self.move, *cards) for size in (1, 2) for cards in combinations(out, size))

    def tip_last_of_suit(self):
        assert not self.trick and not self.out(self.move.suit)
        assert all(self.standing(card)[0] for card in PACK if card in self.theirs and not self.ahead(self.move, card))

    def tip_draw_trumps(self):
        held = of_suit(self.hand, self.deal.trump)
        assert self.n == len(held) and is_least(self.move, held) and self.out(self.deal.trump)
        self.calls_for_trumps()

    def tip_ace(self):
        out = self.out(self.move.suit)
        assert not self.trick and self.n == len(out)
        assert set(self.rivals) == {card for card in out if not self.ahead(self.move, card)} != set()

    def tip_feed(self):
        self.known_friend()
        assert is_point(self.move)

    def tip_feed_guess(self):
        self.friend_unless_ieyasu()
        assert is_point(self.move)

    tip_leave, tip_leave_guess = known_friend, friend_unless_ieyasu

    def tip_hide(self):
        assert self.n == self.points < 2 and not self.deal.revealed
        assert not any(key.endswith(".revealed") for key in self.after()[1])
        assert any(key.endswith(".revealed") for key in self.after(self.card)[1])

    def tip_take(self):
        assert self.n == self.points > 0 and self.ahead(self.move)

    def tip_take_lead(self):
        assert self.ahead(self.move) and len(self.hand) > 1

    def tip_contest(self):
        self.beats_best()
        assert not is_point(self.move)

    def tip_shorten(self):
        assert self.move.suit != self.deal.trump and self.n == len(of_suit(self.hand, self.move.suit))
        assert of_suit(self.hand, self.deal.trump)

    def tip_small(self):
        assert not is_point(self.move)

    def tip_spare(self):
        assert all(map(is_point, self.playable)) and is_least(self.move, self.playable, self.standing)

    def tip_spare_joker(self):
        assert self.move is JOKER and all(is_point(card) for card in self.playable if card is not JOKER)
