"""Tips for Two-Ten-Jack: remember what the others drew, add up the trick as it will end, and take it if it gains."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import CARDS, JOKER, Card
from cardlib.core.view import View
from cardlib.games.families.reading import Reading, beaters
from cardlib.games.two_ten_jack.engine import ladder
from cardlib.games.two_ten_jack.values import values

ACE = CARDS["SA"]
UNSEEN = -2
"""What to expect on your trick from a player who may be unable to follow suit, if there are minus cards."""
DRAWN = 1.5
"""How much the stock's top card counts for the trick's winner: you gain it, and another player does not."""


def tip(view: View, rng: Random) -> Advice:
    if len(view.legal_moves) == 1:
        return advise(view.legal_moves[0], "only")
    outlook = Outlook(view)
    return outlook.explain(max(outlook.cards, key=lambda card: outlook.gain(card) - outlook.keeping(card)))


class Outlook(Reading):
    def __init__(self, view: View) -> None:
        super().__init__(view, ladder(view.trump, view.first))
        self.worth = values(str(view.options["scoring"]), view.trump)
        self.minus = self.worth[ACE] < 0  #: whether any cards cost points
        self.stake = sum([self.worth[card] for card in self.trick.cards])
        self.threats: dict[Card, tuple[Card, ...]] = {}  #: for a card that goes ahead, drawn cards that would beat it

    def keeping(self, card: Card) -> float:
        """Roughly what a card is worth in the hand. A joker wins a lead, and ♠A must win some trick, good or bad."""
        worth = self.worth[card]
        if not self.minus:
            return 0.5 if card in (JOKER, ACE) else 0.2 * worth + 0.02 * card.high
        if card in (JOKER, ACE):
            return 2 if card is JOKER else -2
        return worth * (0.5 if worth > 0 else 0.1) - 0.05 * card.high  # high cards attract minus ones

    def gain(self, card: Card) -> float:
        """What the trick should bring with this card, if those after play the worst for you that they have shown."""
        view, worth = self.view, self.worth
        stake = self.stake + worth[card]
        if_lost = -stake / (view.players - 1)
        if not self.ahead(card):
            return if_lost
        if_won = stake + (DRAWN * self.keeping(view.stock_top) if view.stock_top else 0)
        if not self.last and card.suit and worth[CARDS[card.suit + "K"]] < 0:
            if_won -= 0.1 * card.high  # in a costly suit, go ahead as low as you can
        cards, at = (*self.trick.cards, card), len(self.trick.cards)
        suit, higher = cards[0].suit or view.trump, beaters(self.ranking, card)
        for seat in self.to_come:
            known = view.exposed[seat]
            following = [other for other in known if other.suit == suit]
            least = None
            for other in following or known:
                if (other in higher or card.rank == "2") and self.ranking.best((*cards, other)) != at:
                    self.threats.setdefault(card, (*cards[at + 1 :], other) if card.rank == "2" else (other,))
                elif least is None or worth[other] < worth[least]:
                    least = other
            if len(known) < view.hand_sizes[seat]:
                if_won += min(worth[least] if least else 0, 0) + (UNSEEN if self.minus and not following else 0)
            elif least:
                if_won += worth[least]
                cards += (least,)
            else:
                return if_lost
        return min(if_won, if_lost) if card in self.threats else if_won

    def explain(self, card: Card) -> Advice:
        total = self.stake + self.worth[card]
        if not self.ahead(card):
            return self.explain_loser(card)
        if card in self.threats:
            return advise(card, "overtaken", cards=self.threats[card], n=total)
        if not self.trick.cards:
            return advise(card, "lead-joker") if card is JOKER else advise(card, "lead", n=total)
        if total > 0:
            return advise(card, "take" if self.last else "go-ahead", n=total)
        if all(map(self.ahead, self.cards)):
            return advise(card, "stuck", n=total)
        if (top := self.view.stock_top) and (top is JOKER or self.worth[top] > 0):
            return advise(card, "draw", card=top, n=total)
        return advise(card, "spend", n=total)

    def explain_loser(self, card: Card) -> Advice:
        worth = self.worth[card]
        if worth < 0:
            return advise(card, "throw", n=worth)
        for other in self.cards:
            if self.stake + self.worth[other] > 0 and self.ahead(other):
                if other in self.threats:
                    return advise(card, "no-use", card=other, cards=self.threats[other])
                return advise(card, "hold-back", card=other, n=self.stake + self.worth[other])
        return advise(card, "give-way", n=worth)
