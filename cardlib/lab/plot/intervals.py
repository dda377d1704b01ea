"""Charts that compare groups, each as a point in its 95% interval."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from matplotlib.ticker import MaxNLocator

from cardlib.core.errors import SetupError, quote
from cardlib.core.voice import Voice
from cardlib.lab.plot.chart import COLOURS, EXACT, Chart, look, percent, voice
from cardlib.lab.plot.data import are_shares, bot_name, exact_values, figure, groups, limited, quantity
from cardlib.lab.stats import Estimate, estimate
from cardlib.lab.tables import distinct
from cardlib.lab.tournament.standings import MOST_ENTRANTS, Standings

Rows = Sequence[tuple[str, Estimate]]


def _draw(
    rows: Rows, title: str, axis: str, words: Voice, marks: Sequence[float], shares: bool, mark: str = "exact"
) -> Chart:
    largest = max(abs(row.mean) for _, row in rows)
    style = ".1%" if shares else ",.0f" if largest >= 100 else ".2f" if largest >= 0.1 or not largest else ".2g"
    with look(words.lang):
        chart = Chart(title, words.lang, 1.6 + 0.38 * len(rows))
        axes, places, texts = chart.figure.subplots(), range(len(rows)), []
        for at, (_, (mean, low, high, _)) in enumerate(rows):
            known = isfinite(low) and low < high  # one value, or many that are alike, give no interval
            reach = [[max(mean - low, 0)], [max(high - mean, 0)]] if known else None
            point = axes.errorbar(mean, at, xerr=reach, fmt="o", color=COLOURS[0], capsize=4)
            n, start, end = (f"{value:z{style}}".replace("-", "−") for value in (mean, low, high))
            texts.append(words.word("within", n=n, low=start, high=end) if known else n)
        entries: list[tuple[Any, str]] = [(point, words.word("point"))]
        for value in marks:
            rule = axes.axvline(value, color=EXACT, linestyle=":", linewidth=2)
        if marks:
            entries.append((rule, words.word(mark, n=" / ".join(figure(value, shares) for value in marks))))
        axes.set_yticks(places, [name for name, _ in rows])
        axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=axis)
        axes.tick_params(axis="y", length=0)
        axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        if shares:
            axes.xaxis.set_major_formatter(percent)
        axes.grid(axis="x")
        beside = axes.secondary_yaxis("right")
        beside.set_yticks(places, texts, fontsize="small")
        beside.tick_params(length=0)
        beside.spines["right"].set_visible(False)
        chart.legend(entries)
    return chart


def means(
    data: object,
    column: str = "score",
    *,
    by: str | None = "bot",
    exact: object = None,
    label: str | None = None,
    title: str | None = None,
    lang: str = "en",
) -> Chart:
    """The mean of a column for each bot, each seat (``by="seat"``), or each entry of a dict."""
    words = voice(lang)
    found = groups(data, column, by, words, MOST_ENTRANTS)
    what = quantity(data, column, label, words)
    rows = [(name, estimate(values)) for name, values in found]
    return _draw(rows, title or words.word("mean-of", what=what), what, words, exact_values(exact), are_shares(found))


def wins(
    data: object, *, by: str | None = "bot", even: object = None, title: str | None = None, lang: str = "en"
) -> Chart:
    """The share of games won. A shared win counts. `even` marks the share that each would have if all were equal."""
    words, rows = voice(lang), []
    for name, values in groups(data, "won", by, words, MOST_ENTRANTS):
        if not all(0 <= value <= 1 for value in values):
            raise SetupError("plot.wins")
        mean, low, high, count = estimate(map(bool, values) if {*values} <= {0, 1} else values)
        rows.append((name, Estimate(mean, max(low, 0), min(high, 1), count)))
    return _draw(
        rows, title or words.word("wins.title"), words.word("wins.axis"), words, exact_values(even), True, "even"
    )


def ranking(standings: Standings, *, title: str | None = None, lang: str | None = None) -> Chart:
    """A tournament's standings, best first, in the tournament's language unless another is given."""
    if not isinstance(standings, Standings):
        raise SetupError("plot.standings", given=quote(standings))
    words, table = voice(standings.lang if lang is None else lang), standings.table
    limited(len(table), MOST_ENTRANTS)
    names = distinct(bot_name(bot, words) for bot in table.bot)
    figures = table[["rank", "edge", "low", "high", "games"]].itertuples(index=False)
    rows = [(f"{rank}. {name}", Estimate(*rest)) for name, (rank, *rest) in zip(names, figures, strict=True)]
    return _draw(rows, title or words.word("ranking.title"), words.word("ranking.axis"), words, [0], False, "level")
