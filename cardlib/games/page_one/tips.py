"""The book's tips for Page One: lead what others lack, win the lead cheaply, and finish with your strong cards."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.authoring.imagining import OF_SUIT
from cardlib.core.cards import DRAW, JOKER, SUITS, Card, Move, move, with_call, without
from cardlib.core.events import Kind
from cardlib.core.view import View
from cardlib.games.page_one.calls import due
from cardlib.games.page_one.ranking import strength
from cardlib.text.words import Words

CHANGES = (Kind.DREW, Kind.FORGOT_CALL, Kind.TOOK)  #: the events by which a hand gains cards

WHOLE_SUITS = {suit: frozenset(cards) for suit, cards in OF_SUIT.items()}

NEARLY_OUT = 4
"""A player with more cards than this is not worth attacking."""


def tip(view: View, rng: Random) -> Advice:
    advice = opening(view) if view.opening else follow(view) if view.suit else lead(view)
    if advice.move.cards and (call := due(without(view.hand, advice.move.cards))):
        return Advice(with_call(advice.move), Words("tip.call", why=advice.why, call=Words(f"call.{call.rule}")))
    return advice


def opening(view: View) -> Advice:
    def merit(pair: Move) -> tuple[bool, int, int]:
        left = without(view.hand, pair.cards)
        return JOKER not in pair.cards, len({card.suit for card in left}), sum(map(strength, left))

    pair = max(view.legal_moves, key=merit)
    kept = {card.suit for card in view.hand if card.suit and card not in pair.cards}
    return advise(pair, "open-joker" if JOKER in pair.cards else "open", cards=pair.cards, n=len(kept))


def lead(view: View) -> Advice:
    if DRAW in view.legal_moves:
        return advise(DRAW, "lone-joker")
    cards = [card for card in view.hand if card is not JOKER]
    if len(view.hand) == 1:
        return advise(cards[0], "out")
    lacking = lacks(view)
    sizes = view.hand_sizes
    rivals = sorted((seat for seat in lacking if sizes[seat] <= NEARLY_OUT), key=sizes.__getitem__)
    about = unseen(view)
    if len(cards) <= 1:
        named = lacking[rivals[0]] if rivals else min(SUITS, key=lambda suit: len(about[suit]))
        return advise(move(cards=[JOKER], named=named), "joker-lead", suit=named)
    winners = [card for card in cards if all(other.high < card.high for other in about[card.suit])]
    ready = winners and len(winners) >= len(cards) - 1
    for seat in rivals:
        weak = [card for card in cards if card.suit == lacking[seat]]
        if weak and (sizes[seat] == 1 or (len(view.hand) > 2 and not ready)):
            return advise(min(weak, key=strength), "lacks", seat=seat, suit=lacking[seat])
    if ready:
        return advise(min(winners, key=lambda card: len(about[card.suit])), "winner")
    if len(view.hand) == 2:
        return advise(max(cards, key=strength), "strong")
    suits = [card.suit for card in cards]
    card = min(cards, key=lambda card: (len(about[card.suit]) - suits.count(card.suit), card.high))
    return advise(card, "scarce", held=suits.count(card.suit), n=len(about[card.suit]))


def follow(view: View) -> Advice:
    cards = sorted((play for play in view.legal_moves if isinstance(play, Card)), key=strength)
    if not cards:
        return advise(DRAW, "draw", suit=view.suit)
    if len(view.hand) == 1:
        return advise(cards[0], "out")
    best, ahead = view.trick.cards[view.trick.best], view.trick.seats[view.trick.best]
    winners = [card for card in cards if card.high > best.high]
    if winners and len(view.hand) == 2:
        return advise(winners[-1], "strong")
    if JOKER in cards and view.hand.count(JOKER) == len(view.hand) - 1:
        return advise(JOKER, "joker-first")
    if winners and view.called[ahead]:
        return advise(winners[0], "overtake", seat=ahead, best=best)
    if winners and winners[0] is not JOKER:
        last = view.seat == (view.trick.seats[0] - 1) % view.players
        return advise(winners[0], "cheap" if last else "beat", best=best)
    if cards == [JOKER]:
        return advise(JOKER, "joker", suit=view.suit)
    return advise(cards[0], "only" if len(cards) == 1 else "low")


def unseen(view: View) -> dict[str, frozenset[Card]]:
    """For each suit, the cards that are in the other hands or the stock."""
    seen = {*view.hand, *view.discards}
    return {suit: cards - seen for suit, cards in WHOLE_SUITS.items()}


def lacks(view: View) -> dict[int, str]:
    """The suit that each other seat last had to draw for, unless it has since taken cards for another reason."""
    latest: dict[int, str] = {}
    for event in reversed(view.history):
        if event.kind is Kind.DEAL_BEGINS:
            break
        if event.kind in CHANGES:
            latest.setdefault(event.seat, event.suit)
    return {seat: suit for seat, suit in latest.items() if suit and seat != view.seat}
