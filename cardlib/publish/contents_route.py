"""A home page for a folder of notebooks that has none of ours."""

from __future__ import annotations

import re
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado.web import RequestHandler

from cardlib.publish.copies import notebooks_in
from cardlib.text.words import LANGUAGES

_PAGE = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>cardlib</title><link rel="icon" href="data:,">
<main style="font: 1.2rem/2.2 system-ui, sans-serif; margin: 1rem"><h1>cardlib</h1><ul>{}</ul></main></html>"""


class Contents(RequestHandler):
    """Leads to the folder's index or its only notebook, and otherwise lists them."""

    def initialize(self, folder: Path, base_url: str) -> None:
        self.folder, self.render_url = folder, f"{base_url}voila/render/"

    def get(self) -> None:
        paths = list(notebooks_in(self.folder))
        if "index.ipynb" in paths or len(paths) == 1:
            self.redirect(self.render_url + quote("index.ipynb" if "index.ipynb" in paths else paths[0]))
        else:
            links = (f'<li><a href="{self.render_url}{quote(path)}">{escape(path[:-6])}</a></li>' for path in paths)
            self.finish(_PAGE.format("".join(links)))


def routes(folder: Path, base_url: str) -> list[Any]:
    """For ``/``, and for the link home on each page, where these would lead nowhere."""
    homes = {"", *(lang for lang in LANGUAGES if (folder / lang).is_dir())}
    lacking = [
        Path(home, "index.ipynb").as_posix() for home in sorted(homes) if not (folder / home / "index.ipynb").exists()
    ]
    paths = [f"voila/render/{quote(path)}" for path in lacking]
    if not all((folder / lang / "index.ipynb").exists() for lang in LANGUAGES):
        paths.append("")
    return [(re.escape(base_url + path), Contents, {"folder": folder, "base_url": base_url}) for path in paths]
