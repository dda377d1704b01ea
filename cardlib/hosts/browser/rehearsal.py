"""Trying each page's cells before the site is written, to learn what they show and whether a browser can run them.

It runs as a process of its own, which can import only the standard library and the site's copy of the package. Each
line that it reads is a page, and it answers with a line: a list of what was `Tried`, or why the games cannot be loaded.
"""

from __future__ import annotations

import _thread
import ast
import base64
import importlib
import io
import json
import math
import os
import shutil
import sys
import threading
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TypedDict

from cardlib.core.errors import CardlibError
from cardlib.hosts.browser import kernel
from cardlib.screens.home import Home
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.still import step_picture
from cardlib.widgets import Screen

SECONDS = 20
NOT_IN_A_BROWSER = {
    "socket.__new__": "network",
    "socket.getaddrinfo": "network",
    "subprocess.Popen": "program",
    "os.system": "program",
    "os.fork": "program",
    "os.posix_spawn": "program",
    "builtins.input": "input",
}
"""By audit event."""
STDLIB = Path(os.__file__).resolve().parent
PUBLISHED = kernel.ROOT.resolve() / "notebooks"

Output = dict[str, Any]
"""As in a notebook."""
Fault = tuple[str, str]
"""A key under error.site.cause, and what fills its blank."""


class Tried(TypedDict):
    outputs: list[Output]
    fault: Fault | None  #: why a browser cannot run it
    waits: bool
    imports: bool  #: whether it imports anything but cardlib
    files: list[str]  #: those that it read, within the folder of notebooks


class Rehearsal:
    """`library` names the top level of the browser's standard library."""

    def __init__(self, notebooks: Path, library: list[str]) -> None:
        self._notebooks = self._root = notebooks
        self._library = library
        self._read: set[Path] = set()
        self._refused: Fault | None = None
        self._deadline: float | None = None
        threading.Thread(target=self._watch, daemon=True).start()
        # Python 3.11 has no audit event for this.
        threading.Thread.start = lambda _: self._refuse("thread")  # type: ignore[method-assign, assignment]
        sys.addaudithook(self._audit)

    def _watch(self) -> None:
        while True:
            time.sleep(0.2)
            late = time.monotonic() - (self._deadline or math.inf)
            if late > SECONDS:  # it is asleep, or has caught the interruption
                os._exit(1)
            if late > 0 and self._refused != (slow := ("slow", str(SECONDS))):
                self._refused = slow
                _thread.interrupt_main()

    def _refuse(self, cause: str, detail: str = "") -> None:
        self._refused = cause, detail
        raise OSError(0, cause)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._deadline:
            return
        if event in NOT_IN_A_BROWSER:
            self._refuse(NOT_IN_A_BROWSER[event])
        if event == "open" and not isinstance(arguments[0], int):
            path, writes = Path(os.fsdecode(arguments[0])).resolve(), arguments[2] & (os.O_WRONLY | os.O_CREAT)
            if path.is_relative_to(STDLIB) or path.is_relative_to(PUBLISHED.parent) or not (writes or path.is_file()):
                return
            if not path.is_relative_to(self._root):
                self._refuse("absolute" if path.is_relative_to(self._notebooks) else "outside", path.name)
            if path.suffix != ".pyc" and not writes:
                self._read.add(path)

    def page(self, folder: str, sources: list[str]) -> list[Tried]:
        """Cells that read files are tried once more, with those files alone and elsewhere, as a browser has them."""
        faults: dict[int, Fault] = {}
        tried = self._cells(self._notebooks, folder, sources, faults)
        if not (files := {name for cell in tried for name in cell["files"]}):
            return tried
        for name in files:
            (PUBLISHED / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._notebooks / name, PUBLISHED / name)
        again = self._cells(PUBLISHED, folder, sources, faults)
        for first, second in zip(tried, again, strict=True):
            second["files"] = [] if second["fault"] else first["files"]
        return again

    def _cells(self, root: Path, folder: str, sources: list[str], faults: dict[int, Fault]) -> list[Tried]:
        """A cell that fails is left out, so the rest are tried again without what it did before failing."""
        self._root, path, tried = root, sys.path[:], list[Tried]()
        names = kernel.enter(root / folder)
        importlib.invalidate_caches()
        for number, source in enumerate(sources):
            try:
                tried.append(self._cell("" if number in faults else source, names, number))
            except BaseException as error:
                faults[number] = self._refused or _cause(error)
                break
            tried[-1]["fault"] = faults.get(number)
        kernel.forget_modules(root)
        sys.path[:] = path
        return tried if len(tried) == len(sources) else self._cells(root, folder, sources, faults)

    def _cell(self, source: str, names: kernel.Names, number: int) -> Tried:
        shown: list[object] = []
        self._read, self._refused, before = set(), None, kernel.modules_in(self._root)
        code = ast.parse(source)
        for name in _imported(code) - {*self._library}:
            if (STDLIB / name).is_dir() or (STDLIB / f"{name}.py").is_file():
                raise ModuleNotFoundError(name=name)
        self._deadline = time.monotonic() + SECONDS
        try:
            with redirect_stdout(io.StringIO()) as printed:
                kernel.run(source, names, shown)
        finally:
            self._deadline = None
        # A module's source is not opened if Jupyter has left its bytecode beside it.
        read = self._read | {file for name, file in kernel.modules_in(self._root).items() if name not in before}
        screens = [each for each in shown if isinstance(each, Screen)]
        outputs = [{"output_type": "stream", "name": "stdout", "text": text} for text in [printed.getvalue()] if text]
        return {
            "outputs": outputs
            + [_place(each, number, screens) if isinstance(each, Screen) else _value(each) for each in shown],
            "fault": None,
            "waits": len(shown) == len(screens) == len(code.body) == 1 and _only_a_call(code),
            "imports": any(name != "cardlib" for name in _imported(code)),
            "files": sorted(file.resolve().relative_to(self._root).as_posix() for file in read if file.is_file()),
        }


