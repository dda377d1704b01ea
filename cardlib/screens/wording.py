"""The words that screens share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from cardlib.core.info import GameInfo
from cardlib.text.words import Phrases, Text, Words, flatten, read_toml

_TEXT = Path(__file__).with_name("text.toml")


def ui(key: str, /, **data: Any) -> Words:
    return Words(f"ui.{key}", **data)


@cache
def table_phrases() -> Phrases:
    files = _TEXT, _TEXT.with_name("home.toml"), _TEXT.parent / "ours" / "text.toml"
    return {key: text for file in files for key, text in flatten({"ui": read_toml(file)["ui"]})}


def chapter_title(info: GameInfo, number: int, title: Text) -> Words:
    return ui("steps.easy-chapter" if info.for_children else "steps.chapter", n=number, title=title)


def seat_names(lang: str) -> Sequence[str]:
    """What the players are called where nobody has given a name."""
    return tuple(read_toml(_TEXT)["names"][lang])
