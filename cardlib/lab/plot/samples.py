"""Charts of the values themselves: how they run, how their mean settles, and how they are spread."""

from math import log10
from typing import Any

import numpy as np
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from cardlib.lab.plot.chart import COLOURS, DASHES, EXACT, FILL, GREY, INK, Chart, look, percent, voice
from cardlib.lab.plot.data import are_shares, exact_values, figure, groups, quantity
from cardlib.lab.stats import interval
from cardlib.lab.summary import Summary

POINTS = 400
BINS = 30


def _settling(values: list[float], shares: bool) -> tuple[Any, Any, Any, Any]:
    """After so many values: their mean, and the ends of a band that holds along its whole length.

    The band needs the values' limits. For numbers those are not known, so the run's own range stands in for them,
    widened as far as its interval reaches.
    """
    counts = np.unique(np.linspace(1, len(values), POINTS).round().astype(int))
    mean, low, high, _ = interval(values if len(values) > 1 else values * 2)
    start, end = (0, 1) if shares else (min(values) - (mean - low), max(values) + (high - mean))
    above = np.array(values, dtype=float) - start
    sums = zip(counts.tolist(), above.cumsum()[counts - 1], (above**2).cumsum()[counts - 1], strict=True)
    _, lows, highs, _ = np.array([Summary(*each).estimate((0, end - start)) for each in sums]).T + start
    return counts, np.cumsum(values)[counts - 1] / counts, lows, highs


def running_mean(
    data: object,
    column: str = "score",
    *,
    by: str | None = "bot",
    exact: object = None,
    even: object = None,
    label: str | None = None,
    title: str | None = None,
    lang: str = "en",
) -> Chart:
    """The mean so far, trial by trial, in a 95% band. For True and False it is the relative frequency."""
    words, marks = voice(lang), {"exact": exact_values(exact), "even": exact_values(even)}
    found = groups(data, column, by, words, len(COLOURS))
    shares, what = are_shares(found), quantity(data, column, label, words)
    with look(lang):
        chart = Chart(title or words.word("running.shares" if shares else "running.title", what=what), lang, 3.7)
        axes, seen = chart.figure.subplots(), [*marks["exact"], *marks["even"]]
        entries: list[tuple[Any, str]] = []
        for (name, values), colour, dash in zip(found, COLOURS, DASHES, strict=False):
            counts, means, low, high = _settling(values, shares)
            axes.fill_between(counts, low, high, color=colour, alpha=0.15, linewidth=0)
            (line,) = axes.plot(counts, means, color=colour, linestyle=dash, marker="o" if len(values) == 1 else "")
            entries.append((line, words.word("named", name=name or words.word("last"), n=figure(means[-1], shares))))
            settled = len(counts) // 25  # the first few intervals are so wide that they would flatten the rest
            seen += [*means[settled // 4 :], *low[settled:], *high[settled:]]
        entries.append((Patch(color=GREY, alpha=0.3, linewidth=0), words.word("band")))
        for (key, ats), gap in zip(marks.items(), (1.5, 3.5), strict=True):
            if rules := [axes.axhline(at, color=EXACT, linestyle=(0, (1, gap)), linewidth=2) for at in ats]:
                entries.append((rules[0], words.word(key, n=" / ".join(figure(at, shares) for at in ats))))
        bottom, top = np.nanmin(seen), np.nanmax(seen)
        room = (top - bottom) * 0.08 or 1
        axes.set(ylim=(bottom - room, top + room), xlabel=words.word("trials"))
        axes.set_xlim(left=0)
        axes.set_ylabel(label or words.word("frequency") if shares else words.word("mean-of", what=what))
        axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True))
        if shares:
            axes.yaxis.set_major_formatter(percent)
        axes.grid(axis="y")
        chart.legend(entries)
    return chart


def _edges(values: list[float]) -> Any:
    """Whole numbers get bins of a round width, which each hold equally many of them."""
    low, high = min(values), max(values)
    if not all(value.is_integer() for value in values):
        return np.histogram_bin_edges(values, BINS)
    least = max((high - low + 1) / BINS, 1)
    width = next(width for step in (1, 2, 5, 10) if (width := step * 10.0 ** int(log10(least))) >= least)
    return width * np.arange(low // width, high // width + 2) - 0.5


def histogram(
    data: object,
    column: str = "score",
    *,
    by: str | None = None,
    exact: object = None,
    label: str | None = None,
    title: str | None = None,
    lang: str = "en",
) -> Chart:
    """How often each value came up, with the mean and the median. Groups go one above another, on one scale."""
    words, marks = voice(lang), exact_values(exact)
    found = [(name, [*map(float, values)]) for name, values in groups(data, column, by, words, 6, pooled=False)]
    what = quantity(data, column, label, words)
    edges = _edges([value for _, values in found for value in values])
    with look(lang):
        chart = Chart(title or words.word("histogram", what=what), lang, 1.5 + 1.6 * len(found))
        panels = chart.figure.subplots(len(found), sharex=True, squeeze=False)[:, 0]
        for axes, (name, values) in zip(panels, found, strict=True):
            axes.hist(values, edges, color=FILL, edgecolor="white")
            lines = [("mean", float(np.mean(values)), INK, "-"), ("median", float(np.median(values)), COLOURS[1], "--")]
            for key, at, colour, dash in [*lines, *(("exact", mark, EXACT, ":") for mark in marks)]:
                axes.axvline(at, color=colour, linestyle=dash, label=words.word(key, n=figure(at)))
            axes.legend(loc="upper left", bbox_to_anchor=(1, 1), borderaxespad=0.2)
            axes.set_title(
                words.word("count" if name else "size", name=name, n=len(values)), loc="left", fontsize="medium"
            )
            axes.set_ylabel(words.word("times"))
            axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=True))
        panels[-1].set_xlabel(what)
        panels[-1].xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10], integer=edges[-1] - edges[0] > 3))
    return chart


def lines(data: object, *, label: str = "", title: str | None = None, lang: str = "en") -> Chart:
    """Each list of numbers as a line, from step 0 on. `label` says what the steps are."""
    words = voice(lang)
    found = groups(data, "score", None, words, len(COLOURS), pooled=False)
    with look(lang):
        chart = Chart(title or words.word("column.value"), lang, 3.2)
        axes, entries = chart.figure.subplots(), []
        for (name, values), colour, dash in zip(found, COLOURS, DASHES, strict=False):
            (line,) = axes.plot(values, color=colour, linestyle=dash, marker="o", markevery=[len(values) - 1])
            entries.append((line, words.word("named", name=name or words.word("last"), n=figure(values[-1]))))
        whole = all(value.is_integer() for _, values in found for value in values)
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
        axes.yaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1))
        axes.set_xlabel(label)
        axes.grid(axis="y")
        chart.legend(entries)
    return chart
