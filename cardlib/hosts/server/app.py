"""Standalone Voila, cut down to the class's three pages. Unlike Voila in Lab, it runs no code for a browser."""

from __future__ import annotations

import ipaddress
import json
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import psutil
from tornado.ioloop import IOLoop, PeriodicCallback

from cardlib.classroom import claim, roster
from cardlib.classroom.opening import open_class
from cardlib.classroom.shelving import shelve
from cardlib.classroom.store import Store
from cardlib.classroom.timekeeper import Timekeeper
from cardlib.classroom.words import say, speaking
from cardlib.core.errors import SetupError, quote
from cardlib.hosts.server import handlers
from cardlib.hosts.server.gate import Gate
from cardlib.publish import cells, servers
from cardlib.publish.build import notebook
from cardlib.publish.voila_app import CardlibVoila
from cardlib.text.words import LANGUAGES, Words
from cardlib.widgets import save_files

EVERYWHERE = "0.0.0.0"
ROLES = ("pupil", "teacher", "projector")
KEPT_ROUTES = ("/cardlib/", "/voila/templates/", "/voila/api/shutdown/")
LARGEST_REQUEST = 10_000
TICK_MS = 50
SWEEP_MS = 5000
OPEN_FILES = 4096
"""Enough for a hundred pupils, each of whom costs the server about twenty."""


class ClassVoila(CardlibVoila):
    def init_handlers(self) -> list[Any]:
        voilas = super().init_handlers()
        rendering = next(route[2] for route in voilas if route[0] == "/voila/render/(.*)")
        channels = next(route[0] for route in voilas if route[0].endswith("/channels"))
        return [
            ("/", handlers.Door),
            (f"/({'|'.join(ROLES)})", handlers.ClassPage, rendering),
            (r"/teacher/key/([\w-]+)", handlers.TeachersKey),
            (r"/teacher/class\.csv", handlers.Export),
            (r"/teacher/paper/(\w+)/(plan|worksheet|key)", handlers.Paper),
            (rf"/alive/({'|'.join(ROLES)})/([\w-]*)", handlers.Alive),
            (channels, handlers.Channels),
            *(route for route in voilas if route[0].startswith(KEPT_ROUTES)),
            (".*", handlers.Missing),
        ]

    def listen(self) -> None:
        self.app.listen(self.port, self.ip, max_body_size=LARGEST_REQUEST)
        self.ioloop = IOLoop.current()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as nohup leaves it
            signal.signal(signal.SIGHUP, signal.default_int_handler)
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()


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


def allow_open_files() -> None:
    """macOS lets a program have 256 unless it asks for more. Windows has no such limit, and no `resource`."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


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


def _write_notebooks(folder: Path) -> None:
    for lang in LANGUAGES:
        for role in ROLES:
            word = speaking(lang).plain
            about = cells.Writer(lang).about(word(say(f"title.{role}")), role)
            about["home"], about["words"]["home"] = f"/{role}?lang={lang}", about["title"]
            about["alive"], about["words"]["loading"] = f"/alive/{role}", word(say("page.loading"))
            for link in about["languages"]:
                link["href"] = f"/{role}?lang={link['lang']}"
            book = notebook(cells.Page("", about, [cells.Cell("page", "code", "", {})]))
            (folder / f"{role}-{lang}.ipynb").write_text(json.dumps(book), encoding="utf-8")


async def _sweep(app: ClassVoila, store: Store, kernels: handlers.Kernels) -> None:
    """Shut down the kernels of pupils who are no longer in the class."""
    members = {pupil.id for pupil in roster.pupils(store) if not pupil.released}
    for (role, pupil), kernel in list(kernels.of.items()):
        if role == "pupil" and pupil not in members and kernels.of.pop((role, pupil), None) in app.kernel_manager:
            await app.kernel_manager.shutdown_kernel(kernel, now=True)


def serve(
    path: Path | None,
    host: str,
    port: int | None,
    settings: Mapping[str, Any],
    browser: bool,
    tell: Callable[[Words], object],
    idle: int,
) -> None:
    """Serve the class in this file until interrupted. `settings` holds lang, most and lessons."""
    allow_open_files()
    with ExitStack() as stack:
        store = stack.enter_context(closing(open_class(path or save_files.folder().with_name("class.sqlite"))))
        try:
            port = servers.free_port(port, host)
        except (OSError, UnicodeError):
            raise SetupError("class.host", given=quote(host)) from None
        try:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="cardlib-"))
            _write_notebooks(Path(folder))
            here = _settle_in(store, host, port, settings)
            timekeeper = Timekeeper(store)
        except OSError as error:
            raise SetupError("class.start", cause=error.strerror or error) from None
        servers.use_own_jupyter_files()
        os.environ.setdefault("CARDLIB_EFFORT", "15")  # thirty hints at once must not stall the class
        app, kernels = ClassVoila.instance(), handlers.Kernels()
        app.initialize(
            [
                folder,
                f"--Voila.ip={host}",
                f"--port={port}",
                *servers.STANDALONE,
                "--VoilaConfiguration.allow_template_override=NO",
                "--KernelManager.autorestart=False",
                f"--MappingKernelManager.cull_idle_timeout={idle}",
                f"--MappingKernelManager.cull_interval={max(idle // 8, 1)}",
                "--MappingKernelManager.cull_connected=True",
                "--MappingKernelManager.cull_busy=True",
                "--MappingKernelManager.buffer_offline_messages=False",
            ]
        )
        app.voila_configuration.prelaunch_hook = handlers.ClassPage.write_the_cell
        app.tornado_settings = {"gate": Gate(store), "kernels": kernels}
        logging.getLogger("tornado.access").setLevel(logging.ERROR)
        chosen, teacher = store.get("address"), f"{here}teacher/key/{store.get('key')}"

        def ready() -> None:
            PeriodicCallback(timekeeper.tick, TICK_MS).start()
            PeriodicCallback(lambda: _sweep(app, store, kernels), SWEEP_MS).start()
            alone = chosen.startswith(("http://127.", "http://localhost:", "http://[::1]"))
            tell(say("server.alone" if alone else "server.network", address=chosen))
            tell(say("server.teacher", address=teacher, path=str(store.path)))
            if browser:
                threading.Thread(target=webbrowser.open, args=(teacher,), daemon=True).start()

        IOLoop.current().add_callback(ready)
        app.start()
