"""Turning a drill's patterns into a written position."""

import re
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any, TypeVar

from cardlib.core.cards import JOKER, PACK, Card

T = TypeVar("T")
_TOKEN = re.compile(r"(.+?)(?:\{(\d+|\*)(?:,(\d+))?\})?((?:\|JK)?)")


class Misfit(Exception):
    """This try leads to no question."""


def pick(rng: Random, value: T | tuple[T, ...]) -> T:
    return rng.choice(value) if isinstance(value, tuple) else value


def letters(rng: Random, ranks: str) -> dict[str, str]:
    """Suits for a and b, of one colour, and c and d, of the other; and ranks for x, y and z, in order."""
    colours = [rng.sample("SC", 2), rng.sample("HD", 2)]
    rng.shuffle(colours)
    chosen = sorted(rng.sample(ranks, 3), key=ranks.index)
    return dict(zip("abcdxyz", (*colours[0], *colours[1], *chosen), strict=True))


@lru_cache(maxsize=4096)
def fitting(pattern: str, without: str) -> tuple[Card, ...]:
    """The cards that a regular expression fits, with T for 10. A joker must be asked for by name.

    >>> fitting("H[9TJ]|JK", "H9")
    (H10, HJ, JK)
    """
    fits, barred = re.compile(pattern).fullmatch, re.compile(without).fullmatch
    cards = tuple(card for card in PACK if fits(text := card.replace("10", "T")) and not barred(text))
    return (*cards, JOKER) if "JK" in pattern.split("|") else cards


def fill(
    template: Mapping[str, Any], players: int, mix: int | None, without: str, names: Mapping[str, str], rng: Random
) -> dict[str, Any]:
    """A position. Each pile keeps the order of its patterns, but the narrowest patterns choose their cards first.

    The cards that it does not name are shuffled, so that whatever is drawn looks like a real stock's.
    """
    table = str.maketrans(dict(names))
    without = without.translate(table)
    wanted: list[tuple[tuple[Card, ...], list[str], int, int | None]] = []

    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if value.startswith("="):
            return value[1:].translate(table).replace("T", "10")
        pile = _Pile()
        for token in value.translate(table).split():
            found = _TOKEN.fullmatch(token)
            assert found
            pattern, low, high, joker = found.groups()
            count = None if low == "*" else rng.randint(int(low or 1), int(high or low or 1))
            wanted.append((fitting(pattern + joker, without), pile, len(pile), count))
            pile.append("")
        return pile

    position: dict[str, Any] = {}
    for name, options in template.items():
        value = pick(rng, options)
        if isinstance(value, list):
            value = (value + value[-1:] * players)[:players]
            if mix is not None and not position:
                value[mix:] = rng.sample(value[mix:], players - mix)
            position[name] = [read(pick(rng, each)) for each in value]
        else:
            position[name] = read(value)

    used: set[Card] = set()
    for cards, pile, at, count in sorted(wanted, key=lambda want: (want[3] is None, len(want[0]))):
        free = [card for card in cards if card not in used]
        if count is not None and count > len(free):
            raise Misfit
        chosen = free if count is None else rng.sample(free, count)
        used.update(card for card in chosen if card is not JOKER)
        pile[at] = " ".join(chosen)
    return {"shuffled": True} | {name: _written(value) for name, value in position.items()}


class _Pile(list[str]):
    """The cards for each pattern of one pile."""


def _written(value: Any) -> Any:
    if isinstance(value, _Pile):
        return " ".join(filter(None, value))
    return [_written(each) for each in value] if isinstance(value, list) else value
