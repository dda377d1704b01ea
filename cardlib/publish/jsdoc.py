"""Writing the frames' types as JSDoc, so that `tsc` holds the browser's code to what the screens send."""

from __future__ import annotations

import dataclasses
import importlib
import pkgutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from cardlib.screens import frames
from cardlib.text.markup import Span

PATH = Path(__file__).parents[1] / "web" / "frames.js"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}


def _declared() -> dict[str, Any]:
    """Every class and alias of the package, by name."""
    modules = [
        importlib.import_module(f"{frames.__name__}.{each.name}") for each in pkgutil.iter_modules(frames.__path__)
    ]
    found = {name: value for module in (*modules, frames) for name, value in vars(module).items()}
    return {name: value for name, value in found.items() if get_origin(value) or _fields(value) or value is Span}


def _fields(kind: Any) -> dict[str, Any]:
    """A class's fields, with a question mark after each name that may be left out."""
    if is_typeddict(kind):
        optional = kind.__optional_keys__
    elif isinstance(kind, type) and dataclasses.is_dataclass(kind):
        optional = {field.name for field in dataclasses.fields(kind) if field.default is not dataclasses.MISSING}
    else:
        return {}
    return {name + "?" * (name in optional): hint for name, hint in get_type_hints(kind).items()}


def _typedefs() -> Iterator[str]:
    declared = _declared()
    names = {kind: name for name, kind in declared.items()}

    def refer(kind: Any) -> str:
        return _PLAIN.get(kind) or names.get(kind) or spell(kind)

    def spell(kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(f'"{each}"' for each in parts)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(refer, parts)))
        if origin in (list, dict):
            return f"{'Array' if origin is list else 'Record'}<{', '.join(map(refer, parts))}>"
        if origin is tuple or kind is Span:
            return f"[{', '.join(map(refer, parts or get_type_hints(kind).values()))}]"
        if fields := _fields(kind):
            return "{" + ", ".join(f"{name}: {refer(hint)}" for name, hint in fields.items()) + "}"
        raise TypeError(f"a frame cannot hold {kind}")

    return (f"@typedef {{{spell(kind)}}} {name}" for name, kind in declared.items())


def source() -> str:
    lines = (textwrap.fill(each, 120, initial_indent=" * ", subsequent_indent=" *   ") for each in _typedefs())
    heading = "// Written by `python -m cardlib.publish.jsdoc` from cardlib/screens/frames/. It is never loaded."
    return "\n".join((heading, "", "/**", *lines, " */", "", "export {};", ""))


if __name__ == "__main__":
    PATH.write_text(source(), encoding="utf-8")
