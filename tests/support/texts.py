"""Finding the texts in files, frames and charts."""

import re
from pathlib import Path

from matplotlib.text import Text

import cardlib
from cardlib.text.markup import KANJI
from cardlib.text.words import LANGUAGES, read_toml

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


def without_marks(template):
    """A phrase as it is read, with no readings or bold. A blank becomes "_", or the first word that it offers."""
    filled = re.sub(r"\{\w+:(#?)([^/}]+)/[^}]+\}", lambda found: "one " * bool(found[1]) + found[2], template)
    return re.sub(r"《.*?》|｜|\*\*", "", re.sub(r"\{.*?\}", "_", filled))


def own_texts(info):
    """What a game says in its own right: its phrases, rules, tips, lesson and practice."""
    yield from ((key, text) for key, text in info.phrases.items() if not key.startswith("ui."))
    for rule in info.rules.values():
        yield from ((f"{rule.id}.title", rule.heading), (f"{rule.id}.text", rule.statement))
    yield from (("tips", tip) for tip in info.tips)
    for name in ("lesson", "practice"):
        if (path := info.folder / f"{name}.toml").exists():
            yield from texts_in(read_toml(path), name)
