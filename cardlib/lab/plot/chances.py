"""Charts of probabilities. Each is printed as well as shaded."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from matplotlib.colors import LinearSegmentedColormap

from cardlib.core.errors import SetupError
from cardlib.lab.plot.chart import COLOURS, FILL, INK, Chart, look, percent, voice
from cardlib.lab.plot.data import figure, labels, limited, number
from cardlib.lab.tables import is_blank

MOST = 15
SHADES = LinearSegmentedColormap.from_list("cardlib", ["white", "#4fa67b"])


def _chances(given: object) -> dict[Any, float]:
    if not isinstance(given, Mapping):
        raise SetupError("plot.chances")
    limited(len(given), MOST)
    chances = {key: number(value) for key, value in given.items()}
    if not all(-1e-9 <= chance <= 1 + 1e-9 for chance in chances.values()):
        raise SetupError("plot.chances")
    return {key: abs(chance) for key, chance in chances.items()}


def bars(chances: Mapping[Any, Any], *, label: str = "", title: str | None = None, lang: str = "en") -> Chart:
    """A bar for each probability in a dict. `label` says what the keys are."""
    words, found = voice(lang), _chances(chances)
    with look(lang):
        chart = Chart(title or words.word("chance"), lang, 3.2)
        axes = chart.figure.subplots()
        drawn = axes.bar(range(len(found)), [*found.values()], color=FILL, edgecolor=COLOURS[0])
        texts = [f"{chance:.0%}" if len(found) > 8 else figure(chance, True) for chance in found.values()]
        axes.bar_label(drawn, texts, padding=2, fontsize="small")
        axes.set_xticks(range(len(found)), labels(found))
        axes.set(xlabel=label, ylabel=words.word("chance"), ylim=(0, 1.1 * max(found.values()) or 1))
        axes.yaxis.set_major_formatter(percent)
    return chart


def _grid(
    table: Sequence[Sequence[float | None]],
    rows: list[str],
    columns: list[str],
    names: Sequence[str],
    title: str,
    lang: str,
) -> Chart:
    with look(lang):
        chart = Chart(title, lang, 1.3 + 0.45 * len(rows))
        axes = chart.figure.subplots()
        axes.pcolormesh([[share or 0 for share in row] for row in table], cmap=SHADES, vmin=0, edgecolor="#d8d8d8")
        for down, row in enumerate(table):
            for across, share in enumerate(row):
                text = "–" if share is None else f"{share:.0%}"
                size = "small" if len(columns) > 10 else "medium"
                axes.text(across + 0.5, down + 0.5, text, ha="center", va="center", color=INK, fontsize=size)
        axes.set_xticks([at + 0.5 for at in range(len(columns))], columns)
        axes.set_yticks([at + 0.5 for at in range(len(rows))], rows)
        axes.set(ylabel=names[0], xlabel=names[1], ylim=(len(rows), 0))
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
    return chart


def strategy(
    mix: Mapping[Any, Any],
    *,
    label: str | None = None,
    when: str | None = None,
    title: str | None = None,
    lang: str = "en",
) -> Chart:
    """A mixed strategy: a dict of probabilities by move, as bars, or a dict of those by situation, as a grid.

    `label` says what the moves are, and `when` what the situations are.
    """
    words = voice(lang)
    title, label = title or words.word("strategy.title"), label or words.word("strategy.move")
    if not isinstance(mix, Mapping) or not any(isinstance(row, Mapping) for row in mix.values()):
        return bars(mix, label=label, title=title, lang=lang)
    rows = [_chances(row) for row in mix.values()]
    moves = [*dict.fromkeys(move for row in rows for move in row)]
    limited(max(len(rows), len(moves)), MOST)
    table = [[row.get(move) for move in moves] for row in rows]
    return _grid(table, labels(mix), labels(moves), (when or words.word("strategy.when"), label), title, lang)


def transitions(
    pairs: Iterable[tuple[Any, Any]],
    *,
    names: Mapping[Any, str] | None = None,
    title: str | None = None,
    lang: str = "en",
) -> Chart:
    """From pairs of (before, after): for each state before, the share that went to each state after.

    `names` puts the states in order, and gives each its name.
    """
    words = voice(lang)
    try:
        counts = Counter((before, after) for before, after in pairs if not (is_blank(before) or is_blank(after)))
        seen = [*dict.fromkeys(state for pair in counts for state in pair)]
        order = seen if names or len({type(state) for state in seen}) > 1 else sorted(seen)
        shown = {**(names or {})}
    except (TypeError, ValueError):
        raise SetupError("plot.pairs") from None
    states = [*dict.fromkeys((*shown, *order))] if counts else []
    limited(len(states), MOST)
    called = labels(shown.get(state, state) for state in states)
    totals = {before: sum(counts[before, after] for after in states) for before in states}
    table = [[counts[before, after] / total if total else None for after in states] for before, total in totals.items()]
    rows = [words.word("count", name=label, n=total) for label, total in zip(called, totals.values(), strict=True)]
    axes = (words.word("transitions.before"), words.word("transitions.after"))
    return _grid(table, rows, called, axes, title or words.word("transitions.title"), lang)
