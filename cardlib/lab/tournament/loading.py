"""Making a bot, in a worker, from a program or a pickle. This is where an entrant's code begins to run."""

import __future__

import ast
import inspect
import linecache
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import cloudpickle

from cardlib.bots import Bot
from cardlib.bots.guest import in_one_line
from cardlib.core.errors import BotError
from cardlib.lab.tournament.programs import Cell, Program, parse
from cardlib.text.files import decode

MODULE = "_bot_"
METHODS = "play", "move", "choose", "act", "bot"
"""Of several methods that take a view, the one that plays."""
SLOW = 0.25
"""A notebook that takes more seconds than this to run is run once, and its bot is copied from then on."""

_trained: dict[Program, bytes] = {}


def _remember(file: str, source: str) -> None:
    """For tracebacks, which could not read a cell, nor a file in Shift JIS."""
    linecache.cache[file] = len(source), None, source.replace("\r\n", "\n").split("\n"), file


@cache
def _compiled(file: str, source: str) -> CodeType:
    _remember(file, source)
    return compile(source, file, "exec", dont_inherit=True)


@cache
def _helper(file: str) -> CodeType:
    return _compiled(file, decode(Path(file).read_bytes()))


class _HelperLoader(SourceFileLoader):
    """A helper may be saved in any way that a bot may."""

    def get_code(self, fullname: str) -> CodeType:
        return _helper(self.path)


@cache
def _finder(folder: Path) -> FileFinder:
    return FileFinder(str(folder), (ExtensionFileLoader, EXTENSION_SUFFIXES), (_HelperLoader, [".py", ".py.txt"]))


def _open_folders(program: Program) -> None:
    """A shared folder comes last, so that one student's statistics.py is not everybody's."""
    for folder in filter(None, (program.folder, program.written)):
        sys.path.insert(len(sys.path) if program.shared and folder == program.folder else 0, str(folder))
        sys.path_importer_cache[str(folder)] = _finder(folder)


class _NoShell:
    """What ``get_ipython()`` gives a notebook: its magics and shell lines do nothing."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: None


@cache
def _steps(file: str, cell: Cell) -> list[CodeType]:
    _remember(file, cell.source)
    body, later = parse(cell.source), __future__.annotations.compiler_flag
    return [compile(ast.Module([body[at]], []), file, "exec", later, dont_inherit=True) for at in cell.chosen or ()]


def _run(program: Program, names: dict[str, Any]) -> None:
    """As in Jupyter, a notebook goes on after a statement that fails, unless that leaves it with no bot."""
    failure = None
    for cell in program.cells:
        file = f"{program.path}, cell {cell.number}" if cell.number else str(program.path)
        if cell.chosen is None:
            exec(_compiled(file, cell.source), names)
            continue
        for step in _steps(file, cell):
            try:
                exec(step, names)
            except Exception as error:
                failure = error
                print(f"[cell {cell.number}] {in_one_line(error)}")
    if failure and program.bot not in names:
        raise failure


def _playing(bot: Any) -> Any:
    """A class is made into an object, and an object that cannot be called plays by its method that takes a view."""
    bot = bot() if isinstance(bot, type) else bot
    if callable(bot):
        return bot
    methods = {
        name: getattr(bot, name)
        for name, method in inspect.getmembers(type(bot), inspect.isfunction)
        if name[0] != "_" and (name in METHODS or [*inspect.signature(method).parameters][1:] == ["view", "rng"])
    }
    usual = [methods[name] for name in METHODS if name in methods]
    return usual[0] if usual else methods.popitem()[1] if len(methods) == 1 else None


def _has_helpers(program: Program) -> bool:
    files = [vars(module).get("__file__") for module in list(sys.modules.values()) if type(module) is ModuleType]
    folders = tuple(str(folder) for folder in (program.folder, program.written) if folder)
    return any(file.startswith(folders) and "-packages" not in file for file in files if file)


def from_program(name: str, program: Program) -> Bot:
    _open_folders(program)
    if pickle := _trained.get(program):
        return from_pickle(name, pickle)
    notebook, began = any(cell.number for cell in program.cells), time.monotonic()
    if notebook:
        names = {"__name__": "__main__", "get_ipython": _NoShell, "display": print}
    else:
        names = vars(sys.modules.setdefault(MODULE, ModuleType(MODULE)))
    names["__file__"] = str(program.folder / program.path.name)
    try:
        _run(program, names)
        made = names.get("bot", names.get(program.bot))
        if notebook and time.monotonic() - began > SLOW and program not in _trained and not _has_helpers(program):
            _trained[program] = b""
            with suppress(Exception):  # a bot that cannot be copied is made afresh each time
                cloudpickle.loads(pickle := cloudpickle.dumps(made))
                _trained[program] = pickle
        bot: Bot | None = _playing(made)
    except BaseException as error:
        raise BotError("lab.file", name=name, cause=in_one_line(error)) from error
    if bot is None:
        raise BotError("lab.file-no-bot" if made is None else "lab.no-method", name=name)
    return bot


def from_pickle(name: str, pickle: bytes) -> Bot:
    # cloudpickle would hand back the class that it made last time, with all that has been stored on it.
    cloudpickle.cloudpickle._DYNAMIC_CLASS_TRACKER_BY_ID.clear()
    try:
        bot: Bot | None = _playing(cloudpickle.loads(pickle))
    except BaseException as error:
        raise BotError("lab.copy", name=name, cause=in_one_line(error)) from error
    if bot is None:
        raise BotError("lab.no-method", name=name)
    return bot
