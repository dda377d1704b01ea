"""Shared tables. Each is a list of entries that only grows, from which every kernel works out the same game.

Even going on from a finished trick or a chance to call is an entry, made by the server. So the screens keep in step,
and a chance closes in the same way whether or not anybody could call.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from cardlib.classroom.roster import AWAY, pupils
from cardlib.classroom.store import Store
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.reading import read_move
from cardlib.games import load
from cardlib.session.match import Match, Mover, Play
from cardlib.session.pace import PACES


class Entry(NamedTuple):
    kind: str  #: "move"; "call", a call out of turn that waits for its chance to close; or "next"
    seat: int | None = None
    text: str = ""  #: the move; for "next", as JSON, the seats that were being asked and their answers
    by_bot: bool = False


class Seated(NamedTuple):
    pupil: int | None  #: None for a bot
    nickname: str
    here: bool
    awaited: bool  #: their page is on its way back, and the table waits for it


def form(store: Store, info: GameInfo, size: int | None, options: Mapping[str, Value], pace: str, rng: Random) -> None:
    """Seat the pupils who are here at tables of `size`, or with None all at one, and send the class there."""
    with store.writing():
        waiting = [pupil.id for pupil in pupils(store) if pupil.here]
        rng.shuffle(waiting)
        size = size or min(max(len(waiting), info.players[0]), info.players[-1])
        count = ceil(len(waiting) / size)
        info.settle(size, options)
        store.run("UPDATE tables SET open = 0")
        for first in range(count):
            record = Game(info, size, options, seeded()).record()
            table = store.run("INSERT INTO tables (record, pace) VALUES (?, ?)", record, pace).lastrowid
            seats: list[int | None] = [*waiting[first::count], *[None] * size][:size]
            rng.shuffle(seats)
            for seat, pupil in enumerate(seats):
                store.run("INSERT INTO seats VALUES (?, ?, ?, 0)", table, seat, pupil)
        store.order("tables", info.id)


def open_tables(store: Store) -> list[int]:
    return [table for (table,) in store.rows("SELECT id FROM tables WHERE open ORDER BY id")]


def seat_of(store: Store, pupil: int) -> tuple[int, int] | None:
    found = store.rows("SELECT id, seat FROM seats JOIN tables ON at_table = id WHERE open AND pupil = ?", pupil)
    return found[0] if found else None


def take_a_bots_seat(store: Store, pupil: int) -> None:
    """For somebody who comes late: a seat in a game that is still going, if a bot has one."""
    store.run(
        """UPDATE seats SET pupil = ?1, since = (SELECT count(*) FROM entries WHERE at_table = seats.at_table)
           WHERE rowid = (
             SELECT seats.rowid FROM seats JOIN tables ON at_table = id WHERE open AND scores IS NULL AND pupil IS NULL
           ) AND NOT EXISTS (SELECT 1 FROM seats JOIN tables ON at_table = id WHERE open AND pupil = ?1)""",
        pupil,
    )


def hurry(store: Store, table: int) -> None:
    """Have a bot make the move that the table is waiting for."""
    store.run("UPDATE tables SET hurried = 1 WHERE id = ?", table)


def stop_waiting(store: Store, table: int) -> None:
    """Let bots stand in for the pupils whose pages have not come back."""
    store.run("UPDATE pupils SET awaited = 0 WHERE id IN (SELECT pupil FROM seats WHERE at_table = ?)", table)


class SharedGame(Match):
    """One process's copy of a table, which changes only by entries. It holds every hand, and never leaves there."""

    def __init__(self, store: Store, table: int, bot: Mover | None = None) -> None:
        self.store = store
        self.id = table
        ((record, pace),) = store.rows("SELECT record, pace FROM tables WHERE id = ?", table)
        self.pace = PACES[pace]
        super().__init__(load(record), bot=bot, chances=True)
        self.entries = 0
        self.turns = 0  #: how often the position has changed for everyone, which a sealed choice does not do
        self.catch_up()

    def seated(self, now: float) -> list[Seated]:
        sql = """SELECT pupil, nickname, seen > ?, awaited > ? FROM seats LEFT JOIN pupils ON pupil = id
                 WHERE at_table = ? ORDER BY seat"""
        rows = self.store.rows(sql, now - AWAY, now, self.id)
        return [Seated(pupil, name or "", bool(here), bool(awaited)) for pupil, name, here, awaited in rows]

    def catch_up(self) -> None:
        sql = "SELECT kind, seat, text FROM entries WHERE at_table = ? AND number >= ? ORDER BY number"
        for kind, seat, text in self.store.rows(sql, self.id, self.entries):
            self._apply(kind, seat, text)
            self.entries += 1

    def add(self, entries: Sequence[Entry], turns: int) -> bool:
        """Write entries that were decided on when `turns` was as given. Returns False if that is too late."""
        with self.store.writing():
            calls = set(self.calls)
            self.catch_up()
            movers = {entry.seat for entry in entries if entry.kind == "move"}
            if (
                self.turns != turns
                or not movers <= set(self.game.to_act)
                or (entries[0].kind == "next" and calls != self.calls)
            ):
                return False
            for number, entry in enumerate(entries, self.entries):
                self.store.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", self.id, number, *entry)
        self.catch_up()
        return True

    def _apply(self, kind: str, seat: int, text: str) -> None:
        if kind == "call":
            self.calls.add(seat)
        elif kind == "move":
            self.turns += self.game.to_act == (seat,)
            self.play([self._read(seat, text)])
        else:
            self.turns += 1
            self.go_on([self._read(*answer) for answer in json.loads(text or "[]")])

    def _read(self, seat: int, text: str) -> Play:
        return seat, read_move(text, self.game.info.verbs)
