"""`cardlib class`: one process for the whole room."""

from __future__ import annotations

import asyncio
import gc
import ipaddress
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
from tornado.ioloop import PeriodicCallback
from tornado.web import Application

from cardlib.classroom import claim
from cardlib.classroom.opening import open_class
from cardlib.classroom.room import Room
from cardlib.classroom.shelving import shelve
from cardlib.classroom.store import Store
from cardlib.classroom.words import say
from cardlib.core.errors import SetupError, quote
from cardlib.hosts.server import connections, handlers, line, pages
from cardlib.hosts.server.gate import Gate
from cardlib.hosts.server.inbox import Inbox
from cardlib.hosts.server.switchboard import Switchboard
from cardlib.publish import servers
from cardlib.publish.web_route import WebFile
from cardlib.session.state_folder import state_folder
from cardlib.text.words import Words

EVERYWHERE = "0.0.0.0"
ROLES = "(pupil|teacher|projector)"
TICK_MS = 50
"""The timer also lets Windows notice Ctrl+C."""
PING = 20
"""Seconds between two checks that a socket's other end is still there."""


def application(board: Switchboard) -> Application:
    pages.front_end()
    routes: list[Any] = [
        ("/", handlers.Door),
        (f"/{ROLES}", handlers.ClassPage),
        (r"/teacher/key/([\w-]+)", handlers.TeachersKey),
        (r"/teacher/class\.csv", handlers.Export),
        ("/teacher/summary", handlers.Summary),
        (r"/teacher/paper/(\w+)/(plan|worksheet|key)", handlers.Paper),
        (f"/line/{ROLES}", line.Socket),
        ("/line", handlers.Here),
        (r"/cardlib/(\w+)/(.+)", WebFile),
    ]
    return Application(
        routes,
        default_handler_class=handlers.Missing,
        gate=Gate(board.room.store),
        board=board,
        inbox=Inbox(board, asyncio.get_running_loop().call_soon),
        websocket_max_message_size=line.LARGEST_FILE,
        websocket_ping_interval=PING,
    )


def addresses(host: str) -> list[str]:
    """Where pupils can reach this computer, the likeliest first."""
    if host != EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = (
        each.address
        for name, its in psutil.net_if_addrs().items()
        if name in up
        for each in its
        if each.family == socket.AF_INET
    )
    usable = [each for each in map(ipaddress.IPv4Address, found) if not (each.is_loopback or each.is_link_local)]
    # Virtual machines and containers mostly take their addresses from 172.16/12.
    return [str(each) for each in sorted(usable, key=lambda each: each.packed[0] == 172)] or [servers.HOST]


def _settle_in(store: Store, host: str, port: int, settings: Mapping[str, Any]) -> str:
    """Claim the file, and put the command's settings in it. Returns the server's address on this computer."""
    reachable = [f"http://{address}:{port}/" for address in addresses(host)]
    chosen = store.get("address") if store.get("address") in reachable else reachable[0]
    here = f"http://{servers.HOST}:{port}/" if host == EVERYWHERE else str(chosen)
    with store.writing():
        claim.take(store, here)
        shelve(store, settings["lessons"])
        for name in ("lang", "most"):
            store.set(name, settings[name])
        store.set("addresses", reachable)
        store.set("address", chosen)
    return here


def _collect_by_the_clock() -> None:
    """Collecting garbage stops everyone. Left to Python, young objects pile up while searches free older ones."""
    gc.freeze()
    gc.disable()

    def collect(generation: int) -> None:  # tornado would take the count that it returns for something to await
        gc.collect(generation)

    for generation, milliseconds in (1, TICK_MS), (2, 60_000):
        PeriodicCallback(partial(collect, generation), milliseconds).start()


async def _run(room: Room, listener: socket.socket, ready: Callable[[], object]) -> None:
    most, loop = connections.most_connections(), asyncio.get_running_loop()
    board = Switchboard(room, most - connections.FOR_PAGES, loop.call_soon)
    admitting = asyncio.create_task(connections.admit(listener, application(board), most))
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):  # as nohup leaves it
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(admitting.cancel))
    PeriodicCallback(board.tick, TICK_MS).start()
    _collect_by_the_clock()
    ready()
    with suppress(asyncio.CancelledError):
        await admitting


def serve(
    path: Path | None,
    host: str,
    port: int | None,
    settings: Mapping[str, Any],
    browser: bool,
    tell: Callable[[Words], object],
) -> None:
    """Serve the class in this file until interrupted. `settings` holds lang, most and lessons."""
    with ExitStack() as stack:
        store = stack.enter_context(closing(open_class(path or state_folder() / "class.sqlite")))
        try:  # pages that are still open can come back only to the port that they had
            port = servers.free_port(port, host, urlsplit(store.get("address", "")).port or servers.DEFAULT_PORT)
            listener = stack.enter_context(connections.listen(host, port))
        except (OSError, UnicodeError):
            raise SetupError("class.host", given=quote(host)) from None
        try:
            here = _settle_in(store, host, port, settings)
        except OSError as error:
            raise SetupError("class.start", cause=error.strerror or error) from None
        os.environ.setdefault("CARDLIB_EFFORT", "15")  # the whole class shares one core
        sys.setswitchinterval(0.0005)  # a printout is made on another thread, which must soon give way to a tap
        logging.getLogger("tornado.access").setLevel(logging.ERROR)
        chosen, teacher = store.get("address"), f"{here}teacher/key/{store.get('key')}"

        def ready() -> None:
            alone = chosen.startswith(("http://127.", "http://localhost:", "http://[::1]"))
            tell(say("server.alone" if alone else "server.network", address=chosen))
            tell(say("server.teacher", address=teacher, path=str(store.path)))
            if browser:
                threading.Thread(target=webbrowser.open, args=(teacher,), daemon=True).start()

        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # tornado needs this kind on Windows too
            runner.run(_run(Room(store), listener, ready))
