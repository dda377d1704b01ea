"""What keeps the shared tables moving. It runs in the server, so that no table depends on any pupil's device."""

from __future__ import annotations

import json
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from cardlib.classroom import results, roster
from cardlib.classroom.store import FileTrouble, Store
from cardlib.classroom.tables import Entry, Seated, SharedGame, open_tables
from cardlib.session.match import by_the_book, reactions

log = logging.getLogger("cardlib")

SILENCE = 10
"""Pages give a sign of life every 5 seconds. If none has for this long, it may be the server that is cut off."""
LATE_SLAP = 3
"""A device that has reported no slap this many seconds after the race has ended is taken to have waited."""
CROWD, CROWD_WAIT = 9, 20
"""A table of this many waits this many seconds for the last guesses."""


@dataclass
class _Watched:
    shared: SharedGame
    turns: int
    since: float
    scored: bool


class Timekeeper:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._clock = clock
        self._rng = Random()
        self._simulating: Iterator[None] = iter(())
        self._tables: dict[int, _Watched] = {}
        self._heard = roster.last_heard(store)
        roster.expect_all(store, self._heard)

    def tick(self) -> None:
        """Do whatever is due. With a full disk nothing is, and the pages say why."""
        with suppress(FileTrouble):
            self._tick(self._clock())
            self._simulate()

    def _simulate(self) -> None:
        """Do a little of the simulation that the class's results are drawn against, if one is wanted."""
        try:
            next(self._simulating)
        except StopIteration:
            self._simulating = results.simulate(self._store)

    def _tick(self, now: float) -> None:
        store, tables = self._store, open_tables(self._store)
        playing = self._in_touch(now) and store.activity.kind == "tables"
        self._tables = {table: watched for table, watched in self._tables.items() if table in tables}
        for table in tables:
            try:
                if table not in self._tables:
                    scored = store.value("SELECT scores IS NOT NULL FROM tables WHERE id = ?", table)
                    self._tables[table] = _Watched(
                        SharedGame(store, table, partial(by_the_book, self._rng)), -1, now, scored
                    )
                if not (self._tables[table].scored and self._tables[table].shared.board.ended):
                    self._serve(self._tables[table], now, playing)
            except FileTrouble:
                raise
            except Exception:  # the other tables go on
                log.exception("Table %s could not go on", table)
                self._tables.pop(table, None)

    def _in_touch(self, now: float) -> bool:
        """Whether the class has been heard all along. When a silence ends, everyone is given time to come back.

        A stopped server, a sleeping computer, a cut in its Wi-Fi and a full disk all show as a silence.
        """
        before, latest = self._heard, roster.last_heard(self._store)
        silent = now - before > SILENCE
        if latest > before:
            if silent:
                roster.expect_all(self._store, before)
            self._heard = latest
        return not silent

    def _serve(self, watched: _Watched, now: float, playing: bool) -> None:
        shared = watched.shared
        shared.catch_up()
        if shared.turns != watched.turns:
            watched.turns, watched.since = shared.turns, now
        seated = shared.seated(now)
        shared.people = tuple(at for at, seat in enumerate(seated) if seat.here)
        if shared.game.over and not watched.scored:  # at once, in case the table is ended while its last trick is up
            self._score(shared, seated)
            watched.scored = True
        if not playing or not shared.people or any(seat.awaited for seat in seated):
            watched.since = now
        elif not shared.board.ended and (entries := self._due(shared, now - watched.since)):
            shared.add(entries, watched.turns)

    def _due(self, shared: SharedGame, waited: float) -> list[Entry]:
        game, pace = shared.game, shared.pace
        late = waited * 1000 >= pace.stay[shared.board.phase]
        if not shared.movers:
            return [Entry("next", text=json.dumps(said) if (said := shared.answers()) else "")] if late else []
        hurried = self._store.value("SELECT hurried FROM tables WHERE id = ?", shared.id)
        if hurried:
            self._store.run("UPDATE tables SET hurried = 0 WHERE id = ?", shared.id)
        hurried |= game.players >= CROWD and len(game.to_act) < game.players / 2 and waited > CROWD_WAIT
        plays = []
        for seat in shared.movers:
            racing = shared.racing(seat)
            if (seat not in shared.people and (racing or late)) or (hurried and not racing):
                plays += shared.bot_moves([seat])
            elif racing and waited > pace.slap / 1000 + LATE_SLAP:
                plays += reactions(None, [seat])
        return [Entry("move", seat, move, by_bot=True) for seat, move in plays]

    def _score(self, shared: SharedGame, seated: Sequence[Seated]) -> None:
        game, store = shared.game, self._store
        with store.writing():
            sql = "UPDATE tables SET scores = ?, winners = ? WHERE id = ? AND scores IS NULL"
            if store.run(sql, json.dumps(game.scores), json.dumps(game.winners), shared.id).rowcount:
                results.observe(store, game, [seat.pupil for seat in seated])
