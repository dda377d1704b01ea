"""The book's tips for Eight: shed costly cards, time your 8s, and name a suit that has mostly gone."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import DRAW, SUITS, move
from cardlib.core.events import Kind
from cardlib.core.view import View
from cardlib.games.eight.engine import cost


def tip(view: View, rng: Random) -> Advice:
    cards = [legal.cards[0] for legal in view.legal_moves if legal.cards]
    if not cards:
        return advise(view.legal_moves[0], view.legal_moves[0].verb)
    if len(view.hand) == 1:
        return advise(cards[0], "out")
    eights = [card for card in cards if card.rank == "8"]
    matches = [card for card in cards if card.rank != "8"]
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    if matches and not (eights and fewest == 1):
        card = max(matches, key=cost)
        return advise(card, "costly" if len(matches) > 1 else "match", n=cost(card))
    if DRAW in view.legal_moves and fewest > 4 and len(view.hand) > 2 and not just_drew(view):
        return advise(DRAW, "save", n=fewest)
    held = [card.suit for card in view.hand if card.rank != "8"]
    gone = [card.suit for card in view.pile]
    suit = max(SUITS, key=lambda suit: (suit in held, gone.count(suit) + held.count(suit)))
    play, why = move(cards=eights[:1], named=suit), "late" if fewest == 1 else "name"
    return advise(play, why, card=eights[0], suit=suit, held=held.count(suit), n=gone.count(suit))


def just_drew(view: View) -> bool:
    return any(event.kind is Kind.DREW and event.seat == view.seat for event in view.history[-1:])
