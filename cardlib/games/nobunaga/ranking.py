"""Which cards count, and which take a trick."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from cardlib.core.cards import CARDS, PACK, Card
from cardlib.core.options import Value
from cardlib.core.scene import Chip
from cardlib.games.families.trumps import LED_JOKER, SAME_TWO, SPADE_ACE, Ladder, Power, trumps
from cardlib.text.words import Words

MIGHTY = CARDS["SA"]
HEART_QUEEN = CARDS["HQ"]
POINT_CARDS = frozenset(card for card in PACK if card.high >= 10)
SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


def point_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    found: tuple[Card, ...] = ()
    for card in cards:
        if card in POINT_CARDS:
            found += card.cards
    return found


def joker_call(options: Mapping[str, Value]) -> Card | None:
    """The lead that calls for jokers, after the first trick."""
    return CARDS.get(str(options["joker_call"]))


def _meets(other: Card, cards: Sequence[Card], at: int) -> bool:
    return other in cards


class Order(Ladder):
    """Its rungs name the suit of the trumps' colour too."""

    def about(self, rule: str) -> str:
        """The key of the phrase that explains a rung."""
        return f"{rule}.about"

    def chip(self, rule: str) -> Chip:
        suits = {"suit": self.trump, "other": SAME_COLOUR[self.trump]}
        label, about = Words(f"rung.{rule}", **suits), Words(self.about(rule), **suits)
        if rule in self.asleep:
            return Chip(label, "off", Words("first-trick.not-yet", about=about))
        return Chip(label, why=about)


class HouseOrder(Order):
    """Where the book would give a trick to another card, it cites the house rule that does not."""

    def __init__(self, *powers: Power, book: Ladder, changed: Mapping[str, str]) -> None:
        super().__init__(*powers, asleep=_asleep(powers, bool(book.asleep)))
        self.book = book
        self.changed = changed  #: for a rule of the book's, the house rule that alters it

    def about(self, rule: str) -> str:
        return f"{self.changed[rule]}.about-{rule}" if rule in self.changed else super().about(rule)

    def _denied(self, cards: Sequence[Card], best: int) -> int | None:
        at = self.book.best(cards)
        return at if at != best and self.book.rule(cards) in self.changed.keys() - {SPADE_ACE.rule} else None

    def _rival(self, cards: Sequence[Card], best: int, winning: int) -> int:
        denied = self._denied(cards, best)
        return super()._rival(cards, best, winning) if denied is None else denied

    def _loss(self, cards: Sequence[Card], at: int, best: int, winning: int) -> str:
        if at == self._denied(cards, best):
            return f"{self.changed[str(self.book.rule(cards))]}.denies"
        return super()._loss(cards, at, best, winning)


def ladder(trump: str, first: bool, options: Mapping[str, Value]) -> Ladder:
    """The order of strength. In the first trick only the ace of spades keeps its power."""
    return _ladder(trump, first, options["queens"], options["same_two"])


def _asleep(powers: Iterable[Power], first: bool) -> set[str]:
    return {power.rule for power in powers if first and power is not SPADE_ACE}


@cache
def _ladder(trump: str, first: bool, queens: str, same_two: str) -> Ladder:
    other = SAME_COLOUR[trump]
    jack = CARDS[f"{trump}J"]
    rungs = (
        (queens == "trump", _queen("trump-queen", CARDS[f"{trump}Q"], MIGHTY)),
        (queens == "hearts", _queen("heart-queen", HEART_QUEEN, MIGHTY)),
        (True, SPADE_ACE),
        (True, LED_JOKER),
        (same_two == "high", SAME_TWO),
        (queens == "trump", _queen("other-queen", CARDS[f"{other}Q"], jack)),
        (True, Power("trump-jack", frozenset({jack}))),
        (True, Power("other-jack", frozenset({CARDS[f"{other}J"]}))),
        (same_two == "low", SAME_TWO),
        (True, trumps(trump)),
    )
    powers = [power for counts, power in rungs if counts]
    changed: dict[str, str] = {}
    if rule := {"hearts": "heart-queen", "none": "plain-queens"}.get(queens):
        changed |= dict.fromkeys(("trump-queen", "other-queen", SPADE_ACE.rule), rule)
    if rule := {"low": "low-two", "none": "plain-twos"}.get(same_two):
        changed[SAME_TWO.rule] = rule
    if changed:
        return HouseOrder(*powers, book=_ladder(trump, first, "trump", "high"), changed=changed)
    return Order(*powers, asleep=_asleep(powers, first))


def _queen(rule: str, queen: Card, catches: Card) -> Power:
    return Power(rule, frozenset({queen}), partial(_meets, catches), tempting=False)
