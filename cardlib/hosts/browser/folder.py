"""Writing the site into a folder, without touching anything there that is not the site's."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path

from cardlib.core.errors import SetupError
from cardlib.hosts.browser.runtime import Files

MARK = ".cardlib-site"
"""It lists the files that were written."""
VERSION = 1


def written_in(folder: Path) -> set[str]:
    """The files of the site that is there now. Raises SetupError if the folder holds something else."""
    try:
        if not os.path.lexists(folder) or not {each.name for each in folder.iterdir()} - {".DS_Store"}:
            return set()
        mark = json.loads((folder / MARK).read_bytes())
        if mark["version"] == VERSION:
            return {name for name in mark["files"] if (folder / name).resolve().is_relative_to(folder.resolve())}
    except (OSError, ValueError, LookupError, TypeError):
        pass
    raise SetupError("site.not-ours", folder=str(folder))


def write(folder: Path, files: Files) -> None:
    """Each file appears whole, in the order given, and the last build's go only then. So the site never stops."""
    old = written_in(folder)
    if theirs := [name for name in files if name not in old and os.path.lexists(folder / name)]:
        raise SetupError("site.in-the-way", file=str(folder / theirs[0]))
    try:
        _mark(folder, old | set(files))
        for name, contents in files.items():
            _put(folder / name, contents)
        for name in old - set(files):
            with suppress(FileNotFoundError, NotADirectoryError):
                (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # it is not empty
                    (folder / parent).rmdir()
        _mark(folder, set(files))
    except OSError as error:
        raise SetupError("site.cannot-write", folder=str(folder), cause=error.strerror) from None


def _mark(folder: Path, names: set[str]) -> None:
    _put(folder / MARK, json.dumps({"version": VERSION, "files": sorted(names)}, indent=1).encode())


def _put(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(".cardlib-part")
    try:
        part.write_bytes(contents)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
