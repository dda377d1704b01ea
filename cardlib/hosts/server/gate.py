"""Who may come in."""

from __future__ import annotations

import hashlib
import hmac
import time
import unicodedata
from collections import deque
from collections.abc import Callable

from cardlib.classroom import roster
from cardlib.classroom.roster import Refused
from cardlib.classroom.store import Store

TRIES, WINDOW = 10, 60
"""An address may give this many wrong codes within this many seconds."""
ALL_TRIES = 300
"""The same for all addresses together, against somebody who has many."""


def same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())


class Gate:
    def __init__(self, store: Store, clock: Callable[[], float] = time.monotonic) -> None:
        self.store = store
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque()

    def cookie(self, role: str) -> str:
        """The name of this class's cookie for a pupil or the teacher. A browser keeps one of a name for all ports."""
        own = self.store.get("key") + (self.store.get("code") if role == "pupil" else "")
        return f"cardlib-{role}-{hashlib.sha256(own.encode()).hexdigest()[:12]}"

    def join(self, address: str, code: str, nickname: str, ticket: str = "", last: int | None = None) -> str:
        """A new pupil's token. Raises Refused. Past the limit the right code fails too, or guessing would work.

        `last` is the pupil whose device this was. They lose its cookie, so they may rejoin by their nickname.
        """
        now, wrong = self._clock(), self._wrong
        while wrong and wrong[0][0] < now - WINDOW:
            wrong.popleft()
        if len(wrong) >= ALL_TRIES or sum(where == address for _, where in wrong) >= TRIES:
            raise Refused("too-many")
        digits = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code[:50]).replace("ー", "")))
        if not same(digits, self.store.get("code")):
            wrong.append((now, address))
            raise Refused("wrong-code")
        with self.store.writing():
            token = roster.join(self.store, nickname, self.store.get("most"), ticket)
            if last:
                roster.release(self.store, last)
        return token

    def is_teacher(self, key: str | None) -> bool:
        return same(key, self.store.get("key"))
