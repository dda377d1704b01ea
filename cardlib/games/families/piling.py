"""What games with a pile to match share at a real table: laying it out, and whether a card goes on the pile."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import Heap, Layout, Verdict
from cardlib.core.cards import Card, without
from cardlib.core.events import Kind
from cardlib.core.scene import Face
from cardlib.games.families.matching import Matching
from cardlib.text.words import Words

WORDS = Path(__file__).with_suffix(".toml")

MOST_PRICED = 6
"""More cards overlap on a phone, and a price would seem to belong to the next."""


def pile_layout(deal: Matching, *notes: Words) -> Layout:
    middle = [Heap(say("heap.stock"), deal.stock), Heap(Words("zone.pile"), deal.pile, open=True)]
    return Layout(deal, middle, notes=[say("deal.turn-up"), *notes])


def read_pile(ask: Ask, deal: Matching) -> Card:
    """Lay the pile, with seat 0 to play on it. Returns its top card, which is all that the keypad asks for."""
    deal.pile, deal.to_act, deal.asking = [*ask.cards("on", enough=1, words="top")], (0,), False
    deal.suit, deal.on_starter = deal.pile[-1].suit, False
    return deal.pile[-1]


def read_suit(ask: Ask, deal: Matching) -> None:
    """On a wild card, the suit that was named with it. A starter has named none."""
    if (top := deal.pile[-1]) in deal.wild:
        named = ask.suit("suit", none=say("named.none") if len(deal.pile) == 1 else None, words="named", top=top)
        deal.suit, deal.on_starter = named or top.suit, not named


def read_hand(ask: Ask, deal: Matching, card: Card) -> None:
    """Give seat 0 this card and the rest of its hand, which is several more unless Python says what it is."""
    others = ask.cards("hand", 0) if ask.has("hand") else without(deal.pack(), [card])[:2]
    deal.hands[0] = [card, *others]


def play_verdict(deal: Matching, card: Card, *notes: Words) -> Verdict:
    """Whether seat 0 may play the card, in any way. The `notes` follow a yes."""
    plays = [play for play in deal.legal(0) if play.cards == (card,)]
    if not plays:
        return Verdict([deal.refusal(0, card)], allowed=False)
    deal.apply(0, plays[0])
    why = next(event for event in deal.log if event.kind is Kind.PLAYED)
    return Verdict([say("verdict.may", cards=card), why, *notes], allowed=True)


def cost_verdict(deal: Matching, price: Callable[[Card], int], **rows: Sequence[Card]) -> Verdict:
    """What seat 0 has lost in a deal just scored, with the price on each card. Its saying is given the `working`."""
    assert deal.result
    (points, working), told = deal.result[0], deal.log[0]
    faces = {name: [Face(card, say("number", n=price(card))) for card in cards] for name, cards in rows.items()}
    room = sum(map(len, rows.values())) <= MOST_PRICED
    return Verdict([deal.cite(told.key, **told.data, working=working)], points=points, faces=faces if room else {})
