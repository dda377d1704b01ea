"""A tournament's words, and the files that it writes, none of which takes the place of another."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from cardlib.core.errors import SetupError
from cardlib.core.voice import Voice
from cardlib.text.words import flatten, read_toml


def lab_voice(lang: str) -> Voice:
    return Voice(lang, dict(flatten(read_toml(Path(__file__).with_name("text.toml")))))


def harmless(text: str) -> str:
    r"""A student's text, without what a terminal would obey or a file could not hold.

    >>> harmless("\x1b[31mred\x1b[0m\r\n\x07\udc80")
    'red\n??'
    """
    text = re.sub(r"\r\n?", "\n", re.sub(r"\x1b\[[\d;]*m", "", text))
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]", "?", text)


@contextmanager
def writing(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise SetupError("lab.exists", path=str(path)) from None
    except OSError as error:
        raise SetupError("lab.cannot-write", path=str(path), cause=error.strerror) from None


def check_new_file(path: Path) -> None:
    """Refuse a file or folder that exists or cannot be made, before a long run and not after it."""
    with writing(path):
        path.touch(exist_ok=False)
        path.unlink()
