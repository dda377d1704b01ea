"""The browser's code, styles and artwork.

Each widget carries only a small loader. The first one on a page asks the kernel for the rest, and they all share it.
"""

from __future__ import annotations

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from cardlib.core import art
from cardlib.core.cards import CARDS
from cardlib.table.presenter import table_text

STATIC = Path(__file__).with_name("static")
STYLES = ["base", "felt", "cards", "hand", "wide", "home", "table"]  # in the order of the cascade
STYLES += ["roster", "pans", "ring", "slaps", "figures", "roster-wide"]
STYLES += ["practice", "review"]


def _read(pattern: str) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(STATIC.glob(pattern))}


@cache
def bundle() -> dict[str, Any]:
    modules, styles = _read("*.js"), _read("*.css")
    del modules["loader.js"], modules["types.js"]
    return {
        "modules": modules,
        "css": "\n".join(styles[f"{name}.css"] for name in STYLES),
        "defs": art.SUIT_DEFS,
        "back": art.BACK,
        "faces": {text: art.face(card.suit, card.rank) for text, card in CARDS.items()},
        "words": table_text()["offline"],
    }


def loader() -> str:
    """The loader, stamped so that a page that outlives an upgrade does not go on with the old code."""
    stamp = hashlib.sha256(repr(bundle()).encode()).hexdigest()[:12]
    return (STATIC / "loader.js").read_text(encoding="utf-8").replace("__STAMP__", stamp)
