"""The two events that make up most of a deal of Page One, in forms that are quick to make and small to keep."""

from functools import lru_cache
from typing import Any

from cardlib.core.cards import Card
from cardlib.core.events import Event, Kind, Phrasebook


@lru_cache(maxsize=256)
def followed(info: Phrasebook, seat: int, card: Card) -> Event:
    return Event(info, "follow-suit.follows", {"seat": seat, "card": card}, Kind.PLAYED)


@lru_cache(maxsize=64)
def _drawing(info: Phrasebook, rule: str, seat: int, suit: str) -> tuple[str, tuple[int], Event]:
    return f"{rule}.drew", (seat,), Event(info, f"{rule}.unseen", {"seat": seat, "suit": suit}, Kind.DREW)


class Drew(Event):
    """Only the seat sees which card it draws. The others see that it drew, for want of which suit."""

    __slots__ = ("_card", "_otherwise", "_seat", "_seen_by", "_suit")

    _kind = Kind.DREW

    def __init__(self, info: Phrasebook, rule: str, seat: int, card: Card, suit: str) -> None:
        self._info = info
        self._key, self._seen_by, self._otherwise = _drawing(info, rule, seat, suit)
        self._seat, self._card, self._suit = seat, card, suit

    @property
    def _data(self) -> dict[str, Any]:  # type: ignore[override]
        return {"seat": self._seat, "card": self._card, "suit": self._suit}
