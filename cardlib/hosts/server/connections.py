"""Taking connections, and never more than the system lets a program have open."""

from __future__ import annotations

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders
from tornado.iostream import IOStream
from tornado.web import Application, OutputTransform

OPEN_FILES = 1024
"""As many as are asked for. macOS lets a program have 256 unless it asks."""
ON_WINDOWS = 500
"""Its select() takes 512 sockets."""
OWN_FILES = 24
"""Kept for the class file and the program's own."""
FOR_PAGES = 12
"""Of the connections, these are kept for loading pages, and for the teacher and the projector."""
LARGEST_REQUEST = 10_000
PATIENCE = 5
"""The seconds that a browser has to send a request."""


def most_connections() -> int:
    """Raise the limit of open files where that can be done."""
    if sys.platform == "win32":
        return ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard))
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max((soft if 0 <= soft < OPEN_FILES else OPEN_FILES) - OWN_FILES, FOR_PAGES)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    listener.setblocking(False)
    return listener


class _Stream(IOStream):
    on_closed: Callable[[], object]

    def close_fd(self) -> None:
        super().close_fd()
        self.on_closed()


class _Closing(OutputTransform):
    """A browser would otherwise keep six idle connections open."""

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        headers.setdefault("Connection", "close")
        return status_code, headers, chunk


async def admit(listener: socket.socket, application: Application, most: int) -> None:
    """Connections past the limit wait their turn."""
    application.add_transform(_Closing)
    server = HTTPServer(
        application, idle_connection_timeout=PATIENCE, body_timeout=PATIENCE, max_body_size=LARGEST_REQUEST
    )
    free = asyncio.Semaphore(most)
    while True:
        await free.acquire()
        try:
            connection, address = await asyncio.get_running_loop().sock_accept(listener)
        except OSError:  # it gave up while it waited, or the whole system has no files to spare
            free.release()
            await asyncio.sleep(0.01)
        else:
            stream = _Stream(connection)
            stream.on_closed = free.release
            server.handle_stream(stream, address)
