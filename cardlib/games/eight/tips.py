"""The book's tips for Eight: shed costly cards, leave little to follow, time your 8s, and name a suit that has gone."""

from functools import partial
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import DRAW, SUITS, Card, move
from cardlib.core.events import Kind
from cardlib.core.view import View
from cardlib.games.eight.engine import Eight, cost

FOLLOWER = 4
"""In points, each unseen card that could follow yours. It counts 1 once the stock is gone, and nobody need draw."""
HELD = 3
"""A suit to name is better by this many cards gone if you hold it, and again if the next player lacked it."""


def tip(view: View, rng: Random) -> Advice:
    cards = [legal.cards[0] for legal in view.legal_moves if legal.cards]
    if not cards:
        return advise(view.legal_moves[0], view.legal_moves[0].verb)
    if len(view.hand) == 1:
        return advise(cards[0], "out")
    eights = [card for card in cards if card.rank == "8"]
    matches = [card for card in cards if card.rank != "8"]
    if not eights:
        return match(view, matches)
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    if matches and fewest > 1:
        return match(view, matches)
    if DRAW in view.legal_moves and fewest > 4 and len(view.hand) > 3 and not just_drew(view):
        return advise(DRAW, "save", n=fewest)
    return name(view, eights[0], late=fewest == 1)


def match(view: View, cards: list[Card]) -> Advice:
    if len(cards) == 1:
        return advise(cards[0], "match")
    seen = [card for card in view.hand + view.pile if card not in Eight.wild]
    suits, ranks = [card.suit for card in seen], [card.rank for card in seen]
    followers = {card: 12 - suits.count(card.suit) + 4 - ranks.count(card.rank) for card in cards}
    if blocks := [card for card in cards if not followers[card]]:
        return advise(max(blocks, key=cost if view.stock_size else partial(run_order, view)), "block")
    each = FOLLOWER if view.stock_size else 1
    card = max(cards, key=lambda card: cost(card) - each * followers[card])
    costliest = max(cards, key=cost)
    if cost(card) == cost(costliest):
        return advise(card, "costly", n=cost(card))
    return advise(card, "hard", n=followers[card], card=costliest, more=followers[costliest])


def run_order(view: View, card: Card) -> tuple[bool, int]:
    """When all must pass, the turn comes back. Use up the suit, and end on the costliest card with a twin in hand."""
    twin = any(other.rank == card.rank and other is not card for other in view.hand)
    return card.suit == view.suit, -cost(card) if twin else cost(card)


def name(view: View, eight: Card, late: bool) -> Advice:
    held = [card.suit for card in view.hand if card.rank != "8"]
    gone = [card.suit for card in view.pile]
    assert view.seat is not None
    following = (view.seat + 1) % view.players
    lacked = last_lacked(view, following)
    suit = max(SUITS, key=lambda suit: (gone + held).count(suit) + HELD * ((suit in held) + (suit == lacked)))
    play = move(cards=[eight], named=suit)
    if late:
        return advise(play, "late", card=eight, suit=suit)
    if suit == lacked:
        return advise(play, "lacked", card=eight, suit=suit, seat=following)
    return advise(play, "name", card=eight, suit=suit, held=held.count(suit), n=gone.count(suit))


def last_lacked(view: View, seat: int) -> str:
    """The suit that was wanted when a seat last drew."""
    drew = False
    for event in reversed(view.history):
        if event.kind is Kind.DEAL_BEGINS:
            break
        if drew and event.kind is Kind.PLAYED:
            return event.suit or event.cards[0].suit
        drew = drew or (event.kind is Kind.DREW and event.seat == seat)
    return ""


def just_drew(view: View) -> bool:
    return any(event.kind is Kind.DREW and event.seat == view.seat for event in view.history[-1:])
