"""What a game's folder hands over: the ``GAME`` of its definition.py. See docs/develop/game-reference.md."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cardlib.authoring.advice import Advice, Odds
from cardlib.authoring.ending import Ending
from cardlib.authoring.imagining import Imagining
from cardlib.core.deal import Deal
from cardlib.core.info import GameInfo
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.text.words import read_toml

if TYPE_CHECKING:  # like a game's own activities, these are imported only when one is opened
    from cardlib.authoring.drills import Drill
    from cardlib.authoring.experiments import Experiment
    from cardlib.authoring.marking import Marker
    from cardlib.authoring.real import Real

TextFile = Literal["plan", "practice", "experiments", "lab", "real", "observation"]


class Activities(NamedTuple):
    """What there is to do with a game, besides learning and playing it."""

    drills: Sequence[Drill] = ()  #: without any, practice asks what random play brings up
    experiments: Sequence[Experiment] = ()
    exercises: Sequence[Marker] = ()  #: one for each exercise of its lab notebook
    texts: Sequence[TextFile] = ()  #: the .toml files in its folder, besides text.toml and lesson.toml
    real: Real | None = None  #: without it, the Real cards tab only shows the set-up
    more_labs: Mapping[str, Sequence[Marker]] = MappingProxyType({})  #: the markers of each further NAME.lab.toml


class Definition(NamedTuple):
    engine: type[Deal]
    scene: Callable[[View, bool], Scene]
    tip: Callable[[View, Random], Advice]  #: the book bot's move with its reason, which is also the hint
    odds: Callable[[View], Odds] | None = None  #: for a game whose best play is to count cards
    search: type[Imagining] | None = None  #: without it, the strong bot follows the tips
    activities: Callable[[], Activities] = Activities  #: a function, so that a table opens without importing them
    ending: type[Ending] | None = None  #: what a certain win is; it needs a `search`


@cache
def definition(info: GameInfo) -> Definition:
    """A game's code is imported here, when it is first needed: a list of games reads only their text."""
    game: Definition = import_module(f"{info.package}.definition").GAME
    return game


def text_file(info: GameInfo, name: TextFile) -> dict[str, Any]:
    """Empty if the game has no such file."""
    return read_toml(info.folder / f"{name}.toml") if name in definition(info).activities().texts else {}


def lab_file(info: GameInfo, name: str | None) -> dict[str, Any]:
    """The game's first lab, or one of its `more_labs`."""
    return text_file(info, "lab") if name is None else read_toml(info.folder / f"{name}.lab.toml")


class Defined(GameInfo):
    @cached_property
    def engine(self) -> type[Deal]:
        return definition(self).engine

    def scene(self, view: View, held: bool = False) -> Scene:
        return definition(self).scene(view, held)

    def __reduce__(self) -> tuple[Any, ...]:
        return describe, (self.package,)


@cache
def describe(package: str) -> GameInfo:
    """The game whose folder has this import name."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Defined(package, Path(spec.origin).parent)
