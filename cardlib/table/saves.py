"""Keeping a game in progress. It holds every hand, so it stays with the kernel; the browser has only its name."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

import platformdirs

VERSION = 1
MAX_SAVES = 500


class UnreadableSave(Exception):
    """The file is damaged or from a newer release."""


def folder() -> Path:
    return Path(os.environ.get("CARDLIB_HOME") or platformdirs.user_state_dir("cardlib", appauthor=False)) / "games"


class Keeper(Protocol):
    """Anywhere that one table's game can be kept."""

    def read(self) -> dict[str, Any] | None: ...
    def set_aside(self) -> None: ...
    def write(self, saved: dict[str, Any]) -> None: ...


class Slot:
    """The place where one browser keeps one table."""

    def __init__(self, device: str, table: str) -> None:
        name = hashlib.sha256(f"{device}\n{table}".encode(errors="replace")).hexdigest()[:32]
        self.path = folder() / f"{name}.json"

    def read(self) -> dict[str, Any] | None:
        try:
            saved = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError) as error:
            raise UnreadableSave from error
        if not isinstance(saved, dict) or saved.get("version") != VERSION:
            raise UnreadableSave
        return saved

    def set_aside(self) -> None:
        """Move a file that cannot be read out of the way of the next write."""
        with suppress(OSError):
            digest = hashlib.sha256(self.path.read_bytes()).hexdigest()[:8]
            self.path.replace(self.path.with_suffix(f".{digest}.unreadable"))

    def write(self, saved: dict[str, Any]) -> None:
        """Replace the file in one step, so that a killed kernel leaves the old one whole. Raises OSError."""
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._make_room()
        handle, temporary = tempfile.mkstemp(dir=self.path.parent, suffix=".tmp")
        try:
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                json.dump({"version": VERSION, **saved}, file)
            Path(temporary).replace(self.path)
        finally:
            Path(temporary).unlink(missing_ok=True)

    def _make_room(self) -> None:
        with suppress(FileNotFoundError):  # another kernel is doing the same
            newest_first = sorted(self.path.parent.glob("*.json"), key=lambda path: -path.stat().st_mtime)
            for path in newest_first[MAX_SAVES - 1 :]:
                path.unlink()
