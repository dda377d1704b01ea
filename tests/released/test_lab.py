"""Simulations, tournaments, experiments, exact values, exercises and plots."""

import re
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random

import pandas as pd
import pytest
from matplotlib.text import Text

import cardlib
from cardlib import plot
from cardlib.games.big_or_small import exact as big_or_small
from cardlib.games.gops import exact as gops
from cardlib.games.high_and_low import exact as high_and_low
from cardlib.lab.exact import chance, walk_length
from cardlib.lab.experiments import can_tally, experiments, judge, tallied, trial
from cardlib.lab.summary import Summary
from tests.released import in_both_languages, japanese


def matcher(view, rng):
    return next(card for card in view.hand if card.number == view.prizes[-1].number)


def one_up(view, rng):
    """Against `matcher` it loses the king and takes the rest: 78 to 13."""
    return next(card for card in view.hand if card.number == view.prizes[-1].number % 13 + 1)


def broken(view, rng):
    raise RuntimeError("my mistake")


@pytest.fixture(scope="module")
def frame():
    return cardlib.simulate("gops", 3, [matcher, one_up], 1, progress=False)


@pytest.fixture(scope="module")
def standings():
    entrants = {"low": matcher, "high": one_up, "broken": broken}
    settings = {"players": 2, "timeout": 30, "workers": 1, "progress": False, "lang": "ja", "ace_high": False}
    return cardlib.tournament("gops", entrants, rounds=2, seed=1, **settings)


def test_a_simulations_rows(frame):
    assert frame[["game", "seat", "bot", "score", "won", "moves"]].to_numpy().tolist() == [
        row for game in range(3) for row in ([game, 0, "matcher", 13, False, 26], [game, 1, "one_up", 78, True, 26])
    ]


def test_a_row_replays_even_from_a_csv_file(frame, tmp_path):
    frame.to_csv(tmp_path / "games.csv", index=False)
    rows = frame.iloc[2], next(frame[2:].itertuples()), frame.replay[2], pd.read_csv(tmp_path / "games.csv").iloc[2]
    games = [cardlib.replay(row) for row in rows]
    assert [(game.scores, game.moves) for game in games] == [((13, 78), games[0].moves)] * 4
    assert cardlib.replay(frame.iloc[0]).moves != games[0].moves


def test_the_arguments_of_a_simulation():
    def measure(game):
        return {"deals": len(game.view(None).sheet), "doubled": [2 * score for score in game.scores]}

    given = {"seed": 1, "players": 3, "progress": False, "measure": measure, "deals": 2}
    longer = cardlib.simulate("nap", games=3, workers=1, **given)
    assert (list(longer.bot), list(longer.deals)) == (["book"] * 9, [2] * 9)
    assert list(longer.doubled) == list(2 * longer.score)
    with ThreadPoolExecutor(1) as executor:
        shorter = cardlib.simulate("nap", games=2, bots=["book"] * 3, executor=executor, **given)
    assert shorter.to_numpy().tolist() == longer[:6].to_numpy().tolist()


def test_an_estimate_is_a_mean_inside_an_interval_that_narrows():
    few, many = cardlib.estimate([1, 2, 3, 4, 5] * 4), cardlib.estimate(pd.Series([1, 2, 3, 4, 5] * 100))
    assert (few.mean, few.n, many.mean, many.n) == (3, 20, 3, 500)
    assert few.low < many.low < 3 < many.high < few.high
    share = cardlib.estimate(number == 0 for number in [0, 1, 2, 3] * 10)
    assert 0 < share.low < share.mean == 0.25 < share.high < 1
    assert "95%" in repr(share)


