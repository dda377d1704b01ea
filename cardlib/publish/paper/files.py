"""Saving a game's printouts in a folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardlib.core.errors import SetupError
from cardlib.core.voice import Voice
from cardlib.games import GAMES
from cardlib.publish.paper.pages import KINDS, render
from cardlib.publish.paper.speaker import own_phrases


def write(game: str, lang: str, seed: int, folder: Path, **options: Any) -> list[Path]:
    """Write all three. A file that differs is left alone, and the new one is saved beside it as ``NAME (2).html``."""
    info = GAMES[game]
    pages = {kind: render(info, kind, lang, seed, **options).encode() for kind in KINDS}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return [
            _save(folder, f"{info.id}-{lang}-{kind}" + ("" if kind == "plan" else f"-{seed}"), page)
            for kind, page in pages.items()
        ]
    except OSError as error:
        raise SetupError("lab.cannot-write", path=str(error.filename or folder), cause=error.strerror) from None


def _save(folder: Path, name: str, page: bytes) -> Path:
    path, copy = folder / f"{name}.html", 1
    while True:
        try:
            with path.open("xb") as file:
                file.write(page)
        except FileExistsError:
            if not (path.is_file() and path.read_bytes() == page):
                copy += 1
                path = folder / f"{name} ({copy}).html"
                continue
        return path


def report(paths: Sequence[Path], lang: str, seed: int) -> str:
    """What to tell the person for whom these were written."""
    voice = Voice(lang, own_phrases(False))
    lines = [voice.word("paper.written", n=seed), *(str(path.resolve()) for path in paths)]
    lines += [voice.word("paper.beside", name=path.name) for path in paths if path.stem.endswith(")")]
    return "\n".join(lines)
