"""Finding the texts in files, frames and charts."""

import re
from pathlib import Path

from matplotlib.text import Text

import cardlib
from cardlib.text.markup import KANJI
from cardlib.text.words import LANGUAGES

PACKAGE = Path(cardlib.__file__).parent


EASY = PACKAGE / "games/families/words/children.toml"  # Japanese only, laid over the rest


def texts_in(value, key=""):
    if isinstance(value, list):
        for count, item in enumerate(value):
            yield from texts_in(item, f"{key}[{count}]")
    elif isinstance(value, dict):
        if any(isinstance(value.get(lang), str) for lang in LANGUAGES):
            yield key, value
        for name, item in value.items():
            yield from texts_in(item, f"{key}.{name}")


FAMILY = [info for info in cardlib.GAMES.values() if info.for_children]


has_kanji, is_reading = re.compile(KANJI).search, re.compile("[ぁ-んー]+").fullmatch


def bare(value):
    """The strings in a frame, or in spans, that hold a kanji with no reading."""
    found, waiting = [], [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            if has_kanji(value):
                found.append(value)
        elif isinstance(value, dict):
            waiting += reversed(value.values())
        elif isinstance(value, list | tuple):
            span = len(value) in (2, 4) and isinstance(value[0], str) and isinstance(value[-1], str)
            reading = span and value[1 if len(value) == 2 else 2]
            if not (isinstance(reading, str) and is_reading(reading)):
                waiting += filter(None, reversed(value))
    return found


def texts(chart):
    return [text.get_text() for text in chart.figure.findobj(Text) if text.get_visible() and text.get_text()]
