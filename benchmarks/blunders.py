"""How often the book's tips choose a move that a search shows to be wrong.

    python -m benchmarks.blunders [GAME ...] [--choices N] [--cards N] [--seed N] [--players N]
                                  [--preset NAME] [--show N]

The book plays whole deals against itself. At each real choice, every move is played out in 8 deals that agree with
what the seat knows. The best of them then meets the book's move in 60 fresh deals, scored as the search scores them, so
a partner's or an ally's points count. The book's move is a **mistake** if it is 2.8 standard errors behind, as in the
review. It is also a **blunder** if it did better in none of the 60. With `--show`, the tips that erred are listed, each
with that many positions. The seeds fix the result.
"""

import argparse
from collections import Counter
from itertools import count, islice
from random import Random
from typing import NamedTuple

import cardlib
from benchmarks.report import Report, detail, run
from cardlib import bots
from cardlib.authoring.advice import Advice
from cardlib.bots.coach import MISTAKE_ERRORS
from cardlib.bots.search import Gain
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Move
from cardlib.core.view import View

FIRST_DEALS, FRESH_DEALS = 8, 60


class Fault(NamedTuple):
    where: str
    view: View
    tip: Advice
    better: Move
    cost: float
    blunder: bool


def choices(game, seed, **setup):
    """Where each is, the view, and the book's advice."""
    for deal in count(seed):
        table = cardlib.new(
            game, seed=deal, **setup, **({"deals": 1} if "deals" in cardlib.GAMES[game].options else {})
        )
        luck = Random(deal)
        while not table.over:
            view = table.view(table.to_act[0])
            advice = bots.tip(view, luck)
            if bots.searches(view):
                yield f"seed {deal}, move {len(table.moves)}", view, advice
            table.play(view.seat, advice.move)


def outcomes(worlds, moves, deals, rng):
    tried = [(worlds.imagine(rng), rng.getrandbits(32)) for _ in range(deals)]
    return {move: [worlds.play_out(world, move, Random(luck)) for world, luck in tried] for move in moves}


def fault(where, view, advice):
    worlds, rng, made = Worlds(view), Random(where), advice.move
    if len(moves := dict.fromkeys((made, *worlds.knows.candidates()))) == 1:
        return None
    first = outcomes(worlds, moves, FIRST_DEALS, rng)
    if (best := max(first, key=lambda move: round(sum(first[move]), 6))) == made:
        return None
    theirs, ours = outcomes(worlds, (best, made), FRESH_DEALS, rng).values()
    if not (gain := Gain.of(theirs, ours)).beyond(MISTAKE_ERRORS):
        return None
    return Fault(where, view, advice, best, gain.mean, all(a >= b for a, b in zip(theirs, ours, strict=True)))


def show(faults, given, most):
    for tip, times in Counter(each.tip.why.key for each in faults).most_common():
        mine = sorted((each for each in faults if each.tip.why.key == tip), key=lambda each: not each.blunder)
        blunders, cost = sum(each.blunder for each in mine), sum(each.cost for each in mine)
        detail(f"{tip}: given {given[tip]} times, {times} mistakes, {blunders} blunders, {cost:.1f} points in all")
        for where, view, advice, better, cost, blunder in mine[:most]:
            verdict = f"{better} is {'always ' * blunder}better than {advice.move}, by {cost:.2f}"
            detail(f"  {where}: seat {view.seat} holds {' '.join(view.hand)}; {verdict}")


def main(*arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(cardlib.GAMES))
    parser.add_argument("--choices", type=int, default=600)
    parser.add_argument("--cards", type=int, default=99, help="look only at hands of this many or fewer")
    parser.add_argument("--seed", type=int, default=2_000_000, help="of the first deal")
    parser.add_argument("--players", type=int)
    parser.add_argument("--preset")
    parser.add_argument("--show", type=int)
    given = parser.parse_args(arguments)
    setup = {"players": given.players} | ({"preset": given.preset} if given.preset else {})
    report = Report("game", "choices", "mistakes", "blunders", "points that the mistakes cost, in 100 choices")
    for game in given.games:
        info = cardlib.GAMES[game]
        if bots.skill(info, info.settle(None, {})[1]) != "search":
            continue
        late = (choice for choice in choices(game, given.seed, **setup) if len(choice[1].hand) <= given.cards)
        met = list(islice(late, given.choices))
        faults = [found for choice in met if (found := fault(*choice))]
        if given.show is not None:
            show(faults, Counter(advice.why.key for *_, advice in met), given.show)
        rates = (f"{number / len(met):.1%}" for number in (len(faults), sum(each.blunder for each in faults)))
        report.row(info.title(), f"{len(met):,}", *rates, f"{100 * sum(each.cost for each in faults) / len(met):.1f}")
    return report


if __name__ == "__main__":
    run("Blunders", main)
