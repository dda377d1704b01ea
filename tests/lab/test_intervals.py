"""A 95% interval misses at most 1 time in 20: however often it is looked at, and however skewed the values."""

from collections import Counter
from math import log1p

import numpy as np
import pandas as pd
import pytest

import cardlib
from benchmarks.coverage import band_misses, coin_is_called_biased, interval_misses, proportion_misses
from cardlib.lab.confidence_sequence import ODDS, STAKES
from cardlib.lab.summary import Summary

GAINS = """
-18 -17 -16 -15 -15 -13 -13 -12 -9 -7 -5 -3 -2 -2 -2 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3
3 5 5 6 7 7 8 8 10 10 10 10 10 11 12 12 13 13 13 13 14 15 15 18 19 19 20 20 20 20
20 21 25 28 29 29 33
"""
TAKE = np.array([0] * 933 + [*map(int, GAINS.split())])
"""Frog's `take` in 1,000 games."""


def test_a_fair_coin_is_seldom_called_biased_over_any_number_of_presses():
    assert 0.01 < coin_is_called_biased(0.5, games=10_000, step=10) <= 0.05


def test_a_60_percent_coin_is_found_within_1000_games():
    assert coin_is_called_biased(0.6, games=1000, step=1000) >= 0.9


@pytest.mark.parametrize(
    ("values", "span"),
    [(TAKE, (-109, 109)), (np.array([0] * 99 + [13]), (0, 13)), (np.arange(-6, 7), (-6, 6))],
    ids=["mostly zero", "rarely at its limit", "spread"],
)
def test_the_band_of_a_mean_holds_at_every_look(values, span):
    looks = np.array([10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000])
    assert band_misses(values, span, np.random.default_rng(1), 200, looks) <= 0.05


@pytest.mark.parametrize("values", [[0, 1, 1] * 9, [1, 2, 30] * 5, [0] * 40 + [2, 50], [7] * 12])
def test_a_mean_is_ruled_out_only_if_betting_on_the_real_values_would_rule_it_out(values):
    low = Summary.of(values).estimate((0, 50)).low
    growths = {stake: sum(log1p(stake * (value / low - 1)) for value in values) for stake in STAKES}
    assert sum(STAKES.values()) == pytest.approx(1)
    assert sum(share * np.exp(growths[stake]) for stake, share in STAKES.items()) >= ODDS >= 2 / 0.05


@pytest.mark.parametrize("size", [30, 100])
@pytest.mark.parametrize("values", [TAKE, np.random.default_rng(1).exponential(size=5000)], ids=["take", "long tail"])
def test_an_estimate_of_skewed_values_holds(values, size):
    assert interval_misses(values, size, np.random.default_rng(1), 2000)[0] <= 0.05


@pytest.mark.parametrize(("share", "size"), [(0.0017, 100), (0.998, 100), (0.7, 10), (0.5, 30)])
def test_an_estimate_of_a_proportion_holds(share, size):
    assert proportion_misses(share, size) <= 0.05


def test_an_estimate_of_even_values_is_little_wider_than_students():
    mean, low, high, _ = cardlib.estimate([*range(10)] * 100)
    assert (mean, 1 <= (high - low) / (2 * 1.962 * (8.25 / 999) ** 0.5) < 1.05) == (4.5, True)


@pytest.mark.parametrize("counts", [[1] * 60, [0] * 60, [1] * 59 + [0], [0, 1] * 30])
def test_a_count_is_no_proportion_for_being_1_or_0(counts):
    moved = cardlib.estimate(count + 5 for count in counts)
    assert [end + 5 for end in cardlib.estimate(counts)[:3]] == pytest.approx(moved[:3])


def test_values_that_were_all_alike_claim_no_95_percent():
    assert repr(cardlib.estimate([0.1] * 3)) == "0.10 (every value was the same, n = 3)"


@pytest.mark.parametrize("kind", [list, np.array, pd.Series, lambda values: pd.array([*values, None], "boolean")])
def test_true_and_false_are_a_proportion_in_any_container(kind):
    assert repr(cardlib.estimate(kind([True] * 60))) == "1.000 (95%: 0.940 to 1.000, n = 60)"


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({1: 10, 2: 20}, r"d\.values\(\)"),
        (Counter([1, 1, 2]), r"d\.elements\(\)"),
        (pd.DataFrame([[5, 6]]), "one column"),
        ("123", "list of numbers"),
        (3, "list of numbers"),
        ([1, "two"], "number 2 is 'two'"),
        ([1, float("inf")], "not a finite number"),
        ([[1, 2]], "not a finite number"),
        ([None], "no values"),
    ],
)
def test_what_has_no_mean_is_refused(values, cause):
    with pytest.raises(cardlib.CardlibError, match=cause):
        cardlib.estimate(values)
