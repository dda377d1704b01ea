"""What runs in the browser's worker: one page's cells at a time, and the screens that they show."""

from __future__ import annotations

import ast
import gc
import json
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict

import cardlib
from cardlib.hosts.browser.late import Late
from cardlib.hosts.browser.saves import Saves
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.reader import built_in
from cardlib.screens.frames import Frame
from cardlib.screens.presenter import Presenter
from cardlib.widgets import Screen

ROOT = Path(cardlib.__file__).parents[1]
"""It holds the package, `games` from outside it, and the files that the `notebooks` read."""

Names = dict[str, Any]


class Cell(TypedDict):
    source: str
    waits: bool  #: whether it only shows a screen, and so need not run until that is looked at


def register_games() -> None:
    """There are no plug-ins to look for."""
    cardlib.GAMES.added = {}
    for folder in sorted(ROOT.glob("games/*/*")):
        sys.path.append(str(folder.parent))
        cardlib.register(folder)


def enter(folder: Path) -> Names:
    """Go where a notebook is, as its kernel would start there, and return the names that it begins with."""
    folder.mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    sys.path_importer_cache.pop("", None)
    return {"__name__": "__main__"}


def modules_in(folder: Path) -> dict[str, Path]:
    files = {name: getattr(module, "__file__", None) or "" for name, module in sys.modules.copy().items()}
    return {name: Path(file) for name, file in files.items() if file.startswith(f"{folder}{os.sep}")}


def forget_modules(folder: Path) -> None:
    """Each page imports a teacher's modules afresh, and may have its own of the same name."""
    for name in modules_in(folder):
        del sys.modules[name]


def run(source: str, names: Names, shown: list[object]) -> None:
    """Run a cell, adding what it displays to `shown`."""
    names["display"] = lambda *values: shown.extend(values)
    code = ast.parse(source, "<cell>")
    last = code.body.pop() if code.body and isinstance(code.body[-1], ast.Expr) else None
    exec(compile(code, "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
        shown += [] if value is None or source.rstrip().endswith(";") else [value]


class Page:
    """A screen's name is the number of its cell, "_", and its place among that cell's screens."""

    def __init__(self, folder: str, cells: list[Cell], effort: str) -> None:
        os.environ["CARDLIB_EFFORT"] = effort  # as it was where the site was written
        forget_modules(ROOT / "notebooks")
        self._cells = cells
        self._names = enter(ROOT / "notebooks" / folder)
        self._reached: list[Names] = []  #: for each cell so far, the names as it found them
        self._screens: dict[int, list[Presenter[Frame]]] = {}

    def prepare(self) -> None:
        """A cell that does not wait may change any screen, so all those run first, in order."""
        for each in range(len(self._reached), len(self._cells)):
            self._reached.append(dict(self._names))
            if not self._cells[each]["waits"]:
                self._run(each, self._names)

    def screen(self, name: str) -> Presenter[Frame]:
        number, at = map(int, name.split("_"))
        self.prepare()  # the cells after one that has failed
        if number not in self._screens:
            self._run(number, self._reached[number])
        return self._screens[number][at]

    def _run(self, number: int, names: Names) -> None:
        shown: list[object] = []
        run(self._cells[number]["source"], names, shown)
        self._screens[number] = [each.presenter for each in shown if isinstance(each, Screen)]


def before_snapshot() -> str:
    """Do what every page would, and return the files that are then never read again."""
    lesson = cardlib.lesson(cardlib.GAMES.built_in[0], "ja")
    lesson.step(lesson.steps[0].id).presenter.frame()
    random.seed(0)
    gc.collect()
    return "\n".join(getattr(module, "__file__", None) or "" for module in sys.modules.values())


class Kernel:
    page: Page

    def __init__(self, fetch_stdlib: Callable[[str], object]) -> None:
        sys.meta_path.append(Late(ROOT / "late.txt", fetch_stdlib))
        gc.freeze()
        gc.enable()
        random.seed()  # or every start from a snapshot would have the same luck
        self.saves = Saves()
        register_games()

    def open(self, job: str) -> None:
        """A page sends its cells from its head, so that they run while it is being laid out."""
        built_in.cache_clear()  # the last page's lesson
        lesson_for.cache_clear()
        self.page = Page(**json.loads(job))
        self.page.prepare()

    def answer(self, text: str, upload: Any = None) -> bytes:
        """See `Order` and `Answer` in static/worker.js. Pyodide would copy a string out one letter at a time."""
        order = json.loads(text)
        self.saves.learn(order["saves"])
        message = order["message"] | ({"value": upload.to_bytes()} if upload else {})
        screen = self.page.screen(message["screen"])
        screen.storage = self.saves.slot
        frame = {**screen.handle(message), "screen": message["screen"]}
        return json.dumps(
            {"frame": frame, "saves": self.saves.changes()}, ensure_ascii=False, separators=(",", ":")
        ).encode(errors="replace")
