"""Decisions a second in random playouts, against OpenSpiel's hearts called from Python.

    python -m benchmarks.playouts [GAME ...]

One-deal games are played through `cardlib.new`, `legal_moves` and `play`, taking turns with OpenSpiel set to the
nearest rules (no passing, no breaking of hearts). Both sides' times include dealing, and only players' decisions are
counted. Unlike OpenSpiel, every move here also logs and returns the events that explain it, though the words of some
are worked out only if they are read, and here none is. Each figure is the median of seven rounds.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import cardlib
from benchmarks.report import Report, run

ROUNDS = 7
SECONDS = 0.6
TARGETS = {"hearts": 0.8}
FLOOR = 0.35

# Like ours: one deal, no passing, and a heart may be played at any time.
PLAIN = {"pass_cards": False, "no_pts_on_first_trick": False, "must_break_hearts": False}
HEARTS = pyspiel.load_game("hearts", PLAIN)


def open_spiel(rng: random.Random) -> int:
    """One game. Its deal is timed, as ours is, but dealt cards are not counted as decisions."""
    state, decisions = HEARTS.new_initial_state(), 0
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        decisions += 1
    return decisions


def ours(name: str, options: dict[str, int], rng: random.Random) -> int:
    game, decisions = cardlib.new(name, seed=rng.getrandbits(32), **options), 0
    while not game.over:
        seat = game.to_act[0]
        game.play(seat, rng.choice(game.legal_moves(seat)))
        decisions += 1
    return decisions


def rate(playout: Callable[[random.Random], int], seed: int) -> float:
    rng, decisions, start = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        decisions += sum(playout(rng) for _ in range(10))
    return decisions / spent


def main(*names: str) -> Report:
    report = Report("game", "decisions/s", "OpenSpiel's hearts", "ratio (range)", "target")
    report.used("open_spiel")
    for name in names or cardlib.GAMES:
        playout = partial(ours, name, {"deals": 1} if "deals" in cardlib.GAMES[name].options else {})
        pairs = [(rate(playout, seed), rate(open_spiel, seed)) for seed in range(ROUNDS)]
        ratios = [mine / theirs for mine, theirs in pairs]
        mine, theirs = map(statistics.median, zip(*pairs, strict=True))
        ratio, target = statistics.median(ratios), TARGETS.get(name, FLOOR)
        spread = f"{ratio:.2f} ({min(ratios):.2f}–{max(ratios):.2f})"
        report.row(name, f"{mine:,.0f}", f"{theirs:,.0f}", spread, target, met=ratio >= target)
    return report


if __name__ == "__main__":
    run("Random playouts", main)
