"""Reading what a chart is given into named lists of numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any

import pandas as pd

from cardlib.core.errors import SetupError, quote, suggest
from cardlib.core.voice import Voice
from cardlib.lab.tournaments import Standings

LONGEST_NAME = 24
KNOWN_COLUMNS = ("score", "won", "moves", "rounds")
LEVELS = ("random", "book", "strong")


def number(value: Any) -> float:
    try:
        if not isinstance(value, str | bytes) and isfinite(result := float(value)):
            return result
    except (TypeError, ValueError, OverflowError):
        pass
    raise SetupError("plot.number", given=quote(value))


def name(given: object) -> str:
    """On one line, and cut in the middle if it would crowd the chart out."""
    text, half = " ".join(str(given).split()), LONGEST_NAME // 2
    return text if len(text) <= LONGEST_NAME else f"{text[:half]}…{text[1 - half :]}"


def quantity(data: object, column: str, label: str | None, words: Voice) -> str:
    """What to call the numbers."""
    if label is not None:
        return str(label)
    first = next(iter(data.values()), None) if isinstance(data, Mapping) else data
    named = column if isinstance(first, pd.DataFrame | Standings) else getattr(first, "name", None)
    if named is None:
        return words.word("column.value")
    return words.word(f"column.{named}") if named in KNOWN_COLUMNS else str(named)


def limited(count: int, most: int) -> None:
    if not count:
        raise SetupError("plot.empty")
    if count > most:
        raise SetupError("plot.many", n=count, most=most)


def groups(
    data: object, column: str, by: str | None, words: Voice, most: int, pooled: bool = True
) -> list[tuple[str, list[float]]]:
    """A frame is split by the column `by`, and a dict by its keys.

    The rows of one game, or of one round of a tournament, share their cards. With `pooled` they become one value,
    their mean, so that the values are independent and an interval is honest.
    """
    found: list[tuple[str, object]]
    data = data.games if isinstance(data, Standings) else data
    if isinstance(data, Mapping):
        found = [(name(key), part) for key, part in data.items()]
    elif isinstance(data, pd.DataFrame) and by is not None:
        _require(data, by)
        found = [(_group_name(by, key, words), part) for key, part in data.groupby(by, sort=by != "bot")]
    else:
        found = [("", data)]
    limited(len(found), most)
    return [(label, _values(part, column, pooled)) for label, part in found]


def _group_name(by: str, key: object, words: Voice) -> str:
    if by == "seat":
        return words.word("by-seat", n=str(key))
    return bot_name(key, words) if by == "bot" else name(key)


def bot_name(key: object, words: Voice) -> str:
    return words.word(f"bot.{key}") if key in LEVELS else name(key)


def _require(frame: pd.DataFrame, column: object) -> None:
    if not isinstance(column, str) or column not in frame:
        raise SetupError("plot.column", given=quote(column), advice=suggest(column, map(str, frame.columns)))


def _values(data: object, column: str, pooled: bool) -> list[float]:
    data = data.games if isinstance(data, Standings) else data
    if isinstance(data, pd.DataFrame):
        _require(data, column)
        values = pd.Series(_values(data[column], column, pooled))
        if unit := next((unit for unit in ("round", "game") if unit in data and (pooled or unit == "game")), None):
            together = values.groupby(data[unit].to_numpy(), sort=False)
            if pooled or together.nunique().max() == 1:  # a fact of the whole game, such as its length, counts once
                values = together.mean()
        return values.tolist()
    if isinstance(data, str | bytes | Mapping) or not isinstance(data, Iterable):
        raise SetupError("plot.data", given=quote(data))
    if not (numbers := [number(value) for value in data]):
        raise SetupError("plot.empty")
    return numbers


def figure(value: float, share: bool = False) -> str:
    """A number as a chart prints it.

    >>> figure(27.86403), figure(-0.5), figure(676.0), figure(6 / 13, share=True)
    ('27.86', '−0.5', '676', '46.2%')
    """
    places = 0 if abs(value) >= 100 else 2
    plain = f"{round(value, places) + 0.0:,.10g}" if abs(value) >= 0.01 or not value else f"{value:.2g}"
    return f"{value:.1%}" if share else plain.replace("-", "−")


def exact_values(exact: object) -> list[float]:
    """From none, one, or a list."""
    if exact is None:
        return []
    return [number(value) for value in (exact if isinstance(exact, list | tuple) else [exact])]


def are_shares(found: list[tuple[str, list[float]]]) -> bool:
    return all({*values} <= {0, 1} for _, values in found)
