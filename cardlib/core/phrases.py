"""The words that every game shares, and those of the errors."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from cardlib.text.words import Phrases, flatten, read_toml


def core_text() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("text.toml"))


@cache
def core_phrases() -> Phrases:
    errors = map(read_toml, sorted(Path(__file__).with_name("error_texts").glob("*.toml")))
    return {key: text for table in (core_text()["words"], *errors) for key, text in flatten(table)}
