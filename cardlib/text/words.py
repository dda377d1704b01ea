"""Things to say, kept as data until somebody asks for them in a language."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

LANGUAGES = ("ja", "en")

Text = Mapping[str, Any]
"""One text in both languages, under the keys "ja" and "en"."""

Phrases = Mapping[str, Text]
"""Texts by dotted key."""


class Words:
    """The key of a phrase, and the values that fill its blanks. Neither can be changed."""

    __slots__ = ("_data", "_key")

    def __init__(self, key: str, /, **data: Any) -> None:
        self._key = key
        self._data = data

    @property
    def key(self) -> str:
        return self._key

    @property
    def data(self) -> Mapping[str, Any]:
        return MappingProxyType(self._data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and (self._key, self._data) == (other._key, other._data)

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return f"<{self.key}{''.join(f' {name}={value!r}' for name, value in self.data.items())}>"


class Unread(Words):
    """Words whose key and values stay unset until one of them is read. `_work` then gives them, from `_given`."""

    __slots__ = ()

    _work: Callable[..., Words]
    _given: tuple[Any, ...]

    def __getattr__(self, name: str) -> object:
        if name in Words.__slots__:
            words = self._work(*self._given)
            self._key, self._data = words._key, words._data
        return object.__getattribute__(self, name)


class Later(Unread):
    """The words that ``work(*given)`` returns, worked out only if they are read. Give it nothing that can change.

    >>> Later(lambda cards: Words("count", n=len(cards)), ("SA", "SK"))
    <count n=2>
    """

    __slots__ = ("_given", "_work")

    def __init__(self, work: Callable[..., Words], /, *given: Any) -> None:
        self._work = work
        self._given = given

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Words, self._key, **self._data), ()


def parse_toml(text: str) -> dict[str, Any]:
    """The site's copy of each of the package's files holds JSON, which Pyodide reads many times as fast."""
    if text.startswith("{"):
        return dict(json.loads(text))
    import tomllib

    return tomllib.loads(text)


@cache
def read_toml(path: Path) -> dict[str, Any]:
    """One of the package's own text files. The result is shared: do not change it."""
    return parse_toml(path.read_text(encoding="utf-8"))


def flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Text]]:
    """Every text in nested TOML tables, with its dotted key."""
    for name, value in table.items():
        if isinstance(value, dict):
            if any(lang in value for lang in LANGUAGES):
                yield prefix + name, value
            yield from flatten(value, f"{prefix}{name}.")
