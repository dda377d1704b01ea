"""A person's own copy of the notebooks: finding one, and saying which is served."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from cardlib.core.errors import SetupError
from cardlib.games import GAMES
from cardlib.text.words import LANGUAGES

USUAL = "cardlib-notebooks"  #: where ``cardlib lab`` puts a copy

_SAID = {
    "own": (
        "Serving your copy in {folder}. For the built-in notebooks, leave out --folder.",
        "{folder} のコピーを表示しています。もとのノートブックにするには、--folder を外します。",
    ),
    "ours": (
        'Serving the built-in notebooks, not your copy. For yours, run: cardlib --folder "{folder}"',
        'コピーではなく、もとのノートブックを表示しています。コピーにするには：cardlib --folder "{folder}"',
    ),
    "lacks": (
        'It has no notebook for {game}. To add one, with the game registered, run: cardlib lab "{folder}"',
        '{game} のノートブックがありません。加えるには、ゲームを登録したうえで：cardlib lab "{folder}"',
    ),
}


def notebooks_in(folder: Path) -> Iterator[str]:
    """Their paths within it, less those in hidden folders, which are not served."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(name for name in files if name.endswith(".ipynb") and not name.startswith(".")):
            yield Path(parent, name).relative_to(folder).as_posix()


def checked(folder: Path) -> Path:
    """The folder in full, if there is anything in it to serve."""
    if folder.is_file():
        raise SetupError("copy.file", given=str(folder), folder=str(folder.resolve().parent))
    if not folder.is_dir():
        raise SetupError("author.no-folder", folder=str(folder))
    if not any(notebooks_in(folder)):
        raise SetupError("copy.empty", folder=str(folder))
    return folder.resolve()


def nearby(here: Path, built_in: Path) -> Path | None:
    """The copy that a folder is in, or that lies in it under the usual name."""
    for folder in (here, *here.parents, here / USUAL):
        if folder != built_in.resolve() and any(_ours(folder / lang / "index.ipynb") for lang in LANGUAGES):
            return folder
    return None


def _ours(path: Path) -> bool:
    try:
        return "cardlib" in json.loads(path.read_bytes())["metadata"]
    except (OSError, ValueError, LookupError, TypeError):
        return False


def notices(own: Path | None, built_in: Path, address: str) -> Iterator[str]:
    """What to say on serving this copy, or with None the built-in notebooks."""
    if own is None:
        if copy := nearby(Path.cwd().resolve(), built_in):
            yield from (line.format(folder=copy) for line in _SAID["ours"])
        return
    yield from (line.format(folder=own) for line in _SAID["own"])
    for game in GAMES.added:
        if not any((own / lang / f"{game}.ipynb").exists() for lang in LANGUAGES):
            yield from (line.format(folder=own, game=game) for line in _SAID["lacks"])
    unlinked = (path for path in notebooks_in(own) if not _ours(own / path))
    yield from (f"  {path}: {address}voila/render/{quote(path)}" for path in islice(unlinked, 10))
