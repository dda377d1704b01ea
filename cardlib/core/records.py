"""The record format, described in docs/develop/formats.md."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardlib.core.cards import Card
from cardlib.core.errors import RecordError, UnreadableMove, quote
from cardlib.core.reading import read_cards
from cardlib.text.files import decode

FORMAT = "cardlib-record"
VERSION = 2
MAX_SIZE = 4_000_000


class Record(NamedTuple):
    game: str
    players: int
    options: Mapping[str, Any]
    seed: int  #: decides the shuffles after those recorded
    position: Mapping[str, Any] | None
    shuffles: Sequence[Sequence[Card]]
    moves: Sequence[tuple[int, str]]
    people: tuple[int, ...] | None  #: the seats that people had at a table; version 1 does not say


def write(record: Record) -> str:
    fields = {"format": FORMAT, "version": VERSION, **record._asdict()}
    fields["seed"] = str(record.seed)  # too long for the numbers of some JSON readers
    fields["shuffles"] = [" ".join(cards) for cards in record.shuffles]
    if record.people is None or not _can_say(record.people):
        fields["version"] = 1
        del fields["people"]
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def read(text: str | bytes) -> Record:
    """Check a record's form. Whether it obeys the rules is for the replay to find."""
    if not isinstance(text, str | bytes):
        raise RecordError("record.not-text", given=quote(text))
    if len(text) > MAX_SIZE:
        raise too_large()
    try:
        fields = json.loads(decode(text), object_pairs_hook=_each_once)
    except RecordError:
        raise
    except json.JSONDecodeError as error:
        raise RecordError("record.not-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise RecordError("record.foreign") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise RecordError("record.foreign")
    version = _field(fields, "version", int)
    if version > VERSION:
        raise RecordError("record.newer", version=version, known=VERSION)
    _require(version >= 1, "version")
    seed, moves = _field(fields, "seed", str), _field(fields, "moves", list)
    _require(seed.isascii() and seed.removeprefix("-").isdigit() and len(seed) < 200, "seed")
    _require(all(type(entry) is list and list(map(type, entry)) == [int, str] for entry in moves), "moves")
    try:
        shuffles = [tuple(read_cards(cards)) for cards in _field(fields, "shuffles", list)]
    except UnreadableMove:
        raise RecordError("record.field", field="shuffles") from None
    position = None if fields.get("position") is None else _field(fields, "position", dict)
    _require(all(map(_is_shallow, (position or {}).values())), "position")
    game, players, options = (
        _field(fields, "game", str),
        _field(fields, "players", int),
        _field(fields, "options", dict),
    )
    people = _people(_field(fields, "people", list), players) if version > 1 else None
    return Record(game, players, options, int(seed), position, shuffles, moves, people)


def too_large() -> RecordError:
    return RecordError("record.too-large", limit=MAX_SIZE // 1_000_000)


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        _require(name not in fields, name[:40])
        fields[name] = value
    return fields


def _can_say(people: Sequence[int]) -> bool:
    """A record can seat one person anywhere, and several in the first seats."""
    return len(people) == 1 or sorted(people) == list(range(len(people)))


def _people(seats: list[Any], players: int) -> tuple[int, ...]:
    """One person may have any seat, and several have the first ones."""
    _require(all(type(seat) is int and 0 <= seat < players for seat in seats), "people")
    _require(_can_say(seats), "people")
    return tuple(sorted(seats))


def _is_shallow(value: Any) -> bool:
    return all(isinstance(item, str | int) for item in (value if isinstance(value, list) else [value]))


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise RecordError("record.field", field=field)


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    _require(type(fields.get(name)) is kind, name)
    return fields[name]
