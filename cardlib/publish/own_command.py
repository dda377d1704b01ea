"""What ``cardlib lesson`` does. It speaks both languages, and each function returns the exit status."""

from __future__ import annotations

import io
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from cardlib.lessons.example import example
from cardlib.lessons.faults import say
from cardlib.lessons.own import OwnLesson, find_game, locate, open_lesson
from cardlib.publish import added, servers


def _tell(key: str, /, **data: Any) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows code page lacks some characters
    print(*(say(lang, f"told.{key}", **data) for lang in ("en", "ja")), sep="\n", flush=True)


def start(file: Path, game: str) -> int:
    """Write an example, but never over a file."""
    text = example(find_game(game))
    path = file if file.suffix or os.path.lexists(file) else Path(f"{file}.toml")
    if os.path.lexists(taken := locate(path)):
        _tell("exists", path=str(taken))
        return 2
    try:
        with path.open("x", encoding="utf-8") as new:
            new.write(text)
    except OSError as error:
        _tell("cannot-write", path=str(path), cause=error.strerror)
        return 2
    _tell("started", path=str(path))
    return 0


def run(file: Path, game: str | None, *, write: bool, serve: bool, port: int | None, browser: bool) -> int:
    """A notebook that cannot be written does not stop the dashboard, which is made from the lesson file."""
    lesson = open_lesson(file := locate(file), game)
    _tell("works", file=file.name, n=len(lesson.steps))
    written = [_write(lesson, lang, file.parent) for lang in lesson.languages if write]
    if serve:
        _serve(lesson, port, browser)
    return 0 if serve or all(written) else 2


def _write(lesson: OwnLesson, lang: str, folder: Path) -> bool:
    from cardlib.publish.own_files import write_beside
    from cardlib.publish.own_pages import notebook_name

    path = str(folder / notebook_name(lesson, lang))
    try:
        written = write_beside(lesson, lang, folder)
    except OSError as error:
        _tell("cannot-write", path=path, cause=error.strerror)
        return False
    _tell("wrote" if written else "kept", path=path)
    return written


def _serve(lesson: OwnLesson, port: int | None, browser: bool) -> None:
    """From a folder of its own, since Voila would offer, and run, any notebook among the teacher's files."""
    from cardlib.publish.own_files import add_to_site

    with tempfile.TemporaryDirectory(prefix="cardlib-", ignore_cleanup_errors=True) as folder:
        added.copy_notebooks(site := Path(folder))
        add_to_site([lesson], site)
        page = f"voila/render/{lesson.languages[0]}/{lesson.key}.ipynb"
        servers.serve(port, browser, lambda address: _tell("serving", address=address), folder=site, page=page)
