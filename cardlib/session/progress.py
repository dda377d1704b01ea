"""The file that carries a learner's progress from host to host. See "Progress file" in docs/develop/formats.md."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardlib.core import records
from cardlib.core.errors import CardlibError
from cardlib.core.options import Value
from cardlib.games import GAMES
from cardlib.session.choices import recall
from cardlib.session.saves import Saved
from cardlib.text.files import decode

FORMAT = "cardlib-progress"
VERSION = 2
MAX_SIZE = 8_000_000
MAX_KEPT = 500_000  #: of all but the tables, so that a file cannot fill a browser's storage
MAX_TABLE = 2_000_000
MAX_TABLES = 200
TOO_LARGE = "too-large"  #: what a browser sends in place of such a file


class ProgressError(CardlibError):
    """A file that is no progress file, or is damaged, too large or from a newer release."""


@dataclass
class Progress:
    done: dict[str, list[str]] = field(default_factory=dict)
    due: dict[str, int] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    ours: dict[str, dict[str, Value]] = field(default_factory=dict)  #: the games that are not played as usual
    switches: dict[str, bool] = field(default_factory=dict)
    last: str | None = None
    tables: dict[str, Saved] = field(default_factory=dict)

    @classmethod
    def of_browser(cls, kept: object, due: object) -> Progress:
        """From what a browser says that it has kept. Whatever does not fit is left out."""
        parts = {**(kept if isinstance(kept, dict) else {}), "due": due}
        parts["ours"] = _options_of(parts.get("ours"))
        sound: dict[str, Any] = {
            name: {key: value for key, value in part.items() if _is_name(key) and fits(value)}
            for name, fits in _ENTRIES.items()
            if isinstance(part := parts.get(name), dict)
        }
        return cls(**sound, last=parts["last"] if _is_name(parts.get("last")) else None)

    def news_for(self, here: Progress) -> Progress:
        """What this would add to the progress in a browser. The tables are the host's, and are left out."""
        done = {game: new for game, steps in self.done.items() if (new := _less(steps, here.done.get(game, [])))}
        ahead = {game for game in done if not _less(here.done.get(game, []), self.done[game])}
        return Progress(
            done=done,
            due={rule: due for rule, due in self.due.items() if due < here.due.get(rule, 3)},
            places={game: step for game, step in self.places.items() if game in ahead or game not in here.places},
            ours={game: options for game, options in self.ours.items() if options and game not in here.ours},
            switches={name: on for name, on in self.switches.items() if not on and here.switches.get(name, True)},
            last=self.last if here.last is None or self.last in ahead else None,
        )

    def write(self) -> str:
        return json.dumps({"format": FORMAT, "version": VERSION, **vars(self)})

    def take(self, name: str, saved: Saved) -> bool:
        """Add a table, unless the file could then not be opened. Returns whether it did."""
        size = len(json.dumps({name: saved}))
        room = size <= MAX_TABLE and len(self.tables) < MAX_TABLES and len(self.write()) + size <= MAX_SIZE
        if room:
            self.tables[name] = saved
        return room


def read(data: object, limit: int = MAX_SIZE) -> Progress:
    """Check a file's form. Whether its games obey the rules is for their tables to find."""
    if not isinstance(data, str | bytes) or data == TOO_LARGE or len(data) > limit:
        raise ProgressError("progress.too-large", limit=limit // 1_000_000)
    fields = _parse(data)
    if fields.get("format") != FORMAT:
        kind = "record" if fields.get("format") == records.FORMAT else "notebook" if "nbformat" in fields else "foreign"
        raise ProgressError(f"progress.{kind}")
    version: Any = fields.get("version")
    _require(type(version) is int and version >= 1, "version")
    if version > VERSION:
        raise ProgressError("progress.newer", version=version, known=VERSION)
    if version == 1:
        _take_rules_pages(fields)
    for name, fits in _ENTRIES.items():
        part: Any = fields.get(name)
        _require(type(part) is dict and all(map(_is_name, part)) and all(map(fits, part.values())), name)
    _require(fields.get("last") is None or _is_name(fields["last"]), "last")
    tables: Any = fields.get("tables")
    _require(type(tables) is dict and all(_is_text(name) and type(tables[name]) is dict for name in tables), "tables")
    _require(fields.keys() <= {"format", "version", "last", "tables", *_ENTRIES}, "format")
    progress = Progress(**{name: fields[name] for name in _ENTRIES}, last=fields.get("last"))
    largest = max((len(json.dumps(saved)) for saved in tables.values()), default=0)
    if len(progress.write()) > MAX_KEPT or len(tables) > MAX_TABLES or largest > MAX_TABLE:
        raise ProgressError("progress.too-much")
    progress.tables = tables
    return progress


def _options_of(stored: object) -> dict[str, dict[str, Value]]:
    """From a browser's entries."""
    found = (recall(GAMES[game], stored) for game in (stored if isinstance(stored, dict) else ()) if game in GAMES)
    return {ours.info.id: ours.options for ours in found if ours}


def _take_rules_pages(fields: dict[str, Any]) -> None:
    """Version 1 had what each rules page showed, under its language and its game."""
    chosen = fields.pop("chosen", None)
    _require(type(chosen) is dict and all(map(_is_name, chosen)) and all(map(_is_chosen, chosen.values())), "chosen")
    _require("ours" not in fields, "format")
    fields["ours"] = {}
    for page, entry in chosen.items():
        fields["ours"] |= _options_of({page.partition(" ")[2]: entry})


def _parse(data: str | bytes) -> dict[str, Any]:
    try:
        text = decode(data)
        if not text.strip():
            raise ProgressError("progress.empty")
        fields = json.loads(text, object_pairs_hook=_each_once, parse_constant=lambda word: _require(False, word))
    except ProgressError:
        raise
    except json.JSONDecodeError as error:
        if FORMAT not in error.doc:
            raise ProgressError("progress.foreign") from None
        raise ProgressError("progress.not-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise ProgressError("progress.foreign") from None
    return fields if isinstance(fields, dict) else {}


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ProgressError("progress.repeated")
    return fields


def _require(holds: bool, part: str) -> None:
    if not holds:
        raise ProgressError("progress.field", field=part)


def _less(steps: list[str], others: list[str]) -> list[str]:
    known = set(others)
    return [step for step in dict.fromkeys(steps) if step not in known]


def _is_name(value: object) -> bool:
    """It becomes a key in the browser, where a few words mean something else."""
    return type(value) is str and bool(re.fullmatch(r"(?!__|constructor$|prototype$)[\w .-]{1,200}", value))


def _is_text(value: object) -> bool:
    return type(value) is str and bool(re.fullmatch(r"[^\ud800-\udfff]{0,1000}", value))


def _are_texts(value: object) -> bool:
    return type(value) is list and all(map(_is_text, value))


def _are_options(value: Any) -> bool:
    return type(value) is dict and all(
        _is_name(it) and (type(its) in (bool, int) or _is_text(its)) for it, its in value.items()
    )


def _is_chosen(value: Any) -> bool:
    if type(value) is not dict or value.keys() != {"rules", "line"} or type(value["line"]) is not list:
        return False
    return _are_texts(value["rules"]) and all(_are_texts(piece) and len(piece) == 2 for piece in value["line"])


_ENTRIES: Mapping[str, Callable[[Any], bool]] = {
    "done": _are_texts,
    "due": lambda due: type(due) is int and 0 <= due <= 2,
    "places": _is_text,
    "ours": _are_options,
    "switches": lambda on: type(on) is bool,
}
"""What each entry must be, in the parts that a browser keeps."""
