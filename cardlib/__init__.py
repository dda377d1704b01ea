"""Card games that can always say why.

>>> import cardlib
>>> game = cardlib.new("hearts", players=4, seed=1, deals=1)
>>> game.to_act
(1,)
>>> [event.rule for event in game.play(1, game.legal_moves(1)[0])]
['hearts.lead']
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

from cardlib.bots import bot
from cardlib.bots.imagined import imagine
from cardlib.core.cards import Card, Hand, Move
from cardlib.core.chance import Shuffle
from cardlib.core.errors import (
    BotError,
    CardlibError,
    LessonError,
    PositionError,
    RecordError,
    SetupError,
    UnreadableMove,
)
from cardlib.core.events import Event, IllegalMove, Rule
from cardlib.core.game import Game, given_hand, seeded
from cardlib.core.holding import Given
from cardlib.core.ours import given
from cardlib.core.view import View
from cardlib.games import GAMES, load
from cardlib.lab.simulation.replays import replay
from cardlib.lab.stats import estimate

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from pathlib import Path
    from types import ModuleType

    from pandas import DataFrame

    from cardlib import testing as testing
    from cardlib.bots import Bot
    from cardlib.core.info import GameInfo
    from cardlib.lab import plot as plot
    from cardlib.lab.environment.aec import CardEnv
    from cardlib.lab.exercises import Exercises
    from cardlib.lab.simulation.job import Measure, MeasureMove
    from cardlib.lab.tournament.reports import Report
    from cardlib.lab.tournament.standings import Standings
    from cardlib.real.referee import Ruling
    from cardlib.widgets import LessonWidgets, Screen
    from cardlib.widgets.table import Table

__all__ = [
    "GAMES",
    "BotError",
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
    "can_play",
    "check_bot",
    "env",
    "estimate",
    "exercises",
    "explore",
    "home",
    "imagine",
    "lesson",
    "load",
    "new",
    "our_rules",
    "play",
    "practice",
    "projector",
    "real_cards",
    "register",
    "replay",
    "review",
    "simulate",
    "tournament",
    "who_wins",
]


def new(
    game: str,
    players: int | None = None,
    *,
    seed: int | None = None,
    shuffle: Shuffle | None = None,
    position: Mapping[str, Any] | None = None,
    holding: Given | None = None,
    **options: Any,
) -> Game:
    """Start a game. Its options are keywords, and ``preset=`` names several at once.

    `shuffle` replaces the seeded shuffle: it gets a list of cards and returns them, top card first.
    `position` starts from written cards instead of a deal.
    `holding` is ``{seat: cards}``: those seats' first hands hold those cards, and the rest are dealt fairly.

    >>> "SA" in new("nap", holding={1: "SA SK SQ"}).view(1).hand
    True
    """
    if holding is None:
        return Game(GAMES[game], players, options, seeded(seed, shuffle), position)
    if position is not None or shuffle is not None:
        raise SetupError("holding.with-shuffle" if position is None else "holding.with-position")
    return given_hand(GAMES[game], players, options, seed, holding)


def register(game: str | PathLike[str] | ModuleType) -> GameInfo:
    """Add a game of your own, from its folder or its package, to :data:`GAMES`. The game declares its id."""
    return GAMES.register(game)


def play(
    game: str | Game,
    lang: str = "en",
    *,
    players: int | None = None,
    seed: int | None = None,
    seat: int | None = None,
    names: Sequence[str] | None = None,
    bots: Sequence[Bot | str | None] | None = None,
    level: str | None = None,
    bot: Bot | None = None,
    again: Callable[[], Game] | None = None,
    holding: Given | None = None,
    **options: Any,
) -> Table:
    """A table against bots, as a widget. `game` is a game's id, or a game in progress to play on from a copy of.

    `seat` is yours, and `names` has a name for each seat. The other seats are played at one `level`, by default
    "book", or by `bot`, a function of your own. Or else `bots` has a function, a level or None (a person) for each.
    `again()` makes the game that "Play again" starts.
    `holding` is as for :func:`new`, in every game that this table deals.
    """
    from cardlib.screens.play.lineup import Lineup
    from cardlib.screens.play.opening import open_table
    from cardlib.widgets.table import Table

    lineup = Lineup.read(seat, names, bots, bot, level)
    return Table(
        open_table(game, lang, players, seed, "book" if level is None else level, options, holding, lineup, again)
    )


def review(game: Any, lang: str = "en", *, seat: int | None = None, level: str = "book") -> Screen:
    """Step through a game or a simulation's row, as a widget, with the decisions that cost one seat most.

    The seat is the row's, or else 0. Playing on from a position is against bots of this `level`.
    """
    from cardlib.lab.simulation.replays import seat_of
    from cardlib.screens.play.opening import open_review
    from cardlib.widgets import Screen

    whole = game if isinstance(game, Game) else replay(game)
    return Screen(open_review(whole, lang, seat_of(game, seat), level))


def simulate(
    game: str,
    games: int = 1000,
    bots: Sequence[Bot | str] | None = None,
    seed: int | None = None,
    *,
    players: int | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: bool = True,
    measure: Measure | None = None,
    measure_move: MeasureMove | None = None,
    holding: Given | None = None,
    **options: Any,
) -> DataFrame:
    """Play many games, and return a row for each game and seat: game, seat, bot, score, won, moves, replay.

    `bots` has a callable or a level for each seat; by default all are "book". `moves` is the length of the whole game.
    Different bots with one name are numbered, as "<lambda>" and "<lambda> 2".
    `measure(game)` returns more columns, each one value or a list with a value for each seat.
    With `measure_move(view, move)`, there is instead a row for each move for which it returns a dict of columns.
    `holding` is as for :func:`new`: the same cards in every game, with the rest dealt afresh.
    A long run uses every core, unless `workers` or an `executor` says otherwise. The rows are the same either way.

    >>> simulate("hearts", games=2, bots=["book", "random", "random"], seed=1, deals=1).shape
    (6, 7)
    """
    from cardlib.lab.simulation import run

    return run.simulate(
        game, games, bots, seed, players, executor, workers, progress, measure, measure_move, holding, options
    )


def tournament(
    game: str,
    bots: Sequence[Bot | str | Path] | Mapping[str, Bot | str | Path] | str | Path,
    rounds: int = 100,
    seed: int | None = None,
    *,
    players: int | None = None,
    timeout: float = 5,
    workers: int | None = None,
    progress: bool = True,
    lang: str = "en",
    holding: Given | None = None,
    **options: Any,
) -> Standings:
    """Rank bots: a list, a dict by name, or a folder or zip file of homework. It runs their code.

    Homework is a .py file, notebook, folder or zip file for each student, which defines ``bot``: a function or a class.
    In each round every bot plays one deal from every seat. A bot that raises, plays an illegal move, or takes more
    than `timeout` seconds over one forfeits, and the rest are ranked without it. Each seat of each game gets a
    fresh copy of its bot, which remembers nothing of any other.
    `holding` is as for :func:`new`. The cards stay with the seat, so each bot holds them once in a round.
    """
    from cardlib.lab.tournament import run

    return run.tournament(game, bots, rounds, seed, players, timeout, workers, progress, lang, holding, options)


def check_bot(
    game: str,
    bot: Bot | type | str | Path,
    rounds: int = 5,
    seed: int | None = None,
    *,
    players: int | None = None,
    timeout: float = 5,
    lang: str = "en",
    **options: Any,
) -> Report:
    """Try one bot against "book" just as :func:`tournament` would run it, and return its report. It runs its code.

    `bot` is a function or a class, or the path of what is to be handed in: a .py file, notebook, folder or zip file.
    """
    from cardlib.lab.tournament import run

    standings = run.tournament(game, run.alone(bot), rounds, seed, players, timeout, 1, True, lang, None, options)
    return standings.reports.popitem()[1]


def env(
    game: str,
    players: int | None = None,
    *,
    holding: Given | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> CardEnv:
    """A game as a PettingZoo AEC environment with action masks. It needs the extra ``cardlib[pettingzoo]``."""
    try:
        from cardlib.lab.environment.aec import CardEnv
    except ModuleNotFoundError as error:
        if error.name not in ("pettingzoo", "gymnasium"):
            raise
        raise SetupError("env.missing") from None
    return CardEnv(GAMES[game], players, options, holding, render_mode)


def lesson(
    game: str | Path,
    lang: str = "en",
    *,
    prose: bool = True,
    of: str | None = None,
    source: str | None = None,
    **options: Any,
) -> LessonWidgets:
    """A game's lesson, or the one in a file: a Path, or a name that ends in .toml or .txt.

    With ``prose=False`` a step leaves its title and text to the notebook around it.
    `of` is the game, for a file that names none. `source` is the file's text, to be used in place of reading it.
    With options or a `preset`, a game's lesson is the one for those rules. Without, it goes by :func:`our_rules`.
    """
    from cardlib.widgets import LessonWidgets

    if isinstance(game, PathLike) or source is not None or str(game).lower().endswith((".toml", ".txt")):
        from cardlib.lessons.own import open_lesson

        if options:
            raise LessonError("lesson.own-options")
        return LessonWidgets(open_lesson(game, of, source=source), lang, prose)
    return LessonWidgets(GAMES[game], lang, prose, given(GAMES[game], options))


def practice(
    game: str, lang: str = "en", *, rule: str | None = None, seed: int | None = None, **options: Any
) -> Screen:
    """Questions without end, as a widget: on the rules in force, or to begin with on the one named.

    Without options, a `preset` or a seed, it goes by :func:`our_rules`.
    """
    from cardlib.screens.deferred import open_practice
    from cardlib.widgets import Screen

    return Screen(open_practice(GAMES[game], lang, rule, seed, ours=given(GAMES[game], options)))


def our_rules(game: str, lang: str = "en") -> Screen:
    """The chooser of a game's rules, as a widget. The browser keeps the choice, and the game's other widgets use it."""
    from cardlib.screens.deferred import open_our_rules
    from cardlib.widgets import Screen

    return Screen(open_our_rules(GAMES[game], lang))


def explore(game: str, lang: str = "en", *, seed: int | None = None) -> Screen:
    """The game's experiments, as a widget: predict, let bots play many games, and watch the chart settle."""
    from cardlib.screens.deferred import open_explore
    from cardlib.widgets import Screen

    return Screen(open_explore(GAMES[game], lang, seed))


