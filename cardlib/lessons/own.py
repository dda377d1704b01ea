"""Opening a teacher's own lesson file."""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from cardlib.core.errors import LessonError, fold
from cardlib.core.info import GameInfo
from cardlib.games import GAMES
from cardlib.lessons.checker import prove
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import Section, expect, in_both, plain
from cardlib.lessons.language import language_of
from cardlib.lessons.model import Lesson
from cardlib.lessons.reader import read_steps
from cardlib.lessons.sections import sections
from cardlib.text.files import decode
from cardlib.text.words import LANGUAGES, Text, Words

MAX_SIZE = 1_000_000

_DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")  # how Word's, WordPad's and PDF files begin
_LOOKALIKES = ("euc_jp", "cp874")
"""EUC and Western files can pass for Shift JIS, as nonsense. Code page 874 stands for the Western ones: it takes their
quotes and accented letters, but unlike 1252 it lacks the bytes that begin a kana in Shift JIS."""


@dataclass(frozen=True)
class OwnLesson(Lesson):
    name: str  #: of its file, without the ending
    title: Text = field(hash=False)
    source: str = field(repr=False)

    @property
    def key(self) -> str:
        """Safe in a file name or an address. It stays the same while the game, the file's name and the title do."""
        identity = ascii((self.name, *(self.title[lang] for lang in LANGUAGES)))
        return f"own-{self.info.id}-{hashlib.sha256(identity.encode()).hexdigest()[:10]}"

    @property
    def languages(self) -> tuple[str, ...]:
        """Those that it is written in, the main one first. Every text has both, one standing in for the other."""
        texts = [text for step in self.steps for text in (step.title, step.text, step.ask, step.done)]
        single = [text["ja"] for text in texts if text["ja"] == text["en"]]
        if len(single) <= len(texts) / 2:
            return LANGUAGES
        main = language_of(single)
        return (main,) if len(single) == len(texts) else tuple(sorted(LANGUAGES, key=lambda lang: lang != main))


def open_lesson(file: str | os.PathLike[str], game: str | None = None, *, source: str | None = None) -> OwnLesson:
    """Read a lesson file and prove it by playing it. Raises LessonFaults, a LessonError that lists every fault.

    `game` is needed only if the file names none. With `source`, that is the file's text, and no file is read.
    """
    path = Path(file)
    if source is None:
        source = _read(path := locate(path))
    _check_size(path, source)
    name = re.sub(r"(?i)(?<=.)(\.toml)?(\.txt)?$", "", path.name, count=1)
    top, *rest = sections(source, report := LessonFaults(path.name))
    info, title = _game(top, game), top.take("title", in_both, dict.fromkeys(LANGUAGES, name))
    steps = read_steps(info, top, *rest)
    if info:
        prove(info, top, steps)
    if not info or report.faults:
        raise report
    return OwnLesson(info, tuple(steps.values()), name, title, source)


def locate(path: Path) -> Path:
    """Notepad adds ``.txt`` to a name, and Explorer hides the ending."""
    spellings = (f"{path}{ending}" for ending in ("", ".txt", ".toml", ".toml.txt"))
    return Path(next(filter(os.path.isfile, spellings), path))


def _read(path: Path) -> str:
    try:
        if not path.is_file():
            raise LessonFaults(path.name, Words("fault.no-file", path=str(path.absolute())))
        with path.open("rb") as file:
            _check_size(path, data := file.read(MAX_SIZE + 1))
        if data.startswith(_DOCUMENTS):
            raise UnicodeError
        return decode(data, _LOOKALIKES)
    except OSError as error:
        raise LessonFaults(path.name, Words("error.lesson.file", file=path.name, cause=error.strerror)) from None
    except UnicodeError:
        raise LessonFaults(path.name, Words("fault.not-text")) from None


def _check_size(path: Path, content: str | bytes) -> None:
    if len(content) > MAX_SIZE:
        raise LessonFaults(path.name, Words("error.lesson.too-large", file=path.name, limit=MAX_SIZE // 1_000_000))


def _game(top: Section, asked: str | None) -> GameInfo | None:
    written = top.take("game", partial(expect, str))
    if "game" not in top.faulty:
        with top.noting("game"):
            if not (named := [find_game(given) for given in (written, asked) if given is not None]):
                raise LessonError("lesson.no-game", games=list(GAMES))
            if named[0] is not named[-1]:
                raise LessonError("lesson.two-games", games=[info.id for info in named])
            return named[0]
    return None


def find_game(given: str) -> GameInfo:
    """A game by its id or by its name in either language."""
    if (name := plain(given)) in GAMES:
        return GAMES[name]
    wanted = fold(given).strip()
    named = [info for info in GAMES.values() if wanted in map(fold, map(info.title, LANGUAGES))]
    named = named or [
        info for info in GAMES.values() if wanted in map(fold, (*info.aliases, info.id.replace("_", "-")))
    ]
    return named[0] if len(named) == 1 else GAMES[given]
