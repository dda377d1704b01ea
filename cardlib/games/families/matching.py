"""What games share in which each card must match the top of a pile, and a wild card names the next suit."""

from collections.abc import Iterator
from typing import Any, ClassVar

from cardlib.core.cards import CARDS, SUITS, Card, move
from cardlib.core.deal import EVERYONE, NOBODY, Pile
from cardlib.core.events import Event, Kind
from cardlib.core.position import Position
from cardlib.core.scene import Face, Place, Scene, Zone
from cardlib.core.view import View
from cardlib.games.families.stock import Drawing, stock_zone
from cardlib.text.words import Words

NAMINGS = {
    card: tuple(move(cards=[card], named=suit) for suit in SUITS) for card in CARDS.values() if card.rank in ("8", "JK")
}
"""The four ways to play each card that can be wild."""


class Matched(Event):
    """A card that matches the top one. It is the commonest event, so its values become a dict only if read."""

    __slots__ = ("_card", "_seat", "_top")
    __init__ = object.__init__

    _kind = Kind.PLAYED
    _seat: int
    _card: Card
    _top: Card

    @property
    def _data(self) -> dict[str, Any]:  # type: ignore[override]
        return {"seat": self._seat, "card": self._card, "top": self._top}


class Matching(Drawing):
    wild: ClassVar[frozenset[Card]]  #: the cards that need not match, and that name a suit
    pile: list[Card]  #: top card last
    suit: str  #: the suit to match; empty on a starter joker, which any suit matches
    on_starter = True  #: whether the top card is still the one that was turned up
    last_player: int | None = None

    def turn_up(self, each: int) -> Card:
        """Deal, and start the pile with the stock's top card."""
        self.stock = self.deal_hands(each)
        starter = self.stock.pop(0)
        self.pile, self.suit, self.unused = [starter], starter.suit, list[Card]()
        return starter

    def arrange(self, position: Position) -> None:
        self.hands, self.pile = position.hands(), position.cards("pile", None)
        position.require(self.pile, "pile", "empty")
        top, self.on_starter = self.pile[-1], len(self.pile) == 1
        self.suit = position.suit("suit", top.suit)
        if top not in self.wild:
            position.require(self.suit == top.suit, "suit", "not-wild", top=top)
        elif self.on_starter:
            position.require(self.suit == top.suit, "suit", "starter-names-none", top=top)
        else:
            position.require(self.suit, "suit", "none-named", top=top)
        self.stock = position.cards("stock")
        self.unused = position.fill_stock(self.stock)
        self.to_act = (position.seat("turn", self.left(self.dealer)),)

    def choices(self, seat: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The seat's cards that match, and its wild cards, each once."""
        suit, number, wild = self.suit, self.pile[-1].number, self.wild
        matches: tuple[Card, ...] = ()
        wilds: tuple[Card, ...] = ()
        for card in self.hands[seat]:
            if card in wild:
                wilds += () if card in wilds else card.cards
            elif card.suit == suit or card.number == number or not suit:
                matches += card.cards
        return matches, wilds

    def match(self, seat: int, card: Card) -> None:
        """Play a card that matches, and tell how."""
        told = Matched()
        told._info, told._key = self.info, "match.suit" if card.suit == self.suit else "match.rank"
        told._seat, told._card, told._top = seat, card, self.pile[-1]
        self.log.append(told)
        self.hands[seat].remove(card)
        self.pile.append(card)
        self.suit, self.last_player, self.on_starter = card.suit, seat, False

    def put(self, seat: int, card: Card, named: str) -> None:
        self.hands[seat].remove(card)
        self.pile.append(card)
        self.suit, self.last_player, self.on_starter = named or card.suit, seat, False

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles(shown=self.result is not None)
        yield Pile("pile", self.pile, EVERYONE)
        yield Pile("stock", self.stock, NOBODY)
        yield Pile("unused", self.unused, NOBODY)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "top": self.pile[-1],
            "suit": self.suit,
            "pile": tuple(self.pile),
            "last_player": self.last_player,
            "stock_size": len(self.stock),
            "final_hands": tuple(map(self.sorted, self.hands)) if self.result else None,
        }


def matching_scene(view: View, why: Words, suit: str) -> Scene:
    """The stock and the pile. `why` explains the top card, and `suit` is shown beside it."""
    faces = [Face(card) for card in view.pile[-3:]]
    faces[-1] = Face(view.top, why=why, source=view.last_player)
    return Scene(
        [Place(hand=hand) for hand in view.final_hands or [None] * view.players],
        zones=[stock_zone(view.stock_size), Zone("pile", Words("zone.pile"), faces, stacked=True, suit=suit)],
        plays=False,
        drawn_from="stock",
    )
