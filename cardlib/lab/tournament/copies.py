"""Fresh copies of an entrant's bot, so that nothing it keeps outlives its game or reaches another seat.

A copy has its own functions, classes and instances, and its own modules: all that it imports, except libraries.
Libraries are shared, since they are slow to load and many can be loaded only once.
"""

import os
import sys
import sysconfig
from collections.abc import Callable
from functools import cache, partial
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from cardlib.bots import Bot
from cardlib.lab.tournament import loading
from cardlib.lab.tournament.programs import Program

STANDARD_LIBRARY = sysconfig.get_path("stdlib")
Lines = dict[tuple[str, int], tuple[str, str]]
"""By a function's name and a line's number: the file and the line."""


class Packed(NamedTuple):
    pickle: bytes
    home: str = ""  #: the package that defines the bot, which is the entrant's own even if it is installed
    lines: Lines | None = None


Source = Packed | Program


def home(bot: object) -> str:
    return _package(str(getattr(getattr(bot, "func", bot), "__module__", "")))


def _package(module: str) -> str:
    return module.partition(".")[0]


@cache
def is_installed(file: str) -> bool:
    path = Path(file)
    return path.is_relative_to(STANDARD_LIBRARY) or not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


def _is_library(module: object, at_home: bool) -> bool:
    """It looks in the module's dict, since asking a lazy module for an attribute may set it loading."""
    about = getattr(module, "__dict__", {})
    if not (file := about.get("__file__")):
        return "__path__" not in about and not at_home  # a folder with no __init__.py is judged by what it holds
    return file.endswith(tuple(EXTENSION_SUFFIXES)) or (not at_home and is_installed(file))


class Copier:
    """Whatever was imported before this was made counts as a library."""

    def __init__(self) -> None:
        self._shared = set(sys.modules)
        self._libraries = set(map(_package, self._shared))
        self._folder = Path.cwd()
        self.here = str(self._folder)  #: the process's folder at present

    def copy(self, name: str, source: Source) -> Bot:
        """Raises BotError."""
        if isinstance(source, Program):
            room = _Room(self, loading.MODULE, source.folder)
            return partial(room.run, room.run(loading.from_program, name, source))
        room = _Room(self, source.home, self._folder)
        return partial(room.run, room.run(loading.from_pickle, name, source.pickle))

    def own_modules(self, home: str) -> dict[str, ModuleType]:
        """Those of the loaded modules that belong to the entrant whose code has just run."""
        new = {name: sys.modules[name] for name in sys.modules.keys() - self._shared}
        self._libraries |= {_package(name) for name in new if _is_library(new[name], _package(name) == home)}
        self._shared |= {name for name in new if _package(name) in self._libraries}
        return {name: module for name, module in new.items() if name not in self._shared}


class _Room:
    """One copy's modules, import path and folder, put in place whenever its code runs: it may import at any move."""

    def __init__(self, copier: Copier, home: str, folder: Path) -> None:
        self._copier = copier
        self._folder = str(folder)
        self._home = home
        self._modules: dict[str, ModuleType] = {}
        self._path = sys.path.copy()

    def run(self, function: Callable[..., Any], *arguments: object) -> Any:
        if self._folder != self._copier.here:
            os.chdir(self._folder)
        sys.modules.update(self._modules)
        count, path, sys.path = len(sys.modules), sys.path, self._path
        try:
            return function(*arguments)
        finally:
            if len(sys.modules) != count:
                self._modules = self._copier.own_modules(self._home)
            for name in self._modules:
                sys.modules.pop(name, None)
            self._path, sys.path = sys.path, path
            self._folder = self._copier.here = os.getcwd()  # noqa: PTH109
