"""The errors that a user can cause. Each can explain itself in both languages."""

import difflib
import reprlib
import unicodedata
from collections.abc import Iterable
from typing import Any

from cardlib.core.phrases import core_phrases
from cardlib.text.filling import Filler
from cardlib.text.markup import Span
from cardlib.text.words import LANGUAGES, Phrases, Words


class CardlibError(ValueError):
    """The base of them all. The message is English; ``explain("ja")`` gives the Japanese.

    Its blanks are filled as plain text, so a card is given by its `label`.
    """

    def __init__(self, key: str, /, **data: Any) -> None:
        super().__init__(key)
        self.words = Words(f"error.{key}", **data)

    def explain(self, lang: str = "en") -> str:
        return Filler(check_language(lang), core_phrases()).plain(self.words)

    def __str__(self) -> str:
        return self.explain()

    def word_with(self, phrases: Phrases) -> None:
        """Use a game's own phrase for this error, if it has one.

        `words` then holds the finished text, so it can be said without the game: as a record's or lesson's cause, say.
        """
        if self.words.key in phrases:
            fillers = (Filler(lang, phrases, core_phrases()) for lang in LANGUAGES)
            text = {filler.lang: "".join(map(_marked, filler.spans(self.words))) for filler in fillers}
            self.words = Words("error.own", text=text)


class SetupError(CardlibError):
    """An unknown game, option, level, language or seat, or a set-up that cannot be played."""


class UnreadableMove(CardlibError):
    """Text that is no card or move at all."""


class PositionError(CardlibError):
    """A written position that could not arise."""


class RecordError(CardlibError):
    """A record that is damaged, too large, or from a newer release."""


class LessonError(CardlibError):
    """A lesson file that is malformed or does not work."""


class BotError(CardlibError):
    """A bot that raised, took too long, or did not return a legal move."""


def check_language(lang: object) -> str:
    if not isinstance(lang, str) or lang not in LANGUAGES:
        raise SetupError("language", given=quote(lang))
    return lang


def _marked(span: Span) -> str:
    text = f"｜{span.text}《{span.reading}》" if span.reading else span.text
    return f"**{text}**" if span.bold else text


def quote(value: object) -> str:
    """A user's value, cut short enough to put in a message."""
    return reprlib.repr(str(value) if isinstance(value, str) else value)


def fold(text: str) -> str:
    """Text with width, case and the two kana alphabets evened out.

    >>> fold("Ｈearts はーと")
    'hearts ハート'
    """
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(chr(ord(char) + 0x60) if "ぁ" <= char <= "ゖ" else char for char in plain)


def suggest(given: object, known: Iterable[str], aliases: dict[str, str] | None = None) -> Words:
    """Name the nearest of the known names if one is near, and list them all."""
    names = tuple(known)
    spellings = {fold(alias): name for alias, name in ((aliases or {}) | {name: name for name in names}).items()}
    near = difflib.get_close_matches(fold(str(given)[:80]), spellings, n=1)
    if near:
        return Words("error.nearest", nearest=spellings[near[0]], known=names)
    return Words("error.known", known=names) if names else Words("error.none-known")
