"""The exact values: against known figures, against another method, and against games that the engines play."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from math import comb
from random import Random

import numpy as np
import pytest
from scipy.optimize import linprog

import cardlib
from cardlib.games.big_or_small.exact import blind_score, counting_score
from cardlib.games.gops import exact as gops
from cardlib.games.gops.zero_sum import solve
from cardlib.games.high_and_low.exact import first_guess
from cardlib.lab.exact import chance, walk_length


def agrees(values, exact):
    """Within about three standard errors, so that the test does not hang on its seed."""
    found = np.array(values, dtype=float)
    return abs(found.mean() - exact) < 3.1 * found.std(ddof=1) / len(found) ** 0.5


def test_counting_in_big_or_small():
    assert blind_score() == 24
    assert counting_score() == Fraction(47, 2) + Fraction(2**47, comb(48, 24))
    assert round(float(counting_score()), 3) == 27.864
    games = cardlib.simulate("big_or_small", 150, ["book", "random"], seed=1, workers=1)
    counting, blind = (games[games.seat == seat].score for seat in (0, 1))
    assert agrees(counting, counting_score())
    assert agrees(blind, blind_score())
    assert not agrees(counting, 27)


def test_counting_an_uneven_stock_by_listing_every_order():
    def score(order):
        return sum(card == max("BS", key=order[at:].count) for at, card in enumerate(order))

    orders = {*permutations("BBBBSS")}
    assert counting_score(4, 2) == Fraction(sum(map(score, orders)), len(orders))


@pytest.mark.parametrize(("ties", "exact"), [("miss", Fraction(160, 221)), ("suit", Fraction(77, 102))])
def test_the_first_guess_in_high_and_low(ties, exact):
    def forgetful(view, rng):
        shown = view.shown
        return "high" if shown.number < 7 or shown in ("C7", "D7") else "low"

    assert first_guess(ties=ties) == exact
    games = cardlib.simulate("high_and_low", 150, [forgetful], seed=1, workers=1, ties=ties)
    assert agrees(games.score, 51 * exact)
    assert not agrees(games.score, 51 * exact + 1)


def test_the_coin_model_of_war():
    steps = np.eye(51) - (np.eye(51, k=1) + np.eye(51, k=-1)) / 2
    assert [walk_length(mine, 52 - mine) for mine in range(1, 52)] == pytest.approx(np.linalg.solve(steps, np.ones(51)))


def test_the_jokers_after_the_exchange_in_chofugo():
    held, rng, hasty = [], Random(1), cardlib.bot("chofugo", "random")
    for seed in range(250):
        game = cardlib.new("chofugo", 4, seed=seed, deals=2)
        while not any(game.scores):
            game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
        game.play(game.to_act[0], hasty(game.view(game.to_act[0]), rng))
        held.append(game.view(game.scores.index(2)).hand.count("JK"))
    places = [*combinations(range(54), 2)]
    assert agrees([count > 0 for count in held], chance(lambda jokers: min(jokers) < 26, places))
    assert agrees([count > 1 for count in held], chance(lambda jokers: max(jokers) < 26, places))


def test_the_first_bid_in_five_card_gops():
    assert [*gops.first_bids(5, 5).values()] == pytest.approx([0.1787, 0, 0.2892, 0, 0.5321], abs=5e-5)


def test_the_simplex_method_agrees_with_scipy():
    rng = np.random.default_rng(1)
    for _ in range(100):
        rows, columns = rng.integers(1, 7, 2)
        table = rng.integers(-2, 3, (rows, columns))  # small whole numbers make many ties
        value, mix = solve(table.tolist())
        bounds = [(0, 1)] * rows + [(None, None)]
        best = linprog(
            [0] * rows + [-1], np.c_[-table.T, [1] * columns], [0] * columns, [[1] * rows + [0]], [1], bounds
        )
        assert (value, min(mix @ table), sum(mix)) == pytest.approx((-best.fun, -best.fun, 1), abs=1e-7)


def test_no_reply_beats_the_solution_and_every_other_way_can_be_beaten():
    @cache
    def best_reply(strategy, mine, theirs, carried, prizes):
        def outcome(bid, other, prize):
            stake, rest = carried + prize, (mine - {bid}, theirs - {other})
            later = best_reply(strategy, *rest, stake * (bid == other), prizes - {prize})
            return stake * np.sign(bid - other) + later

        total = 0
        for prize in prizes:
            mix = strategy(theirs, mine, carried + prize, prizes - {prize})
            total += max(sum(p * outcome(bid, other, prize) for other, p in mix.items() if p) for bid in mine)
        return total / max(len(prizes), 1)

    cards = frozenset(range(1, 6))
    assert best_reply(gops.chances, cards, cards, 0, cards) == pytest.approx(0, abs=1e-9)
    assert best_reply(lambda hand, *_: {max(hand): 1}, cards, cards, 0, cards) > 5


@pytest.mark.parametrize("bid", [2, 4])
def test_the_engine_pays_what_the_table_of_payoffs_says(bid):
    leads, rng = [], Random(bid)
    for _ in range(300):
        stock = " ".join(["D5", *rng.sample(["DA", "D2", "D3", "D4"], 4)])
        game = cardlib.new("gops", 2, position={"hands": ["SA S2 S3 S4 S5", "CA C2 C3 C4 C5"], "stock": stock})
        game.play(0, f"S{bid}")
        game.play(1, "C3")
        while game.to_act:
            game.play(game.to_act[0], gops.solution(game.view(game.to_act[0]), rng))
        leads.append(game.scores[0] - game.scores[1])
    assert agrees(leads, gops.payoffs(5)[bid - 1][2])


@pytest.mark.parametrize("setup", [{"players": 2, "ace_high": True}, {"players": 3}, {"players": 2, "upset": True}])
def test_the_solution_can_sit_at_any_table(setup):
    games = cardlib.simulate("gops", 1, [gops.solution] * setup["players"], seed=1, **setup)
    assert games.moves[0] == 13 * setup["players"]


def test_the_exploitability_of_a_strategy():
    """Two cards: against one who matches the prize, the best reply matches too. One who does the opposite loses 1."""
    assert gops.exploitability(gops.chances, 4) == pytest.approx(0, abs=1e-9)
    assert gops.exploitability(lambda mine, theirs, stake, to_come: {mine[-1 if stake > 1 else 0]: 1}, 2) == 0
    assert gops.exploitability(lambda mine, theirs, stake, to_come: {mine[0 if stake > 1 else -1]: 1}, 2) == 1
    for wrong in (None, {1: 0.5}, {1: 2, 2: -1}, {1: float("nan")}):
        with pytest.raises(cardlib.SetupError, match="add up to 1"):
            gops.exploitability(lambda *_, wrong=wrong: wrong, 2)


def test_bad_arguments_are_explained():
    mistakes = [(gops.first_bids, 6, 5), (gops.payoffs, 1, 13), (gops.small_game, 0), (counting_score, "2", 2)]
    for function, *arguments in [*mistakes, (walk_length, -1, 3), (chance, bool, [])]:
        with pytest.raises(cardlib.CardlibError):
            function(*arguments)
