"""Finding damage in a class file before the lesson, by reading all that the lesson and the export will."""

from __future__ import annotations

import json

from cardlib.classroom import courses, period, polls, report, roster, rules, slips, tables
from cardlib.classroom.store import Activity, Store
from cardlib.games import GAMES


def examine(store: Store, model: Store) -> None:
    """Raise an error of any kind if the class is not sound. `model` is an empty class."""
    if (verdict := store.value("PRAGMA integrity_check")) != "ok":
        raise ValueError(verdict.splitlines()[-1])
    _require(store.path.stat().st_size % store.value("PRAGMA page_size") == 0, "cut short")
    for (table,) in model.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
        for column, kind in model.rows("SELECT name, lower(type) FROM pragma_table_info(?)", table):
            found = {kind for kind, _ in store.rows(f"SELECT typeof({column}), {column} FROM {table}")}
            _require(found <= {kind, "null"}, f"{table}.{column}")
    _require(not store.rows("PRAGMA foreign_key_check"), "foreign keys")
    for (text,) in store.rows("SELECT value FROM settings UNION ALL SELECT answer FROM votes"):
        json.loads(text)
    _require(all(isinstance(store.get(name, ""), str) for name in ("key", "code", "course")), "settings")
    _require(not (server := store.get("server")) or server.keys() == {"pid", "holder", "address"}, "server")
    for name in ("activity", "work", "paused"):
        _require(list(map(type, Activity(*store.get(name, ())))) == [str, int, str, str], name)
    if place := period.place_of(store):
        kinds = [*map(type, (place.course, place.at, float(place.began), place.left, *place.activity))]
        _require(kinds == [str, int, float, bool, str, int, str, str] and place.at >= 0, "stage")
    for (text,) in store.rows("SELECT position FROM slips UNION ALL SELECT position FROM shown"):
        slips.read(text)
    for pupil in roster.pupils(store):
        _require(pupil.place == {} or pupil.place.keys() >= {"course", "part", "step"}, "pupils.place")
    for info in GAMES.values():
        rules.of(store, info)
    for course in courses.own(store):
        courses.find(store, course)
    for table in tables.open_tables(store):
        shared = tables.SharedGame(store, table)
        _require(len(shared.seated) == shared.game.players, "seats")
    if poll := polls.current(store):
        _require(bool(poll.question), "polls")
    report.export(store, "en")


def _require(sound: bool, part: str) -> None:
    if not sound:
        raise ValueError(part)
