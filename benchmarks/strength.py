"""How much stronger each level of bot is than the one below.

    python -m benchmarks.strength [GAME ...] [--deals N] [--seed N] [--workers N] [--only book|strong]

One bot sits at a table of the level below, with the usual players and options. Each deal is played once with it in
every seat, so that the luck of the cards cancels. Its edge is its points less the average of the others' in one deal,
with `estimate`'s 95% interval over the deals. The target is an interval above zero. The seeds fix the result, and the
whole table takes about an hour of processor time.

The search imagines the very opponents that it meets here, so its edge over people may be smaller. That is most so in
GOPS, where the book's bids are easy to foresee.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

import cardlib
from benchmarks.report import Report, run
from cardlib import bots
from cardlib.bots.worlds import lead
from cardlib.lab.stats import interval

BOOK_DEALS = 500
STRONG_DEALS = {"eight": 200, "neko_no_me": 70, "page_one": 80, "nobunaga": 80, "nap": 100}
"""More deals where the search's edge is small beside the luck of the cards."""
USUAL_DEALS = 30


def play_round(game, level, others, seed):
    """The edge over one deal from every seat."""
    info, edges = cardlib.GAMES[game], []
    for hero in range(info.default_players):
        table = cardlib.new(game, seed=seed, **({"deals": 1} if "deals" in info.options else {}))
        luck = [Random(f"{seed} {seat}") for seat in range(table.players)]
        while not table.over:
            seat = table.to_act[0]
            table.play(seat, cardlib.bot(game, level if seat == hero else others)(table.view(seat), luck[seat]))
        edges.append(lead(table.scores, hero))
    return fmean(edges)


def matches(games):
    for game in games:
        info = cardlib.GAMES[game]
        match bots.skill(info, info.settle(None, {})[1]):
            case "search":
                yield game, "book", "random", BOOK_DEALS
                yield game, "strong", "book", STRONG_DEALS.get(game, USUAL_DEALS)
            case "count":
                yield game, "strong", "random", BOOK_DEALS


def main(*arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(cardlib.GAMES))
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--only", choices=("book", "strong"))
    given = parser.parse_args(arguments)
    report = Report("game", "one", "at a table of", "deals", "edge", "95% interval")
    with ProcessPoolExecutor(given.workers) as pool:
        for game, level, others, deals in matches(given.games):
            if given.only not in (None, level):
                continue
            seeds = range(given.seed, given.seed + (given.deals or deals))
            edges = list(pool.map(partial(play_round, game, level, others), seeds))
            edge, low, high, _ = interval(edges)
            cells = cardlib.GAMES[game].title(), level, others, len(edges), f"{edge:+.2f}"
            report.row(*cells, f"{low:+.2f} to {high:+.2f}", met=low > 0)
    return report


if __name__ == "__main__":
    run("Strength", main)
