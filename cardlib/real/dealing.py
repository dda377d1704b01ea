"""How to set a table up, read from a deal that the engine has made."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardlib.authoring.asking import say
from cardlib.authoring.real import Layout
from cardlib.core.cards import JOKER, PACK, SUITS, Card, by_suit
from cardlib.text.words import Words


@dataclass
class Dealing:
    packs: int
    out: list[Card]  #: to be taken out of each pack, jokers apart
    jokers: int
    hands: Sequence[Sequence[Card]]
    first: Sequence[int]
    pack: Words
    steps: list[Words]  #: once the pack is ready


def dealing(layout: Layout) -> Dealing:
    deal, pack = layout.deal, Counter(layout.deal.pack())
    packs = max(pack[card] for card in PACK)
    out = sorted((card for card in PACK if not pack[card]), key=by_suit)
    hands = layout.hands or [deal.dealt(seat) for seat in range(deal.players)]
    first = deal.to_act if layout.first is None else layout.first
    sizes = sorted({len(hand) for hand in hands})
    how = "none" if sizes == [0] else "each" if len(sizes) == 1 else "uneven"
    start = "all" if len(first) > 1 else "dealer" if deal.dealer in first else "left"
    steps = [
        layout.dealing or say(f"deal.{how}", n=sizes[0], most=sizes[-1]),
        *layout.notes,
        layout.starting or say(f"start.{start}"),
    ]
    return Dealing(packs, out, pack[JOKER], hands, first, _pack(packs, out, pack), steps)


def _pack(packs: int, out: Sequence[Card], pack: Counter[Card]) -> Words:
    suits = [suit for suit in SUITS if all(card in out for card in PACK if card.suit == suit)]
    ranks = [*dict.fromkeys(each.rank for each in out if all(card in out for card in PACK if card.rank == each.rank))]
    named: list[Words | Card] = [say("pack.suit", suit=suit) for suit in suits]
    named += [say("pack.rank", rank=rank) for rank in ranks]
    named += [card for card in out if card.suit not in suits and card.rank not in ranks]
    return say(
        "pack.all",
        packs=say("pack.one" if packs == 1 else "pack.several", n=packs),
        jokers=say("pack.jokers" if pack[JOKER] else "pack.no-joker", n=pack[JOKER]),
        out=say("pack.out" if named else "pack.whole", cards=named, n=pack.total()),
    )
