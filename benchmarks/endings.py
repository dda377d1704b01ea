"""How often a certain win is thrown away.

    python -m benchmarks.endings [GAME ...] [--choices N] [--seed N]

The book plays whole deals against itself. Each real choice [within reach](bots.md#how-far-it-reaches) is solved, and
again with ten times the budget if that ran out. It is a **certain win** if one move is proved to win whatever the
others do, and another is proved not to. A move **throws it away** if it is not among those proved to win. The hint and
`strong` have a class's effort, the least of any host. The time is for the usual budget. The seeds fix the counts.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from random import Random
from time import process_time

import cardlib
from benchmarks.blunders import choices
from benchmarks.report import Report, run
from cardlib.authoring.definition import definition
from cardlib.authoring.ending import Way
from cardlib.bots import coach, strong_bot
from cardlib.bots.search import finish
from cardlib.bots.solver import solve
from cardlib.bots.worlds import Worlds

IN_CLASS, MORE = 0.15, 10


def solved(view, advice, effort):
    """What the solver finds, and whether it used all of its budget."""
    thought, progress = solve(Worlds(view), [advice.move], effort), 0
    try:
        while True:
            progress = next(thought)
    except StopIteration as stop:
        return stop.value, progress > 0.99 and not definition(view.info).ending.small(view)


def measure(game, count, seed):
    ways = definition(cardlib.GAMES[game]).ending.ways
    late = ((view, advice) for _, view, advice in choices(game, seed) if {*ways(view)} - {Way.RUN})
    thrown, ran_out, still, seconds = [], 0, 0, 0
    for view, advice in islice(late, count):
        start = process_time()
        found, short = solved(view, advice, 1)
        seconds += process_time() - start
        if short:
            found, again = solved(view, advice, MORE)
            ran_out, still = ran_out + 1, still + again
        if found and found.wins and found.spoils:
            moves = advice.move, finish(coach.hint(view, IN_CLASS)).move, strong_bot(view, Random(0), IN_CLASS)
            thrown.append([move not in found.wins for move in moves])
    lost = (sum(each[who] for each in thrown) for who in range(3))
    return (
        cardlib.GAMES[game].title(),
        count,
        len(thrown),
        *lost,
        f"{ran_out}, {still}",
        f"{1000 * seconds / count:.0f}",
    )


def main(*arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(cardlib.GAMES))
    parser.add_argument("--choices", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=3_000_000, help="of the first deal")
    given = parser.parse_args(arguments)
    thrown = ("thrown away by the book", "by the hint", "by `strong`")
    report = Report("game", "choices", "certain wins", *thrown, "ran out: the budget, ten times it", "ms a choice")
    games = [game for game in given.games if definition(cardlib.GAMES[game]).ending]
    with ProcessPoolExecutor() as pool:
        for row in pool.map(partial(measure, count=given.choices, seed=given.seed), games):
            report.row(*row)
    return report


if __name__ == "__main__":
    run("Certain wins", main)
