"""Starting servers and Chromium, for the browser tests and the benchmarks."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psutil
from playwright.sync_api import sync_playwright

from tests.support import ROOT

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
LUCK = "import random, secrets\nsecrets.randbits = random.Random(1).getrandbits\n"


class Unfollowed(urllib.request.HTTPRedirectHandler):
    """A redirect may lead to a notebook, and start a kernel that no tab will ever close."""

    def redirect_request(self, *_):
        return None


PROBE = urllib.request.build_opener(urllib.request.ProxyHandler({}), Unfollowed)


def chromium_path():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CARDLIB_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=[*FLAGS, *flags])
        try:
            yield browser
        finally:
            browser.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(holds, seconds=30, what="it"):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.1)


class Server:
    """A server on loopback. `{port}` in the command is filled in, and all that it stores goes under `home`."""

    pages, suffix = "voila/render/", ".ipynb"

    def __init__(self, command, home, env=()):
        self.home = Path(home)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.command = [str(part).replace("{port}", str(self.port)) for part in command]
        places = ("CARDLIB_HOME", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        inherited = {name: value for name, value in os.environ.items() if name not in ("JUPYTER_PATH", "PYTHONPATH")}
        self.env = inherited | {name: str(self.home / name.lower()) for name in places} | dict(env)

    def __enter__(self):
        with (self.home / "server.log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.home, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        try:
            wait_until(self._answers, 90, "the server")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        kernels = self.kernels()
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()
        for kernel in kernels:
            with suppress(psutil.NoSuchProcess):
                kernel.kill()

    def _answers(self):
        assert self.process.poll() is None, self.log()
        try:
            PROBE.open(self.url, timeout=5).close()
        except urllib.error.HTTPError as answer:
            answer.close()
            return True
        except OSError:
            return False
        return True

    def page(self, path):
        """The address of a page, given as ``en/hearts`` or ``en/hearts#play``."""
        name, mark, place = path.partition("#")
        return f"{self.url}{self.pages}{quote(name)}{self.suffix}{mark}{place}"

    def log(self):
        return (self.home / "server.log").read_text(errors="replace")

    def kernels(self):
        found = []
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    if "ipykernel_launcher" in child.cmdline():
                        found.append(child)
        return found


def fix_luck(home):
    """Give every kernel of a server the same luck, so that a failure can be repeated."""
    startup = Path(home) / "ipythondir" / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "luck.py").write_text(LUCK)


def lucky_notebooks(folder):
    """A copy of ours, in which each page with a table begins by fixing its luck as `fix_luck` does."""
    for path in shutil.copytree(ROOT / "notebooks", folder).rglob("*.ipynb"):
        book = json.loads(path.read_bytes())
        if not book["metadata"]["cardlib"].keys() & {"lab", "code"}:
            for cell in [cell for cell in book["cells"] if cell["cell_type"] == "code"][:1]:
                cell["source"].insert(0, LUCK)
            path.write_text(json.dumps(book))
    return folder


def dashboards(home, **env):
    return Server([sys.executable, "-m", "cardlib", "--port", "{port}", "--no-browser"], home, env)


def build_site(folder, *arguments, **env):
    """Run `cardlib site`, and return what it says."""
    command = [sys.executable, "-m", "cardlib", "site", folder, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | env)
    assert done.returncode == 0, done.stderr
    return done.stdout


def once(tmp_path_factory, name, make):
    """A folder that `make(folder)` has filled, once for the whole run, whichever of xdist's workers asks first."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    try:
        folder.mkdir()
    except FileExistsError:
        wait_until((folder / "ended").exists, 600, name)
        assert (folder / "made").exists(), f"{name} could not be made: see the first test that needed it"
        return folder
    try:
        make(folder)
        (folder / "made").touch()
    finally:
        (folder / "ended").touch()
    return folder


def file_server(home):
    """The plainest there is: it compresses nothing, and sends no special header."""
    return Server([sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "{port}"], home)


@contextmanager
def serving(site):
    """A site that has been written, served as a sub-folder. Its `url` is that folder's."""
    with file_server(site.parent) as server:
        server.url += f"{site.name}/"
        server.pages, server.suffix = "", ".html"
        yield server


def static_site(home, *arguments):
    """A new site, served."""
    build_site(site := Path(home) / "cards", *arguments)
    return serving(site)
