"""The games. Each folder here that holds a text.toml is one."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from cardlib.authoring.definition import describe
from cardlib.core import records
from cardlib.core.errors import RecordError, SetupError, quote, suggest
from cardlib.core.game import Game, replay
from cardlib.core.info import GameInfo
from cardlib.text.words import LANGUAGES


class UnknownGame(SetupError, KeyError):
    """No game has this id. It is a KeyError too, as a mapping's should be."""


class Registry(Mapping[str, GameInfo]):
    """The games by id. A game's files are read only when it is first asked for."""

    def __init__(self) -> None:
        self._ids = sorted(path.parent.name for path in Path(__file__).parent.glob("*/text.toml"))

    def __getitem__(self, game: str) -> GameInfo:
        if game not in self:
            aliases = {name: info.id for info in self.values() for name in (*map(info.title, LANGUAGES), *info.aliases)}
            raise UnknownGame("game", given=quote(game), advice=suggest(game, self, aliases))
        return describe(f"{__name__}.{game}")

    def __contains__(self, game: object) -> bool:
        return isinstance(game, str) and game in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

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


def in_order() -> list[GameInfo]:
    """The games family by family, the youngest players' first, and each family from its simplest game."""
    place = {family: at for at, family in enumerate(FAMILIES)}
    return sorted(GAMES.values(), key=lambda info: (place.get(info.family, len(place)), info.stage, info.id))
