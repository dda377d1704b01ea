"""How often a certain win is thrown away.

    python -m benchmarks.endings [GAME ...] [--choices N] [--seed N]

The book plays whole deals against itself. Each real choice is [solved](bots.md#the-solver), and again with three times
the budget if that ran out. It is a **certain win** if one move is proved to win whatever the others do, and another is
proved not to. The book, the hint and `strong` **throw it away** if their move is not among those proved to win. The
last two columns are for the usual budget. The seeds fix the counts.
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
    """What the solver finds, and whether it used all of its budget."""
    thought, progress = solve(Worlds(view), [advice.move], effort), 0
    try:
        while True:
            progress = next(thought)
    except StopIteration as stop:
        return stop.value, progress > 0.97


def main(*arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(cardlib.GAMES))
    parser.add_argument("--choices", type=int, default=500)
    parser.add_argument("--seed", type=int, default=3_000_000, help="of the first deal")
    given = parser.parse_args(arguments)
    thrown = ("thrown away by the book", "by the hint", "by `strong`")
    report = Report("game", "choices", "certain wins", *thrown, "budget ran out", "ms a choice")
    for game in given.games:
        if not definition(cardlib.GAMES[game]).ending:
            continue
        kept, unsettled, seconds = [], [], 0
        for _, view, advice in islice(choices(game, given.seed), given.choices):
            start = process_time()
            found, ran_out = solved(view, advice, 1)
            seconds += process_time() - start
            if ran_out:
                unsettled.append(len(view.hand))
                found, _ = solved(view, advice, 3)
            if found and found.spoils:
                moves = advice.move, finish(coach.hint(view)).move, strong_bot(view, Random(0))
                kept.append([move in found.wins for move in moves])
        lost = (sum(not each[who] for each in kept) for who in range(len(thrown)))
        short = f"{len(unsettled)}, from {min(unsettled)} cards in hand" if unsettled else 0
        cost = f"{1000 * seconds / given.choices:.0f}"
        report.row(cardlib.GAMES[game].title(), given.choices, len(kept), *lost, short, cost)
    return report


if __name__ == "__main__":
    run("Certain wins", main)
