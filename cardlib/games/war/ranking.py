"""Which cards War is played with, and which of a flip is highest."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cardlib.core.cards import Card, pack
from cardlib.core.options import Value

SPARE = ("C2", "D2", "H2", "S2", "C3")
"""The cards that are left out to make the deal even, in order."""

SUIT_STRENGTH = {"S": 4, "H": 3, "D": 2, "C": 1, "": 0}


class Flip(NamedTuple):
    """Cards that were turned up together."""

    seats: tuple[int, ...]
    cards: tuple[Card, ...]  #: one for each of `seats`
    best: tuple[Card, ...]  #: the highest: several in a tie
    rule: str  #: the rule that made it highest


def spare(players: int, jokers: Value) -> tuple[str, ...]:
    return SPARE[: (52 + int(jokers)) % players]


@cache
def even_pack(players: int, jokers: Value) -> tuple[Card, ...]:
    return pack(" ".join(spare(players, jokers)), int(jokers))


def judge(seats: tuple[int, ...], cards: tuple[Card, ...], options: Mapping[str, Value]) -> Flip:
    high, best = 0, cards
    for card in cards:
        if card.high > high:
            high, best = card.high, card.cards
        elif card.high == high:
            best += card.cards
    rule = "jokers" if high == 15 else "highest"
    upset = options["upset"]
    if upset != "none" and high == (15 if options["jokers"] else 14):
        low = tuple([card for card in cards if card.rank == upset])
        best, rule = (low, "upset") if low else (best, rule)
    if len(best) > 1 and options["suit_ties"] and rule != "jokers":
        best = (max(best, key=lambda card: SUIT_STRENGTH[card.suit]),)
        rule = "suit-ties" if rule == "highest" else rule
    return Flip(seats, cards, best, rule)
