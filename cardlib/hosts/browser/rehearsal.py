"""Trying each page's cells before the site is written, to learn what they show and whether a browser can run them.

It runs as a process of its own, which can import only the standard library and the site's copy of the package. Each
line that it reads is a page, and it answers with a line.
"""

from __future__ import annotations

import _thread
import ast
import base64
import io
import json
import os
import sys
import threading
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TypedDict

from cardlib.hosts.browser import kernel
from cardlib.screens.home import Home
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.still import step_picture
from cardlib.widgets import Screen

SECONDS = 20
NOT_IN_A_BROWSER = {
    "socket.__new__": "the network",
    "subprocess.Popen": "another program",
    "os.system": "another program",
    "os.fork": "another program",
    "os.posix_spawn": "another program",
    "_thread.start_new_thread": "a thread",
    "_thread.start_joinable_thread": "a thread",
    "builtins.input": "input()",
}
"""By audit event."""

Output = dict[str, Any]
"""As in a notebook."""


class Tried(TypedDict):
    outputs: list[Output]
    fault: str  #: why a browser cannot run it, or empty
    waits: bool
    imports: bool  #: whether it imports anything but cardlib
    files: list[str]  #: those that it read, within the folder of notebooks


class Rehearsal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pythons = [kernel.ROOT.resolve(), Path(os.__file__).resolve().parent]
        self._read: set[str] = set()
        self._deadline: float | None = None
        threading.Thread(target=self._watch, daemon=True).start()
        sys.addaudithook(self._audit)

    def _watch(self) -> None:
        while True:
            time.sleep(0.2)
            if self._deadline and time.monotonic() > self._deadline:
                self._deadline = None
                _thread.interrupt_main()

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._deadline:
            return
        if event in NOT_IN_A_BROWSER:
            raise OSError(f"a browser cannot use {NOT_IN_A_BROWSER[event]}")
        if event == "open" and not isinstance(arguments[0], int):
            path = Path(os.fsdecode(arguments[0])).resolve()
            if any(map(path.is_relative_to, self._pythons)) or not path.is_file():
                return
            if not path.is_relative_to(self._folder):
                raise OSError(0, f"{path.name} is outside the folder of notebooks")
            if path.suffix != ".pyc" and not arguments[2] & os.O_WRONLY:
                self._read.add(path.relative_to(self._folder).as_posix())

    def page(self, folder: str, sources: list[str]) -> list[Tried]:
        """A cell that fails is left out, so the rest are tried again without what it did before failing."""
        faults: dict[int, str] = {}
        while True:
            names, tried = kernel.enter(self._folder / folder), list[Tried]()
            for number, source in enumerate(sources):
                try:
                    tried.append(self._cell("" if number in faults else source, names, number))
                except BaseException as error:
                    late = isinstance(error, KeyboardInterrupt)
                    faults[number] = f"it takes over {SECONDS} s" if late else f"{type(error).__name__}: {error}"
                    break
                tried[-1]["fault"] = faults.get(number, "")
            else:
                return tried

    def _cell(self, source: str, names: kernel.Names, number: int) -> Tried:
        shown: list[object] = []
        self._read, self._deadline = set(), time.monotonic() + SECONDS
        try:
            with redirect_stdout(io.StringIO()) as printed:
                kernel.run(source, names, shown)
        finally:
            self._deadline = None
        screens = [each for each in shown if isinstance(each, Screen)]
        outputs = [{"output_type": "stream", "name": "stdout", "text": text} for text in [printed.getvalue()] if text]
        code = ast.parse(source)
        return {
            "outputs": outputs
            + [_place(each, number, screens) if isinstance(each, Screen) else _value(each) for each in shown],
            "fault": "",
            "waits": len(shown) == len(screens) == len(code.body) == 1 and _only_a_call(code),
            "imports": any(name != "cardlib" for name in _imported(code)),
            "files": sorted(self._read),
        }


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
        place["still"] = step_picture(presenter)._repr_html_()
    elif isinstance(presenter, Home):
        place["frame"] = {**presenter.frame(), "screen": name, "token": ""}
    return {"output_type": "display_data", "data": {}, "metadata": {"cardlib": place}}


def _value(value: object) -> Output:
    data = {"text/plain": repr(value)}
    for kind, method in (("text/html", "_repr_html_"), ("image/svg+xml", "_repr_svg_"), ("image/png", "_repr_png_")):
        if not isinstance(value, type) and (drawn := getattr(value, method, lambda: None)()):
            data[kind] = base64.b64encode(drawn).decode() if isinstance(drawn, bytes) else drawn
    return {"output_type": "display_data", "data": data, "metadata": {}}


def main(folder: str) -> None:
    kernel.register_games()
    answers, rehearsal = sys.stdout, Rehearsal(Path(folder).resolve())
    for line in sys.stdin:
        print(json.dumps(rehearsal.page(**json.loads(line))), file=answers, flush=True)
