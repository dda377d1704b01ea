"""A table's values, which may have been through a CSV file or a spreadsheet, and names for its rows."""

from collections.abc import Iterable
from itertools import count
from math import isfinite, isnan
from typing import Any

TRUTHS = {"true": True, "false": False}


def is_blank(cell: object) -> bool:
    """Whether it is one of the things that an empty cell is read as.

    >>> [is_blank(cell) for cell in (None, float("nan"), " ", 0)]
    [True, True, True, False]
    """
    if isinstance(cell, str):
        return not cell.strip()
    return cell is None or (isinstance(cell, float) and isnan(cell)) or type(cell).__name__ == "NAType"


def read_number(cell: Any) -> float | None:
    """A finite number, or None for a blank. True and False stay as they are. Raises ValueError for anything else.

    >>> [read_number(cell) for cell in (1, "2.5", "TRUE", "")]
    [1.0, 2.5, True, None]
    """
    try:
        cell = cell.item() if hasattr(cell, "item") else cell  # one of NumPy's
        if is_blank(cell):
            return None
        if isinstance(cell, str):
            cell = TRUTHS.get(cell.strip().lower(), cell)
        if isfinite(number := float(cell)):
            return cell if isinstance(cell, bool) else number
    except (TypeError, OverflowError):
        pass
    raise ValueError(cell)


def restored(cell: Any) -> Any:
    """A whole number as an int again: one blank row makes floats, or text, of its whole column.

    >>> [restored(cell) for cell in (1.0, "2", 2.5, "book", True)]
    [1, 2, 2.5, 'book', True]
    """
    try:
        number = read_number(cell)
    except ValueError:
        return cell
    return int(number) if isinstance(number, float) and number.is_integer() else cell


def distinct(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Each repeat of a name, and each that is `taken`, gets the first number that makes it new.

    >>> distinct(["a", "a", "a 2", "b"], taken=["b"])
    ['a', 'a 3', 'a 2', 'b 2']
    """
    wanted, used, found = list(names), set(taken), []
    for name in wanted:
        if name in used:
            numbered = (f"{name} {number}" for number in count(2))
            name = next(each for each in numbered if each not in used and each not in wanted)
        used.add(name)
        found.append(name)
    return found
