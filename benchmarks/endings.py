"""How often a certain win is thrown away.

    python -m benchmarks.endings [GAME ...] [--choices N] [--seed N]

The book plays whole deals against itself. Each real choice is [solved](bots.md#the-solver) with twice the usual budget.
It counts as a **certain win** if one move is proved to win whatever the others do, and another is proved not to. The
book, the hint and `strong` **throw it away** if their move is not among those proved to win. The last column is the
solver's usual cost, over every fourth choice. The seeds fix the counts.
"""

import argparse
from itertools import islice
from random import Random
from time import process_time

import cardlib
from benchmarks.blunders import choices
from benchmarks.report import Report, run
from cardlib.authoring.definition import definition
from cardlib.bots import coach, strong_bot
from cardlib.bots.search import finish
from cardlib.bots.solver import solve
from cardlib.bots.worlds import Worlds


def solved(view, advice, effort):
    return finish(solve(Worlds(view), [advice.move], effort))


def main(*arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(cardlib.GAMES))
    parser.add_argument("--choices", type=int, default=500)
    parser.add_argument("--seed", type=int, default=3_000_000, help="of the first deal")
    given = parser.parse_args(arguments)
    thrown = ("thrown away by the book", "by the hint", "by `strong`")
    report = Report("game", "choices", "certain wins", *thrown, "ms a choice")
    for game in given.games:
        if not definition(cardlib.GAMES[game]).ending:
            continue
        met = [choice[1:] for choice in islice(choices(game, given.seed), given.choices)]
        kept = []
        for view, advice in met:
            if (found := solved(view, advice, 2)) and found.spoils:
                moves = advice.move, finish(coach.hint(view)).move, strong_bot(view, Random(0))
                kept.append([move in found.wins for move in moves])
        start = process_time()
        timed = [solved(view, advice, 1) for view, advice in met[::4]]
        cost = 1000 * (process_time() - start) / len(timed)
        lost = (sum(not each[who] for each in kept) for who in range(len(thrown)))
        report.row(cardlib.GAMES[game].title(), len(met), len(kept), *lost, f"{cost:.0f}")
    return report


if __name__ == "__main__":
    run("Certain wins", main)
