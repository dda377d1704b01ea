"""From taps to a move. It knows no rules: it only looks through the moves that the engine listed."""

from __future__ import annotations

from collections.abc import Iterable

from cardlib.core.cards import Card, Move, with_call
from cardlib.core.view import View


def playable(view: View) -> set[Card]:
    return {card for legal in view.legal_moves for card in legal.cards}


class Chooser:
    def __init__(self) -> None:
        self.picked: list[int] = []  #: places in the hand, since two cards can be equal
        self.calling = False
        self.menu: int | None = None

    def cards(self, view: View) -> list[Card]:
        return [view.hand[at] for at in self.picked]

    def toggle(self, at: int, alone: bool = False) -> None:
        self.picked = [at] if alone and at not in self.picked else sorted({*self.picked} ^ {at})

    def pick(self, view: View, cards: Iterable[Card]) -> None:
        self.picked = []
        for card in cards:
            self.toggle(next(at for at, held in enumerate(view.hand) if held == card and at not in self.picked))

    def tap(self, view: View, at: int) -> Move | None:
        """The move to try, legal or not; or None if the card must first name a suit, from those in `ways`."""
        again, self.picked = self.picked == [at], [at]
        ways = self.ways(view)
        self.picked = [at] if ways and not again else []
        return None if ways else view.hand[at]

    def ways(self, view: View) -> list[Move]:
        """The ways to play the picked card, each naming a different suit."""
        cards = tuple(self.cards(view))
        return [way for way in view.legal_moves if way.named and not way.call and cards and way.cards == cards]

    def called(self, made: Move) -> Move:
        """A play, with the call if the player has switched it on."""
        return with_call(made) if self.calling and not made.verb else made
