"""Cards and moves. Both are strings that know their parts, so they compare, hash and serialise as their text."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from cardlib.core import art
from cardlib.core.errors import UnreadableMove, quote
from cardlib.core.frozen import Frozen
from cardlib.core.grouping import cards_in
from cardlib.core.spelling import MAX_TEXT, Typed

SUITS = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Move(Frozen, str):
    """Anything a seat can do, written ``[verb] [number] [cards] [suit] [!]``. Build one with :func:`move`.

    >>> [move("pass"), move("bid", number=12, named="H"), move(cards=[CARDS["H8"]], named="S", call=True)]
    [pass, bid 12 H, H8=S!]
    """

    __slots__ = ("call", "cards", "named", "quantity", "verb")

    verb: str  #: empty for a plain play of cards
    cards: tuple[Card, ...]
    named: str  #: the suit that the move names (the rank, in a bomb), or empty
    quantity: int | None  #: a bid, a slot, a reaction time
    call: bool  #: whether the player also made the call that was due

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _move, (self.verb, self.cards, self.named, self.quantity, self.call)


class Card(Move):
    """A card, which is also the move of playing it. There is one object for each, however it is spelt.

    >>> card = Card("ace of hearts")
    >>> card.suit, card.rank, card.number, card.high, card.label
    ('H', 'A', 1, 14, '♥A')
    """

    __slots__ = ("high", "label", "number", "rank", "suit")

    suit: str  #: S, H, D or C; empty for a joker
    rank: str  #: A, 2 … 10, J, Q, K or JK
    number: int  #: A is 1 and K is 13; a joker is 0
    high: int  #: 2 is 2 and A is 14; a joker is 15
    label: str

    def __new__(cls, text: str) -> Card:
        cards = read_cards(text)
        if len(cards) != 1:
            raise UnreadableMove("not-one-card", given=quote(text), n=len(cards))
        return cards[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return _card, (str(self),)

    def _repr_svg_(self) -> str:
        return art.row([(self.suit, self.rank)])


class Hand(tuple[Card, ...]):
    """Cards that draw themselves in a notebook, in the order given.

    >>> Hand("♠AK 10h"), Hand(["joker", "ダイヤの3"])
    (<Hand SA SK H10>, <Hand JK D3>)
    """

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Hand:
        if isinstance(cards, str) or not hasattr(cards, "__iter__"):
            return tuple.__new__(cls, read_cards(cards))
        return tuple.__new__(cls, [card if type(card) is Card else Card(card) for card in cards])

    def __repr__(self) -> str:
        return f"<Hand {' '.join(self) or 'empty'}>"

    def _repr_svg_(self) -> str | None:
        return art.row([(card.suit, card.rank) for card in self]) if self else None


def _fill(made: Move, **parts: object) -> None:
    for name, part in parts.items():
        object.__setattr__(made, name, part)


def _make_card(suit: str, rank: str, number: int) -> Card:
    card = str.__new__(Card, suit + rank)
    _fill(card, verb="", cards=(card,), named="", quantity=None, call=False, suit=suit, rank=rank, number=number)
    _fill(card, high={0: 15, 1: 14}.get(number, number), label=SYMBOLS.get(suit, "") + rank)
    return card


PACK = tuple(_make_card(suit, rank, number) for suit in SUITS for number, rank in enumerate(RANKS, 1))
JOKER = _make_card("", "JK", 0)
CARDS: dict[str, Card] = {str(card): card for card in (*PACK, JOKER)}

_SUIT_PLACE = {"S": 0, "H": 20, "C": 40, "D": 60, "": 80}

by_suit: Callable[[Card], int] = {card: _SUIT_PLACE[card.suit] + card.high for card in CARDS.values()}.__getitem__
"""Sort key: suits in alternating colours, aces high, jokers last."""


def _card(text: str) -> Card:
    return CARDS[text]


def read_cards(text: object) -> list[Card]:
    """
    >>> read_cards("h10, 10H ♥10 Ｈ１０ ハートの10 ten of hearts")
    [H10, H10, H10, H10, H10, H10]
    """
    if isinstance(text, str) and len(text) <= MAX_TEXT and CARDS.keys() >= set(names := text.split()):
        return [CARDS[name] for name in names]
    return [CARDS[name] for name in cards_in(Typed(text))]


@lru_cache(maxsize=256)
def pack(less: str = "", jokers: int = 0) -> tuple[Card, ...]:
    """The 52 cards less those listed in `less`, plus jokers.

    >>> len(pack(less="C2 D2", jokers=1))
    51
    """
    removed = less.split()
    return tuple(card for card in PACK if card not in removed) + (JOKER,) * jokers


def move(
    verb: str = "", cards: Iterable[Card] = (), *, named: str = "", number: int | None = None, call: bool = False
) -> Move:
    """The move with these parts. The order of the cards does not matter."""
    return _move(verb, tuple(sorted(cards, key=by_suit)), named, number, call)


@lru_cache(maxsize=8192)
def _move(verb: str, cards: tuple[Card, ...], named: str, number: int | None, call: bool) -> Move:
    if len(cards) == 1 and not (verb or named or call) and number is None:
        return cards[0]
    text = " ".join(filter(None, (verb, "" if number is None else str(number), *cards)))
    if named:
        text += f"={named}" if cards else f" {named}"
    made = Move(text + "!" * call)
    _fill(made, verb=verb, cards=cards, named=named, quantity=number, call=call)
    return made


def without(cards: Iterable[Card], gone: Iterable[Card]) -> list[Card]:
    """Of two cards that are alike, one goes for each time that it is in `gone`."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left


def with_call(play: Move) -> Move:
    """The same play, made together with the call that is due."""
    return _move(play.verb, play.cards, play.named, play.quantity, True)


PASS = move("pass")
DRAW = move("draw")
SLAP = move("slap")
WAIT = move("wait")
