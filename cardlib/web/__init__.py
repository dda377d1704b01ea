"""The front end: the ES modules and styles in this folder, and how a host reads them for a browser."""

from __future__ import annotations

import hashlib
import json
import posixpath
import re
from pathlib import Path

from cardlib.core import art
from cardlib.core.cards import CARDS
from cardlib.text.words import read_toml

FOLDER = Path(__file__).parent
WORDS = read_toml(FOLDER / "text.toml")["offline"]

Files = dict[str, str]
"""Text by path, such as "table/table.js"."""


def read() -> Files:
    """Every module; `style.css`, with its parts put in to save their round trips; and the artwork, as `kit.json`."""
    files = {path.relative_to(FOLDER).as_posix(): path.read_text("utf-8") for path in sorted(FOLDER.rglob("*.js"))}
    styles = (FOLDER / "style.css").read_text("utf-8")
    styles = re.sub(r'@import "(.+)";', lambda part: (FOLDER / part[1]).read_text("utf-8"), styles)
    faces = {text: art.face(card.suit, card.rank) for text, card in CARDS.items()}
    kit = {"defs": art.SUIT_DEFS, "back": art.BACK, "faces": faces, "words": WORDS}
    return files | {"style.css": styles, "kit.json": json.dumps(kit)}


def stamp(files: Files) -> str:
    """A name for this very version of them."""
    return hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]


def needed_by(module: str, files: Files) -> list[str]:
    """A module and all that must arrive before it can run, so that a page can ask for them at once."""
    found = [module]
    for name in found:
        for other in re.findall(r'^import [^"]*"(.+)";', files[name], re.MULTILINE):
            if (path := posixpath.normpath(posixpath.join(name, "..", other))) not in found:
                found.append(path)
    return found
