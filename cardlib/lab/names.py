"""Keeping things apart that would otherwise go by one name."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count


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
