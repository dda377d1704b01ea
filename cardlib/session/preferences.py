"""How people at one device like to play."""

from __future__ import annotations

from dataclasses import dataclass

from cardlib.bots import LEVELS
from cardlib.core.info import GameInfo
from cardlib.session.pace import PACES

CORNERS = 4
"""How many people can slap at one device."""


def most_people(info: GameInfo, players: int) -> int:
    return min(players, CORNERS) if info.slaps else players


def seats_of(people: int, seat: int = 0) -> tuple[int, ...]:
    """A lone person may have any seat, and several have the first ones."""
    return (seat,) if people == 1 else tuple(range(people))


@dataclass
class Preferences:
    """The settings that take effect at once."""

    level: str = "book"
    speed: str = "normal"
    open_hands: bool = False
    timed: bool = True

    def valid(self) -> bool:
        switches = isinstance(self.open_hands, bool) and isinstance(self.timed, bool)
        return self.level in tuple(LEVELS) and self.speed in tuple(PACES) and switches
