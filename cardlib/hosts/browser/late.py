"""The part of the standard library that the kit does not use. A browser fetches it if a teacher's code imports any."""

from __future__ import annotations

import zipimport
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path

ZIP = Path("/stdlib.zip")


class Late:
    """`fetch` puts the whole library at ZIP."""

    def __init__(self, listing: Path, fetch: Callable[[str], object]) -> None:
        self._names = listing.read_text().split() if listing.exists() else []
        self._fetch = fetch

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not ZIP.exists():
            self._fetch(str(ZIP))
        return zipimport.zipimporter(str(ZIP.joinpath(*name.split(".")[:-1]))).find_spec(name)
