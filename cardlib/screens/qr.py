"""QR codes. The library is loaded only when one is asked for, and without it there is none."""

from __future__ import annotations

from functools import lru_cache

from cardlib.screens.frames.page import Block

BORDER = 4


@lru_cache(maxsize=4)
def qr(text: str, name: str) -> Block | None:
    """`name` is for a screen reader."""
    try:
        from segno import encoder  # all of segno that the static site has
    except ImportError:
        return None
    try:
        rows = encoder.encode(text, error="m", micro=False).matrix  # type: ignore[no-untyped-call]
    except encoder.DataOverflowError:
        return None
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows, BORDER) for x, on in enumerate(row, BORDER) if on)
    return {"block": "qr", "size": len(rows) + 2 * BORDER, "path": "".join(dark), "name": name}
