"""A notebook as a page of the site, by the dashboard's own template."""

from __future__ import annotations

import hashlib
import html
import json
import posixpath
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

import jinja2
import nbformat
from jinja2.utils import htmlsafe_json_dumps
from nbconvert.filters import strip_ansi
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer, MarkdownWithMath

from cardlib.core.errors import SetupError
from cardlib.games import GAMES
from cardlib.hosts.browser.pack import Files
from cardlib.publish import servers
from cardlib.publish.cells import registering
from cardlib.session.thinking import effort

if TYPE_CHECKING:
    from cardlib.hosts.browser.rehearsal import Fault, Tried

KIT = "kit-STAMP"
"""Stands for the folder of code, whose name is known only once every page has been tried."""
JOB = "JOB-STAMP"
"""Stands for the cells, which the page's head holds but which are tried only as its body is written."""
LARGEST_NOTEBOOK = 50_000_000
JSON: dict[str, Any] = {"ensure_ascii": False, "separators": (",", ":")}
DAMAGE = (OSError, ValueError, AttributeError, TypeError, LookupError, RecursionError, nbformat.ValidationError)


@jinja2.pass_context
def _markdown(context: jinja2.runtime.Context, source: str) -> str:
    renderer = IPythonRenderer(escape=False, attachments=context["cell"].get("attachments", {}))
    return str(MarkdownWithMath(renderer=renderer).render(source))


def _as_address(svg: str) -> str:
    """Short, and safe in double quotes within an attribute in single ones."""
    text = re.sub(r"[%#'&\\\s]", lambda found: " " if found[0] == " " else quote(found[0], safe=""), svg)
    return "data:image/svg+xml;charset=utf-8," + text.replace('"', '\\"')


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader([Path(__file__).parent, servers.TEMPLATE]), extensions=["jinja2.ext.do"]
)
templates.filters |= {"markdown2html": _markdown, "strip_ansi": strip_ansi}
templates.policies["json.dumps_kwargs"] = JSON


@dataclass
class Page:
    path: str  #: of its notebook
    html: str = ""
    read_only: bool = False  #: whether it is about its code, and shows the results that were saved with it
    faults: list[tuple[int, str, Fault]] = field(default_factory=list)  #: a cell's number, its first line and the cause
    read: set[str] = field(default_factory=set)  #: the files that its cells need, within the folder of notebooks
    imports: bool = False
    stills: Files = field(default_factory=dict)  #: the pictures of its steps, which stand in until Python is ready

    @property
    def address(self) -> str:
        return self.path.removesuffix(".ipynb") + ".html"

    @property
    def pictures(self) -> Iterator[str]:
        """The files that it shows or links to, other than pages, by their paths within the folder of notebooks."""
        links = r"""<(?:a|img|audio|video|source)\s(?:[^>]*?\s)?(?:src|href)=(["'])([^:#?]+?)(?:[#?].*?)?\1"""
        for _, link in re.findall(links, self.html):
            if not link.endswith(".html") and not link.startswith("//") and KIT not in link:
                yield posixpath.normpath(posixpath.join(self.path, "..", unquote(html.unescape(link))))


