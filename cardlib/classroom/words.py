"""The classroom's own words."""

from __future__ import annotations

import locale
import os
from functools import cache
from pathlib import Path
from typing import Any

from cardlib.core.voice import Voice
from cardlib.text.words import Phrases, Words, flatten, read_toml


@cache
def phrases() -> Phrases:
    return dict(flatten({"class": read_toml(Path(__file__).with_name("text.toml"))}))


def own_language() -> str:
    """Japanese on a computer that is set to Japanese, and otherwise English."""
    names = (os.environ.get("LC_ALL"), os.environ.get("LANG"), locale.getlocale()[0])
    return "ja" if next(filter(None, names), "").lower().startswith("ja") else "en"


def say(key: str, /, **data: Any) -> Words:
    return Words(f"class.{key}", **data)


def speaking(lang: str) -> Voice:
    return Voice(lang, phrases())
