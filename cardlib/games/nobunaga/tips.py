"""The book's tips for Nobunaga: bid a long, strong suit, feed your own side, and count the cards still out."""

from collections.abc import Sequence
from functools import cache
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import CARDS, JOKER, PACK, PASS, SUITS, Card
from cardlib.core.view import View
from cardlib.games.families.reading import Reading, beaters
from cardlib.games.families.trumps import Ladder
from cardlib.games.nobunaga.engine import CALLS, kitty_rule
from cardlib.games.nobunaga.ranking import (
    HEART_QUEEN,
    MIGHTY,
    POINT_CARDS,
    SAME_COLOUR,
    joker_call,
    ladder,
    point_cards,
)
from cardlib.games.nobunaga.widow_tips import discard

WITH_ALLY = {4: 6.4, 5: 5.6, 6: 5.2, 7: 4.4}
"""The point cards that a bidder can expect before counting their own hand, by the number of players."""
WITH_WIDOW = {4: 8.4, 5: 7.0, 6: 7.2, 7: 6.1}
"""The same, for a bidder who will take the widow."""
OPENING = {False: 12, True: 13}
"""A hand that expects this many opens, however high the lowest bid, or few deals would be played. By `widow`."""
FEW = 3
"""A point card is risked to get ahead if no more than this many cards of its suit could beat it."""


def tip(view: View, rng: Random) -> Advice:
    if view.bidding:
        return bid(view)
    if not view.named:
        wanted = (*strongest(view.trump), *sorted(PACK, key=lambda card: -card.high))
        card = next(card for card in wanted if CALLS[card] in view.legal_moves and card not in view.hand)
        return advise(CALLS[card], "call", card=card)
    if view.owed:
        outlook = Outlook(view)
        return discard(view, outlook.cards, {*outlook.strong, JOKER, outlook.waiting})
    if len(view.legal_moves) == 1:
        return advise(view.legal_moves[0], "only")
    outlook = Outlook(view)
    return outlook.follow() if view.trick.cards else outlook.lead()


@cache
def strongest(trump: str) -> tuple[Card, ...]:
    """The cards that are strong in any trick after the first, from the top."""
    trumps = sorted((card for card in PACK if card.suit == trump), key=lambda card: -card.high)
    return tuple(dict.fromkeys([MIGHTY, CARDS[f"{trump}J"], CARDS[f"{SAME_COLOUR[trump]}J"], *trumps]))


def expected(hand: Sequence[Card], trump: str, view: View) -> float:
    """Roughly how many point cards a hand and its ally take."""
    top = strongest(trump)[:3]
    tricks = 0.0
    for card in hand:
        if card in top or card is JOKER:
            tricks += 1.0
        elif card.suit == trump:
            tricks += 0.8 if card.high > 11 else 0.6
        elif card.rank in ("A", "2"):
            tricks += 0.4
    start = WITH_WIDOW if view.options["widow"] else WITH_ALLY
    return start[view.players] + 14 * tricks / kitty_rule(view.options).hand[view.players]


def bid(view: View) -> Advice:
    suit = max(SUITS, key=lambda suit: expected(view.hand, suit, view))
    cheapest = next((bid for bid in view.legal_moves if bid.named == suit), None)
    strong = strongest(suit)
    cards = tuple([card for card in view.hand if card in strong or card is JOKER])
    if cheapest is None:
        return advise(PASS, "no-bid-left", suit=suit, cards=cards)
    needed = cheapest.quantity or 0
    if expected(view.hand, suit, view) < (needed if view.bid else min(needed, OPENING[bool(view.options["widow"])])):
        return advise(PASS, "pass", suit=suit, cards=cards, n=cheapest.quantity)
    return advise(cheapest, "bid", suit=suit, cards=cards)


