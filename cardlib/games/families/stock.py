"""What games share in which players draw from a stock."""

from cardlib.core.cards import DRAW, Card, Move
from cardlib.core.deal import Deal
from cardlib.core.scene import Face, Zone
from cardlib.text.words import Words


class Drawing(Deal):
    stock: list[Card]  #: top card first

    def rebuild(self) -> list[Card]:
        """Give up the cards from which an empty stock is made again. By default there are none."""
        return []

    def draw(self, seat: int, count: int = 1) -> tuple[Card, ...]:
        """Move `count` cards from the stock to a hand, or as many as can be had."""
        if count == 1 and self.stock:
            card = self.stock.pop(0)
            self.hands[seat].append(card)
            return card.cards
        drawn = []
        for _ in range(count):
            if not self.stock and (spare := self.rebuild()):
                self.stock = self.shuffle(spare)
            if self.stock:
                drawn.append(self.stock.pop(0))
        self.hands[seat] += drawn
        return tuple(drawn)


def stock_zone(size: int, tap: Move | None = DRAW) -> Zone:
    """The stock, face down. Tapping it makes the move `tap`."""
    return Zone("stock", Words("zone.stock", n=size), [Face(None)] * min(size, 3), stacked=True, move=tap)
