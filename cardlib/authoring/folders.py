"""Finding, importing and vetting a game whose folder is outside the package."""

import hashlib
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any

from cardlib.authoring.definition import Definition
from cardlib.core.deal import Deal
from cardlib.core.errors import CardlibError, SetupError, quote
from cardlib.core.info import GameInfo
from cardlib.text.words import LANGUAGES, Words, read_toml

FILES = ("text.toml", "lesson.toml", "definition.py")
PAGES = ("index", "glossary", "projector")
"""A game's notebook is named by its id, and lies beside these."""


class Unfit(SetupError):
    """Why a folder is no game. `blaming` says which folder."""


def _is_text(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(lang), str) for lang in LANGUAGES)


def _is_count(value: Any) -> bool:
    return type(value) is int and value > 0


def _are_variants(value: Any) -> bool:
    return all(_is_text(each["name"]) and _is_text(each["summary"]) and each["step"] for each in value)


_TEXT = '{ ja = "…", en = "…" }'
ABOUT: dict[str, tuple[Callable[[Any], object], str]] = {
    "name": (_is_text, _TEXT),
    "summary": (_is_text, _TEXT),
    "players": (lambda value: len(value) == 2 and all(map(_is_count, value)) and value[0] <= value[1], "[3, 6]"),
    "default_players": (_is_count, "4"),
    "minutes": (_is_count, "10"),
    "age": (_is_count, "8"),
    "difficulty": (lambda value: _is_count(value) and value <= 3, "2"),
    "family": (lambda value: isinstance(value, str), '"shedding"'),
    "stage": (lambda value: type(value) is int, "1"),
    "picture": (lambda value: isinstance(value, str), '"H6 H7 H8"'),
    "variants": (lambda value: _are_variants(value or ()), f'[{{ name = {_TEXT}, summary = {_TEXT}, step = "…" }}]'),
}
"""What the home page needs of every game's ``[game]``: a test of each field, and an example."""


def cause_of(error: BaseException, folder: Path | None) -> Words:
    """An exception in a game's code, with the last line of that game that it passed through."""
    if isinstance(error, CardlibError):
        return error.words
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    own = [(Path(file).name, line) for file, line in lines if folder and Path(file).is_relative_to(folder)]
    said = f"{type(error).__name__}: {error}"
    if own:
        return Words("error.author.raised-at", error=said, file=own[-1][0], line=own[-1][1])
    return Words("error.author.raised", error=said)


@contextmanager
def blaming(source: object, package: str = "") -> Iterator[None]:
    """Turn whatever goes wrong into one error that names the source. What was read is dropped, for a second try."""
    before = set(sys.modules)
    try:
        yield
    except (Exception, SystemExit) as error:
        _forget(package, set(sys.modules) - before)
        read_toml.cache_clear()
        cause = None if isinstance(error, Unfit) else error
        why = cause_of(error, source if isinstance(source, Path) else None)
        raise SetupError("author.register", source=str(source), cause=why) from cause


def _forget(package: str, modules: set[str]) -> None:
    for name in modules:
        if f"{name}.".startswith(f"{package}."):
            del sys.modules[name]


def _folder_of(spec: ModuleSpec | None) -> Path | None:
    if spec and spec.submodule_search_locations:
        return Path(next(iter(spec.submodule_search_locations))).resolve()
    return Path(spec.origin).resolve().parent if spec and spec.has_location and spec.origin else None


def _spec(name: str) -> ModuleSpec | None:
    try:
        return find_spec(name)
    except (ModuleNotFoundError, ValueError):
        return None


def locate(source: object) -> tuple[str, Path]:
    """The import name and the folder of a game that is given as a folder, a package, or a package's name."""
    if not isinstance(source, str | PathLike | ModuleType):
        raise Unfit("author.kind")
    sys.path_importer_cache.clear()  # invalidate_caches() would also import a library that the site leaves out
    if not isinstance(source, ModuleType) and Path(source).expanduser().is_dir():
        folder = Path(source).expanduser().resolve()
        taken = folder.name in sys.modules or _spec(folder.name)
        if folder.name.isidentifier() and (not taken or _folder_of(_spec(folder.name)) == folder):
            return folder.name, folder
        return f"cardlib_game_{hashlib.sha256(bytes(folder)).hexdigest()[:12]}", folder
    return import_place(source)


def import_place(source: object) -> tuple[str, Path]:
    """The same for a package or its name, whatever folders lie about. One of its modules will do for it."""
    if isinstance(source, ModuleType):
        spec = source.__spec__
    else:
        spec = _spec(source) if isinstance(source, str) and all(map(str.isidentifier, source.split("."))) else None
    if not (spec and spec.parent and (found := _folder_of(spec))):
        raise Unfit("author.nowhere")
    return spec.parent, found


def mount(package: str, folder: Path) -> None:
    """Make a folder importable under this name, without putting what lies beside it on the path."""
    if _folder_of(_spec(package)) == folder:
        return
    _forget(package, set(sys.modules))  # a worker may have been sent another game of this name before
    spec = spec_from_file_location(package, folder / "__init__.py")
    if not (spec and (folder / "__init__.py").exists()):
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = module = module_from_spec(spec)
    if spec.loader:
        spec.loader.exec_module(module)


def vet_files(folder: Path) -> None:
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise Unfit("author.files", files=missing)
    for name in FILES[:2]:
        try:
            read_toml(folder / name)
        except ValueError as error:
            raise Unfit("author.toml", file=name, error=str(error)) from None
    about = read_toml(folder / "text.toml").get("game", {})
    for field, (fits, example) in ABOUT.items():
        try:
            fine = fits(about.get(field))
        except (TypeError, LookupError):
            fine = False
        if not fine:
            raise Unfit("author.field", field=field, example=example)
    name = about.get("id", folder.name)
    if not (isinstance(name, str) and re.fullmatch("[a-z][a-z0-9_]{0,39}", name)) or name in PAGES:
        raise Unfit("author.id", given=quote(name), pages=PAGES)


def vet_game(info: GameInfo) -> None:
    """Read now all that a list of games will read later, so that no page of ours fails on this game's account."""
    try:
        _ = info.rules, info.options, info.phrases, info.glossary, info.drawing
    except KeyError as error:
        raise Unfit("author.entry", field=str(error)) from None
    game = getattr(import_module(f"{info.package}.definition"), "GAME", None)
    if not (isinstance(game, Definition) and isinstance(game.engine, type) and issubclass(game.engine, Deal)):
        raise Unfit("author.definition")
    if missing := sorted(game.engine.__abstractmethods__):
        raise Unfit("author.methods", engine=game.engine.__name__, methods=missing)
    game.activities()
    info.settle(None, {})
