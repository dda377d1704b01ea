"""How much stronger each level of bot is than the one below.

    python -m benchmarks.strength [GAME ...] [--deals N] [--seed N] [--workers N] [--only book|strong]

One bot sits at a table of the level below, with the usual players and options. Each deal is played once with it in
every seat, so that the luck of the cards cancels. Its edge is its points less the average of the others' in one deal,
with `estimate`'s 95% interval over the deals. The target is an interval above zero. The seeds fix the result, and the
whole table takes about 90 minutes of processor time.

In Eight, Cat's Eye, Page One and Frog, cards that nobody has seen would drown the search's edge, so it is measured move
by move. Wherever `strong` departs from the book, the real deal is finished 60 times after each of the two moves, by the
book in every seat, with only those cards shuffled afresh. The average differences are added up over the deal. This sum
has the same expectation as the plain edge (the performance difference lemma), and uses none of the search's figures.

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
from cardlib.core.deal import NOBODY
from cardlib.lab.stats import interval

BOOK_DEALS = 500
STRONG_DEALS = {
    "chofugo": 25,
    "eight": 150,
    "frog": 50,
    "gops": 10,
    "hearts": 100,
    "nap": 300,
    "neko_no_me": 400,
    "nobunaga": 70,
    "page_one": 200,
    "two_ten_jack": 40,
}
"""More deals where the search's edge is small beside the luck of the cards, as far as the time allows."""
BY_MOVES = ("eight", "neko_no_me", "page_one", "frog")
FINISHES = 60


def finish(table, move, luck):
    """The mover's edge after this move and the book's from then on, with the cards that nobody has seen shuffled."""
    table, hero = table.copy(), table.to_act[0]
    piles = [pile.cards for pile in table._deal.piles() if pile.known_to == NOBODY]
    unseen = [card for cards in piles for card in cards]
    luck.shuffle(unseen)
    for cards in piles:
        cards[:] = [unseen.pop() for _ in cards]
    table._chance.seed = luck.getrandbits(64)  # for a stock that is made again
    table.play(hero, move)
    while not table.over:
        seat = table.to_act[0]
        legal = table.legal_moves(seat)
        table.play(seat, legal[0] if len(legal) == 1 else bots.book_bot(table.view(seat), luck))
    return lead(table.scores, hero)


def gain(table, move, luck):
    """How much better a move is than the book's, in the real deal."""
    usual = bots.book_bot(table.view(table.to_act[0]), luck)
    if move == usual:
        return 0
    seeds = [luck.getrandbits(64) for _ in range(FINISHES)]
    return fmean(finish(table, move, Random(seed)) - finish(table, usual, Random(seed)) for seed in seeds)


def play_round(game, bot, others, by_moves, seed):
    """The edge over one deal from every seat. To measure it `by_moves`, the others must be the book."""
    info, edges = cardlib.GAMES[game], []
    for hero in range(info.default_players):
        table = cardlib.new(game, seed=seed, **({"deals": 1} if "deals" in info.options else {}))
        luck = [Random(f"{seed} {seat}") for seat in range(table.players)]
        shuffling, gained = Random(f"{seed} {hero} unseen"), 0
        while not table.over:
            seat = table.to_act[0]
            move = (bot if seat == hero else others)(table.view(seat), luck[seat])
            if by_moves and seat == hero:
                gained += gain(table, move, shuffling)
            table.play(seat, move)
        edges.append(gained if by_moves else lead(table.scores, hero))
    return fmean(edges)


def matches(games):
    for game in games:
        info = cardlib.GAMES[game]
        match bots.skill(info, info.settle(None, {})[1]):
            case "search":
                yield game, "book", "random", BOOK_DEALS
                yield game, "strong", "book", STRONG_DEALS[game]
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
            by_moves = others == "book" and game in BY_MOVES
            edges = list(pool.map(partial(play_round, game, bots.LEVELS[level], bots.LEVELS[others], by_moves), seeds))
            edge, low, high, _ = interval(edges)
            cells = cardlib.GAMES[game].title(), level, others, len(edges), f"{edge:+.2f}"
            report.row(*cells, f"{low:+.2f} to {high:+.2f}", met=low > 0)
    return report


if __name__ == "__main__":
    run("Strength", main)
