"""What each check is given: games to look at, and a way to say what is wrong with one."""

from collections.abc import Iterator
from random import Random
from typing import Any

from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.testing.playing import Setup, begin, positions, some_setups
from cardlib.text.words import Words


class Breach(Exception):
    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


def say(key: str, /, **data: Any) -> Words:
    return Words(f"error.contract.{key}", **data)


def require(holds: object, key: str, /, **data: Any) -> None:
    if not holds:
        raise Breach(say(key, **data))


class Trial:
    """It remembers the game in hand, so that a fault can say where it was seen."""

    def __init__(self, info: GameInfo, samples: int) -> None:
        self.info = info
        self.samples = samples
        self.rng = Random(info.id)
        self._setup: Setup | None = None
        self._game: Game | None = None

    def begin(self, setup: Setup) -> Game:
        self._setup, self._game = setup, None
        self._game = begin(setup)
        return self._game

    def games(self, most: int | None = None) -> Iterator[Game]:
        """Newly dealt."""
        return map(self.begin, some_setups(self.info.id, min(self.samples, most or self.samples)))

    def midgames(self, most: int | None = None) -> Iterator[Game]:
        """Each stopped at a random point."""
        for game in self.games(most):
            *_, whole = positions(game, self.rng)
            self._game = whole.at(self.rng.randint(0, len(whole.moves)))
            yield self._game

    def placed(self, fault: Words) -> Words:
        if self._setup is None:
            return fault
        keywords = "".join(f", {name}={value!r}" for name, value in self._setup.items() if name != "game")
        moves = len(self._game.moves) if self._game else 0
        return say("at", fault=fault, n=moves, start=f"cardlib.new({self.info.id!r}{keywords})")