def real_cards(game: str, lang: str = "en", *, players: int | None = None, **options: Any) -> Screen:
    """For a game with a real pack, as a widget: the referee, the set-up, the score pad and a card for the table."""
    from cardlib.screens.deferred import open_real
    from cardlib.widgets import Screen

    return Screen(open_real(GAMES[game], lang, players, options))


def who_wins(game: str, cards: str | Iterable[str], *, players: int | None = None, **facts: Any) -> Ruling:
    """Which of these cards wins, in the order played. The keywords are options, and facts such as `trumps`.

    >>> ruling = who_wins("nap", "S9 SA H2", trumps="H")
    >>> ruling.winner, ruling.rule
    (2, 'nap.trumps')
    """
    from cardlib.real import referee

    return referee.who_wins(GAMES[game], cards, players, facts)


def can_play(
    game: str,
    cards: str | Iterable[str],
    on: str | Iterable[str] = "",
    *,
    hand: str | Iterable[str] | None = None,
    players: int | None = None,
    **facts: Any,
) -> Ruling:
    """Whether these cards may be played `on` what lies there, or led. The keywords are as for :func:`who_wins`.

    `hand` is needed where the rest of the hand matters. It may include the cards to be played.

    >>> answer = can_play("hearts", "H5", on="S9", hand="H5 S2")
    >>> answer.allowed, answer.rule
    (False, 'hearts.follow-suit')
    """
    from cardlib.real import referee

    return referee.can_play(GAMES[game], cards, on, hand, players, facts)


