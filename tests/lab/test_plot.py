"""The charts: what they show, in which words, and what they leave alone."""

import io
import re
import subprocess
import sys
from random import Random

import matplotlib
import pandas as pd
import pytest
from PIL import Image

import cardlib
from cardlib import plot
from cardlib.lab.plot import samples
from cardlib.lab.tournament.standings import Standings
from tests.support.texts import texts

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph or a collapsed layout is a warning

ODD = "_$\\frac{$ 太郎"
GAMES = pd.DataFrame(
    {"game": [0, 0, 1, 1, 2, 2], "seat": [0, 1] * 3, "bot": [ODD, "book"] * 3, "score": [1, 5, 2, 7, 6, 3]}
).assign(won=lambda games: games.score > 4, moves=[10, 10, 20, 20, 60, 60])
TABLE = pd.DataFrame(
    {"rank": [1, 2], "bot": [ODD, "book"], "edge": [1, -1], "low": [0, -2], "high": [2, 0], "games": 9}
)
CHARTS = {
    "running_mean": [GAMES],
    "lines": [{ODD: [0, 1, 1], "b": [0.5]}],
    "histogram": [{ODD: [1, 2, 2], "b": [0.5]}],
    "means": [GAMES],
    "wins": [GAMES],
    "ranking": [Standings(TABLE, GAMES, {}, "en", {}, {})],
    "bars": [{ODD: 0.2, 2: 1}],
    "strategy": [{ODD: {1: 0.5, 2: 0.5}, "b": {2: 1}}],
    "transitions": [[(ODD, "b"), ("b", "b"), ("b", "c")]],
}


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("kind", CHARTS)
def test_a_chart_is_in_its_language_and_keeps_names_as_text(kind, lang):
    with matplotlib.rc_context({"text.usetex": True, "font.size": 40}):
        before = dict(matplotlib.rcParams.copy())
        chart = getattr(plot, kind)(*CHARTS[kind], lang=lang)
        png, _ = chart._repr_png_()
        assert dict(matplotlib.rcParams.copy()) == before
    assert Image.open(io.BytesIO(png)).getpixel((0, 0)) == 0  # the background is the commonest colour
    assert any(ODD in text for text in texts(chart))
    own = " ".join(texts(chart)).replace(ODD, "").replace("book", "")
    assert not re.search("[ぁ-んァ-ヶ一-鿿]" if lang == "en" else "[a-z]{3}", own)


def test_plotting_is_loaded_late_and_changes_no_setting():
    script = """
import sys, cardlib
assert not {"pandas", "matplotlib", "numpy", "scipy", "ipywidgets"} & {*sys.modules}
import matplotlib
before = matplotlib.rcParams["font.family"]
cardlib.plot.means([1, 2], lang="ja")
assert matplotlib.rcParams["font.family"] == before and "matplotlib.pyplot" not in sys.modules
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_numbers_are_those_of_estimate():
    mean, low, high, _ = cardlib.estimate([1, 2, 6])
    assert f"{mean:.2f} ({low:.2f} to {high:.2f})".replace("-", "−") in texts(plot.means(GAMES, by="seat"))
    assert [*plot.lines({"a": [0, 3, 1]}).figure.axes[0].lines[0].get_ydata()] == [0, 3, 1]
    axes = plot.running_mean([1, 2, 6]).figure.axes[0]
    assert [*axes.lines[0].get_ydata()] == [1, 1.5, 3]
    band = axes.collections[0].get_paths()[0].vertices
    bottom, top = sorted({*band[band[:, 0] == 3][:, 1]})
    assert bottom < 1 < 6 < top


def test_a_running_means_band_holds_along_its_whole_length(monkeypatch):
    monkeypatch.setattr(samples, "POINTS", 15)
    rng, missed = Random(1), 0
    for _ in range(100):
        _, _, low, high = samples._settling([rng.expovariate(1) for _ in range(150)], shares=False)
        missed += not ((low <= 1) & (high >= 1)).all()
    assert missed <= 5


def test_only_true_and_false_are_shares():
    assert "1.00" in texts(plot.means([1] * 60))
    assert "100.0% (94.0% to 100.0%)" in {*texts(plot.means([True] * 60))} & {*texts(plot.wins([1] * 60))}
    assert "100.0% (29.2% to 100.0%)" in texts(plot.means(GAMES.assign(won=True), "won"))


def test_names_that_would_look_alike_are_numbered():
    long = {f"{'a' * 20}{middle}{'z' * 20}": [1, 2] for middle in "xy"}
    for chart in (plot.means(long), plot.means({1: [1], "1": [2]})):
        assert len({label.get_text() for label in chart.figure.axes[0].get_yticklabels()}) == 2
    assert {"1", "1 2"} <= {*texts(plot.bars({1: 0.5, "1": 0.5}))}


def test_the_rows_of_one_game_count_once():
    assert {"n = 3", "Mean: 30", "Median: 20"} <= {*texts(plot.histogram(GAMES, "moves"))}
    assert "n = 6" in texts(plot.histogram(GAMES))
    assert [*plot.running_mean(GAMES.assign(bot="same")).figure.axes[0].lines[0].get_ydata()] == [3, 3.75, 4]


@pytest.mark.parametrize("values", [[5], [0, 29], [-7, 0, 100], [199, 200, 2500], [0.25, 0.5]])
def test_a_histogram_loses_no_value(values):
    assert sum(bar.get_height() for bar in plot.histogram(values).figure.axes[0].patches) == len(values)


def test_transitions_are_shares_of_each_row():
    chart = plot.transitions([(1, 1), (1, 2), (1, 2), (1, 2)], names={2: "two", 1: "one"})
    assert [text.get_text() for text in chart.figure.axes[0].texts] == ["–", "–", "75%", "25%"]


def test_one_value_a_long_name_and_a_title_with_dollars_can_be_saved(tmp_path):
    plot.means({"名" * 300: [1]}, title=ODD).save(tmp_path / "means.svg")
    plot.running_mean([True]).save(tmp_path / "one.png")
    assert (tmp_path / "one.png").read_bytes()[1:4] == b"PNG"
    assert "<svg" in (tmp_path / "means.svg").read_text(encoding="utf-8")
    for path in (tmp_path / "chart.txt", tmp_path / "missing" / "chart.png"):
        with pytest.raises(cardlib.CardlibError, match="chart"):
            plot.means([1]).save(path)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: plot.means(GAMES, "scor"), "Did you mean 'score'"),
        (lambda: plot.means(GAMES, by="player"), "no column 'player'"),
        (lambda: plot.means(GAMES, "bot"), "Only finite numbers"),
        (lambda: plot.means(GAMES[:0]), "no values"),
        (lambda: plot.histogram([]), "no values"),
        (lambda: plot.histogram("123"), "cannot be plotted"),
        (lambda: plot.running_mean([1, float("inf")]), "Only finite numbers"),
        (lambda: plot.running_mean([1], exact="half"), "Only finite numbers"),
        (lambda: plot.running_mean(dict.fromkeys("abcde", (1,))), "too many"),
        (lambda: plot.means([1], lang="fr"), "language"),
        (lambda: plot.wins([3]), "True or False"),
        (lambda: plot.ranking(GAMES), "cardlib.tournament"),
        (lambda: plot.strategy({1: 53}), "from 0 to 1"),
        (lambda: plot.transitions([1, 2]), "pairs"),
    ],
)
def test_bad_input_is_explained(mistake, message):
    with pytest.raises(cardlib.SetupError, match=message) as caught:
        mistake()
    assert caught.value.explain("ja") != str(caught.value)
