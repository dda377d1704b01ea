"""The pupils: joining, where each is, and what each has done."""

from __future__ import annotations

import hashlib
import json
import secrets
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any, NamedTuple

from cardlib.classroom.store import Store
from cardlib.core.errors import fold
from cardlib.session.saves import VERSION, parse

LONGEST_NAME = 12


class Refused(Exception):
    """A pupil may not join. The argument is the key of the words that say why."""


class Pupil(NamedTuple):
    id: int
    nickname: str
    place: dict[str, Any]
    released: bool


def clean_name(typed: str) -> str:
    """
    >>> clean_name("　は\\u202eる\\t さん ")
    'はる さん'
    """
    words = unicodedata.normalize("NFC", typed[:200]).split()
    visible = "".join(char for char in " ".join(words) if unicodedata.category(char)[0] != "C").strip()
    if not any(unicodedata.category(char)[0] in "LNSP" for char in visible):
        raise Refused("no-name")
    if len(visible) > LONGEST_NAME:
        raise Refused("long-name")
    return visible


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def join(store: Store, typed: str, most: int, ticket: str = "") -> str:
    """Add a pupil, or give back a name that has been released. Returns their secret token.

    `ticket` is a secret of the form's, by which a form that is sent twice gives the same token twice.
    """
    name = clean_name(typed)
    token = _digest(f"{ticket} {fold(name)}") if ticket else secrets.token_urlsafe(24)
    with store.writing():
        if identify(store, token):
            return token
        claim = "UPDATE pupils SET token = ? WHERE folded = ? AND token IS NULL"
        if store.run(claim, _digest(token), fold(name)).rowcount:
            return token
        if store.value("SELECT 1 FROM pupils WHERE folded = ?", fold(name)):
            raise Refused("taken")
        if store.value("SELECT count(*) FROM pupils") >= most:
            raise Refused("full")
        store.run("INSERT INTO pupils (nickname, folded, token) VALUES (?, ?, ?)", name, fold(name), _digest(token))
    return token


def identify(store: Store, token: str | None) -> int | None:
    pupil: int | None = store.value("SELECT id FROM pupils WHERE token = ?", _digest(token or ""))
    return pupil


def is_called(store: Store, pupil: int, typed: str) -> bool:
    return bool(store.value("SELECT 1 FROM pupils WHERE id = ? AND folded = ?", pupil, fold(clean_name(typed))))


def pupils(store: Store, only: int | None = None) -> list[Pupil]:
    rows = store.rows(
        "SELECT id, nickname, place, token IS NULL FROM pupils WHERE id = coalesce(?, id) ORDER BY id", only
    )
    read = cache(json.loads)  # most are in the same few places
    return [Pupil(id, name, read(place), bool(free)) for id, name, place, free in rows]


def move_to(store: Store, pupil: int, place: dict[str, Any]) -> None:
    store.run("UPDATE pupils SET place = ? WHERE id = ?", json.dumps(place), pupil)


def release(store: Store, pupil: int) -> None:
    """Sign a pupil's device out, and let their nickname be claimed with all that goes with it."""
    store.run("UPDATE pupils SET token = NULL WHERE id = ?", pupil)


def release_all(store: Store) -> None:
    store.run("UPDATE pupils SET token = NULL")


def remove(store: Store, pupil: int) -> None:
    store.run("DELETE FROM pupils WHERE id = ?", pupil)


def finish_step(store: Store, pupil: int, course: str, step: str) -> None:
    store.run("INSERT OR IGNORE INTO steps VALUES (?, ?, ?)", pupil, course, step)


def finished_steps(store: Store, pupil: int, course: str) -> set[str]:
    return {step for (step,) in store.rows("SELECT step FROM steps WHERE pupil = ? AND course = ?", pupil, course)}


def finished_by_pupil(store: Store, course: str) -> defaultdict[int, set[str]]:
    finished = defaultdict(set)
    for pupil, step in store.rows("SELECT pupil, step FROM steps WHERE course = ?", course):
        finished[pupil].add(step)
    return finished


def miss(store: Store, pupil: int, rule: str) -> None:
    sql = "INSERT INTO misses VALUES (?, ?, 1) ON CONFLICT (pupil, rule) DO UPDATE SET times = times + 1"
    store.run(sql, pupil, rule)


def misses(store: Store) -> list[tuple[int, str, int]]:
    """Each pupil, rule and how often. A wrong vote counts for as long as it stands."""
    return store.rows(
        """SELECT pupil, rule, sum(times) FROM (
             SELECT pupil, rule, times FROM misses UNION ALL
             SELECT pupil, missed, 1 FROM votes WHERE missed IS NOT NULL
           ) GROUP BY pupil, rule"""
    )


class ClassSlot:
    """Keeps a pupil's own game against bots in the class file."""

    def __init__(self, store: Store, pupil: int, name: str) -> None:
        self._store, self._key = store, (pupil, name)

    def read(self) -> dict[str, Any] | None:
        text = self._store.value("SELECT saved FROM saves WHERE pupil = ? AND name = ?", *self._key)
        return None if text is None else parse(text)

    def set_aside(self) -> None:
        self._store.run("UPDATE saves SET name = name || ' ' || random() WHERE pupil = ? AND name = ?", *self._key)

    def write(self, saved: dict[str, Any]) -> None:
        text = json.dumps({"version": VERSION, **saved})
        self._store.run("INSERT OR REPLACE INTO saves VALUES (?, ?, ?)", *self._key, text)
