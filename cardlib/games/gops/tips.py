"""The book's tips for GOPS: the middling prizes count too, so pay about what a prize is worth, and vary it.

A card that nobody can match is kept for one of the best prizes, and the last two rounds are counted out.
"""

from itertools import permutations, product
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import Card
from cardlib.core.view import View
from cardlib.games.gops.engine import BIDDING_SUITS, extremes, judge, strength, whole_suit, worth

SUITS = {suit: whole_suit(suit) for suit in "D" + BIDDING_SUITS}


def tip(view: View, rng: Random) -> Advice:
    hand, stake = view.hand, worth(view.prizes)
    if len(hand) == 1:
        return advise(hand[0], "only")
    to_come, theirs = prizes_to_come(view), their_hands(view)
    if len(hand) == 2:
        safe = [bids for bids in permutations(hand) if wins_anyway(view, bids, theirs, to_come[0])]
        if len(safe) == 1:
            return advise(safe[0][0], "count", card=safe[0][1])
    sure = sure_bids(view, theirs)
    if sum(number > stake for number in to_come) < len(sure):
        return advise(sure[0], "sure", n=stake)
    smaller = sum(number < stake for number in to_come)
    facts = {"n": stake, "smaller": smaller, "left": len(to_come)}
    if smaller * 4 < len(to_come):
        return advise(hand[0], "cheap", **facts)
    fair = hand[min(smaller + rng.randint(0, 2), len(hand) - 1)]
    if fair in sure and hand[0] not in sure:
        return advise(hand[hand.index(sure[0]) - 1], "save", cards=tuple(sure), n=stake)
    return advise(fair, "fair", **facts)


def prizes_to_come(view: View) -> list[int]:
    seen = {*view.prizes, *view.lost, *(card for won in view.won for card in won)}
    return [card.number for card in SUITS["D"] if card not in seen]


def their_hands(view: View) -> list[list[Card]]:
    """Each other player holds all of their suit that they have not been seen to bid."""
    suits = enumerate(zip(BIDDING_SUITS, view.spent, strict=False))
    return [[card for card in SUITS[suit] if card not in spent] for seat, (suit, spent) in suits if seat != view.seat]


def sure_bids(view: View, theirs: list[list[Card]]) -> list[Card]:
    """The cards that beat whatever the others may bid, weakest first."""
    options = view.options
    against = [strength(card, options) for hand in theirs for card in hand]
    weakest, strongest = extremes(options)
    best, limit = max(against), strongest - 1 if options["upset"] and weakest in against else strongest
    return [card for card in view.hand if best < strength(card, options) <= limit]


def wins_anyway(view: View, mine: tuple[Card, ...], theirs: list[list[Card]], last_prize: int) -> bool:
    """Whether bidding the last two cards in this order wins the game, in whichever order the others bid theirs."""
    before = [worth(won) for seat, won in sorted(enumerate(view.won), key=lambda pair: pair[0] != view.seat)]
    for orders in product(*map(permutations, theirs)):
        points, stake = before.copy(), 0
        for prize, bids in zip((worth(view.prizes), last_prize), zip(mine, *orders, strict=True), strict=True):
            stake += prize
            if best := judge(bids, view.options)[0]:
                points[bids.index(best)] += stake
                stake = 0
        if points[0] <= max(points[1:]):
            return False
    return True
