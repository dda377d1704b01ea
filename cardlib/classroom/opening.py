"""Making a class file ready to be served. One that is refused is left as it was."""

from __future__ import annotations

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from cardlib.classroom import checkup, claim
from cardlib.classroom.store import Store, connect
from cardlib.core.errors import SetupError

VERSION = 4
APPLICATION = 0x63617264  # "card"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_class(path: Path) -> Store:
    """Check the file, or make it; bring it up to this version; and keep it from other users. Raises SetupError."""
    try:
        path = path.resolve()
        if path.exists():
            _try_a_copy(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        with ExitStack() as unless_ready:
            db = unless_ready.enter_context(closing(connect(path)))
            db.execute("PRAGMA journal_mode=DELETE")  # takes in the -wal file of version 1
            with suppress(PermissionError):  # a USB stick has no modes
                path.chmod(0o600)  # SQLite gives each journal the same
            _upgrade(db)
            store = Store(path, db)
            store.name_the_class()
            unless_ready.pop_all()
    except (OSError, RuntimeError, sqlite3.Error) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        key = "damaged" if code in _DAMAGE else "in-use" if code == sqlite3.SQLITE_BUSY else "file"
        raise SetupError(f"class.{key}", path=str(path), cause=getattr(error, "strerror", None) or error) from None
    return store


def _number(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _upgrade(db: sqlite3.Connection) -> None:
    versions = range(_number(db, "user_version") + 1, VERSION + 1)
    if script := "".join(Path(__file__).with_name(f"schema-{n}.sql").read_text(encoding="utf-8") for n in versions):
        marks = f"PRAGMA application_id={APPLICATION}; PRAGMA user_version={VERSION};"
        db.executescript(f"BEGIN IMMEDIATE; {script} {marks} COMMIT;")


def _try_a_copy(path: Path) -> None:
    """Open the class in memory, where nothing that goes wrong can touch the file."""
    with closing(_blank()) as copy, closing(_blank()) as model:
        try:
            _read(path, "ro", copy)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
            _read(path, "rw", copy)  # a crash cut a change short, and SQLite must first undo it
        if not copy.execute("SELECT * FROM sqlite_master").fetchall():
            return
        if _number(copy, "application_id") != APPLICATION:
            raise SetupError("class.foreign", path=str(path))
        if (version := _number(copy, "user_version")) > VERSION:
            raise SetupError("class.newer", path=str(path), version=version, known=VERSION)
        _upgrade(model)
        try:
            _upgrade(copy)
            checkup.examine(store := Store(path, copy), Store(path, model))
        except Exception as error:  # damage can show itself as any error at all
            raise SetupError("class.damaged", path=str(path), cause=str(error)[:80]) from None
        claim.check(store)


def _blank() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


def _read(path: Path, mode: str, copy: sqlite3.Connection) -> None:
    with closing(connect(path, mode)) as file:
        file.execute("BEGIN")
        file.execute("SELECT * FROM sqlite_master").fetchall()  # gives up on a locked file, as a backup never does
        file.backup(copy)
