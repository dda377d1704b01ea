"""The class file.

It has a rollback journal, so each change is in the one file as soon as it is made.
"""

from __future__ import annotations

import json
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple

KEPT = ("key", "sheet", "lang", "most", "course", "address", "addresses", "server")
"""The settings that belong to the teacher and not to the class."""
ROOM = 256_000
"""A disk with fewer bytes than this to spare counts as full."""
NEWS = (
    "INSERT ON settings WHEN new.name != 'projector'",
    "UPDATE OF token ON pupils",
    "DELETE ON pupils",
    "UPDATE ON seats",
    "UPDATE ON polls",
)
"""The changes that any pupil's page may have to follow."""

_TROUBLES = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_BUSY,
)


class FileTrouble(OSError):
    """The file cannot be used just now, most often because the disk is full. What was asked has not been done."""


class Activity(NamedTuple):
    """What the teacher has set the class to do."""

    kind: str = "wait"  #: wait, lesson, free, vote, tables or results
    number: int = 0  #: counts the orders to go to a lesson, so that a pupil follows each once
    course: str = ""
    item: str = ""  #: the step, the poll or the tally; UNDO; or what a waiting class is shown


UNDO = "undo"
"""As a lesson's item, it returns each pupil to where the order before took them from."""


WORK = ("lesson", "free", "tables")
"""The activities that the others only interrupt."""


def uri(path: PurePath) -> str:
    """SQLite refuses a host, so the name of a network drive's computer goes into the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file://", "file:////", 1)


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(f"{uri(path.resolve())}?mode={mode}", uri=True, timeout=10, isolation_level=None)


def is_full(folder: Path) -> bool:
    disk = shutil.disk_usage(folder)
    return disk.total > 0 and disk.free < ROOM  # some network drives give no figures


class Store:
    """A connection to a file that `opening.open_class` has made ready, or with `db` to a copy of it."""

    def __init__(self, path: Path, db: sqlite3.Connection | None = None) -> None:
        self.path = path
        self.trouble = ""  #: the cause of the last FileTrouble, until `check_room` finds it gone
        self._spoilt = ""  #: the cause of any FileTrouble since the write in hand began
        self.news = 0  #: counts the changes that are NEWS
        self._db = db or connect(path)
        for pragma in ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"):
            self.run(f"PRAGMA {pragma}")
        self._db.create_function("news", 0, self._count_news)
        for number, change in enumerate(NEWS):
            self.run(f"CREATE TEMP TRIGGER news{number} AFTER {change} BEGIN SELECT news(); END")

    def _count_news(self) -> None:
        self.news += 1

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        writing = self._db.in_transaction
        try:
            return self._db.execute(sql, values)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _TROUBLES:
                raise
            self.trouble = self._spoilt = str(error)
            if writing and not self._db.in_transaction:  # SQLite has undone it all, and what follows must not be kept
                self._db.execute("BEGIN")
            raise FileTrouble(self.trouble) from error

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.run(sql, *values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, even if a FileTrouble within it is caught."""
        inner = self._db.in_transaction
        self._spoilt = self._spoilt if inner else ""
        self.run("SAVEPOINT part" if inner else "BEGIN IMMEDIATE")
        try:
            yield
            if self._spoilt:
                self.trouble = self._spoilt
                raise FileTrouble(self.trouble)
            self.run("RELEASE part" if inner else "COMMIT")
        except BaseException:
            with suppress(sqlite3.OperationalError):  # a full disk may have undone it already
                for sql in ("ROLLBACK TO part", "RELEASE part") if inner else ("ROLLBACK",):
                    self._db.execute(sql)
            raise

    def check_room(self) -> None:
        """Raise FileTrouble unless the file can be written to."""
        self.set("probe", secrets.token_hex(4))
        self.trouble = "database or disk is full" if is_full(self.path.parent) else ""
        if self.trouble:
            raise FileTrouble(self.trouble)

    @property
    def changes(self) -> int:
        """Counts every change."""
        return self._db.total_changes

    def get(self, name: str, default: Any = None) -> Any:
        text = self.value("SELECT value FROM settings WHERE name = ?", name)
        return default if text is None else json.loads(text)

    def set(self, name: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    @property
    def activity(self) -> Activity:
        return Activity(*self.get("activity", ()))

    def order(self, kind: str, course: str = "", item: str = "") -> None:
        now = self.activity
        with self.writing():
            if now.kind in WORK:
                self.set("work", now)
            if kind == "wait" and now.kind != "wait":
                self.set("paused", now)
            self.take_up(Activity(kind, now.number + (kind == "lesson"), course, item))

    def take_up(self, activity: Activity) -> None:
        """A slip stays on the projector only if the class is stopped to look at it."""
        with self.writing():
            self.set("activity", activity)
            if activity.kind != "wait":
                self.run("DELETE FROM shown")

    def resume(self, course: str) -> None:
        """Go back to what was interrupted. Failing that, each pupil takes up their lesson or begins this one."""
        kind = self.activity.kind
        if kind not in WORK and (earlier := self.get("paused" if kind == "wait" else "work")):
            self.take_up(Activity(*earlier))
        elif kind not in ("lesson", "free"):
            self.order("lesson", course)

    def name_the_class(self) -> None:
        """Give it a key, a code and a sheet number, where it has none."""
        fresh: dict[str, object] = {"key": secrets.token_urlsafe(24), "code": f"{secrets.randbelow(10**6):06}"}
        fresh["sheet"] = 1000 + secrets.randbelow(9000)
        for name, value in fresh.items():
            self.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def delete_class(self) -> None:
        """Wipe the pupils and all that they did from the file, and begin again with a new code."""
        with self.writing():
            for table in ("results", "tables", "polls", "pupils"):
                self.run(f"DELETE FROM {table}")
            self.run(f"DELETE FROM settings WHERE name NOT IN {KEPT}")
            self.name_the_class()
        self.run("VACUUM")

    def close(self) -> None:
        self._db.close()
