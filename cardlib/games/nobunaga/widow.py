"""The house rule of the widow: Nobunaga names any card, takes the whole kitty, and discards as many."""

from collections.abc import Collection

from cardlib.core.cards import CARDS, Card, Move, move
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.games.nobunaga.ranking import POINT_CARDS, point_cards
from cardlib.games.nobunaga.sides import KittyRule, Sides

DISCARDS = {card: move("discard", [card]) for card in CARDS.values()}


class Widow(KittyRule):
    jokers = 1
    hand = {4: 12, 5: 10, 6: 8, 7: 7}  # noqa: RUF012

    def barred(self, deal: Sides) -> Collection[Card]:
        return ()

    def why_not_call(self, deal: Sides, card: Card | None) -> Event:
        return deal.cite("widow-call.first")

    def after_call(self, deal: Sides) -> None:
        seat, cards = deal.nobunaga, deal.sorted(deal.kitty)
        deal.hands[seat] += cards
        deal.kitty, deal.owed = [], len(cards)
        public = deal.cite("widow.takes", seat=seat, n=deal.owed)
        deal.whisper((seat,), deal.cite("widow.gets", seat=seat, cards=cards), public)
        deal.find_ieyasu("widow-call.found" if deal.named in cards else "widow-call.own")

    def arrange(self, deal: Sides, position: Position) -> None:
        discards = position.cards("discards")
        most = len(deal.pack()) - self.hand[deal.players] * deal.players
        position.require(len(discards) <= most, "discards", "long-discards", n=len(discards), most=most)
        deal.face_up = list(point_cards(discards))
        deal.face_down = [card for card in discards if card not in POINT_CARDS]
        position.require(deal.first or not deal.face_up, "discards", "discards-taken", cards=deal.face_up)
        deal.arrange_tricks(position)


def discards(deal: Sides) -> list[Move]:
    return [DISCARDS[card] for card in deal.hands[deal.nobunaga]]


def why_not_discard(deal: Sides, move: Move) -> Event:
    if move.verb != "discard":
        return deal.cite("widow.first", seat=deal.nobunaga, n=deal.owed)
    if len(move.cards) == 1 and move.cards[0] not in deal.hands[deal.nobunaga]:
        return deal.cite("turn.not-held", seat=deal.nobunaga, card=move.cards[0])
    return deal.cite("widow.one-by-one")


def discard(deal: Sides, card: Card) -> None:
    seat = deal.nobunaga
    deal.hands[seat].remove(card)
    deal.owed -= 1
    if card in POINT_CARDS:
        deal.face_up.append(card)
        deal.tell("widow-points.shown", seat=seat, card=card)
        if card is deal.named:
            deal.revealed = True
            deal.tell("alone.discarded", seat=seat, card=card)
    else:
        deal.face_down.append(card)
        deal.whisper((seat,), deal.cite("widow.discards", seat=seat, card=card), deal.cite("widow.hides", seat=seat))
    if not deal.owed:
        deal.begin_play()


def award(deal: Sides, winner: int) -> None:
    """The point cards that were discarded go with the first trick."""
    deal.tell("widow-points.taken", seat=winner, cards=deal.sorted(deal.face_up), n=len(deal.face_up))
    deal.taken[winner] += deal.face_up
    deal.face_up = []
