"""One number from each game that the class plays, at its tables or with real cards, pooled into a chart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from cardlib.authoring.experiments import Experiment
from cardlib.classroom.store import Store
from cardlib.classroom.words import phrases as class_phrases
from cardlib.classroom.words import say
from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice, signed
from cardlib.games import GAMES
from cardlib.lab.experiments import can_tally, experiments, phrases, tallied, trial
from cardlib.text.words import Words

MOST = 100
"""How many results one pupil may enter for one question."""
BATCHES = 15
"""The simulated answer gets about a second and a half."""


class Tally(NamedTuple):
    info: GameInfo
    experiment: Experiment

    @property
    def id(self) -> str:
        return f"{self.info.id}.{self.experiment.id}"

    def voice(self, lang: str) -> Voice:
        return Voice(lang, phrases(self.info), self.info.phrases, class_phrases())

    def label(self, value: int) -> Words | str:
        """A result, as the pupil who enters it sees it."""
        return say(f"results.{('no', 'yes')[value]}") if self.experiment.yes_or_no else signed(value, "")

    def words(self, key: str) -> Words:
        return Words(f"{self.experiment.id}.{key}")


def tallies(info: GameInfo) -> list[Tally]:
    return [Tally(info, each) for each in experiments(info).values() if can_tally(info, each)]


def find(name: str) -> Tally | None:
    game = name.partition(".")[0]
    return next((tally for tally in tallies(GAMES[game]) if tally.id == name), None) if game in GAMES else None


def current(store: Store) -> Tally | None:
    activity = store.activity
    return find(activity.item) if activity.kind == "results" else None


def simulate(store: Store) -> Iterator[None]:
    """Work out the answer to the question that the class is on, a game at a time, unless it is known."""
    tally = current(store)
    if tally and not tally.experiment.exact and simulated(store, tally) is None:
        values = []
        for number in range(tally.experiment.batch * BATCHES):
            yield
            values.append(trial(*tally, 1, number))
        store.set(f"simulated {tally.id}", [fmean(values), len(values)])


def simulated(store: Store, tally: Tally) -> tuple[float, int] | None:
    """The mean of the simulated games, and their number."""
    found = store.get(f"simulated {tally.id}")
    return found and tuple(found)


def entered(store: Store, tally: Tally, pupil: int) -> list[int]:
    sql = "SELECT value FROM results WHERE tally = ? AND pupil = ? AND source = 'cards' ORDER BY id"
    return [int(value) for (value,) in store.rows(sql, tally.id, pupil)]


def enter(store: Store, tally: Tally, pupil: int, value: object) -> bool:
    if not tallied(tally.experiment, value) or len(entered(store, tally, pupil)) >= MOST:
        return False
    store.run("INSERT INTO results VALUES (NULL, ?, ?, 'cards', ?)", tally.id, pupil, value)
    return True


def take_back(store: Store, tally: Tally, pupil: int) -> None:
    latest = "SELECT max(id) FROM results WHERE tally = ? AND pupil = ? AND source = 'cards'"
    store.run(f"DELETE FROM results WHERE id = ({latest})", tally.id, pupil)


def counts(tally: Tally, game: Game) -> bool:
    """Whether a question is about just such games as this."""
    experiment, one_deal = tally.experiment, {"deals": 1} if "deals" in game.info.options else {}
    asked = game.info.settle(experiment.players, {**one_deal, **experiment.setup.options})
    free = not (experiment.versus or experiment.setup.habit or experiment.setup.others)
    return free and asked == (game.players, game.options)


def observe(store: Store, game: Game, pupils: Sequence[int | None]) -> None:
    """Count a finished shared game towards each question that is about it. It is one result."""
    seat = next((seat for seat, pupil in enumerate(pupils) if pupil), None)
    for tally in tallies(game.info) if seat is not None and game.winners else ():
        if counts(tally, game):
            value = float(tally.experiment.observe(game, seat or 0))
            store.run("INSERT INTO results VALUES (NULL, ?, NULL, 'table', ?)", tally.id, value)
