"""Tips for Hearts: high cards early, then lead what will lose, and throw away what might win."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import Card
from cardlib.core.view import View
from cardlib.games.families.reading import Reading
from cardlib.games.hearts.engine import REMOVED, count_hearts

PLENTY = 7
"""With this many cards of a suit in the other hands, everyone can probably follow it."""
HEART = 0.15
"""How much more dangerous a heart is than another card that is as likely to win."""


def tip(view: View, rng: Random) -> Advice:
    if len(view.legal_moves) == 1:
        return advise(view.legal_moves[0], "only")
    outlook = Outlook(view)
    if not view.trick.cards:
        return outlook.lead()
    return outlook.follow() if outlook.cards[0].suit == view.trick.cards[0].suit else outlook.throw()


class Outlook(Reading):
    def __init__(self, view: View) -> None:
        super().__init__(view, aside=REMOVED[view.players].split())

    def risk(self, card: Card) -> float:
        """How likely a lead is to take the trick: the share of its suit that is out below it."""
        below, above = self.around(card)
        return below / (below + above) if above else 1

    def danger(self, card: Card) -> float:
        """How likely a card is to take a trick that somebody else leads. Each lower one in hand ducks a round."""
        below, above = self.around(card)
        guards = sum([other.suit == card.suit and other.high < card.high for other in self.cards])
        exposed = max(below - 2 * guards, 0) / (below + above + 1)
        return exposed + HEART if exposed and card.suit == "H" else exposed

    def early(self, suit: str) -> bool:
        """Whether this is a suit's first round, and so unlikely to have a heart thrown on it."""
        return suit != "H" and suit not in "".join(sum(self.view.taken, ())) and len(self.out(suit)) >= PLENTY

    def lead(self) -> Advice:
        for card in reversed(self.cards):
            if card.high > 10 and self.early(card.suit):
                return advise(card, "high-lead")
        lowest = {card.suit: card for card in reversed(self.cards)}
        card = min(lowest.values(), key=lambda card: (self.risk(card), -len(self.out(card.suit))))
        below, above = self.around(card)
        if not above:
            return advise(card, "lead-wins")
        return advise(card, "low-lead", n=above, below=below) if below else advise(card, "lead-loses", n=above)

    def throw(self) -> Advice:
        led = self.trick.cards[0]
        highest = {card.suit: card for card in self.cards}
        card = max(highest.values(), key=lambda card: (self.danger(card), card.suit == "H", self.risk(card)))
        if card.suit == "H":
            return advise(card, "throw-heart", led=led)
        below, _ = self.around(card)
        return advise(card, "throw-risky", led=led, n=below) if below else advise(card, "throw-high", led=led)

    def follow(self) -> Advice:
        best, low, high = self.trick.cards[self.trick.best], self.cards[0], self.cards[-1]
        under = [card for card in self.cards if card.high < best.high]
        if not count_hearts(self.trick.cards):
            if not self.last and self.early(best.suit):
                return advise(high, "high-early")
            if self.last:
                if under and under[-1] is not high and self.trapped(high):
                    return advise(under[-1], "shun-lead", best=best, card=high)
                return advise(high, "high-last")
        if under:
            return advise(under[-1], "duck", best=best)
        if self.last or not self.around(low)[1]:
            return advise(high, "stuck")
        return advise(low, "hope", best=best)

    def trapped(self, winner: Card) -> bool:
        """Whether, after taking the trick with this card, every lead would be likelier to win than to lose."""
        return all(self.risk(card) >= 0.5 for card in self.view.hand if card is not winner)
