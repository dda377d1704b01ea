"""Bringing a teacher's fields into the strict form that the reader takes. Prose is never touched."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from typing import Any

from cardlib.core.errors import UnreadableMove
from cardlib.core.reading import read_cards, read_suit
from cardlib.text.words import LANGUAGES

TEXTS = ("title", "text", "ask", "done")
TEXT_LISTS = ("hints", "guide", "mistakes")
LISTS = ("rules", "hide", "opening", "replies", *TEXT_LISTS)


def name(value: Any) -> Any:
    """A name such as an id, a task or a rule.

    >>> name("Ｆｏｌｌｏｗーｓｕｉｔ　")
    'follow-suit'
    """
    if isinstance(value, list):
        return [name(item) for item in value]
    if not isinstance(value, str):
        return value
    plain = re.sub("[ー−‐‑–—―]", "-", unicodedata.normalize("NFKC", value)).replace("。", ".").strip().lower()
    return plain if plain.isascii() else value


def number(value: Any) -> Any:
    return int(plain) if isinstance(plain := name(value), str) and re.fullmatch("-?[0-9]{1,9}", plain) else value


def options(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: unicodedata.normalize("NFKC", item) if isinstance(item, str) else item for key, item in value.items()}


def text(value: Any) -> Any:
    """A text in one language, or a bare string, stands for both."""
    if isinstance(value, str):
        return dict.fromkeys(LANGUAGES, value)
    if not isinstance(value, dict):
        return value
    written = {lang: value[lang] for lang in LANGUAGES if str(value.get(lang, "")).strip()}
    return value | {lang: written.get(lang, next(iter(written.values()))) for lang in LANGUAGES if written}


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _pattern(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    fields = dict(value)
    for key, item in value.items():
        with suppress(UnreadableMove):
            if key in ("event", "value"):
                fields[key] = name(item)
            elif key in ("seat", "seats", "n"):
                fields[key] = number(item)
            elif key in ("suit", "trump"):
                fields[key] = read_suit(item)
            elif key in ("card", "cards") and len(cards := read_cards(item)) == 1:
                fields[key] = cards[0]
    return fields


def _answer(task: Any, value: Any) -> Any:
    if task in ("play", "count"):
        return _listed(value) if task == "play" else number(value)
    return " ".join(value) if isinstance(value, list) and all(isinstance(item, str) for item in value) else value


def step(given: dict[str, Any]) -> dict[str, Any]:
    fields = {key: _listed(value) if key in LISTS else value for key, value in given.items()}
    task = name(fields.get("task"))
    for key, value in fields.items():
        if key in TEXTS:
            fields[key] = text(value)
        elif key in TEXT_LISTS and isinstance(value, list):
            fields[key] = [
                item | {"answer": _answer(task, item["answer"])}
                if isinstance(item, dict) and "answer" in item
                else item
                for item in map(text, value)
            ]
        elif key in ("id", "task", "rules", "hide"):
            fields[key] = name(str(value) if type(value) is int and abs(value) < 10**9 else value)
        elif key in ("players", "seat", "seed"):
            fields[key] = number(value)
        elif key == "options":
            fields[key] = options(value)
        elif key == "solution":
            fields[key] = _answer(task, value)
        elif key == "count":
            fields[key] = _pattern(value)
        elif key == "goal" and isinstance(value, dict):
            fields[key] = {
                part: list(map(_pattern, _listed(item))) if isinstance(item, list | dict) else item
                for part, item in value.items()
            }
    return fields
