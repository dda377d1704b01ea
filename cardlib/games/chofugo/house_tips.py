"""Tips for the house rules: what to give, discard and bomb, and when one of them changes the book's play."""

from collections.abc import Mapping

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import JOKER, Move, without
from cardlib.core.cards import move as make
from cardlib.core.view import View
from cardlib.games.chofugo import house
from cardlib.games.chofugo.plays import LADDER, TWO, Play, spoken
from cardlib.games.chofugo.reckoning import NEARLY_OUT, SHEDDING, rivals, sets_off, splits, unseen, worth

WEAK = LADDER.index("J")
"""A rank below this strength seldom wins a trick."""


def duty(view: View) -> Advice:
    return bomb(view) if view.due.verb == "bomb" else shed(view)


def shedding_cost(view: View, move: Move) -> tuple[bool, int]:
    left = without(view.hand, move.cards)
    trapped = bool(view.options["forbidden_finish"] and left) and all(worth(view, card) >= TWO for card in left)
    return trapped, sum(worth(view, card) for card in move.cards) + 5 * splits(view, move)


def shed(view: View) -> Advice:
    move = min(view.legal_moves, key=lambda move: shedding_cost(view, move))
    if len(move.cards) == len(view.hand):
        return advise(move, "shed-all")
    weakest = sorted(view.hand, key=lambda card: worth(view, card))[: len(move.cards)]
    if sorted(card.rank for card in move.cards) == sorted(card.rank for card in weakest):
        return advise(move, "shed-weakest")
    trapped, _ = shedding_cost(view, make(view.due.verb, weakest))
    return advise(move, "shed-safe" if trapped else "give-odd", cards=tuple(weakest))


def bomb(view: View) -> Advice:
    """Be rid of a weak rank, or of all that is left; otherwise take the strongest rank that is only in other hands."""
    held = {card.rank: card for card in view.hand}
    weakest = min(held.values(), key=lambda card: worth(view, card), default=None)
    if weakest and len(held) <= view.due.size:
        return advise(house.bomb_on(weakest.rank), "bomb-out", n=len(held))
    theirs = [card for card in unseen(view) if card.rank not in held]
    best = max(theirs, key=lambda card: worth(view, card), default=None)
    if weakest and (worth(view, weakest) < WEAK or not best or worth(view, best) < worth(view, weakest)):
        cards = tuple(card for card in view.hand if card.rank == weakest.rank)
        return advise(house.bomb_on(weakest.rank), "bomb-own", cards=cards)
    assert best
    return advise(house.bomb_on(best.rank), "bomb-theirs", rank=spoken(best.rank))


def way_out(view: View, ways: Mapping[Move, Play]) -> Advice | None:
    """A play that leaves no more than it lets one give, discard or bomb."""
    for move, play in ways.items():
        if (option := sets_off(view, play)) in SHEDDING and (left := tuple(without(view.hand, move.cards))):
            needed = len({card.rank for card in left}) if option == "queen_bomber" else len(left)
            if needed <= len(move.cards):
                return advise(move, f"out-by.{option}", cards=left)
    return None


def rather(view: View, ways: Mapping[Move, Play], usual: Advice) -> Advice:
    """The book's advice, unless a house rule makes another play better."""
    whole = {move: play for move, play in ways.items() if JOKER not in move.cards and not splits(view, move)}
    return dodge(view, whole) or lighten(view, whole) or usual


def dodge(view: View, ways: Mapping[Move, Play]) -> Advice | None:
    """Keep the turn from a next player who is about to go out."""
    others = rivals(view)
    if len(others) < 2 or view.hand_sizes[others[0]] > NEARLY_OUT:
        return None
    for move, play in ways.items():
        option = sets_off(view, play)
        if option == "five_skip" or (option == "nine_reverse" and view.hand_sizes[others[-1]] > NEARLY_OUT):
            return advise(move, f"dodge.{option}", other=others[0], n=view.hand_sizes[others[0]])
    return None


def lighten(view: View, ways: Mapping[Move, Play]) -> Advice | None:
    """Use 7s or 10s while there is a weaker card for them to take away. Queens do better kept."""
    for move, play in ways.items():
        if (option := sets_off(view, play)) in ("seven_give", "ten_discard"):
            weakest = min(view.hand, key=lambda card: worth(view, card))
            if worth(view, weakest) < min(worth(view, move.cards[0]), WEAK):
                return advise(move, f"lighten.{option}", card=weakest)
    return None
