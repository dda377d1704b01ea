"""A student's code, from a script or a notebook. It is read here, and run in `loading`."""

import ast
import json
import re
import warnings
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from cardlib.bots.guest import in_one_line
from cardlib.core.errors import BotError
from cardlib.lab.tournament import needs
from cardlib.lab.tournament.zips import MEGABYTE
from cardlib.text.files import decode

MOST_CODE = MEGABYTE
MOST_NOTEBOOK = 30 * MEGABYTE
UNREADABLE = SyntaxError, ValueError, RecursionError, MemoryError
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")


class Cell(NamedTuple):
    number: int  #: among the notebook's code cells, from 1; a script is one cell, with the number 0
    source: str
    chosen: tuple[int, ...] | None = None  #: the places of the statements to run, if not all


class Program(NamedTuple):
    """What a worker needs to make a bot."""

    path: Path
    cells: tuple[Cell, ...]
    bot: str
    folder: Path  #: where it finds its helpers and data
    shared: bool  #: whether other entrants' files are there too
    written: Path | None  #: the folder of the files that its cells would write


def parse(source: str) -> list[ast.stmt]:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source).body


def _statements(source: str) -> list[ast.stmt]:
    with suppress(*UNREADABLE):
        return parse(source)
    return []


def _as_python(source: str) -> str:
    """A cell's magics and shell lines become calls to ``get_ipython()``, each on the line that it had."""
    if _statements(source):
        return source
    from IPython.core.inputtransformer2 import TransformerManager

    blank, code = re.split(r"(?=^.*\S)|\Z", re.sub(r"(?m)(^\s*|= *)%time +", r"\1", source), maxsplit=1, flags=re.M)
    with suppress(*UNREADABLE, RuntimeError):
        return str(blank) + str(TransformerManager().transform_cell(code))  # type: ignore[no-untyped-call]
    return source


class Code:
    """Raises BotError for a file that is too large or cannot be read. Mistakes in the Python wait until it is run."""

    def __init__(self, path: Path, name: str, notebook: bool) -> None:
        self.path, self._notebook = path, notebook
        self.cells: list[Cell] = []
        self.writes: dict[str, str] = {}  #: the modules that ``%%writefile`` makes, by file name
        most = MOST_NOTEBOOK if notebook else MOST_CODE
        try:
            if path.stat().st_size > most:
                raise BotError("lab.file-large", name=name, most=most // MEGABYTE)
            text = decode(path.read_bytes())
        except (OSError, UnicodeError) as error:
            raise BotError("lab.file", name=name, cause=in_one_line(error.with_traceback(None))) from None
        if notebook:
            self._read_cells(text, name)
        else:
            self.cells.append(Cell(0, text))
        self._bodies = [_statements(cell.source) for cell in self.cells]
        self._all = [statement for body in self._bodies for statement in body]
        self.imports = needs.imported(self._all)
        self.bot = needs.bot_name(self._all)
        self._only = self._broken_bot()  # a cell that is run in place of all the rest
        if self._only or not self.bot:
            self._only = self._only or self._written_bot()
            self.bot = "bot" if self._only else None

    def _read_cells(self, text: str, name: str) -> None:
        try:
            sources = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        except (ValueError, LookupError, TypeError, RecursionError):
            raise BotError("entry.notebook", name=name) from None
        if sum(map(len, sources)) > MOST_CODE:
            raise BotError("lab.file-large", name=name, most=MOST_CODE // MEGABYTE)
        for number, source in enumerate(sources, 1):
            if magic := _CELL_MAGIC.match(source):
                source, words = source[magic.end() :], magic[2].replace('"', " ").replace("'", " ").split()
                if magic[1] in ("writefile", "file") and words and words[-1].endswith(".py"):
                    file = PureWindowsPath(words[-1]).name
                    self.writes[file] = (self.writes.get(file, "") if "-a" in words else "") + source
                if magic[1] not in ("time", "capture"):
                    continue
            self.cells.append(Cell(number, _as_python(source)))

    def _broken_bot(self) -> Cell | None:
        """The cell that last defines `bot`, if it is not Python. An earlier bot must not play in its place."""
        for cell, body in zip(reversed(self.cells), reversed(self._bodies), strict=True):
            if needs.bot_name(body) == "bot":
                break
            if not body and re.search(r"(?m)^((def|class)\s+bot\b|bot\s*=)", cell.source):
                return cell
        return None

    def _written_bot(self) -> Cell | None:
        """A cell that fetches the bot from the last module to be written with one."""
        for file, source in reversed(self.writes.items()):
            if name := needs.bot_name(_statements(source)):
                return Cell(0, f"import importlib\nbot = importlib.import_module({file.removesuffix('.py')!r}).{name}")
        return None

    def cells_to_run(self, helpers: Collection[str]) -> tuple[Cell, ...]:
        """All of a script. Of a notebook, only what its bot needs."""
        if self._only:
            return (self._only,)
        if not self._notebook:
            return tuple(self.cells)
        places = needs.needed(self._all, self.bot, helpers) if self.bot else ()
        kept = {self._all[place] for place in places}
        chosen = [tuple(at for at, statement in enumerate(body) if statement in kept) for body in self._bodies]
        return tuple(cell._replace(chosen=own) for cell, own in zip(self.cells, chosen, strict=True) if own)
