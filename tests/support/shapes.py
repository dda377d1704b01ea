"""Holding a frame to its declared type, since mypy trusts whatever comes out of a file as `Any`."""

from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from cardlib.screens.frames import Frame

hints = cache(get_type_hints)


def misfits(value, kind=Frame, path="frame"):
    """The places at which a value is not of its type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return min((misfits(value, part, path) for part in parts), key=lambda found: (bool(found), found == [path]))
    if is_typeddict(kind):
        if not (isinstance(value, dict) and kind.__required_keys__ <= value.keys() <= hints(kind).keys()):
            return [path]
        return [each for name, item in value.items() for each in misfits(item, hints(kind)[name], f"{path}.{name}")]
    if origin in (list, dict, tuple):
        if not isinstance(value, origin):
            return [path]
        items = value.values() if origin is dict else value
        return [each for item in items for each in misfits(item, parts[-1], f"{path}[]")]
    fits = value in parts if origin is Literal else isinstance(value, int | float if kind is float else kind)
    return [] if fits else [path]
