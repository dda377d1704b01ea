"""What the solver needs of a family: tricks, and getting rid of one's cards while the others draw."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from cardlib.authoring.ending import LOST, WON, Ending, Verdict
from cardlib.authoring.fog import Fog
from cardlib.core.cards import PACK, Card, Move, by_suit
from cardlib.games.families.trumps import Ladder
from cardlib.text.words import Words


@lru_cache(maxsize=2048)
def _among(cards: int, live: int) -> int:
    """Some cards, numbered as if there were none but the live ones."""
    found = 0
    while cards:
        card = cards & -cards
        found |= 1 << (live & card - 1).bit_count()
        cards ^= card
    return found


def powerful(ladder: Ladder) -> frozenset[Card]:
    """The cards that are more than their suit and their height."""
    return frozenset().union(*(power.cards for power in ladder.powers[:-1]))


class TrickEnding(Ending):
    """For a game built on `Tricks`. Cards of a suit are alike if they are worth the same and none lies between them."""

    worth: Mapping[Card, int] = defaultdict(int)  #: what each card counts for whoever takes it
    special: frozenset[Card] = frozenset()  #: those that are like no other
    downwards = True  #: whether high cards are tried first

    @abstractmethod
    def tally(self, deal: Any) -> Hashable:
        """All that matters besides the hands and the trick."""

    def points(self, deal: Any) -> tuple[int, ...]:
        return tuple([sum(map(self.worth.__getitem__, cards)) for cards in deal.taken])

    def in_sight(self, deal: Any) -> Sequence[Card]:
        """The cards still to be played that are not in the fog."""
        hand: list[Card] = deal.hands[self.seat]
        return hand

    def setback(self, deal: Any) -> bool:
        last = deal.last
        return last is not self.view.last_trick and last.seats[last.best] != self.seat

    def _label(self, card: Card) -> Hashable:
        return card if card in self.special else (card.suit, self.worth[card])

    def _contenders(self, deal: Any) -> list[Card]:
        """The cards of the trick that may yet take it, or decide which does."""
        trick, special = deal.trick, self.special
        tops: dict[str, Card] = {}
        for card in trick:
            if card not in special and card.high > tops.setdefault(card.suit, card).high:
                tops[card.suit] = card
        suits = trick and (trick[0].suit, getattr(deal, "trump", ""))
        return [card for card in trick if card in special or (card.suit in suits and tops[card.suit] is card)]

    def key(self, deal: Any, fog: Fog) -> Hashable:
        bits, trick, pool = self.bits, deal.trick, fog.pool
        contenders = self._contenders(deal)
        cards = [bits.mask(self.in_sight(deal)), *map(bits.of.__getitem__, contenders)]
        table = self.tally(deal), deal.leader, len(deal.hands[self.seat]), len(trick), *map(trick.index, contenders)
        if trick:
            worths = sorted(filter(None, map(self.worth.__getitem__, trick)))
            table += (trick[0].suit, bool(self.special) and len({card.suit for card in trick}) == 1, *worths)
        if not self.exact:
            return table, fog, *cards
        live = pool | cards[0] | bits.mask(contenders)
        cards += [pool, *[blank & pool for place in fog.places for blank in place]]
        return table, tuple(map(self._label, bits.cards(live))), *[_among(each, live) for each in cards]

    def alike(self, deal: Any, fog: Fog, seat: int, moves: Sequence[Any]) -> Sequence[Sequence[Move]]:
        of, trick, limits = self.bits.of, deal.trick, fog.limits()
        contenders = self._contenders(deal)
        live = fog.pool | self.bits.mask((*self.in_sight(deal), *contenders))
        groups: list[list[Card]] = []
        for card in sorted(moves, key=by_suit):
            if groups and self._label(below := groups[-1][-1]) == self._label(card) and below not in trick:
                both = of[below] | of[card]
                if not live & of[card] - 2 * of[below] and all(limit & both in (0, both) for limit in limits):
                    groups[-1].append(card)
                    continue
            groups.append([card])
        if seat != self.seat and self.exact and len(trick) + 1 < deal.players:
            # The others can share a group, so it matters whether a later one can go over this card or only under.
            for group in [group for group in groups if len(group) > 1]:
                if group[-1] in self._contenders_with(deal, group[-1]):
                    groups.append([group.pop()])
        return groups[::-1] if self.downwards else groups

    def _contenders_with(self, deal: Any, card: Card) -> list[Card]:
        deal.trick.append(card)
        found = self._contenders(deal)
        deal.trick.pop()
        return found

    def replies(self, deal: Any, fog: Fog, seat: int) -> dict[Move, int]:
        """First the cards that must be played if they are held; then, without those, the next; and so on."""
        cards, lacking = [*dict.fromkeys(self.bits.cards(fog.may(seat)))], 0
        found: dict[Move, int] = {}
        while cards:
            legal = self.legal(deal, seat, cards)
            found = dict.fromkeys(legal, lacking) | found
            if not (other := next((card for card in cards if card not in found), None)):
                break
            blocks = [card for card in cards if card in legal and other not in self.legal(deal, seat, [other, card])]
            cards, lacking = [card for card in cards if blocks and card not in blocks], lacking | self.bits.mask(blocks)
        return found


class GoingOut(Ending):
    """The goal is to go out first. The others may draw, so they may come by any card in `about`.

    Their hands in the engine never run out. It is their blanks that do, as the cards that they hold now are played.
    """

    stuck: ClassVar[Move]  #: the move of a seat that can neither play nor draw
    draws = False  #: whether a line goes on after the seat's own draw

    @abstractmethod
    def about(self, deal: Any, fog: Fog, seat: int) -> Sequence[Card]:
        """The cards that another seat might come to play."""

    def goal(self) -> Words:
        return Words("win.out", seat=self.seat)

    def standing(self, deal: Any, fog: Fog) -> Verdict | None:
        hand = deal.hands[self.seat]
        if not hand:
            return WON
        holding = sum(map(bool, fog.places[: deal.players]))
        drew = not (self.draws or {*hand}.issubset(self.view.hand))
        return LOST if drew or not deal.to_act or holding < deal.players - 1 else None

    def replies(self, deal: Any, fog: Fog, seat: int) -> dict[Move, int]:
        plays = {move: 0 for move in self.legal(deal, seat, [*self.about(deal, fog, seat)] * 3) if move.cards}
        return plays | {self.stuck: self.bits.mask(move.cards[0] for move in plays)}

    def after(self, deal: Any, fog: Fog, seat: int, move: Move, lacking: int) -> Iterator[tuple[Any, Fog]]:
        if seat != self.seat and not self.exact and move.cards:
            fog = fog.shows(seat, self.bits.of[move.cards[0]], gone=False) or fog
        return super().after(deal, fog, seat, move, lacking)

    def make(self, deal: Any, fog: Fog, seat: int, move: Move) -> Iterator[tuple[Any, Fog]]:
        stock = deal.stock
        if seat != self.seat:
            deal.hands[seat], deal.stock = [*move.cards, *PACK[:3]], []
        deal.apply(seat, move)
        deal.stock = stock
        yield deal, fog
