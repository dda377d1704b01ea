"""The rules of Ikkyu-san: the chant names the ranks to slap. The rest is in the ring family."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

from cardlib.core.cards import DRAW, RANKS, Card, Move, move
from cardlib.core.events import Event
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.ring.engine import RingGame, Trigger
from cardlib.text.words import Words


@lru_cache(maxsize=64)
def chants(option: Value) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(int, str(option).split(","))))


@lru_cache(maxsize=64)
def ranks(chant: int) -> tuple[str, ...]:
    """
    >>> ranks(193)
    ('A', '9', '3')
    """
    return tuple(dict.fromkeys(RANKS[int(digit) - 1] for digit in str(chant)))


@lru_cache(maxsize=64)
def draws(option: Value) -> tuple[Move, ...]:
    agreed = chants(option)
    return tuple(move("draw", number=chant) for chant in agreed) if len(agreed) > 1 else (DRAW,)


def judge(card: Card, chant: int) -> Trigger:
    hit = card.rank in ranks(chant)
    return Trigger(hit, Words("chant.hit" if hit else "chant.miss", card=card, ranks=ranks(chant)))


class IkkyuSan(RingGame):
    drawer_takes = "no-slap"
    chant: int  #: the last one said

    def start(self, previous: Self | None) -> None:
        super().start(previous)
        self.chant = chants(self.options["chant"])[0]

    def arrange(self, position: Position) -> None:
        super().arrange(position)
        agreed = chants(self.options["chant"])
        self.chant = position.number("chant", agreed[0], 1, 999_999_999)
        position.require(self.chant in agreed, "chant", "not-agreed", given=self.chant, agreed=agreed)

    @property
    def draws(self) -> Sequence[Move]:
        return draws(self.options["chant"])

    def why_not(self, seat: int, move: Move) -> Event | None:
        if self.stage == "draw" and move.verb == "draw" and len(self.draws) > 1:
            return self.cite("chant.choose", chants=chants(self.options["chant"]))
        return super().why_not(seat, move)

    def draw(self, move: Move) -> None:
        if move.quantity:
            self.chant = move.quantity
            self.tell("chant.said", seat=self.drawer, chant=self.chant, ranks=ranks(self.chant))
        super().draw(move)

    def judge(self, card: Card, beneath: Card | None) -> Trigger:
        return judge(card, self.chant)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {"chant": self.chant}
