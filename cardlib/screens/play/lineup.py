"""Who sits where at a table, as ``cardlib.play`` was told."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple

from cardlib.bots import Bot, bot
from cardlib.core.errors import SetupError, quote
from cardlib.core.game import Game
from cardlib.core.options import whole_number
from cardlib.session.preferences import most_people, seats_of

LONGEST_NAME = 40
"""A longer name is cut short."""


class Lineup(NamedTuple):
    seat: int | None = None  #: a lone person's
    names: tuple[str, ...] = ()
    bots: tuple[Bot | str | None, ...] = ()  #: by seat, with None for a person. They fix the number of players.
    guest: Bot | None = None  #: the user's bot for every seat that no person has

    @classmethod
    def read(cls, seat: Any, names: Any, bots: Any, guest: Any, level: object) -> Lineup:
        """Check all that can be checked without the game."""
        if bots is not None and (guest is not None or level is not None):
            raise SetupError("lineup.both", other="level" if guest is None else "bot")
        if guest is not None and not callable(guest):
            raise SetupError("guest.bot", given=quote(guest))
        names, bots = _by_seat("names", names), _by_seat("bots", bots)
        for name in names:
            if not isinstance(name, str) or not name.strip():
                raise SetupError("lineup.name", given=quote(name))
        for each in bots:
            if not (each is None or isinstance(each, str) or callable(each)):
                raise SetupError("lineup.bot", given=quote(each))
        number = whole_number(seat)
        return cls(seat if number is None else number, tuple(map(_shortened, names)), bots, guest)

    @property
    def players(self) -> int | None:
        return len(self.bots) or len(self.names) or None

    @property
    def has_code(self) -> bool:
        return any(map(callable, (self.guest, *self.bots)))

    def check(self, game: Game) -> None:
        for what, given in (("bots", self.bots), ("names", self.names)):
            if given and len(given) != game.players:
                raise SetupError("lineup.length", what=what, n=len(given), players=game.players)
        for level in self.bots:
            if isinstance(level, str):
                bot(game.info.id, level)
        if self.seat is not None:
            game.view(self.seat)  # it refuses a seat that the game does not have
            if self.bots and self.bots[self.seat] is not None:
                raise SetupError("lineup.taken", seat=self.seat)
        if self.bots.count(None) > (most := most_people(game.info, game.players)):
            raise SetupError("lineup.people", most=most)

    def people(self, players: int, count: int = 1) -> tuple[int, ...]:
        """The people's seats in a new game. There are `count` of them, unless `bots` says otherwise."""
        if self.bots:
            return tuple(seat for seat, each in enumerate(self.bots) if each is None)
        return seats_of(count, self.seat if self.seat and self.seat < players else 0)

    def label(self) -> str:
        """What tells its saved game from those of other tables. The usual lineup adds nothing."""
        return f" {self.seat or 0} {self.names} {self.bots}" if self.seat or self.names or self.bots else ""


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _by_seat(what: str, given: object) -> tuple[Any, ...]:
    if given is None:
        return ()
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | Mapping | Set) or not (each := tuple(given)):
        raise SetupError("lineup.list", what=what, given=quote(given))
    return each


USUAL = Lineup()
