"""The book's tips for Frog: take tricks that hold points, keep cards that may yet win, and shun the jack of spades."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import CARDS, PACK, SUITS, Card, pack
from cardlib.core.view import View
from cardlib.games.frog.engine import POINTS, REMOVED, SPADE_JACK, worth

PACKS = {players: frozenset(pack(removed)) for players, removed in REMOVED.items()}
ABOVE = {card: frozenset(c for c in PACK if c.suit == card.suit and c.high > card.high) for card in PACK}
BELOW = {card: frozenset(c for c in PACK if card in ABOVE[c]) for card in PACK}
TENS = {suit: CARDS[f"{suit}10"] for suit in SUITS}

# What things are worth, roughly, in points.
TAKING = 5  #: the frog's card, and playing last to the next trick
LATER = 6  #: keeping a card that nothing beats
CATCHER = 2.5  #: and more, if it beats a 10 that is still to come
JACK_RISK = 6  #: winning with a spade under which the jack may yet be played
TEN = 1  #: not losing a 10 yet
CLEARING = 2  #: drawing out the cards that beat your 10


def tip(view: View, rng: Random) -> Advice:
    cards = [move.cards[0] for move in view.legal_moves]
    if len(cards) == 1:
        return advise(cards[0], "only")
    trick = view.trick.cards
    unseen = PACKS[view.players].difference(view.hand, trick, *view.taken)
    if not trick:
        return lead(view, unseen)
    best, points = trick[view.trick.best], worth(trick)
    winning = [card for card in cards if card.suit == best.suit and card.high > best.high]
    losing = [card for card in cards if card not in winning]
    if SPADE_JACK in losing:
        return advise(SPADE_JACK, "give-jack", best=best)
    if points < 0 and losing:
        return advise(choose(view, losing, [], unseen)[0], "duck", n=points)
    card, chance = choose(view, cards, winning, unseen)
    if chance and len(trick) == view.players - 1:
        return advise(card, "take-last" if points >= 0 else "stuck", n=points + POINTS[card])
    if chance == 1:
        return advise(card, "take-top")
    kept = [other for other in winning if other.high > card.high and other is not SPADE_JACK]
    if chance >= 0.5 or (chance and not kept):
        return advise(card, "fight", n=points, best=best)
    if kept:
        return advise(card, "save", n=points, cards=tuple(kept))
    return advise(card, "keep-jack" if winning else "cheap", best=best)


def lead(view: View, unseen: frozenset[Card]) -> Advice:
    cards = list(view.hand)
    card, chance = choose(view, cards, cards, unseen)
    if chance == 1:
        return advise(card, "top-lead")
    if clears_the_way(card, view, unseen):
        return advise(card, "clear-way", card=TENS[card.suit])
    above = higher(card, unseen)
    return advise(card, "likely-lead" if above <= 2 else "cheap-lead", n=above)


def higher(card: Card, unseen: frozenset[Card]) -> int:
    return len(ABOVE[card] & unseen)


def clears_the_way(card: Card, view: View, unseen: frozenset[Card]) -> bool:
    """Whether leading a card may draw out one that beats your 10."""
    ten = TENS[card.suit]
    return ten is not card and ten in view.hand and higher(ten, unseen) > 0


def promise(card: Card, unseen: frozenset[Card]) -> float:
    """What a card may win if kept: less for each card that beats it, and little if few lower ones can be led to it."""
    lower = len(BELOW[card] & unseen)
    catches = card.high > 10 and TENS[card.suit] in unseen
    return (LATER + POINTS[card] / 4 + CATCHER * catches) * 0.6 ** higher(card, unseen) * (lower + 1) / (lower + 2)


def choose(view: View, cards: list[Card], winning: list[Card], unseen: frozenset[Card]) -> tuple[Card, float]:
    """The card that gains most now, less what it might win if kept, and its chance of taking this trick."""
    trick, size = view.trick.cards, len(view.hand)
    to_come, points = view.players - 1 - len(trick), worth(trick)
    harmless = 1 - to_come * size / (len(unseen) + 1)  # the chance that nobody still to play holds a given card
    weighed = []
    for card in cards:
        if card is SPADE_JACK:
            continue
        own = POINTS[card]
        chance = harmless ** higher(card, unseen) if card in winning else 0
        risky = to_come and SPADE_JACK in unseen and card in ABOVE[SPADE_JACK]
        now = chance * (points + own + TAKING - JACK_RISK * bool(risky))
        if own == 10:
            now -= TEN * (1 - chance)
        elif not trick and clears_the_way(card, view, unseen):
            now += CLEARING
        weighed.append((now - promise(card, unseen) * (1 - 1 / size), -card.high, card, chance))
    return max(weighed)[2:]
