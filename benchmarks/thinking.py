"""How long the strong bot takes over a move, in CPU time.

    python -m benchmarks.thinking [GAME ...]

It times the first four real decisions, which have the most to search, in each game where the bot searches: with the
usual number of players, and with the most. A hint that has to check the search's own move can take two thirds as long
again.
"""

import time
from random import Random

import cardlib
from benchmarks.report import Report, detail, run
from cardlib import bots

DECISIONS, LIMIT = 4, 1.25


def slowest(game, players):
    times, rng = [], Random(1)
    table = cardlib.new(game, players, seed=1)
    while len(times) < DECISIONS and not table.over:
        view, start = table.view(table.to_act[0]), time.process_time()
        table.play(view.seat, cardlib.bot(game, "strong")(view, rng))
        if (taken := time.process_time() - start) > 0.03:
            times.append(taken)
    return max(times, default=0)


def main(*games):
    times = []
    for info in (cardlib.GAMES[game] for game in games or cardlib.GAMES):
        if bots.skill(info, info.settle(None, {})[1]) == "search":
            usual, most = slowest(info.id, info.default_players), slowest(info.id, info.players[-1])
            detail(f"{info.id}: {usual:.2f} s, and {most:.2f} s with {info.players[-1]} players")
            times.append((max(usual, most), info.title()))
    report = Report("the slowest move", "time", "target")
    for where, (seconds, title) in (("in the quickest game", min(times)), ("in the slowest game", max(times))):
        report.row(where, f"{seconds:.2f} s ({title})", f"{LIMIT} s", met=seconds <= LIMIT)
    return report


if __name__ == "__main__":
    run("Thinking", main)
