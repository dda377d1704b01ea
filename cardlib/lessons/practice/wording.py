"""The words of practice: those that all games share, under a game's own."""

from functools import cache
from pathlib import Path

from cardlib.core.info import GameInfo
from cardlib.text.words import Phrases, flatten, read_toml


@cache
def phrases(info: GameInfo) -> Phrases:
    """Every key begins with ``practice.``. In a game for children, a phrase's `easy` Japanese replaces the other."""
    paths = (Path(__file__).with_name("text.toml"), info.folder / "practice.toml")
    book = {key: text for path in paths if path.exists() for key, text in flatten(read_toml(path), "practice.")}
    if info.for_children:
        return {key: {**text, "ja": text.get("easy", text["ja"])} for key, text in book.items()}
    return book
