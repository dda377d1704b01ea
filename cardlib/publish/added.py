"""Notebooks for games from outside the package. They go into a copy of ours, and never among the originals."""

from __future__ import annotations

import json
import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardlib.authoring.folders import cause_of
from cardlib.core.errors import SetupError
from cardlib.games import GAMES
from cardlib.publish import servers


def _publishable() -> list[str]:
    """The added games, less any whose pages cannot be made: that is a warning, and no reason to serve nothing."""
    from cardlib.publish.pages import pages_of

    sound = []
    for info in GAMES.added.values():
        try:
            list(pages_of(info))
            sound.append(info.id)
        except Exception as error:
            fault = SetupError("author.no-notebook", id=info.id, cause=cause_of(error, info.folder))
            logging.getLogger(__name__).warning("%s\n%s", fault.explain("en"), fault.explain("ja"))
    return sound


def _unrun(added: Sequence[str]) -> dict[str, bytes]:
    """By path: these games' notebooks, and the pages that list all games."""
    from cardlib.publish.build import notebook
    from cardlib.publish.pages import pages

    wanted = (page for page in pages(added) if page.game not in GAMES.built_in)
    return {page.path: json.dumps(notebook(page), ensure_ascii=False, indent=1).encode() for page in wanted}


def copy_notebooks(folder: Path) -> tuple[list[Path], list[Path]]:
    """As :func:`servers.copy_notebooks`, with those of every added game."""
    return servers.copy_notebooks(folder, _unrun(_publishable()) if GAMES.added else None)


@contextmanager
def site() -> Iterator[Path]:
    """A folder to serve, which has a notebook for each game on the home page."""
    if not GAMES.added:
        yield servers.notebooks()
        return
    with tempfile.TemporaryDirectory(prefix="cardlib-", ignore_cleanup_errors=True) as folder:
        copy_notebooks(Path(folder))
        yield Path(folder)


def build(into: Path | None, games: Sequence[str]) -> Iterator[Path]:
    """What ``cardlib build`` does. Each of `games` is an id, or else the folder of a game to register."""
    from cardlib.publish import build

    ours = into is None or into.resolve().is_relative_to(servers.notebooks().resolve())
    named = [(GAMES[game] if game in GAMES or not _is_path(game) else GAMES.register(game)).id for game in games]
    chosen = named or list(GAMES.built_in if ours else GAMES)
    added = [game for game in chosen if game not in GAMES.built_in]
    if added and ours:
        raise SetupError("author.into", id=added[0])
    build.prove(chosen)
    folder = into or servers.notebooks()
    if added:
        added = list(dict.fromkeys([*_publishable(), *added]))
        servers.copy_notebooks(folder, _unrun(added))  # so that every link on the home page leads somewhere
    return build.build(folder, chosen, added)


def _is_path(text: str) -> bool:
    return Path(text).is_dir() or Path(text).name != text
