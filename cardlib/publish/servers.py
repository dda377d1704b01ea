"""Starting Voila and JupyterLab on the notebooks."""

from __future__ import annotations

import errno
import os
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from cardlib.core.errors import SetupError

HOST = "127.0.0.1"
DEFAULT_PORT = 8866
HERE = Path(__file__).parent
TEMPLATE = HERE / "jupyter" / "voila" / "templates" / "cardlib"

# A tab that closes shuts its kernel down. These settings reclaim the kernel of one that vanished without a word.
CULLING = ["--MappingKernelManager.cull_idle_timeout=120", "--MappingKernelManager.cull_interval=30"]

# On a busy computer Voila would give up on a cell's output after four seconds, and leave its table off the page.
PATIENCE = "--VoilaExecutor.iopub_timeout=120"

IN_LAB = [
    "--VoilaConfiguration.template=cardlib",
    PATIENCE,
    "--ServerApp.tornado_settings={'compress_response': True}",
    # Lab would otherwise ask the internet for news, updates and extensions.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
"""For a JupyterLab server that also shows the dashboards."""


def notebooks() -> Path:
    """The notebooks that came with the package: those of the checkout it runs from, or else those in the wheel."""
    checkout = HERE.parents[1]
    return checkout / "notebooks" if (checkout / "pyproject.toml").exists() else HERE / "notebooks"


def use_own_jupyter_files() -> None:
    """Let Jupyter find our template, and a "python3" kernel that is this very Python, before any other.

    Lab also finds its default settings there, which stop it asking about news. The user's own are left alone.
    """
    for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        os.environ[name] = os.pathsep.join(filter(None, (str(HERE / "jupyter"), os.environ.get(name))))


def _answers(host: str, port: int) -> bool:
    """macOS lets one program listen on all addresses and another on loopback, so binding proves nothing."""
    with suppress(OSError), socket.create_connection(({"0.0.0.0": HOST, "::": "::1"}.get(host, host), port), 0.2):
        return True
    return False


def free_port(port: int | None, host: str = HOST, usual: int = DEFAULT_PORT) -> int:
    """The port asked for, or else the usual one, or else the first free one from the default up."""
    for candidate in (usual, *range(DEFAULT_PORT, DEFAULT_PORT + 50)) if port is None else (port,):
        try:
            if candidate and _answers(host, candidate):
                continue
            with socket.create_server(
                (host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            ) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise SetupError("port", port=DEFAULT_PORT if port is None else port)


def serve(
    port: int | None, browser: bool, tell: Callable[[str], object], *, folder: Path | None = None, page: str = ""
) -> None:
    """Serve the dashboards on loopback until interrupted. `tell` gets the address of `page` once it answers."""
    from tornado.ioloop import IOLoop

    from cardlib.publish.voila_app import CardlibVoila

    use_own_jupyter_files()
    port = free_port(port)
    address = f"http://{HOST}:{port}/{page}"
    app = CardlibVoila.instance()
    app.initialize(
        [
            str(folder or notebooks()),
            f"--Voila.ip={HOST}",
            f"--port={port}",
            "--no-browser",
            "--template=cardlib",
            "--Voila.log_level=ERROR",
            "--Voila.port_retries=0",
            "--VoilaConfiguration.allow_template_override=NOTEBOOK",
            "--VoilaConfiguration.allow_theme_override=NO",
            "--MappingKernelManager.kernel_manager_class=cardlib.publish.kernel_ports.QuietPorts",
            PATIENCE,
            *CULLING,
        ]
    )
    # Answer only to loopback's own names, so that another site cannot reach us by pointing its name here.
    app.tornado_settings = {"allow_remote_access": False, "local_hostnames": ["localhost"]}

    def ready() -> None:
        tell(address)
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    IOLoop.current().add_callback(ready)
    app.start()


def copy_notebooks(folder: Path, more: Mapping[str, bytes] | None = None) -> tuple[list[Path], list[Path]]:
    """Copy in the notebooks that a folder lacks. Returns those, and those left alone although they differ.

    `more` holds notebooks by their paths, to go beside ours or in their place.
    """
    source, added, kept = notebooks(), [], []
    originals = (path for path in source.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    books = {path.relative_to(source).as_posix(): path.read_bytes() for path in originals}
    for name, book in sorted({**books, **(more or {})}.items()):
        copy = folder / name
        try:
            if not os.path.lexists(copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(book)
                added.append(copy)
            elif not copy.is_file() or copy.read_bytes() != book:
                kept.append(copy)
        except OSError as error:
            raise SetupError("folder", folder=str(folder), cause=error.strerror) from None
    return added, kept


def lab(folder: Path, port: int | None, browser: bool) -> None:
    """Run JupyterLab on a folder until interrupted."""
    from jupyterlab.labapp import LabApp

    use_own_jupyter_files()
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.ip={HOST}",
        "--LabApp.default_url=/lab/tree/index.ipynb",
        "--ServerApp.allow_root=True",  # containers and classroom images often have no other user
        *IN_LAB,
        # An editor's kernel holds someone's work, so it gets longer than a dashboard's once its tab has gone.
        "--MappingKernelManager.cull_idle_timeout=600",
        "--MappingKernelManager.cull_interval=60",
    ]
    if port is not None:
        arguments += [f"--ServerApp.port={free_port(port)}", "--ServerApp.port_retries=0"]
    # With the user's own workspace, Lab would open on the tabs of its last start, whatever folder that was in.
    with tempfile.TemporaryDirectory(prefix="cardlib-", ignore_cleanup_errors=True) as workspaces:
        arguments += [f"--LabApp.workspaces_dir={workspaces}", *["--no-browser"] * (not browser)]
        LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
