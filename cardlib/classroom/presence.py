"""Who is in the room just now, and whom the tables wait for."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Set
from math import inf

from cardlib.classroom.store import Store

AWAY = 20
"""After this many seconds without a sign of life, a pupil counts as away."""
RETURNING = 120
"""A table waits this many seconds for a page that is on its way back."""
SILENCE = 10
"""Pages give a sign of life every 3 seconds. If none has for this long, it may be the server that is cut off."""
GAP = 3.5
"""Nor does a shorter silence of the whole class, from this many seconds up, count against any one pupil."""


class Presence:
    """A stopped server, a sleeping computer and a cut in its Wi-Fi all show as a silence.

    When one ends, all who were counted on as it began are given time to come back. The file holds who they are.
    """

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._heard: dict[int, float] = {}
        self._latest = self._unbroken = -inf
        last = store.rows("SELECT id FROM pupils WHERE seen AND seen > (SELECT max(seen) FROM pupils) - ?", AWAY)
        self._counted = self._saved = frozenset(pupil for (pupil,) in last)
        self._until = dict.fromkeys(self._counted, inf)
        self.here: frozenset[int] = frozenset()
        self.awaited = self._counted  #: their pages are on the way back, and their tables wait for them
        self.changes = 0  #: counts the changes to those two

    @property
    def silent(self) -> bool:
        return self._clock() - self._latest > SILENCE

    def last_heard(self, pupil: int | None) -> float:
        return self._heard.get(pupil or 0, -inf)

    def missing(self, pupil: int | None) -> float:
        """For how many seconds others have been heard, and this pupil not."""
        return self._latest - max(self.last_heard(pupil), self._unbroken)

    def hear(self, pupil: int) -> None:
        now, silent = self._clock(), self.silent
        if silent:
            self._until |= dict.fromkeys(self._counted, now + RETURNING)
        if now - self._latest > GAP:
            self._unbroken = now
        self._latest = self._heard[pupil] = now
        if self._until.pop(pupil, None) or silent or pupil not in self.here:
            self.update()

    def expect(self, pupils: Iterable[int]) -> None:
        self._until |= dict.fromkeys(pupils, self._clock() + RETURNING)
        self.update()

    def stop_waiting(self, pupils: Iterable[int]) -> None:
        self._counted -= (given_up := self.awaited.intersection(pupils))
        self._until = {pupil: until for pupil, until in self._until.items() if pupil not in given_up}
        self.update()

    def only(self, members: Set[int]) -> None:
        """The others' devices have been signed out."""
        self._heard = {pupil: when for pupil, when in self._heard.items() if pupil in members}
        self.update()

    def update(self) -> None:
        now = self._clock()
        here = frozenset(pupil for pupil, when in self._heard.items() if now - when < AWAY)
        if not self.silent:
            self._until = {pupil: until for pupil, until in self._until.items() if until > now}
            self._counted = here.union(self._until)
        if (both := (here, frozenset(self._until))) != (self.here, self.awaited):
            self.here, self.awaited = both
            self.changes += 1

    def save(self) -> None:
        if self._counted != self._saved:
            sql = "UPDATE pupils SET seen = ? * (id IN (SELECT value FROM json_each(?)))"
            self._store.run(sql, self._clock(), json.dumps(list(self._counted)))
            self._saved = self._counted
