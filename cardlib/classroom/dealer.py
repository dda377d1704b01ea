"""What keeps the shared tables moving. It runs in the server, so that no table depends on any pupil's device."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from cardlib.bots import book_bot
from cardlib.classroom import results
from cardlib.classroom.store import Store
from cardlib.classroom.tables import Entry, Seated, SharedGame, open_tables
from cardlib.core.cards import PASS, SLAP, WAIT
from cardlib.core.events import Event
from cardlib.lessons.attempt import ends_deal
from cardlib.table.presenter import log

RETURNING = 45
"""After the server starts, pupils have this many seconds to come back before a bot stands in for them."""
LATE_SLAP = 3
"""A device that has reported no slap this many seconds after the race has ended is taken to have waited."""
CROWD, CROWD_WAIT = 9, 20
"""A table of this many waits this many seconds for the last guesses."""


@dataclass
class _Watched:
    shared: SharedGame
    turns: int
    since: float
    finished: bool


class Dealer:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._clock = clock
        self._rng = Random()
        self._tables: dict[int, _Watched] = {}
        self._patient_until = clock() + RETURNING * bool(open_tables(store))

    def tick(self) -> None:
        """Do whatever is due. Tables wait while the class is doing something else."""
        store, now = self._store, self._clock()
        tables = open_tables(store) if store.activity.kind == "tables" else []
        self._tables = {table: watched for table, watched in self._tables.items() if table in tables}
        for table in tables:
            try:
                if table not in self._tables:
                    finished = store.value("SELECT scores IS NOT NULL FROM tables WHERE id = ?", table)
                    self._tables[table] = _Watched(SharedGame(store, table), -1, now, finished)
                if not self._tables[table].finished:
                    self._serve(self._tables[table], now)
            except Exception:  # the other tables go on
                log.exception("Table %s could not go on", table)
                self._tables.pop(table, None)

    def _serve(self, watched: _Watched, now: float) -> None:
        shared = watched.shared
        shared.catch_up()
        if shared.turns != watched.turns:
            watched.turns, watched.since = shared.turns, now
        seated = shared.seated(now)
        if shared.board.ended:
            self._score(shared, seated)
            watched.finished = True
        elif not any(seat.here for seat in seated):
            watched.since = now
        elif entries := self._due(shared, seated, now - watched.since, now):
            shared.add(entries, watched.turns)

    def _due(self, shared: SharedGame, seated: Sequence[Seated], waited: float, now: float) -> list[Entry]:
        game, phase, pace = shared.game, shared.board.phase, shared.pace
        bots = [not seat.pupil or (not seat.here and now > self._patient_until) for seat in seated]
        if phase != "live":
            return [Entry("next", text=self._answers(shared, bots))] if waited >= getattr(pace, phase) else []
        hurried = self._store.value("SELECT hurried FROM tables WHERE id = ?", shared.id)
        if hurried:
            self._store.run("UPDATE tables SET hurried = 0 WHERE id = ?", shared.id)
        hurried |= game.players >= CROWD and len(game.to_act) < game.players / 2 and waited > CROWD_WAIT
        entries = []
        for seat in game.to_act:
            racing = SLAP in game.legal_moves(seat)
            if (bots[seat] and (racing or waited >= pace.move)) or (hurried and not racing):
                entries.append(Entry("move", seat, book_bot(game.view(seat), self._rng), True))
            elif racing and waited > pace.slap + LATE_SLAP:
                entries.append(Entry("move", seat, WAIT, True))
        return entries

    def _answers(self, shared: SharedGame, bots: Sequence[bool]) -> str:
        """What each seat that the engine asks has to say, now that the chance is closing."""
        game, answers = shared.game.copy(), []
        events: list[Event] = []
        while shared.board.undecided and game.asking and not ends_deal(game, events):
            seat = game.to_act[0]
            said = game.info.engine.interjection if seat in shared.calls or bots[seat] else PASS
            assert said
            answers.append((seat, said))
            events += game.play(seat, said)
        return json.dumps(answers) if answers else ""

    def _score(self, shared: SharedGame, seated: Sequence[Seated]) -> None:
        game, store = shared.game, self._store
        with store.writing():
            sql = "UPDATE tables SET scores = ?, winners = ? WHERE id = ? AND scores IS NULL"
            if store.run(sql, json.dumps(game.scores), json.dumps(game.winners), shared.id).rowcount:
                results.observe(store, game, [seat.pupil for seat in seated])
