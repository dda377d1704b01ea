"""The Python that a browser gets: the package, as much of the standard library as it uses, and both as bytecode."""

from __future__ import annotations

import gzip
import hashlib
import io
import json
import shutil
import subprocess
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import cardlib
from cardlib.hosts.browser import runtime
from cardlib.hosts.browser.runtime import Files

HERE = Path(__file__).parent
PACKAGE = Path(cardlib.__file__).parent
STDLIB = "lib/python3.14/"
OURS = "site/"

NOT_NEEDED = (
    "__main__.py", "cli.py", "classroom/", "hosts/server/", "lab/plot/", "lab/tournament/", "publish/",
    "screens/classroom/", "testing/", "web/", "widgets/",
)  # fmt: skip
"""What only a computer runs. Anything else in the package goes to the site, so a new screen needs no entry here."""
ALSO = ("widgets/lesson.py", "widgets/table.py")
LIBRARIES = ("charset_normalizer",)
"""Those that screens import. Each is pure Python."""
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
    for name in files:
        if name.endswith(".toml"):
            files[name] = json.dumps(tomllib.loads(files[name].decode()), ensure_ascii=False).encode()
    for library in LIBRARIES:
        spec = find_spec(library)
        assert spec and spec.origin
        found = files_in(Path(spec.origin).parent)
        files |= {f"{library}/{name}": data for name, data in found if name.endswith(".py")}
    return files


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents)
    return stream.getvalue()


def _unzipped(data: bytes, into: str = "") -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {into + name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def as_source(pyodide: Files, ours: Files) -> Files:
    """By their paths in the browser."""
    return _unzipped(pyodide["python_stdlib.zip"], STDLIB) | {OURS + name: data for name, data in ours.items()}


def compiled(pyodide: Files, ours: Files) -> Files | None:
    """The same as bytecode, which only Pyodide's own Python can make. None if there is no Node that can run it."""
    given = {"in.zip": _zipped(ours), "compile.mjs": (HERE / "compile.mjs").read_bytes()}
    stamp = hashlib.sha256(b"".join(given.values())).digest()
    kept = runtime.cache() / "bytecode"
    if kept.is_file() and (made := kept.read_bytes()).startswith(stamp):
        return _unzipped(made[len(stamp) :])
    if not (node := shutil.which("node")):
        return None
    with tempfile.TemporaryDirectory() as folder:
        # Under Node, Pyodide imports "ws" for sockets, of which it opens none here.
        write_all(Path(folder), pyodide | given | {"node_modules/ws/index.js": b""})
        try:
            subprocess.run([node, "compile.mjs"], cwd=folder, check=True, capture_output=True, timeout=COMPILE_SECONDS)
        except (OSError, subprocess.SubprocessError):
            return None
        made = (Path(folder) / "out.zip").read_bytes()
    runtime.keep(kept.name, stamp + made)
    return _unzipped(made)


def write_all(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def squeezed(data: bytes) -> bytes:
    """Compressed here, since a plain file server may not do it."""
    return gzip.compress(data, 6, mtime=0)


def packed(files: Files) -> bytes:
    """A line of JSON with each file's path and size, and then their contents. static/worker.js unpacks it."""
    index = json.dumps([(name, len(data)) for name, data in files.items()]).encode()
    return squeezed(b"".join([index, b"\n", *files.values()]))
