"""Running a game's experiments, and judging a summary of their observations, wherever those came from."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from cardlib.authoring.definition import definition, text_file
from cardlib.authoring.experiments import Experiment, Setup, Side
from cardlib.bots import book_bot
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.lab.simulation.job import Job
from cardlib.lab.stats import Estimate
from cardlib.lab.summary import Summary
from cardlib.text.words import Phrases, flatten, read_toml


class Finding(NamedTuple):
    estimate: Estimate
    side: Side | None  #: None while it is too close to tell
    book: Literal["supports", "against", "open"] | None  #: None for a question of our own


def experiments(info: GameInfo) -> dict[str, Experiment]:
    """A game's experiments by id, in order. A game need have none."""
    return {each.id: each for each in definition(info).activities().experiments}


@cache
def phrases(info: GameInfo) -> Phrases:
    """The words of a game's experiments, as ``<id>.question``, and those that all share, as ``explore.*``."""
    books = read_toml(Path(__file__).with_name("experiments.toml")), text_file(info, "experiments")
    return {key: text for book in books for key, text in flatten(book)}


def play(info: GameInfo, experiment: Experiment, setup: Setup, seed: int, number: int) -> Game:
    """One game of a trial, dealt as game `number` of a simulation with this seed is.

    A forced move is made without a view or a bot, which is most of the cost of the games that have few choices.
    """
    players = experiment.players
    options = {**({"deals": 1} if "deals" in info.options else {}), **setup.options}
    shuffle = Job(info, options, (), seed).seed_of(number)
    game = Game(info, players, options, seeded(shuffle))
    luck = [Random(shuffle * 64 + seat) for seat in range(players)]
    while game.to_act:
        seat = game.to_act[0]
        move, *choices = game.legal_moves(seat)
        if choices:
            view, habit = game.view(seat), setup.habit if seat == number % players else setup.others
            move = (habit and habit(view, luck[seat])) or book_bot(view, luck[seat])
        game.play(seat, move)
    return game


def trial(info: GameInfo, experiment: Experiment, seed: int, number: int) -> float:
    """One observation. It depends on the seed and the number alone, and the watched seat goes round with the number."""

    def observed(setup: Setup) -> float:
        return float(experiment.observe(play(info, experiment, setup, seed, number), number % experiment.players))

    return observed(experiment.setup) - (observed(experiment.versus) if experiment.versus else 0)


def can_tally(info: GameInfo, experiment: Experiment) -> bool:
    """Whether a game with real cards gives an observation. The phrase ``<id>.tally`` says what to write down."""
    return f"{experiment.id}.tally" in phrases(info)


def tallied(experiment: Experiment, value: object) -> Summary | None:
    """What a person wrote down after one game, or None if no game could have given it."""
    low, high = experiment.span
    return Summary.of([value]) if isinstance(value, int) and low <= value <= high else None


def judge(experiment: Experiment, summary: Summary) -> Finding:
    """Ask as often as you like: the chance that any of a run's findings is ever false is at most 5%."""
    estimate, line, margin = summary.estimate(experiment.span), experiment.line, experiment.margin
    side: Side | None = None
    if line not in estimate:
        side = "above" if estimate.mean > line else "below"
    elif line - margin <= estimate.low and estimate.high <= line + margin:
        side = "same"
    if not experiment.claim:
        return Finding(estimate, side, None)
    # "About the same" leaves room for a small effect, so it does not refute a claim that there is one.
    if not side or (side == "same" != experiment.claim):
        return Finding(estimate, side, "open")
    return Finding(estimate, side, "supports" if side == experiment.claim else "against")