def test_a_tournament(standings):
    table = standings.table
    assert {"rank", "bot", "edge", "low", "high", "won", "games", "clear"} <= set(table.columns)
    assert table[["rank", "bot", "edge", "won", "games"]].to_numpy().tolist() == [
        [1, "high", 65, 1, 4],
        [2, "low", -65, 0, 4],
    ]
    assert list((table.low <= table.edge) & (table.edge <= table.high)) == [True, True]
    games = standings.games
    assert sorted(games[games.bot == "high"][["round", "seat"]].to_numpy().tolist()) == [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert sorted(cardlib.replay(games.iloc[0]).scores) == [13, 78]
    assert list(standings.forfeits) == ["broken"]
    assert isinstance(error := standings.forfeits["broken"], cardlib.BotError)
    assert in_both_languages(error.explain)
    assert "my mistake" in error.explain("en")
    assert japanese(repr(standings))


def test_imagined_deals():
    game = cardlib.new("hearts", 3, seed=1, deals=1)
    view = game.view(1)
    deals = cardlib.imagine(view, Random(1), 3)
    assert [sorted(deal.hands[1]) for deal in deals] == [sorted(view.hand)] * 3
    assert len({frozenset(deal.hands[0]) for deal in deals}) == 3
    assert [len(cardlib.imagine(view, Random(1), **count)) for count in ({}, {"count": 2})] == [10, 2]
    while len(game.moves) < 50:
        game.play(seat := game.to_act[0], game.legal_moves(seat)[0])
    (seat,), (deal,) = game.to_act, cardlib.imagine(game.view(game.to_act[0]), Random(1), 1)
    game.play(seat, last := game.legal_moves(seat)[0])
    lead = game.scores[seat] - (sum(game.scores) - game.scores[seat]) / 2
    assert lead != 0
    assert [deal.play_out(last), deal.play_out(last)] == pytest.approx([lead, lead])


def test_pooling_observations():
    info = cardlib.GAMES["pigs_tail"]
    takes = experiments(info)["takes"]
    assert can_tally(info, takes)
    assert not can_tally(cardlib.GAMES["hearts"], experiments(cardlib.GAMES["hearts"])["throw"])
    assert trial(info, takes, 1, 7) == trial(info, takes, 1, 7)
    bots = Summary.of(trial(info, takes, 1, number) for number in range(100))
    assert judge(takes, bots).side == "below"  # about 9.85 piles are taken, and the line is at 13
    assert judge(takes, tallied(takes, 9)).side is None
    pupils = (tallied(takes, 9) + tallied(takes, 12)).estimate(takes.span)
    assert (pupils.mean, pupils.n) == (10.5, 2)
    assert pupils.low < 10.5 < pupils.high
    assert tallied(takes, 1000) is None


def test_exact_values():
    assert chance(lambda die: die > 4, range(1, 7)) == chance(event=bool, cases=[1, 0, 0]) == Fraction(1, 3)
    assert (walk_length(26, 26), walk_length(mine=2, theirs=5)) == (676, 10)
    assert (big_or_small.blind_score(), big_or_small.blind_score(big=2, small=4)) == (24, 3)
    assert big_or_small.counting_score(big=2, small=2) == Fraction(17, 6)
    assert round(float(big_or_small.counting_score()), 3) == 27.864
    assert (high_and_low.first_guess(), high_and_low.first_guess(ties="suit")) == (
        Fraction(160, 221),
        Fraction(77, 102),
    )


def test_the_solution_of_gops():
    mix = {1: 0.1787, 2: 0, 3: 0.2892, 4: 0, 5: 0.5321}
    assert gops.first_bids(prize=5, cards=5) == pytest.approx(mix, abs=1e-4)
    assert gops.chances(mine=range(1, 6), theirs=range(1, 6), stake=5, to_come=[1, 2, 3, 4]) == gops.first_bids(5, 5)
    assert gops.first_bids(3, 3, carry=False) != gops.first_bids(2, 3, carry=True)
    assert gops.payoffs(prize=2, cards=2) == gops.payoffs(2, 2, carry=False) == [[0, -1], [1, 0]]
    game = gops.small_game(cards=2, seed=1)
    view = game.view(0)
    assert (list(view.hand), gops.small_game(2, 1).record()) == (["SA", "S2"], game.record())
    assert gops.solution(view, Random(1)).number == view.prizes[-1].number
    assert len(gops.small_game().view(0).hand) == 5


def test_exercises():
    check = cardlib.exercises("high_and_low", "en")
    right, wrong, unanswered = (check(1, answer) for answer in (Fraction(36, 51), Fraction(36, 52), ...))
    assert (bool(right), bool(wrong), bool(unanswered)) == (True, False, False)
    assert len({repr(right), repr(wrong), repr(unanswered)}) == 3
    assert in_both_languages(lambda lang: repr(cardlib.exercises("war", lang=lang)(1, ...)))


@pytest.mark.parametrize("name", ["big_or_small", "high_and_low", "war", "chofugo", "gops", "hearts"])
def test_each_lab_has_its_three_exercises(name):
    check = cardlib.exercises(name, "en")
    assert [bool(check(number, ...)) for number in (1, 2, 3)] == [False] * 3


def written(chart):
    return " | ".join(text.get_text() for text in chart.figure.findobj(Text))


def marked(chart):
    """Where the lines that run right across the chart are."""
    lines = [line for axes in chart.figure.axes for line in axes.lines]
    return {values[0] for line in lines for values in map(list, line.get_data()) if len(values) == 2 > len({*values})}


PLOTS = {
    "running_mean": lambda games, **words: plot.running_mean(
        games, column="score", by="bot", exact=40, even=[50], label="LABEL", **words
    ),
    "histogram": lambda games, **words: plot.histogram(games, "score", by="bot", exact=[40], label="LABEL", **words),
    "means": lambda games, **words: plot.means(games, "score", by="bot", exact=[40, 50], label="LABEL", **words),
    "wins": lambda games, **words: plot.wins(games, by="bot", even=0.4, **words),
    "bars": lambda _, **words: plot.bars({"one": 0.25, "two": Fraction(3, 4)}, label="LABEL", **words),
    "strategy": lambda _, **words: plot.strategy({"one": {1: 0.25, 2: 0.75}}, label="LABEL", when="WHEN", **words),
    "transitions": lambda _, **words: plot.transitions([(1, 1), *[(1, 2)] * 3], names={1: "one", 2: "two"}, **words),
}


@pytest.mark.parametrize(
    ("kind", "texts", "marks"),
    [
        ("running_mean", "LABEL matcher one_up", {40, 50}),
        ("histogram", "LABEL matcher one_up 13 78", {40}),
        ("means", "LABEL matcher one_up 13 78", {40, 50}),
        ("wins", "matcher one_up 100", {0.4}),
        ("bars", "LABEL one two 25 75", set()),
        ("strategy", "LABEL WHEN one 25 75", set()),
        ("transitions", "one two 25 75", set()),
    ],
)
def test_a_plot_shows_its_data(frame, kind, texts, marks):
    chart = PLOTS[kind](frame, title="TITLE", lang="en")
    assert {"TITLE", *texts.split()} <= set(re.findall(r"\w+", written(chart)))
    assert marks <= marked(chart)
    assert japanese(written(PLOTS[kind](frame, lang="ja")))


def test_the_other_data_that_plots_take(frame, standings):
    assert "26" in written(plot.means({"mine": frame}, "moves"))
    assert "17" in written(plot.means({"mine": [16, 18]}))
    assert "17" in written(plot.histogram([16, 17, 18]))
    assert "matcher" not in written(plot.means(frame, by="seat"))
    assert "78" in written(plot.means(standings))
    assert "75" in written(plot.strategy({1: 0.25, 2: 0.75}))
    assert japanese(written(plot.ranking(standings)))
    ranking = written(plot.ranking(standings, title="TITLE", lang="en"))
    assert {"TITLE", "high", "low", "65"} <= set(re.findall(r"\w+", ranking))


@pytest.mark.parametrize(("ending", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_a_chart_is_saved(tmp_path, ending, start):
    cardlib.plot.bars({"one": 1}).save(str(path := tmp_path / f"chart.{ending}"))
    assert path.read_bytes().startswith(start)
