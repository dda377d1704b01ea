"""The browser's code, styles and artwork, which a page asks the kernel for once."""

from __future__ import annotations

import hashlib
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from cardlib.core import art
from cardlib.core.cards import CARDS
from cardlib.text.words import read_toml

STATIC = Path(__file__).parent.with_name("web")
WORDS = read_toml(Path(__file__).with_name("text.toml"))["offline"]
STYLES = ["base", "felt", "cards", "hand", "wide", "home", "table"]  # in the order of the cascade
STYLES += ["roster", "pans", "ring", "slaps", "figures", "roster-wide"]
STYLES += ["practice", "review"]
EXTRAS = {"explore": ["explore", "settling"], "page": ["blocks", "settling"]}
"""By kind of frame, the modules and their styles that a page gets only with the first such frame."""


def _read(pattern: str) -> dict[str, str]:
    return {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in sorted(STATIC.rglob(pattern))}


@cache
def bundle() -> dict[str, Any]:
    modules, styles = _read("*.js"), {Path(name).name: text for name, text in _read("*.css").items()}
    del modules["notebook/widget.js"], modules["frames.js"], modules["host.js"]
    for name in {*chain(*EXTRAS.values())}:
        del modules[next(iter(_read(f"{name}.js")))]
    return {
        "modules": modules,
        "css": "\n".join(styles[f"{name}.css"] for name in STYLES),
        "defs": art.SUIT_DEFS,
        "back": art.BACK,
        "faces": {text: art.face(card.suit, card.rank) for text, card in CARDS.items()},
        "words": WORDS,
    }


def extra(kind: str) -> dict[str, Any]:
    """What to add to the first frame of this kind, so that the browser can draw it."""
    if kind not in EXTRAS:
        return {}
    modules, styles = ({n: t for name in EXTRAS[kind] for n, t in _read(name + end).items()} for end in (".js", ".css"))
    return {"extra": {"modules": modules, "css": "\n".join(styles.values())}}


def starter() -> str:
    """What starts the rest in a notebook. It is stamped, so that a page that outlives an upgrade takes the new code."""
    stamp = hashlib.sha256(repr([bundle(), *map(extra, EXTRAS)]).encode()).hexdigest()[:12]
    return _read("widget.js")["notebook/widget.js"].replace("__STAMP__", stamp)
