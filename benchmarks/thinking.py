"""How long the strong bot takes over a move, with the usual number of players and with the most.

    python -m benchmarks.thinking

It times the first few decisions, which have the most to search. The exit status is 1 past a second and a quarter.
"""

import sys
import time
from random import Random

import cardlib
from cardlib import bots

DECISIONS, LIMIT = 4, 1.25


def slowest(game, players):
    times, rng = [], Random(1)
    table = cardlib.new(game, players, seed=1)
    while len(times) < DECISIONS and not table.over:
        view, start = table.view(table.to_act[0]), time.process_time()
        table.play(view.seat, bots.strong_bot(view, rng))
        if (taken := time.process_time() - start) > 0.03:
            times.append(taken)
    return max(times, default=0)


def main():
    worst = 0
    for game, info in cardlib.GAMES.items():
        if bots.skill(info, info.settle(None, {})[1]) == "search":
            usual, most = slowest(game, info.default_players), slowest(game, info.players[-1])
            print(f"{game}: {usual:.2f} s, and {most:.2f} s with {info.players[-1]} players", flush=True)
            worst = max(worst, usual, most)
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
