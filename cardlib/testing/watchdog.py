"""Stopping a call into a game that never returns. It needs no signal, so it works on Windows and in any thread."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

PATIENCE = 20
"""How many seconds one call may take."""

LOOKS = 20
CHECKS = str(Path(__file__).parent)


class Stuck(BaseException):
    """It is no Exception, so that a game's own handlers let it through."""


@contextmanager
def watchdog() -> Iterator[None]:
    """Raise Stuck inside any one call that a check makes, if it outlasts PATIENCE."""
    thread, done = threading.get_ident(), threading.Event()

    def watch() -> None:
        last, looks = None, 0
        while not done.wait(PATIENCE / LOOKS):
            call = _call_being_made(thread)
            last, looks = call, looks + 1 if call and call is last else 0
            if looks == LOOKS:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))
                looks = 0

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _call_being_made(thread: int) -> FrameType | None:
    call, frame = None, sys._current_frames().get(thread)
    while frame and not frame.f_code.co_filename.startswith(CHECKS):
        call, frame = frame, frame.f_back
    return call
