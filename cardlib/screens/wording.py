"""The words that screens share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from cardlib.text.words import Phrases, Words, flatten, read_toml

_TEXT = Path(__file__).with_name("text.toml")


def ui(key: str, /, **data: Any) -> Words:
    return Words(f"ui.{key}", **data)


@cache
def table_phrases() -> Phrases:
    return dict(flatten({"ui": read_toml(_TEXT)["ui"] | read_toml(_TEXT.with_name("home.toml"))["ui"]}))


def seat_names(lang: str) -> Sequence[str]:
    """What the players are called where nobody has given a name."""
    return tuple(read_toml(_TEXT)["names"][lang])
