"""The book's way with the kitty: a few cards leave the pack, and whoever held them draws others."""

from collections.abc import Collection
from functools import cache

from cardlib.core.cards import CARDS, JOKER, SUITS, Card
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.nobunaga.sides import KittyRule, Sides, Told


@cache
def to_remove(players: int, trump: str) -> tuple[Card, ...]:
    fours = [f"{suit}4" for suit in SUITS]
    names = {4: [f"{trump}4", f"{trump}5"], 5: fours, 6: [], 7: [*fours, f"{trump}5"]}[players]
    return tuple(CARDS[name] for name in names)


class Exchange(KittyRule):
    jokers = 2
    hand = {4: 12, 5: 10, 6: 9, 7: 7}  # noqa: RUF012

    def barred(self, deal: Sides) -> Collection[Card]:
        return {JOKER, *deal.hands[deal.nobunaga], *to_remove(deal.players, deal.trump)}

    def why_not_call(self, deal: Sides, card: Card | None) -> Event:
        if card is None:
            return deal.cite("call.first")
        if card is JOKER:
            return deal.cite("call-limits.joker")
        if card in to_remove(deal.players, deal.trump):
            return deal.cite("call-limits.removed", card=card)
        return deal.cite("call.held", seat=deal.nobunaga, card=card)

    def after_call(self, deal: Sides) -> None:
        leaving = to_remove(deal.players, deal.trump)
        deal.tell("exchange.begins" if leaving else "exchange.none", players=deal.players, cards=leaving)
        seats = deal.seats_from(deal.nobunaga)
        for seat in seats:
            if given := tuple(filter(deal.hands[seat].__contains__, leaving)):
                for card in given:
                    deal.hands[seat].remove(card)
                deal.removed += given
                self.draw(deal, seat, len(given), given)
        if deal.players == 4:
            deal.tell("exchange.one-more", Told.ALL_DREW)
            for seat in seats:
                self.draw(deal, seat, 1)
        if deal.kitty:
            deal.tell("set-aside.left", cards=tuple(filter(deal.kitty.__contains__, leaving)))
            deal.removed += deal.kitty
            deal.kitty = []
        deal.find_ieyasu("alone.drew")
        deal.begin_play()

    def draw(self, deal: Sides, seat: int, count: int, given: tuple[Card, ...] = ()) -> None:
        drawn: list[Card] = []
        skipped: list[Card] = []
        while len(drawn) < count:
            card = deal.kitty.pop(0)
            (skipped if card in to_remove(deal.players, deal.trump) else drawn).append(card)
        deal.hands[seat] += drawn
        deal.removed += skipped
        if skipped:
            deal.tell("set-aside.skipped", seat=seat, cards=tuple(skipped))
        public = deal.cite("exchange.gives", Told.GAVE, seat=seat, given=given, n=count) if given else None
        secret = deal.cite("exchange.swaps" if given else "exchange.draws", seat=seat, given=given, cards=tuple(drawn))
        deal.whisper((seat,), secret, public)

    def arrange(self, deal: Sides, position: Position) -> None:
        leaving = to_remove(deal.players, deal.trump)
        exchange = {"players": deal.players, "leaving": leaving}
        position.require(deal.named is not JOKER, "named", "named-joker")
        position.require(deal.named not in leaving, "named", "removed", card=deal.named, **exchange)
        deal.arrange_tricks(position)
        for field, piles in (("hands", deal.hands), ("taken", deal.taken)):
            for card in leaving:
                position.require(all(card not in pile for pile in piles), field, "removed", card=card, **exchange)
        deal.removed = [card for card in deal.unused if card in leaving]
        deal.unused = [card for card in deal.unused if card not in leaving]