class Outlook(Reading):
    """What one seat can work out about the trick in progress."""

    ranking: Ladder

    def __init__(self, view: View) -> None:
        aside = view.removed + view.face_up + view.face_down
        super().__init__(view, ladder(view.trump, view.first, view.options), aside)
        self.strong = strongest(view.trump)
        self.two = 2 if view.options["same_two"] == "none" else 11
        self.cards.sort(key=self.worth)
        self.attacking = view.seat in (view.nobunaga, view.ieyasu)
        hunting = view.options["queens"] == "hearts" and not (self.attacking and view.named is MIGHTY)
        self.waiting = HEART_QUEEN if hunting and MIGHTY not in self.seen else None  #: a queen to keep for the Mighty

    def worth(self, card: Card) -> int:
        """How much a card is worth keeping."""
        if card in self.strong:
            return 60 - self.strong.index(card)
        return self.two if card.rank == "2" else 30 if card is JOKER else card.high

    def is_friend(self, seat: int) -> bool:
        """While Ieyasu is hidden, Nobunaga trusts nobody, and the coalition trusts everyone but Nobunaga."""
        return (seat in (self.view.nobunaga, self.view.ieyasu)) == self.attacking

    def rivals(self, card: Card) -> tuple[Card, ...]:
        """The cards of its suit that are still out, and beat it when it is led."""
        return tuple(filter(beaters(self.ranking, card).__contains__, self.out(card.suit)))

    def holds(self, card: Card) -> bool:
        """Whether, with this card played, no card still out that follows suit would change the winner."""
        if self.last:
            return True
        cards = (*self.trick.cards, card)
        following, best = self.out(cards[0].suit or self.view.trump), self.ranking.best(cards)
        if cards[best].rank == "2" and len(following) < 2 * (self.view.players - len(cards)):
            return False  # somebody is likely to spoil the same two
        return all(self.ranking.best((*cards, other)) == best for other in reversed(following))

    def trump_looms(self) -> bool:
        """Whether an enemy still to play seems to have none of the suit led, and may have a trump that would win."""
        trump, cards = self.view.trump, self.trick.cards
        suit = cards[0].suit or trump
        if suit == trump or beaters(self.ranking, cards[self.trick.best]).isdisjoint(self.out(trump)):
            return False
        enemies = [seat for seat in self.to_come if not self.is_friend(seat) and not self.lacks(seat, trump)]
        return any(len(self.out(suit)) < 2 or self.lacks(seat, suit) for seat in enemies)

    def master(self, card: Card) -> Advice:
        count = len(self.out(card.suit))
        return advise(card, "master" if count else "last-of-suit", n=count)

    def lead(self) -> Advice:
        view = self.view
        trumps_out = self.out(view.trump)
        if JOKER in self.cards:
            return advise(JOKER, "joker" if trumps_out else "joker-now")
        masters = [*filter(self.holds, self.cards)]
        if view.seat == view.nobunaga and not view.first and trumps_out:
            trumps = [card for card in self.cards if card.suit == view.trump]
            if top := [card for card in trumps if card in masters]:
                return self.master(top[0])
            if len(trumps) > 2 and trumps[0] not in POINT_CARDS:
                return advise(trumps[0], "draw-trumps", n=len(trumps))
        if side := [card for card in masters if card not in self.strong]:
            return self.master(side[-1])
        if aces := [card for card in self.cards if card.rank == "A" and card not in self.strong]:
            return advise(aces[0], "ace", n=len(self.out(aces[0].suit)), rivals=self.rivals(aces[0]))
        for card in self.cards:
            count = len(self.out(card.suit))
            if card.rank == "2" and count >= view.players - 1 and self.ranking.rule((card,)) == "same-two":
                return advise(card, "two", n=count)
        return self.throw()

    def follow(self) -> Advice:
        view, trick = self.view, self.trick
        seat, best = trick.seats[trick.best], trick.cards[trick.best]
        friend, points = self.is_friend(seat), len(point_cards(trick.cards)) + len(view.face_up)
        calm = all(map(self.is_friend, self.to_come))
        winners = [*filter(self.ahead, self.cards)]
        if winners and len(view.hand) == 2 and JOKER in view.hand:
            return advise(winners[0], "win-for-joker")
        if friend and (calm or not self.trump_looms()) and (advice := self.support(seat, best, calm)):
            return advice
        if not friend and HEART_QUEEN in winners and self.ranking.rule((*trick.cards, HEART_QUEEN)) == "heart-queen":
            return advise(HEART_QUEEN, "yoromeki", seat=seat)
        sure = [card for card in winners if calm or self.holds(card)]
        if sure and sure[0] is view.named and points < 2 and len(view.hand) > 3:
            rest = [card for card in self.cards if card is not view.named]
            return advise(min(rest, key=POINT_CARDS.__contains__), "hide", card=view.named, n=points)
        honours = [card for card in winners if card in POINT_CARDS and card not in self.strong[:3]]
        for card in honours:
            if card in sure and (rivals := self.rivals(card)):
                return advise(card, "bank", rival=rivals[-1])
        if sure and (points or sure[0] not in self.strong[:3]):
            return advise(sure[0], "take" if points else "take-lead", n=points)
        if not friend:
            if points and (cheap := [card for card in winners if card not in POINT_CARDS]):
                return advise(cheap[0], "contest", best=best)
            if honours and (len(self.rivals(honours[-1])) <= FEW or POINT_CARDS.issuperset(self.cards)):
                return advise(honours[-1], "go-over", best=best, n=len(self.rivals(honours[-1])))
        return self.throw()

    def support(self, seat: int, best: Card, calm: bool) -> Advice | None:
        """A card for a trick that a friend should take. `calm` means that only friends are still to play."""
        trick, guess = self.trick, "" if self.attacking or self.view.revealed else "-guess"
        under = [
            card
            for card in self.cards
            if card not in self.strong
            and card is not self.waiting
            and self.ranking.best((*trick.cards, card)) == trick.best
            and (calm or self.holds(card))
        ]
        if gifts := point_cards(under):
            return advise(gifts[0], f"feed{guess}", seat=seat, best=best)
        if JOKER in under and len(self.view.hand) == 2:
            return advise(JOKER, "dead-joker")
        return advise(under[0], f"leave{guess}", seat=seat, best=best) if under else None

    def throw(self) -> Advice:
        """A card that cannot win: a small one, from the shortest side suit if there is a choice."""
        view = self.view
        small = [card for card in self.cards if card not in POINT_CARDS and card is not JOKER]
        if JOKER in self.cards:
            if len(view.hand) == 2:
                return advise(JOKER, "dead-joker")
            if not small:
                return advise(JOKER, "spare-joker")
        side = [card for card in small if card.suit != view.trump and card is not joker_call(view.options)]
        if len({card.suit for card in side}) > 1 and any(card.suit == view.trump for card in view.hand):
            suits = [card.suit for card in view.hand]
            card = min(side, key=lambda card: suits.count(card.suit))
            return advise(card, "shorten", n=suits.count(card.suit))
        if small:
            return advise(small[0], "small")
        if self.cards[0] is self.waiting and self.cards[1] in POINT_CARDS.difference(self.strong):
            return advise(self.cards[1], "keep-queen")
        return advise(self.cards[0], "spare")
