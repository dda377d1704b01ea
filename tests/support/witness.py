"""What one seat can prove about the other hands, found by asking the engine and not by reading the search's code.

Before each move, every card in turn is put into the mover's hand. If the move is then refused, or the seat would have
seen something else happen, the mover cannot have held that card.
"""

from collections import Counter

from cardlib.core.cards import JOKER, Card
from cardlib.text.words import Words
from tests.support.playing import piles


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, Words) and value.key != "call.names":
        yield from cards_in(list(value.data.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from cards_in(item)


def hidden_copies(game, seat, card):
    for number, pile in enumerate(piles(game)):
        if pile.known_to is not None and seat not in pile.known_to:
            yield from ((number, at) for at, other in enumerate(pile.cards) if other is card)


class Witness:
    """Make the moves of a game through `play`; `allows` then judges imagined hands."""

    def __init__(self, game, seat):
        self.game, self.seat = game, seat
        self.begin()

    def begin(self):
        self.time = 0
        self.shuffles = len(self.game._chance.results)
        self.arrivals = [[(0, None)] * len(hand) for hand in self.game._deal.hands]  # when, and which cards it may be
        self.departures = [[] for _ in self.arrivals]
        self.never = [[] for _ in self.arrivals]
        self.lost_track = set()
        self.rebuilt = None

    def outcome(self, game, mover, move):
        if game.why_not(mover, move):
            return None
        events = game.play(mover, move)
        while game.asking:
            events += game.play(game.to_act[0], "pass")
        seen = (event.as_seen_by(self.seat) for event in events)
        return [event for event in seen if event]

    def could_hold(self, mover, move, kept, card, usual):
        for number, at in hidden_copies(self.game, self.seat, card):
            other = self.game.copy()
            pile, hand = piles(other)[number].cards, other._deal.hands[mover]
            pile[at], hand[hand.index(kept)] = kept, card
            if self.outcome(other, mover, move) == usual:
                return True
        return False

    def play(self, mover, move):
        game, deal = self.game, self.game._deal
        self.time += 1
        before, pools = [Counter(hand) for hand in deal.hands], [self.rebuilt]
        kept = before[mover] - Counter(() if move.verb == "call" else move.cards)
        pair = {mover, (deal.due or deal.gifts[0]).taker} if move.verb == "give" else {self.seat}
        if self.seat not in pair:
            self.lost_track |= pair
        elif mover != self.seat and kept and not game.asking:
            usual = self.outcome(game.copy(), mover, move)
            spare = min(kept, key=lambda card: (card.rank == move.named, card.rank in "45"))  # not one the move takes
            if not any(event.key in ("deal.begins", "winner.won") for event in usual):
                others = set(deal.pack()) - set(before[mover])
                barred = {card for card in others if not self.could_hold(mover, move, spare, card, usual)}
                self.never[mover].append((self.time, barred))
        events = game.play(mover, move)
        if game._deal is not deal or game.over:
            self.begin()
            return
        for cards in game._chance.results[self.shuffles :]:
            self.shuffles, self.rebuilt = self.shuffles + 1, set(cards)
            pools.append(self.rebuilt)
            for never in self.never:
                never.append((self.time, self.rebuilt - {JOKER}))
        seen = Counter(card for event in events for card in set(cards_in(event.as_seen_by(self.seat))))
        open_to_all = any(event.key in ("stock.drawn", "stock.emptied", "pick-up.taken") for event in events)
        for seat, hand in enumerate(map(Counter, deal.hands)):
            if any(event.key == "miyako-ochi.fell" and event.data["seat"] == seat for event in events):
                self.lost_track.add(seat)
            laid = Counter(move.cards if seat == mover and not move.verb else ())
            self.departures[seat] += [(self.time, card) for card in (laid | before[seat] - hand).elements()]
            unseen = any(event.key == "stock.secret" and event.data["seat"] == seat for event in events)
            for card in (hand - (before[seat] - laid)).elements():
                known = card in seen and (open_to_all or move.verb == "give") and not unseen
                self.arrivals[seat].append(
                    (self.time, {card} if known else None if None in pools else set().union(*pools))
                )

    def allows(self, hands):
        """Whether each card that a seat has held can have come to it at some time, and stayed until it left."""
        for seat in set(range(len(hands))) - self.lost_track - {self.seat}:
            held = [*self.departures[seat], *((self.time + 1, card) for card in hands[seat])]
            ways = [
                [
                    at
                    for at, (came, cards) in enumerate(self.arrivals[seat])
                    if came < left
                    and (cards is None or card in cards)
                    and not any(came < time < left and card in barred for time, barred in self.never[seat])
                ]
                for left, card in held
            ]
            if len(held) != len(self.arrivals[seat]) or not all_matched(ways):
                return False
        return True


def all_matched(ways):
    owners = {}

    def place(item, tried):
        for at in ways[item]:
            if at not in tried:
                tried.add(at)
                if at not in owners or place(owners[at], tried):
                    owners[at] = item
                    return True
        return False

    return all(place(item, set()) for item in range(len(ways)))
