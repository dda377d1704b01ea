"""Writing the notebooks, with the outputs that nbval holds them to."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from cardlib.games import GAMES
from cardlib.lessons.own import open_lesson
from cardlib.publish.cells import Page
from cardlib.publish.pages import pages
from cardlib.publish.servers import use_own_jupyter_files

WIDGET = "application/vnd.jupyter.widget-view+json"


def notebook(page: Page) -> Any:
    """A page as a notebook that has not been run."""
    cells: list[dict[str, Any]] = [
        {"cell_type": cell.kind, "id": cell.id, "metadata": cell.metadata, "source": cell.source}
        | ({"execution_count": None, "outputs": []} if cell.kind == "code" else {})
        for cell in page.cells
    ]
    metadata = {
        "cardlib": page.about,
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
        "voila": {"template": "cardlib"},
    }
    return nbformat.from_dict({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})  # type: ignore[no-untyped-call]


def run(page: Page) -> Any:
    """The page's notebook with its outputs, less all that differs from one run to the next."""
    book = notebook(page)
    if any(cell.kind == "code" for cell in page.cells):
        NotebookClient(book, record_timing=False, store_widget_state=False).execute()
    book.metadata = notebook(page).metadata
    for cell in book.cells:
        merged: list[Any] = []
        for output in cell.get("outputs", ()):
            if output.get("data", {}).pop(WIDGET, None):
                output.metadata = {}
                if not output.data:  # its picture follows
                    continue
            if merged and output.output_type == merged[-1].output_type == "stream":
                merged[-1].text += output.text
            else:
                merged.append(output)
        if merged:
            cell.outputs = merged
    return book


def prove(games: Collection[str]) -> None:
    for game in sorted(games):
        open_lesson(GAMES[game].folder / "lesson.toml", game)


def build(folder: Path, games: Collection[str], added: Collection[str] = ()) -> Iterator[Path]:
    """Write the notebooks of these games, and the pages that list all games: ours, and those `added`."""
    use_own_jupyter_files()
    for page in pages(added):
        if page.game in {None, *games}:
            path = folder / page.path
            path.parent.mkdir(parents=True, exist_ok=True)
            text = nbformat.writes(run(page))  # type: ignore[no-untyped-call]
            path.write_text(text + "\n", encoding="utf-8", newline="\n")
            yield path
