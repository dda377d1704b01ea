"""The class file. The server and every kernel open it, and it is all that they share."""

from __future__ import annotations

import json
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from cardlib.core.errors import SetupError

VERSION = 1
APPLICATION = 0x63617264  # "card"
KEPT = ("key", "lang", "most", "lessons", "course", "address", "addresses")
"""The settings that belong to the teacher and not to the class."""


class Activity(NamedTuple):
    """What the teacher has set the class to do."""

    kind: str = "wait"  #: wait, lesson, free, vote, tables or results
    number: int = 0  #: counts the teacher's orders, so that a pupil follows each once
    course: str = ""
    item: str = ""  #: the step, the poll or the tally


class Store:
    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        try:
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
            self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=10, isolation_level=None)
            self._check(create)
            for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
                self.run(f"PRAGMA {pragma}")
        except (OSError, sqlite3.Error) as error:
            raise SetupError("class.file", path=str(path), cause=getattr(error, "strerror", error)) from None

    def _check(self, create: bool) -> None:
        if create and not self.value("SELECT count(*) FROM sqlite_master"):
            schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
            self._db.executescript(
                f"BEGIN; {schema} PRAGMA application_id={APPLICATION}; PRAGMA user_version={VERSION}; COMMIT;"
            )
        if self.value("PRAGMA application_id") != APPLICATION:
            raise SetupError("class.foreign", path=str(self.path))
        if (version := self.value("PRAGMA user_version")) > VERSION:
            raise SetupError("class.newer", path=str(self.path), version=version, known=VERSION)
        if create:
            self._name_the_class()

    def _name_the_class(self) -> None:
        fresh: dict[str, object] = {"key": secrets.token_urlsafe(24), "code": f"{secrets.randbelow(10**6):06}"}
        fresh["sheet"] = 1000 + secrets.randbelow(9000)
        for name, value in fresh.items():
            self.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.run(sql, *values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, with nobody else writing meanwhile."""
        if self._db.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
        except BaseException:
            self._db.rollback()
            raise
        self._db.commit()

    @property
    def changes(self) -> int:
        """A number that is different after anybody else has written."""
        return int(self.value("PRAGMA data_version"))

    def get(self, name: str, default: Any = None) -> Any:
        text = self.value("SELECT value FROM settings WHERE name = ?", name)
        return default if text is None else json.loads(text)

    def set(self, name: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    @property
    def activity(self) -> Activity:
        return Activity(*self.get("activity", ()))

    def order(self, kind: str, course: str = "", item: str = "") -> None:
        with self.writing():
            self.set("activity", Activity(kind, self.activity.number + 1, course, item))

    def delete_class(self) -> None:
        """Wipe the pupils and all that they did from the file, and begin again with a new code."""
        with self.writing():
            for table in ("results", "tables", "polls", "pupils"):
                self.run(f"DELETE FROM {table}")
            self.run(f"DELETE FROM settings WHERE name NOT IN {KEPT}")
            self._name_the_class()
        self.run("VACUUM")
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()
