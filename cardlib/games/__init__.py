"""The games: each folder here that holds a text.toml, and those that users add."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from cardlib.authoring import folders
from cardlib.authoring.definition import Defined, describe
from cardlib.core import records
from cardlib.core.errors import RecordError, SetupError, quote, suggest
from cardlib.core.game import Game, replay
from cardlib.core.info import GameInfo
from cardlib.text.words import LANGUAGES

ENTRY_POINTS = "cardlib.games"
FOLDERS = "CARDLIB_GAMES"
"""The environment variable that lists more games' folders, as PATH does. A server's kernels inherit it."""


class UnknownGame(SetupError, KeyError):
    """No game has this id. It is a KeyError too, as a mapping's should be."""


class Added(Defined):
    """A game from outside the package. Its pickle registers it, so that a worker process can play it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _receive, (self.id, self.package, str(self.folder))


def _receive(game: str, package: str, folder: str) -> GameInfo:
    return GAMES.receive(game, package, Path(folder))


class Registry(Mapping[str, GameInfo]):
    """The games by id. Our own are read when first asked for, and plug-ins once somebody looks beyond ours."""

    def __init__(self) -> None:
        self.built_in = tuple(sorted(path.parent.name for path in Path(__file__).parent.glob("*/text.toml")))
        self.installed: set[GameInfo] = set()  #: the added games that an entry point brings to every process
        self._broken: dict[str, SetupError] = {}

    @cached_property
    def added(self) -> dict[str, Added]:
        """The games that are not ours. A plug-in that fails is left out, with a warning."""
        from importlib.metadata import entry_points

        self.added = {}  # a plug-in may ask for the games while it is being imported
        sources = [(point.name, point.module, True) for point in entry_points(group=ENTRY_POINTS)]
        sources += [(Path(path).name, path, False) for path in os.environ.get(FOLDERS, "").split(os.pathsep) if path]
        for name, source, installed in sorted(sources):
            try:
                with folders.blaming(source):
                    place = folders.import_place(source) if installed else folders.locate(source)
                added = self._add(*place)
                if installed:
                    self.installed.add(added)
            except SetupError as error:
                self._broken[name] = error
                logging.getLogger(__name__).warning("%s\n%s", error.explain("en"), error.explain("ja"))
        return self.added

    def register(self, source: object) -> GameInfo:
        """See :func:`cardlib.register`. Registering a folder again changes nothing."""
        with folders.blaming(source):
            place = folders.locate(source)
        return self._add(*place)

    def receive(self, game: str, package: str, folder: Path) -> GameInfo:
        """A game that another process has sent. On another computer, it has to be installed."""
        known = self.added.get(game)
        if known and (known.folder == folder or not folder.exists()):
            return known
        self.added.pop(game, None)  # a worker is used again, and may have had another game of this id
        return self._add(package, folder)

    def _add(self, package: str, folder: Path) -> Added:
        if known := next((info for info in self.added.values() if info.folder == folder), None):
            return known
        with folders.blaming(folder, package):
            folders.vet_files(folder)
            info = Added(package, folder)
            if info.id in self:
                raise folders.Unfit("author.taken", id=info.id, folder=str(self[info.id].folder))
            if info.namesake and info.namesake["game"] not in self:
                raise folders.Unfit("author.field", field="namesake.game", example=f'"{self.built_in[0]}"')
            folders.mount(package, folder)
            folders.vet_game(info)
        return self.added.setdefault(info.id, info)

    def __getitem__(self, game: str) -> GameInfo:
        if isinstance(game, str) and game in self.built_in:
            return describe(f"{__name__}.{game}")
        if game not in self:
            if isinstance(game, str) and game in self._broken:
                raise UnknownGame("author.broken", cause=self._broken[game].words)
            aliases = {name: info.id for info in self.values() for name in (*map(info.title, LANGUAGES), *info.aliases)}
            raise UnknownGame("game", given=quote(game), advice=suggest(game, self, aliases))
        return self.added[game]

    def __contains__(self, game: object) -> bool:
        return isinstance(game, str) and (game in self.built_in or game in self.added)

    def __iter__(self) -> Iterator[str]:
        yield from self.built_in
        yield from tuple(self.added)

    def __len__(self) -> int:
        return len(self.built_in) + len(self.added)

    def __repr__(self) -> str:
        return f"<Games: {', '.join(self)}>"


GAMES = Registry()
FAMILIES = ("luck", "reflex", "guessing", "shedding", "tricks")


def load(text: str | bytes) -> Game:
    """The game that ``game.record()`` described, at the same point."""
    record = records.read(text)
    try:
        info = GAMES[record.game]
    except UnknownGame as error:
        raise RecordError("record.game", cause=error.words) from None
    return replay(record, info)


def in_order(games: Iterable[str] = GAMES) -> list[GameInfo]:
    """The games family by family, the youngest players' first, and each family from its simplest game."""
    place = {family: at for at, family in enumerate(FAMILIES)}
    return sorted(
        (GAMES[game] for game in games), key=lambda info: (place.get(info.family, len(place)), info.stage, info.id)
    )
