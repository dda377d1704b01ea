"""One server to a class file. The file names the process that serves it, so every path to it finds the same claim.

A lock could not tell the second teacher where the first server is, and on Windows it would stop the file being copied.
"""

from __future__ import annotations

import os

import psutil

from cardlib.classroom.store import Store
from cardlib.core.errors import SetupError


def _holder(store: Store, pid: int) -> list[float] | None:
    """What tells this process from a later one with its number, and this file from a copy. None if it has ended."""
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        started = process.create_time() - (psutil.boot_time() if psutil.LINUX else 0)  # whatever the clock is set to
    except psutil.Error:
        return None
    file = store.path.stat()
    return [round(started, 2), file.st_dev, file.st_ino]


def check(store: Store) -> None:
    """Raise SetupError if a server that is still running has the file."""
    server = store.get("server")
    if server and server["holder"] == _holder(store, server["pid"]):
        link = f"{server['address']}teacher/key/{store.get('key')}"
        raise SetupError("class.running", path=str(store.path), address=server["address"], pid=server["pid"], link=link)


def take(store: Store, address: str) -> None:
    with store.writing():
        check(store)
        store.set("server", {"pid": os.getpid(), "holder": _holder(store, os.getpid()), "address": address})
