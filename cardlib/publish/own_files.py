"""Writing the notebooks of a teacher's own lesson: beside its file, and into a folder that is to be served."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from typing import Any

from cardlib.lessons.faults import say
from cardlib.lessons.own import OwnLesson, open_lesson
from cardlib.lessons.titles import told_apart, written_title
from cardlib.publish.build import notebook
from cardlib.publish.cells import Page
from cardlib.publish.own_pages import link_cell, own_page
from cardlib.text.words import LANGUAGES


def write_beside(lesson: OwnLesson, lang: str, folder: Path) -> bool:
    """Write the notebook that stands alone, unless one is there that somebody has changed. Raises OSError."""
    page = own_page(lesson, lang, alone=True)
    path = folder / page.path
    if os.path.lexists(path) and not _as_written(path):
        return False
    book = notebook(page)
    book.metadata.cardlib["written"] = _fingerprint(book)
    _write(path, book)
    return True


def add_to_site(lessons: Iterable[OwnLesson], site: Path) -> None:
    """Add each lesson to a folder of notebooks, as ``LANG/KEY.ipynb``, with a link on each home page."""
    named = _by_name(lessons)
    titles = told_apart({name: written_title(lesson.source) for name, lesson in named.items()})
    for lang in LANGUAGES if named else ():
        (site / lang).mkdir(exist_ok=True)
        for lesson in named.values():
            page = own_page(lesson, lang)
            _write(site / page.path, notebook(page))
        if not (site / lang / "index.ipynb").exists():
            continue
        home = json.loads((site / lang / "index.ipynb").read_bytes())
        cells = [link_cell(lesson, titles[name], lang, say(lang, "told.link")) for name, lesson in named.items()]
        links = notebook(Page("", {}, cells)).cells
        home["cells"] = [cell for cell in home["cells"] if cell.get("id") not in {link["id"] for link in links}]
        home["cells"][1:1] = links
        _write(site / lang / "index.ipynb", home)


def _by_name(lessons: Iterable[OwnLesson]) -> dict[str, OwnLesson]:
    """Files of one name are numbered. One that would take another's address and ticks is opened under its new name."""
    named: dict[str, OwnLesson] = {}
    for lesson in {(each.name, each.source): each for each in lessons}.values():
        names = chain([lesson.name], (f"{lesson.name} {n}" for n in count(2)))
        name = next(name for name in names if name not in named)
        clash = any(lesson.key == other.key for other in named.values())
        named[name] = open_lesson(f"{name}.toml", lesson.info.id, source=lesson.source) if clash else lesson
    return named


def _fingerprint(book: Any) -> str:
    """Of what a person can type. Running a notebook and saving it is no edit, though Lab then adds an empty cell."""
    cells = [(cell["cell_type"], source) for cell in book["cells"] if (source := "".join(cell["source"]))]
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()


def _as_written(path: Path) -> bool:
    try:
        book = json.loads(path.read_bytes())
        return bool(book["metadata"]["cardlib"]["written"] == _fingerprint(book))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return False


def _write(path: Path, book: Any) -> None:
    """In one step, so that a full disk leaves the old file whole."""
    temporary = path.with_name(f".cardlib-{os.getpid()}.tmp")
    try:
        text = json.dumps(book, ensure_ascii=False, indent=1) + "\n"
        temporary.write_text(text, encoding="utf-8", errors="replace", newline="\n")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
