"""The words that every game shares, and those of the errors."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cardlib.text.glossary import Term, read_term
from cardlib.text.markup import add_readings
from cardlib.text.words import Phrases, flatten, read_toml


def core_text() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("text.toml"))


@cache
def core_phrases() -> Phrases:
    errors = map(read_toml, sorted(Path(__file__).with_name("error_texts").glob("*.toml")))
    return {key: text for table in (core_text()["words"], *errors) for key, text in flatten(table)}


@lru_cache(maxsize=4096)
def with_readings(text: str) -> str:
    """The common game words get their readings without being marked in every text."""
    return add_readings(text, core_text()["readings"])


def glossary_text() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("glossary.toml"))


def common_terms() -> Mapping[str, Term]:
    return {name: read_term(entry) for name, entry in glossary_text().items()}