def _cause(error: BaseException) -> Fault:
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "module", error.name
    if isinstance(error, SyntaxError) and (error.text or "").lstrip().startswith(("%", "!")):
        return "magic", (error.text or "").split()[0]
    said = str(error).removesuffix(f" ({getattr(error, 'path', '')})")  # an ImportError's is that of a temporary copy
    return "error", " ".join([f"{type(error).__name__}:", *said.split()])[:200].rstrip(".")


def _only_a_call(code: ast.Module) -> bool:
    """One whose arguments are written out, so that no other cell can change what it makes."""
    call = code.body[0].value if isinstance(code.body[0], ast.Expr) else None
    inside = [*call.args, *call.keywords] if isinstance(call, ast.Call) else [code]
    return not any(isinstance(node, ast.Name) for each in inside for node in ast.walk(each))


def _imported(code: ast.Module) -> set[str]:
    names = [name.name for node in ast.walk(code) if isinstance(node, ast.Import) for name in node.names]
    names += [node.module or "" for node in ast.walk(code) if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}


def _place(screen: Any, number: int, screens: list[Screen]) -> Output:
    """Until Python is ready, a step shows its picture, and the home page its first frame."""
    presenter, name = screen.presenter, f"{number}_{screens.index(screen)}"
    place: dict[str, Any] = {"place": f"ck-place ck-screen-{name}"}
    if isinstance(presenter, LessonTable):
        picture = step_picture(presenter)
        place["still"] = {"alt": picture.alt, "svg": picture.svg()}
    elif isinstance(presenter, Home):
        place["frame"] = {**presenter.frame(), "screen": name, "token": ""}
    return {"output_type": "display_data", "data": {}, "metadata": {"cardlib": place}}


def _value(value: object) -> Output:
    data = {"text/plain": repr(value)}
    for kind, method in (("text/html", "_repr_html_"), ("image/svg+xml", "_repr_svg_"), ("image/png", "_repr_png_")):
        if not isinstance(value, type) and (drawn := getattr(value, method, lambda: None)()):
            data[kind] = base64.b64encode(drawn).decode() if isinstance(drawn, bytes) else drawn
    return {"output_type": "display_data", "data": data, "metadata": {}}


def main(notebooks: str, library: list[str]) -> None:
    """A cell can neither read the orders nor write among the answers."""
    orders, answers, nothing = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w"), os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nothing, stream)
    rehearsal, fault = Rehearsal(Path(notebooks).resolve(), library), ""
    try:
        kernel.register_games()
    except CardlibError as error:
        fault = str(error)
    for line in orders:
        print(json.dumps(fault or rehearsal.page(**json.loads(line))), file=answers, flush=True)
