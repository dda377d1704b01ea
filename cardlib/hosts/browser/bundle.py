"""The Python that a browser gets: the package, as much of the standard library as it uses, and both as bytecode."""

from __future__ import annotations

import hashlib
import io
import json
import shutil
import subprocess
import tempfile
import tomllib
import zipfile
import zlib
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import cardlib
from cardlib.hosts.browser import runtime
from cardlib.hosts.browser.pack import Files, packed, unpacked
from cardlib.hosts.browser.trimming import trimmed

HERE = Path(__file__).parent
PACKAGE = Path(cardlib.__file__).parent
STDLIB = "lib/python3.14/"
OURS = "site/"
SNAPSHOT = "snapshot.bin"

NOT_NEEDED = (
    "__main__.py", "cli.py", "classroom/", "hosts/server/", "lab/environment/", "lab/plot/", "lab/tournament/",
    "publish/", "screens/classroom/", "testing/", "web/", "widgets/",
)  # fmt: skip
"""What only a computer runs. Anything else in the package goes to the site, so a new screen needs no entry here."""
TEXTS_NOT_NEEDED = ("/lab.toml", ".lab.toml", "/observation.toml", "/plan.toml")
ALSO = ("widgets/lesson.py", "widgets/table.py")
LIBRARIES = ("charset_normalizer",)
"""Those that screens import. Each is pure Python."""
QR = ("consts.py", "encoder.py")
"""All that a QR code needs of segno. The rest writes files, and would bring much of the standard library with it."""
LEAN = {
    "asyncio.py": "get_event_loop = None\nclass InvalidStateError(Exception): pass",
    "pyodide/__init__.py": "from pyodide_js._api import scheduleCallback",
    "pyodide/code.py": "",
    "pyodide/ffi.py": "",
    "pyodide/_package_loader.py": """
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path("/site")
def init_loaded_packages(): pass
""",
    "sitecustomize.py": "import gc\ngc.disable()  # until the kernel has been imported",
}
"""All that Pyodide and its snapshots ask of `asyncio` and `pyodide`. The real ones are an event loop and an installer,
which the kit has no use for and which would be imported at every start."""
COMPILE_SECONDS = 600


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            yield "/".join(parts), path.read_bytes()


def package() -> Files:
    """The site's copy of cardlib and its libraries, as source."""
    ours = {name: data for name, data in files_in(PACKAGE) if name in ALSO or not name.startswith(NOT_NEEDED)}
    ours |= {f"widgets/{name}": data for name, data in files_in(HERE / "widgets")}
    files = {f"cardlib/{name}": data for name, data in ours.items() if name.endswith((".py", ".toml", ".svg"))}
    files = {name: data for name, data in files.items() if not name.endswith(TEXTS_NOT_NEEDED)}
    for name in files:
        if name.endswith(".toml"):
            files[name] = json.dumps(tomllib.loads(files[name].decode()), ensure_ascii=False).encode()
    for library in LIBRARIES:
        files |= {f"{library}/{name}": data for name, data in _library(library) if name.endswith(".py")}
    return (
        files | {"segno/__init__.py": b""} | {f"segno/{name}": data for name, data in _library("segno") if name in QR}
    )


def _library(name: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(name)
    assert spec and spec.origin
    return files_in(Path(spec.origin).parent)


def trim(pyodide: Files) -> Files:
    return trimmed(pyodide, "".join((HERE / name).read_text("utf-8") for name in ("compile.mjs", "static/python.js")))


def as_source(pyodide: Files, ours: Files) -> Files:
    """By their paths in the browser."""
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as library:
        names = [
            name
            for name in library.namelist()
            if not name.endswith("/") and not name.startswith(("asyncio/", "pyodide/"))
        ]
        files = {STDLIB + name: library.read(name) for name in names}
    files |= {STDLIB + name: source.encode() for name, source in LEAN.items()}
    return files | {OURS + name: data for name, data in ours.items()}


def compiled(pyodide: Files, ours: Files) -> Files | None:
    """The same as a SNAPSHOT, and bytecode for the rest. None without a Node that runs Pyodide, which makes both."""
    given = pyodide | {
        "in.pack": packed(as_source(pyodide, ours)),
        "compile.mjs": (HERE / "compile.mjs").read_bytes(),
        "python.mjs": (HERE / "static" / "python.js").read_bytes(),
        "python_stdlib.zip": b"",
        "node_modules/ws/index.js": b"",  # Pyodide imports it for sockets, of which it opens none here
    }

    def stamped(made: bytes) -> bytes:
        """With a hash of what it was made from, and of itself, so that neither a stale nor a damaged one is used."""
        return hashlib.sha256(b"".join([*given.values(), made])).digest() + made

    kept = runtime.cache() / "bytecode"
    if kept.is_file() and (data := kept.read_bytes()) == stamped(data[32:]):
        return unpacked(data[32:])
    if not (node := shutil.which("node")):
        return None
    with tempfile.TemporaryDirectory() as folder:
        write_all(Path(folder), given)
        try:
            subprocess.run([node, "compile.mjs"], cwd=folder, check=True, capture_output=True, timeout=COMPILE_SECONDS)
        except (OSError, subprocess.SubprocessError):
            return None
        imported = Path(folder, "imported.txt").read_text(encoding="utf-8").splitlines()
        files = unpacked(Path(folder, "out.pack").read_bytes())
        made = {name: data for name, data in files.items() if f"/{name}" not in imported}
        made[SNAPSHOT] = Path(folder, "out.snapshot").read_bytes()
    runtime.keep(kept.name, stamped(packed(made)))
    return made


def write_all(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def squeezed(data: bytes, mixed: bool = False) -> bytes:
    """As gzip, made here since a plain file server may not do it. Short blocks suit data that is `mixed`."""
    squeezer = zlib.compressobj(9, wbits=16 + zlib.MAX_WBITS, memLevel=5 if mixed else 8)
    return squeezer.compress(data) + squeezer.flush()
