"""The rules of Hearts. Leading, following suit and taking a trick are those of every trick game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

from cardlib.core.cards import Card, pack
from cardlib.core.deal import Line
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.tricks import Tricks
from cardlib.text.words import Words

REMOVED = {3: "C2", 4: "", 5: "C2 D2", 6: "C2 D2 H2 S2"}


def count_hearts(cards: Sequence[Card]) -> int:
    return "".join(cards).count("H")


@lru_cache(maxsize=13)
def paying(chips: int) -> Line:
    return Line(-chips, Words("working.paid", n=chips))


@lru_cache(maxsize=64)
def sharing(pot: int, clean: int) -> Line:
    share, over = divmod(pot, clean)
    working = "share-over" if over else "share" if clean > 1 else "whole"
    return Line(share, Words(f"working.{working}", pot=pot, n=clean, share=share, over=over))


class Hearts(Tricks):
    pot: int

    @classmethod
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        options.setdefault("deals", players)

    def pack(self) -> Sequence[Card]:
        return pack(REMOVED[self.players])

    def start(self, previous: Self | None) -> None:
        self.pot = previous.pot if previous else 0
        self.deal_hands()
        self.begin_tricks(self.left(self.dealer))

    def arrange(self, position: Position) -> None:
        self.pot = position.number("pot", 0, 0, 9999)
        self.arrange_tricks(position)

    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        if hearts := count_hearts(cards):
            self.tell("hearts-cost.taken", seat=winner, n=hearts)
        if not self.hands[winner]:
            self.score()

    def score(self) -> None:
        paid = [*map(count_hearts, self.taken)]
        clean = tuple([seat for seat, chips in enumerate(paid) if not chips])
        pot = self.pot + sum(paid)
        self.tell("hearts-cost.paid", n=sum(paid), pot=pot)
        if clean:
            won, self.pot = sharing(pot, len(clean)), pot % len(clean)
            self.tell("pot.shared" if len(clean) > 1 else "pot.won", seats=clean, pot=pot, share=won.points)
        else:
            self.pot = pot
            self.tell("carry-over.nobody", pot=pot)
        to_come = int(self.options["deals"]) - self.number - 1
        if self.pot:
            self.tell("carry-over.stays" if to_come else "last-pot.lost", pot=self.pot)
        if to_come:
            self.tell("deals.more", n=to_come)
        self.finish([paying(chips) if chips else won for chips in paid])

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {"pot": self.pot, "hearts": tuple(map(count_hearts, self.taken))}
