"""Card games that can always say why.

>>> import cardlib
>>> game = cardlib.new("hearts", players=4, seed=1, deals=1)
>>> game.to_act
(1,)
>>> [event.rule for event in game.play(1, game.legal_moves(1)[0])]
['hearts.lead']
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from cardlib.bots import bot
from cardlib.core.cards import Card, Hand, Move
from cardlib.core.chance import Shuffle
from cardlib.core.errors import (
    CardlibError,
    IllegalMove,
    LessonError,
    PositionError,
    RecordError,
    SetupError,
    UnreadableMove,
)
from cardlib.core.events import Event, Rule
from cardlib.core.game import Game, seeded
from cardlib.core.view import View
from cardlib.games import GAMES, load

if TYPE_CHECKING:
    from cardlib.widgets import LessonWidgets, Screen

__all__ = [
    "GAMES",
    "Card",
    "CardlibError",
    "Event",
    "Game",
    "Hand",
    "IllegalMove",
    "LessonError",
    "Move",
    "PositionError",
    "RecordError",
    "Rule",
    "SetupError",
    "UnreadableMove",
    "View",
    "bot",
    "home",
    "lesson",
    "load",
    "new",
    "play",
    "practice",
]


def new(
    game: str,
    players: int | None = None,
    *,
    seed: int | None = None,
    shuffle: Shuffle | None = None,
    position: Mapping[str, Any] | None = None,
    **options: Any,
) -> Game:
    """Start a game. Its options are keywords.

    `shuffle` replaces the seeded shuffle: it gets a list of cards and returns them, top card first.
    `position` starts from written cards instead of a deal.
    """
    return Game(GAMES[game], players, options, seeded(seed, shuffle), position)


def play(
    game: str | Game,
    lang: str = "en",
    *,
    players: int | None = None,
    seed: int | None = None,
    level: str = "book",
    **options: Any,
) -> Screen:
    """A table against bots, as a widget. `game` is a game's id, or a game in progress to play on from a copy of."""
    from cardlib.table.play import open_table
    from cardlib.widgets import Screen

    return Screen(open_table(game, lang, players, seed, level, options))


def lesson(game: str, lang: str = "en", *, prose: bool = True) -> LessonWidgets:
    """A game's lesson. With ``prose=False`` a step leaves its title and text to the notebook around it."""
    from cardlib.widgets import LessonWidgets

    return LessonWidgets(GAMES[game], lang, prose)


def practice(game: str, lang: str = "en", *, rule: str | None = None, seed: int | None = None) -> Screen:
    """Questions without end, as a widget: on the game's usual rules, or to begin with on the one named."""
    from cardlib.table.deferred import open_practice
    from cardlib.widgets import Screen

    return Screen(open_practice(GAMES[game], lang, rule, seed))


def home(lang: str | None = None) -> Screen:
    """The list of games, as a widget, for an index notebook.

    With a language it links to notebooks in the same folder. Without, it takes the browser's language and links
    into that language's folder.
    """
    from cardlib.table.home import Home
    from cardlib.widgets import Screen

    return Screen(Home(lang))
