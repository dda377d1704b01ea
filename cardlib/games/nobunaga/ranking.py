"""Which cards count, which leave the pack, and which take a trick."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from cardlib.core.cards import CARDS, PACK, SUITS, Card
from cardlib.core.scene import Chip
from cardlib.games.families.trumps import LED_JOKER, SAME_TWO, SPADE_ACE, Ladder, Power, trumps
from cardlib.text.words import Words

MIGHTY = CARDS["SA"]
JOKER_CALL = CARDS["S3"]
POINT_CARDS = frozenset(card for card in PACK if card.high >= 10)
SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


def point_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(filter(POINT_CARDS.__contains__, cards))


@cache
def to_remove(players: int, trump: str) -> tuple[Card, ...]:
    fours = [f"{suit}4" for suit in SUITS]
    names = {4: [f"{trump}4", f"{trump}5"], 5: fours, 6: [], 7: [*fours, f"{trump}5"]}[players]
    return tuple(CARDS[name] for name in names)


def _meets(other: Card, cards: Sequence[Card], at: int) -> bool:
    return other in cards


class Order(Ladder):
    """Its rungs name the suit of the trumps' colour too."""

    def chip(self, rule: str) -> Chip:
        suits = {"suit": self.trump, "other": SAME_COLOUR[self.trump]}
        label, about = Words(f"rung.{rule}", **suits), Words(f"{rule}.about", **suits)
        if rule in self.asleep:
            return Chip(label, "off", Words("first-trick.not-yet", about=about))
        return Chip(label, why=about)


@cache
def ladder(trump: str, first: bool = False) -> Ladder:
    """The order of strength. In the first trick only the ace of spades keeps its power."""
    other = SAME_COLOUR[trump]
    jack = CARDS[f"{trump}J"]
    powers = (
        Power("trump-queen", frozenset({CARDS[f"{trump}Q"]}), partial(_meets, MIGHTY), tempting=False),
        SPADE_ACE,
        LED_JOKER,
        SAME_TWO,
        Power("other-queen", frozenset({CARDS[f"{other}Q"]}), partial(_meets, jack), tempting=False),
        Power("trump-jack", frozenset({jack})),
        Power("other-jack", frozenset({CARDS[f"{other}J"]})),
        trumps(trump),
    )
    return Order(*powers, asleep={power.rule for power in powers if first and power is not SPADE_ACE})
