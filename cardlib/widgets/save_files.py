"""The files that keep games in progress. They hold every hand, so they stay with the kernel; a browser has a name."""

from __future__ import annotations

import errno
import hashlib
import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cardlib.session.saves import VERSION, Overtaken, UnreadableSave, parse
from cardlib.session.state_folder import state_folder

MAX_SAVES = 500
"""Past this many files, the oldest of those in which nobody has played are deleted."""


MAX_BYTES = 500_000_000
"""Past this size the folder takes no new file."""


LOCK_SECONDS = 2
"""A lock that is held this long was left by a killed kernel."""


def folder() -> Path:
    return state_folder() / "games"


class Slot:
    """The place where one browser keeps one table. Kernels share it, so it is changed only if it is as last read."""

    def __init__(self, device: str, table: str) -> None:
        name = hashlib.sha256(f"{device}\n{table}".encode(errors="replace")).hexdigest()[:32]
        self.path = folder() / f"{name}.json"
        self._seen: bytes | None = None

    def read(self) -> dict[str, Any] | None:
        self._seen = self._contents()
        return None if self._seen is None else parse(self._seen)

    def set_aside(self) -> None:
        """Move a file that cannot be read out of the way of the next write."""
        digest = hashlib.sha256(self._seen or b"").hexdigest()[:8]
        with self._unchanged():
            self.path.replace(self.path.with_suffix(f".{digest}.unreadable"))
        self._seen = None

    def write(self, saved: dict[str, Any]) -> None:
        """Replace the file in one step, so that a killed kernel or a power cut leaves the old one whole."""
        if self._seen is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            _make_room(self.path.parent)
        contents = json.dumps({"version": VERSION, **saved}).encode()
        handle, temporary = tempfile.mkstemp(dir=self.path.parent, suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(contents)
                file.flush()
                os.fsync(file.fileno())
            with self._unchanged():
                Path(temporary).replace(self.path)
            self._seen = contents
        finally:
            Path(temporary).unlink(missing_ok=True)

    def _contents(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    @contextmanager
    def _unchanged(self) -> Iterator[None]:
        with _locked(self.path.with_suffix(".lock")):
            if self._contents() != self._seen:
                raise Overtaken
            yield


@contextmanager
def _locked(lock: Path) -> Iterator[None]:
    """A file that only one can create, since that works on every system and on network drives."""
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            lock.touch(exist_ok=False)
            break
        except FileExistsError:
            time.sleep(0.002)
            if time.monotonic() > deadline:
                lock.unlink(missing_ok=True)
                deadline = time.monotonic() + LOCK_SECONDS
    try:
        yield
    finally:
        with suppress(OSError):
            lock.unlink()


def _make_room(place: Path) -> None:
    files = {}
    for path in place.glob("*.json"):
        with suppress(OSError):  # another kernel is doing the same
            files[path] = path.stat()
    for path in sorted(files, key=lambda path: -files[path].st_mtime)[MAX_SAVES - 1 :]:
        with suppress(OSError, UnreadableSave):
            if parse(path.read_bytes()).get("played") is False:
                path.unlink()
                del files[path]
    for path in place.glob("*.unreadable"):
        with suppress(OSError):
            files[path] = path.stat()
    if sum(file.st_size for file in files.values()) > MAX_BYTES:
        raise OSError(errno.ENOSPC, "The folder of saved games is full", str(place))
