"""Standalone Voila, cut down to the class's three pages. Unlike Voila in Lab, it runs no code for a browser."""

from __future__ import annotations

import ipaddress
import json
import logging
import os
import signal
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import psutil
from tornado.ioloop import IOLoop, PeriodicCallback
from voila.app import Voila

from cardlib.classroom import handlers, roster
from cardlib.classroom.dealer import Dealer
from cardlib.classroom.gate import Gate
from cardlib.classroom.store import Store
from cardlib.classroom.words import say, speaking
from cardlib.core.errors import SetupError, quote
from cardlib.core.words import LANGUAGES, Words
from cardlib.publish import pages, servers
from cardlib.publish.build import notebook
from cardlib.table import saves

EVERYWHERE = "0.0.0.0"
ROLES = ("pupil", "teacher", "projector")
KEPT_ROUTES = (
    "/api/kernels/",
    "/voila/templates/",
    "/voila/static/",
    "/voila/api/themes/",
    "/voila/api/shutdown/",
    "/voila/labextensions/",
)
LARGEST_REQUEST = 10_000
DEALER_MS = 50
SWEEP_MS = 5000


class ClassVoila(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[Any]:
        voilas = super().init_handlers()
        rendering = next(route[2] for route in voilas if route[0].startswith("/voila/render/"))
        channels = next(route[0] for route in voilas if route[0].endswith("/channels"))
        return [
            ("/", handlers.Door),
            (f"/({'|'.join(ROLES)})", handlers.ClassPage, rendering),
            (r"/teacher/key/([\w-]+)", handlers.TeachersKey),
            (r"/teacher/class\.csv", handlers.Export),
            (r"/teacher/paper/(\w+)/(plan|worksheet|key)", handlers.Paper),
            (rf"/alive/({'|'.join(ROLES)})/([\w-]*)", handlers.Alive),
            (channels, handlers.Channels),
            *(route for route in voilas if route[0].startswith(KEPT_ROUTES) and route[0] != channels),
            (".*", handlers.Missing),
        ]

    def listen(self) -> None:
        self.app.listen(self.port, self.ip, max_body_size=LARGEST_REQUEST)
        self.ioloop = IOLoop.current()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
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


def _write_notebooks(folder: Path) -> None:
    for lang in LANGUAGES:
        for role in ROLES:
            word = speaking(lang).plain
            about = pages.Writer(lang).about(word(say(f"title.{role}")), role)
            about["home"], about["words"]["home"] = f"/{role}?lang={lang}", about["title"]
            about["words"] |= {key: word(say(f"page.{key}")) for key in ("loading", "failed", "reload")}
            for link in about["languages"]:
                link["href"] = f"/{role}?lang={link['lang']}"
            book = notebook(pages.Page("", about, [pages.Cell("page", "code", "", {})]))
            (folder / f"{role}-{lang}.ipynb").write_text(json.dumps(book), encoding="utf-8")


async def _sweep(app: Voila, store: Store, kernels: handlers.Kernels) -> None:
    """Shut down the kernels of pupils who are no longer in the class."""
    members = {pupil.id for pupil in roster.pupils(store) if not pupil.released}
    for (role, pupil), kernel in list(kernels.of.items()):
        if role == "pupil" and pupil not in members and kernels.of.pop((role, pupil), None) in app.kernel_manager:
            await app.kernel_manager.shutdown_kernel(kernel, now=True)


def serve(
    path: Path | None,
    host: str,
    port: int | None,
    settings: Mapping[str, object],
    browser: bool,
    tell: Callable[[Words], object],
    idle: int,
) -> None:
    """Serve the class in this file until interrupted. `settings` holds lang, most and lessons."""
    try:
        port = servers.free_port(port, host)
    except (OSError, UnicodeError):
        raise SetupError("class.host", given=quote(host)) from None
    path = path or saves.folder().with_name("class.sqlite")
    with closing(Store(path.resolve(), create=True)) as store, tempfile.TemporaryDirectory(prefix="cardlib-") as folder:
        reachable = [f"http://{address}:{port}/" for address in addresses(host)]
        chosen = store.get("address") if store.get("address") in reachable else reachable[0]
        for name, value in {**settings, "addresses": reachable, "address": chosen}.items():
            store.set(name, value)
        _write_notebooks(Path(folder))
        servers.use_own_jupyter_files()
        os.environ.setdefault("CARDLIB_EFFORT", "15")  # thirty hints at once must not stall the class
        app, kernels = ClassVoila.instance(), handlers.Kernels()
        app.initialize(
            [
                folder,
                f"--Voila.ip={host}",
                f"--port={port}",
                "--no-browser",
                "--template=cardlib",
                "--Voila.log_level=ERROR",
                "--VoilaConfiguration.allow_template_override=NO",
                "--VoilaConfiguration.allow_theme_override=NO",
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
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        logging.getLogger("tornado.access").setLevel(logging.ERROR)
        here = f"http://{servers.HOST}:{port}/" if host == EVERYWHERE else chosen
        teacher = f"{here}teacher/key/{store.get('key')}"

        def ready() -> None:
            PeriodicCallback(Dealer(store).tick, DEALER_MS).start()
            PeriodicCallback(lambda: _sweep(app, store, kernels), SWEEP_MS).start()
            alone = chosen.startswith(("http://127.", "http://localhost:", "http://[::1]"))
            tell(say("server.alone" if alone else "server.network", address=chosen))
            tell(say("server.teacher", address=teacher, path=str(store.path)))
            if browser:
                threading.Thread(target=webbrowser.open, args=(teacher,), daemon=True).start()

        IOLoop.current().add_callback(ready)
        app.start()
