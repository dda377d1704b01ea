"""Reading what a chart is given into named lists of numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any

import pandas as pd

from cardlib.core.errors import SetupError, quote, suggest
from cardlib.core.voice import Voice
from cardlib.lab.tables import distinct, is_blank, read_number, restored
from cardlib.lab.tournament.standings import Standings

LONGEST_NAME = 24
KNOWN_COLUMNS = ("score", "won", "moves", "rounds")
NUMBERED = ("game", "round", "seat")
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


def labels(given: Iterable[object]) -> list[str]:
    """Names that stay apart even if they differed only in what was cut."""
    return distinct(map(name, given))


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
    their mean, so that the values are independent and an interval is honest. Blanks are left out.
    """
    found: list[tuple[str, object]]
    data = data.games if isinstance(data, Standings) else data
    if isinstance(data, Mapping):
        found = [(name(key), part) for key, part in data.items()]
    elif isinstance(data, pd.DataFrame) and by is not None:
        _require(data, by)
        _require(data, column)
        data = _without_blanks(data, column).reset_index(drop=True)
        keys = _keys(data, by, column)
        found = [(_group_name(by, key, words), part) for key, part in data.groupby(keys, sort=by != "bot")]
    else:
        found = [("", data)]
    limited(len(found), most)
    names = distinct(label for label, _ in found)
    return [(label, _values(part, column, pooled)) for label, (_, part) in zip(names, found, strict=True)]


def _group_name(by: str, key: object, words: Voice) -> str:
    if by == "seat":
        return words.word("by-seat", n=str(key))
    return bot_name(key, words) if by == "bot" else name(key)


def bot_name(key: object, words: Voice) -> str:
    return words.word(f"bot.{key}") if key in LEVELS else name(key)


def _require(frame: pd.DataFrame, column: object) -> None:
    if not isinstance(column, str) or column not in frame:
        raise SetupError("plot.column", given=quote(column), advice=suggest(column, map(str, frame.columns)))


def _without_blanks(frame: pd.DataFrame, column: str) -> pd.DataFrame:
    blank = [is_blank(cell) for cell in frame[column].tolist()]
    return frame[[not each for each in blank]] if any(blank) else frame


def _keys(frame: pd.DataFrame, by: str, column: str) -> pd.Series[Any]:
    """What puts each row in a group. In our own columns a stray value would quietly make a group of its own."""
    keys, numbers = frame[by].reset_index(drop=True), by in NUMBERED
    if keys.dtype.kind == "f" or (numbers and keys.dtype.kind == "O"):
        keys = keys.map(restored)
    seen = [*map(restored, keys.unique().tolist())] if numbers or by == "bot" else []
    whole = numbers and any(isinstance(key, int) for key in seen)
    for key in seen:
        if is_blank(key) or (whole and not isinstance(key, int)):
            raise SetupError("plot.stray-row", column=column, by=by, given=quote("" if is_blank(key) else key))
    return keys


def _values(data: object, column: str, pooled: bool) -> list[float]:
    data = data.games if isinstance(data, Standings) else data
    if isinstance(data, pd.DataFrame):
        _require(data, column)
        return _column(_without_blanks(data, column), column, pooled)
    if isinstance(data, str | bytes | Mapping) or not isinstance(data, Iterable):
        raise SetupError("plot.data", given=quote(data))
    if not (numbers := [number for value in data if (number := _cell(value)) is not None]):
        raise SetupError("plot.empty")
    return numbers


def _cell(value: object) -> float | None:
    try:
        return read_number(value)
    except ValueError:
        raise SetupError("plot.number", given=quote(value)) from None


def _column(frame: pd.DataFrame, column: str, pooled: bool) -> list[float]:
    values = _values(frame[column], column, pooled)
    if not (unit := next((unit for unit in ("round", "game") if unit in frame and (pooled or unit == "game")), None)):
        return values
    together = pd.Series(values, dtype=float).groupby(_keys(frame, unit, column), sort=False)
    if together.nunique().max() == 1:  # a fact of the whole game, such as its length, counts once
        return together.first().astype(bool if are_shares([("", values)]) else float).tolist()
    return together.mean().tolist() if pooled else values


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
    """True and False are. A count that happens to be 1 or 0 is not."""
    return all(isinstance(value, bool) for _, values in found for value in values)