class Publisher:
    """`shared` is what the template needs that is the same for every page."""

    def __init__(self, rehearsal: subprocess.Popen[str], shared: dict[str, Any]) -> None:
        self._rehearsal, self._shared = rehearsal, shared

    def page(self, file: Path, path: str) -> Page:
        book = _read(file, path)
        try:
            return self._page(book, file, path)
        except SetupError:
            raise
        except (*DAMAGE, InvalidNotebook, jinja2.TemplateError) as error:
            raise damaged(path, error) from None

    def _page(self, book: Any, file: Path, path: str) -> Page:
        for cell in book.cells:  # joined to the next, its fault would be laid at that one's door
            cell.metadata["tags"] = [tag for tag in cell.metadata.get("tags", []) if tag != "run-with-next"]
        root, about = "../" * path.count("/"), book.metadata.get("cardlib", {})
        if about.get("home", "index.ipynb") == "index.ipynb" and not file.with_name("index.ipynb").exists():
            book.metadata["cardlib"] = about | {"home": f"{root}index.html"}
        page = Page(path, read_only=bool(about.get("lab") or about.get("code")))
        numbers = {id(cell): number for number, cell in enumerate(book.cells, 1)}
        job: dict[str, Any] = {"folder": posixpath.dirname(path), "cells": [], "effort": str(round(effort() * 100))}

        def run(book: Any, _: object) -> Iterator[Any]:
            code = [] if page.read_only else [cell for cell in book.cells if cell.cell_type == "code"]
            for cell, tried in zip(code, self._try(path, code), strict=True):
                job["cells"].append({"source": "" if tried["fault"] else cell.source, "waits": tried["waits"]})
                page.read.update(tried["files"])
                page.imports |= tried["imports"]
                if tried["fault"]:
                    page.faults.append((numbers[id(cell)], cell.source.strip().partition("\n")[0], tried["fault"]))
                cell.outputs = _saved(cell) if tried["fault"] else nbformat.from_dict(tried["outputs"])  # type: ignore[no-untyped-call]
            for cell in book.cells if page.read_only else ():
                cell.outputs = _saved(cell) if cell.get("outputs") else []
            yield from book.cells

        drawn: list[str] = []

        def still_at(svg: str) -> str:
            """The first step's comes with the page. The others would treble its size, and are seldom needed."""
            drawn.append(svg)
            if len(drawn) == 1:
                return _as_address(svg)
            name = f"stills/{hashlib.sha256(svg.encode()).hexdigest()[:12]}.svg"
            page.stills[name] = svg.encode()
            return root + name

        text = templates.get_template("site.html.j2").render(
            self._shared,
            nb=book,
            job=JOB,
            still_at=still_at,
            root=root,
            kit=f"{root}{KIT}/",
            resources={"metadata": {"name": file.stem}},
            static_url=lambda name: f"{root}{KIT}/{name}",
            cell_generator=run,
        )
        if "ck-screen-" not in text:  # no table needs them, and the next page would have to wait for them
            job["cells"] = []
        text = text.replace(f">{JOB}<", f">{htmlsafe_json_dumps(job, **JSON)}<", 1)
        page.html = re.sub(r'(<a [^>]*?href="[^":#]*)\.ipynb(?=["#])', r"\1.html", text)
        return page

    def _try(self, path: str, cells: list[Any]) -> list[Tried]:
        assert self._rehearsal.stdin and self._rehearsal.stdout
        for cell in cells:
            for info in GAMES.added.values():  # the site has them already, and their paths are this computer's
                cell.source = cell.source.replace(registering(info).strip() or "\0", "pass")
        order = {"folder": posixpath.dirname(path), "sources": [cell.source for cell in cells]}
        print(json.dumps(order), file=self._rehearsal.stdin, flush=True)
        if not (answer := self._rehearsal.stdout.readline()):
            raise SetupError("site.stopped", notebook=path)
        if isinstance(tried := json.loads(answer), str):
            raise SetupError("site.game", cause=tried)
        return list(tried)


@contextmanager
def publisher(python: Path, folder: Path, library: list[str], shared: dict[str, Any]) -> Iterator[Publisher]:
    """`python` holds the site's copy of the package. The cells run in `folder`, as they would under Voila."""
    start = f"import sys; sys.path += [{str(python)!r}, '']; from cardlib.hosts.browser import rehearsal as it; it.main"
    command = [sys.executable, "-I", "-S", "-B", "-c", f"{start}({str(folder)!r}, {library!r})"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True) as rehearsal:
        try:
            yield Publisher(rehearsal, shared)
        finally:
            rehearsal.kill()


def damaged(path: str, error: Exception) -> SetupError:
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0][:120]
    return SetupError("site.notebook", notebook=path, cause=cause)


def _read(file: Path, path: str) -> Any:
    try:
        if file.stat().st_size > LARGEST_NOTEBOOK:
            raise ValueError(f"over {LARGEST_NOTEBOOK // 10**6} MB")
        return nbformat.reads(file.read_text(encoding="utf-8-sig"), as_version=4)  # type: ignore[no-untyped-call]
    except DAMAGE as error:
        raise damaged(path, error) from None


def _saved(cell: Any) -> list[Any]:
    """What a cell showed when its notebook was last run. A widget, or nothing, becomes a note that it is missing."""
    kept = [each for each in cell.outputs if each.output_type != "error" and each.get("name") != "stderr"]
    for output in kept:
        output.get("metadata", {}).pop("cardlib", None)
    live = [each for each in kept if "application/vnd.jupyter.widget-view+json" in each.get("data", {})]
    if live or not kept:
        return [nbformat.from_dict({"output_type": "display_data", "data": {"missing": True}, "metadata": {}})]  # type: ignore[no-untyped-call]
    return kept
