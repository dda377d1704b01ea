"""Pyodide: fetching the pinned release once, checking it, and keeping it."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path, PurePosixPath

import platformdirs

from cardlib.core.errors import SetupError
from cardlib.hosts.browser.pack import Files as Files

VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
ARCHIVE = f"pyodide-core-{VERSION}.tar.bz2"
LARGEST = 20_000_000
FETCH_SECONDS = 600


def cache() -> Path:
    home = os.environ.get("CARDLIB_CACHE") or platformdirs.user_cache_dir("cardlib", appauthor=False)
    return Path(home) / f"pyodide-{VERSION}"


def pyodide(archive: Path | None = None) -> Files:
    """From the archive if one is given, or else from the cache, or else from npm."""
    if archive is None:
        kept = {name: (cache() / name).read_bytes() for name in SHA256 if (cache() / name).is_file()}
        if not _wrong(kept):
            return kept
    with tempfile.TemporaryDirectory() as folder:
        files = _unpacked(archive or _fetched(Path(folder)))
    for name, contents in files.items():
        keep(name, contents)
    return files


def keep(name: str, contents: bytes) -> None:
    """In one step, as another build may be reading. A cache that cannot be written only makes the next build slower."""
    try:
        cache().mkdir(parents=True, exist_ok=True)
        (part := cache() / f"{name}.{os.getpid()}").write_bytes(contents)
        part.replace(cache() / name)
    except OSError:
        pass


def _wrong(files: Files) -> list[str]:
    return [name for name, pinned in SHA256.items() if hashlib.sha256(files.get(name, b"")).hexdigest() != pinned]


def _fetched(folder: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise SetupError("site.no-npm", archive=ARCHIVE)
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"pyodide@{VERSION}"]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, errors="replace", timeout=FETCH_SECONDS)
        cause = next(iter(done.stderr.splitlines()), "") if done.returncode else None
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = str(error)
    packed = folder / f"pyodide-{VERSION}.tgz"
    if cause is not None or not packed.exists():
        raise SetupError("site.npm", cause=cause or packed.name, archive=ARCHIVE)
    return packed


def _unpacked(archive: Path) -> Files:
    files = {}
    try:
        with tarfile.open(archive) as members:
            for member in members:
                name = PurePosixPath(member.name).name
                if name in SHA256 and member.size <= LARGEST and (file := members.extractfile(member)):
                    files[name] = file.read()
    except (OSError, EOFError, KeyError, tarfile.TarError, zlib.error):
        raise SetupError("site.archive", given=str(archive), archive=ARCHIVE) from None
    if wrong := _wrong(files):
        raise SetupError("site.hash", given=archive.name, files=wrong, version=VERSION, archive=ARCHIVE)
    return files