def projector(game: str | None = None, lang: str = "en") -> Screen:
    """A lesson for a classroom's big screen, as a widget: one step at a time, driven by the arrow keys."""
    from cardlib.screens.learn.projector import Projector
    from cardlib.widgets import Screen

    return Screen(Projector(lang, game))


def home(lang: str | None = None) -> Screen:
    """The list of games, as a widget, for an index notebook.

    With a language it links to notebooks in the same folder. Without, it takes the browser's language and links
    into that language's folder.
    """
    from cardlib.screens.home import Home
    from cardlib.widgets import Screen

    return Screen(Home(lang))


def exercises(game: str, lang: str = "en", *, lab: str | None = None) -> Exercises:
    """The checker for a lab notebook's exercises: ``check = exercises(...)``, then ``check(1, answer)``.

    `lab` names one of a game's further labs.
    """
    from cardlib.lab.exercises import Exercises

    return Exercises(GAMES[game], lang, lab)


if not TYPE_CHECKING:
    _ON_DEMAND = {"plot": "cardlib.lab.plot", "testing": "cardlib.testing"}

    def __getattr__(name: str) -> Any:
        """Modules that are slow to load wait until they are asked for."""
        if name not in _ON_DEMAND:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(_ON_DEMAND[name])

    def __dir__() -> list[str]:
        return [*globals(), *_ON_DEMAND]
