"""Shared tables. Each is one Match, and in the file a list of entries that only grows.

Even going on from a finished trick or a chance to call is an entry, made by the server. So the screens keep in step,
and a chance closes in the same way whether or not anybody could call.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence, Set
from functools import partial
from random import Random
from typing import NamedTuple

from cardlib.classroom.store import Store
from cardlib.core.reading import read_move
from cardlib.games import load
from cardlib.session.match import Match, Play, by_the_book
from cardlib.session.pace import PACES


class Entry(NamedTuple):
    kind: str  #: "move"; "call", a call out of turn that waits for its chance to close; or "next"
    seat: int | None = None
    text: str = ""  #: the move; for "next", as JSON, the seats that were being asked and their answers
    by_bot: bool = False


class Seated(NamedTuple):
    pupil: int | None  #: None for a bot
    nickname: str
    here: bool = False
    awaited: bool = False  #: their page is on its way back, and the table waits for it


def open_tables(store: Store) -> list[int]:
    return [table for (table,) in store.rows("SELECT id FROM tables WHERE open ORDER BY id")]


class SharedGame(Match):
    """It changes only by entries, which are in the file first. It holds every hand, and never leaves the host."""

    def __init__(self, store: Store, table: int, rng: Random | None = None) -> None:
        self.store, self.id = store, table
        self.number = 1  #: as the class knows it
        ((record, pace, scored),) = store.rows("SELECT record, pace, scores NOT NULL FROM tables WHERE id = ?", table)
        self._record, self._rng = record, rng or Random()
        self.pace, self.scored = PACES[pace], bool(scored)
        self.since: float | None = None  #: when the timekeeper began to wait at this position
        self.seated: list[Seated] = []
        self.newcomers: set[int] = set()  #: the seats taken from bots, until their pupils have been told
        self.read_seats()
        self._replay(())

    def _replay(self, people: Iterable[int]) -> None:
        super().__init__(load(self._record), people, partial(by_the_book, self._rng), chances=True)
        self.entries = 0
        self.turns = 0  #: how often the position has changed for everyone, which a sealed choice does not do
        for row in self.store.rows("SELECT kind, seat, text FROM entries WHERE at_table = ? ORDER BY number", self.id):
            self._apply(*row)

    # Who sits where.

    @property
    def pupils(self) -> list[int | None]:
        return [seat.pupil for seat in self.seated]

    def read_seats(self) -> None:
        sql = "SELECT pupil, coalesce(nickname, '') FROM seats LEFT JOIN pupils ON pupil = id WHERE at_table = ?"
        rows = self.store.rows(f"{sql} ORDER BY seat", self.id)
        if rows != [seat[:2] for seat in self.seated]:
            self.seated = [Seated(*row) for row in rows]

    def attend(self, here: Set[int], awaited: Set[int]) -> None:
        """`seated` is a new list only if it has changed."""
        seated = [Seated(pupil, name, pupil in here, pupil in awaited) for pupil, name, *_ in self.seated]
        if seated != self.seated:
            self.seated = seated
        self.people = tuple(at for at, seat in enumerate(seated) if seat.here)

    def sit(self, pupil: int) -> None:
        """In the first seat that a bot has."""
        sql = "UPDATE seats SET pupil = ?, since = ? WHERE at_table = ? AND seat = ?"
        self.store.run(sql, pupil, self.entries, self.id, seat := self.pupils.index(None))
        self.newcomers.add(seat)
        self.since = None

    # Deciding.

    def onward(self) -> Entry:
        """Leaves the trick, the chance or the scores that are showing."""
        return Entry("next", text=json.dumps(said) if (said := self.answers()) else "")

    def by_bots(self, seats: Iterable[int]) -> list[Entry]:
        return [Entry("move", seat, move, by_bot=True) for seat, move in self.bot_moves(seats)]

    def hurry(self, turns: int) -> None:
        """Have bots make the moves that the table was waiting for at this turn, unless it has gone on since.

        With nobody there it would then stand still, so it is brought to a pupil's next turn.
        """
        if turns == self.turns:
            self.add(self.by_bots(seat for seat in self.movers if not (seat in self.people and self.racing(seat))))
            while any(pupils := self.pupils) and not (self.people or self.board.ended):
                if any(pupils[seat] for seat in self.movers):
                    return
                self.add(self.by_bots(self.movers) or [self.onward()])

    # Doing.

    def add(self, entries: Sequence[Entry]) -> None:
        with self.store.writing():
            self.write(entries)
        self.carry_out(entries)

    def write(self, entries: Sequence[Entry]) -> None:
        for number, entry in enumerate(entries, self.entries):
            self.store.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", self.id, number, *entry)

    def write_scores(self) -> None:
        scores, winners = json.dumps(self.game.scores), json.dumps(self.game.winners)
        self.store.run("UPDATE tables SET scores = ?, winners = ? WHERE id = ?", scores, winners, self.id)

    def carry_out(self, entries: Sequence[Entry]) -> None:
        """If the engine fails at them they are taken out again, since the file must always replay."""
        first = self.entries
        try:
            for kind, seat, text, _ in entries:
                self._apply(kind, seat, text)
        except Exception:
            self.store.run("DELETE FROM entries WHERE at_table = ? AND number >= ?", self.id, first)
            self._replay(self.people)
            raise

    def _apply(self, kind: str, seat: int | None, text: str) -> None:
        self.entries += 1
        if kind == "next" or (kind == "move" and self.game.to_act == (seat,)):
            self.turns, self.since = self.turns + 1, None
        if seat is None:
            self.go_on([self._read(*answer) for answer in json.loads(text or "[]")])
        elif kind == "move":
            self.play([self._read(seat, text)])
        else:
            self.calls.add(seat)

    def _read(self, seat: int, text: str) -> Play:
        return seat, read_move(text, self.game.info.verbs)
