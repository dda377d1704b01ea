"""Where a computer keeps its games in progress and its class."""

import os
from pathlib import Path

import platformdirs


def state_folder() -> Path:
    return Path(os.environ.get("CARDLIB_HOME") or platformdirs.user_state_dir("cardlib", appauthor=False))
