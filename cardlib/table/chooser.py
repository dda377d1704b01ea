"""From taps on a hand to a move. It knows no rules: it only looks through the moves that the engine listed."""

from __future__ import annotations

from cardlib.core.cards import Card, Move
from cardlib.core.view import View


class Chooser:
    def __init__(self) -> None:
        self.picked: list[int] = []  #: places in the hand, since two cards can be equal

    def cards(self, view: View) -> list[Card]:
        return [view.hand[at] for at in self.picked]

    def toggle(self, at: int) -> None:
        self.picked = sorted({*self.picked} ^ {at})

    def tap(self, view: View, at: int) -> Move | None:
        """The move to try, legal or not; or None if the card can be played in several ways, which `ways` lists."""
        again, self.picked = self.picked == [at], [at]
        ways = self.ways(view)
        self.picked = [at] if ways and not again else []
        return None if ways else view.hand[at]

    def ways(self, view: View) -> list[Move]:
        """The ways to play the picked cards, each naming a different suit."""
        cards = tuple(self.cards(view))
        return [move for move in view.legal_moves if move.named and cards and move.cards == cards]
