"""The progress bar."""

from __future__ import annotations

import sys
from typing import Any

QUIET = 0.5
"""A run that is over within this many seconds shows no bar."""


def bar(total: int, shown: bool) -> Any:
    """A tqdm bar that clears itself at the end. In a notebook it is a widget."""
    shell = sys.modules.get("IPython") and sys.modules["IPython"].get_ipython()
    if shown and getattr(shell, "kernel", None):
        from tqdm.notebook import tqdm
    else:
        from tqdm import tqdm
    return tqdm(total=total, unit="game", leave=False, delay=QUIET, disable=not shown)
