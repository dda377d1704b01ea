"""The words of practice: those that all games share, under a game's own."""

from functools import cache
from pathlib import Path

from cardlib.authoring.definition import text_file
from cardlib.core.info import GameInfo
from cardlib.text.words import Phrases, flatten, read_toml


@cache
def phrases(info: GameInfo) -> Phrases:
    """Every key begins with ``practice.``. In a game for children, a phrase's `easy` Japanese replaces the other."""
    tables = read_toml(Path(__file__).with_name("text.toml")), text_file(info, "practice")
    book = {key: text for table in tables for key, text in flatten(table, "practice.")}
    if info.for_children:
        return {key: {**text, "ja": text.get("easy", text["ja"])} for key, text in book.items()}
    return book
