"""A class in session: its file, who is there, and its tables. All its pages share the one."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import ceil
from random import Random

from cardlib.classroom import results, roster
from cardlib.classroom.presence import Presence
from cardlib.classroom.store import FileTrouble, Store, is_full
from cardlib.classroom.tables import Entry, SharedGame, open_tables
from cardlib.classroom.timekeeper import due
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.options import Value

log = logging.getLogger("cardlib")

DISK_SECONDS = 2
"""Between two looks at the disk."""


@contextmanager
def _alone(shared: SharedGame) -> Iterator[None]:
    """If a table fails the others go on, and it tries again after its usual pause."""
    try:
        yield
    except FileTrouble:
        raise
    except Exception:
        log.exception("Table %s could not go on", shared.number)
        shared.since = None


class Room:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time, rng: Random | None = None) -> None:
        self.store, self.clock, self.rng = store, clock, rng or Random()
        self.presence = Presence(store, clock)
        self._tables: dict[int, SharedGame] = {}
        self._seats: dict[int, tuple[SharedGame, int]] = {}
        self._news = self._presence = -1
        self._disk_seen = 0.0

    @property
    def changes(self) -> object:
        """Differs whenever any page may."""
        return self.store.changes, self.store.trouble, self.presence.changes

    @property
    def tables(self) -> list[SharedGame]:
        """The open ones, in order."""
        self.settle()
        return list(self._tables.values())

    @property
    def unfinished(self) -> int:
        """How many games new tables would end."""
        return sum(not shared.game.over for shared in self.tables)

    def seat_of(self, pupil: int) -> tuple[SharedGame, int] | None:
        self.settle()
        return self._seats.get(pupil)

    def settle(self) -> None:
        """Take in any change to who is in the class, who is here, and who sits where."""
        if self._news != self.store.news:
            self.presence.only({pupil.id for pupil in roster.pupils(self.store) if not pupil.released})
            self._tables = {
                table: self._tables.get(table) or SharedGame(self.store, table, self.rng)
                for table in open_tables(self.store)
            }
            for number, shared in enumerate(self._tables.values(), 1):
                shared.number = number
                shared.read_seats()
            self._seats = {
                pupil: (shared, seat)
                for shared in self._tables.values()
                for seat, pupil in enumerate(shared.pupils)
                if pupil
            }
            self._news, self._presence = self.store.news, -1
        if self._presence != self.presence.changes:
            self._presence = self.presence.changes
            for shared in self._tables.values():
                shared.attend(self.presence.here, self.presence.awaited)

    def reread(self) -> None:
        """Some changes never reached the file, so every table is to be as the file has it."""
        self._tables, self._news = {}, -1

    def form_tables(self, info: GameInfo, size: int | None, options: Mapping[str, Value], pace: str) -> None:
        """Seat the pupils who are here at tables of `size`, or with None all at one, and send the class there."""
        self.settle()
        store, waiting = self.store, sorted(self.presence.here)
        self.rng.shuffle(waiting)
        size = size or min(max(len(waiting), info.players[0]), info.players[-1])
        count = ceil(len(waiting) / size)
        info.settle(size, options)
        with store.writing():
            store.run("UPDATE tables SET open = 0")
            for first in range(count):
                record = Game(info, size, options, seeded()).record()
                table = store.run("INSERT INTO tables (record, pace) VALUES (?, ?)", record, pace).lastrowid
                seats: list[int | None] = [*waiting[first::count], *[None] * size][:size]
                self.rng.shuffle(seats)
                for seat, pupil in enumerate(seats):
                    store.run("INSERT INTO seats VALUES (?, ?, ?, 0)", table, seat, pupil)
            store.order("tables", info.id)

    def seat_latecomer(self, pupil: int) -> None:
        """In a bot's place at a game that is still going, if there is one."""
        if self.seat_of(pupil) or pupil not in self.presence.here:
            return
        for shared in self.tables:
            if None in shared.pupils and not shared.game.over:
                shared.sit(pupil)
                return

    def welcome(self, pupil: int) -> None:
        """A page has come back, so the time that its table allows begins again."""
        if seat := self.seat_of(pupil):
            seat[0].since = None

    def release_all(self) -> None:
        """Sign every device out. The tables wait for those who were here."""
        roster.release_all(self.store)
        self.presence.expect(self.presence.here)

    def tick(self) -> None:
        """Do whatever is due. With a full disk nothing is, and the pages say why."""
        now = self.clock()
        self.presence.update()
        with suppress(FileTrouble):
            if abs(now - self._disk_seen) >= DISK_SECONDS:
                self._disk_seen = now
                if self.store.trouble or is_full(self.store.path.parent):
                    self.store.check_room()
            self._move_tables(now)
            self.presence.save()

    def _move_tables(self, now: float) -> None:
        """All in one write, since waiting for the disk is most of the cost."""
        playing = self.store.activity.kind == "tables" and not (self.presence.silent or self.store.trouble)
        moves: list[tuple[SharedGame, list[Entry]]] = []
        for shared in self.tables:
            with _alone(shared):
                if shared.game.over and not shared.scored:  # at once: it may be ended while its last trick is up
                    self._score(shared)
                if entries := due(shared, self.presence, now, playing):
                    moves.append((shared, entries))
        if moves:
            with self.store.writing():
                for shared, entries in moves:
                    shared.write(entries)
            for shared, entries in moves:
                with _alone(shared):
                    shared.carry_out(entries)

    def _score(self, shared: SharedGame) -> None:
        with self.store.writing():
            shared.write_scores()
            results.observe(self.store, shared.game, shared.pupils)
        shared.scored = True
