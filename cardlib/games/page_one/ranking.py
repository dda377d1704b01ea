"""Which card takes a trick. Every card in one is of the suit led, or is its only joker."""

from collections.abc import Sequence
from operator import attrgetter

from cardlib.core.cards import JOKER, Card
from cardlib.core.scene import Chip
from cardlib.games.families.tricks import Ranking, Trick
from cardlib.text.words import Words

strength = attrgetter("high")


class JokerHigh(Ranking):
    def best(self, cards: Sequence[Card]) -> int:
        best = cards[0]
        for card in cards:
            if card.high > best.high:
                best = card
        return cards.index(best)

    def verdict(self, cards: Sequence[Card], index: int) -> Words:
        if JOKER not in cards:
            return super().verdict(cards, index)
        return Words("joker.wins") if cards[index] is JOKER else Words("joker.beats", card=cards[index])

    def taking(self, trick: Trick) -> Words:
        card = trick.cards[trick.best]
        return Words("joker.takes" if card is JOKER else "trick.taken", seat=trick.seats[trick.best], card=card)

    def chips(self) -> list[Chip]:
        return [self.chip("joker"), self.chip("trick")]

    def stands(self, cards: Sequence[Card], at: int) -> int:
        return 0 if cards[at] is JOKER else 1


RANKING = JokerHigh()
