"""How much stronger each level of bot is than the one below.

    python -m benchmarks.strength [GAME ...] [--deals N] [--seed N] [--workers N] [--only book|strong]

One bot sits at a table of the level below. Each deal is played once with it in every seat, so that the luck of the
cards cancels. Its edge is its points less the average of the others', in one deal, with a 95% interval over the deals.
The exit status is 1 if any interval reaches down to zero.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

import cardlib
from cardlib import bots
from cardlib.bots.worlds import lead
from cardlib.lab.stats import interval

BOOK_DEALS = 500
STRONG_DEALS = {"eight": 200, "neko_no_me": 70, "page_one": 80, "nobunaga": 80, "nap": 100}
"""How many deals it takes to tell the search from the tips, where that is not the usual number."""
USUAL_DEALS = 30


def play_round(game, level, others, seed):
    """The edge over one deal from every seat, and the longest that the bot took over a move."""
    info, edges, slowest = cardlib.GAMES[game], [], 0.0
    for hero in range(info.default_players):
        table = cardlib.new(game, seed=seed, **({"deals": 1} if "deals" in info.options else {}))
        luck = [Random(f"{seed} {seat}") for seat in range(table.players)]
        while not table.over:
            seat, start = table.to_act[0], time.process_time()
            table.play(seat, cardlib.bot(game, level if seat == hero else others)(table.view(seat), luck[seat]))
            slowest = max(slowest, time.process_time() - start)
        edges.append(lead(table.scores, hero))
    return fmean(edges), slowest


def matches(games):
    for game in games:
        info = cardlib.GAMES[game]
        match bots.skill(info, info.settle(None, {})[1]):
            case "search":
                yield game, "book", "random", BOOK_DEALS
                yield game, "strong", "book", STRONG_DEALS.get(game, USUAL_DEALS)
            case "count":
                yield game, "strong", "random", BOOK_DEALS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(cardlib.GAMES))
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--only", choices=("book", "strong"))
    given = parser.parse_args()
    missed = False
    print("| game | one | at a table of | deals | edge | 95% interval | slowest move |\n|---|---|---|--:|--:|---|--:|")
    with ProcessPoolExecutor(given.workers) as pool:
        for game, level, others, deals in matches(given.games):
            if given.only not in (None, level):
                continue
            seeds = range(given.seed, given.seed + (given.deals or deals))
            edges, times = zip(*pool.map(partial(play_round, game, level, others), seeds), strict=True)
            edge, low, high, _ = interval(edges)
            missed |= low <= 0
            print(
                f"| {cardlib.GAMES[game].title()} | {level} | {others} | {len(edges)} | {edge:+.2f} "
                f"| {low:+.2f} to {high:+.2f} | {max(times):.2f} s |",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
