"""What bots print, kept in memory that the parent shares, so that it outlasts a bot that hangs or crashes."""

import io
import struct
import sys
from mmap import mmap
from typing import Any

MOST_BYTES, MOST_LINES = 2_000, 40
"""For one entrant in one game. Past either, the middle is dropped."""
GAP = "\n…\n".encode()
PAGE = struct.Struct(f"i{MOST_BYTES + len(GAP)}s")  # one for each seat: a length and the text


def take(memory: mmap, start: int, seat: int) -> str:
    """Read a seat's page, and clear it."""
    length, text = PAGE.unpack_from(memory, start + seat * PAGE.size)
    PAGE.pack_into(memory, start + seat * PAGE.size, 0, b"")
    lines = text[:length].splitlines()
    if len(lines) > MOST_LINES + 1:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = [GAP.strip()]
    return b"\n".join(lines).decode(errors="ignore")


class Printer(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, memory: mmap, start: int) -> None:
        self._memory, self._start = memory, start
        self._seat: int | None = None
        self._stream: Any = None

    def listen(self, seat: int | None) -> None:
        """A bot may have replaced the stream, or changed its encoding."""
        if not (sys.stdout is sys.stderr is self._stream and sys.stdout.encoding == "utf-8"):
            self._stream = io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)
            sys.stdout = sys.stderr = self._stream
        self._seat = seat

    def write(self, data: Any) -> int:
        if self._seat is not None:
            length, text = PAGE.unpack_from(self._memory, at := self._start + self._seat * PAGE.size)
            if len(text := text[:length] + bytes(data)) > MOST_BYTES + len(GAP):
                text = text[: MOST_BYTES // 2] + GAP + text[-MOST_BYTES // 2 :]
            PAGE.pack_into(self._memory, at, len(text), text)
        return len(data)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It outlives each stream that is put round it."""
