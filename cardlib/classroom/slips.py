"""Who is stuck on which rule, and the position in which they last missed it."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import NamedTuple

from cardlib.classroom.room import Room
from cardlib.classroom.store import Store

STUCK = 2
"""A pupil is stuck after this many misses of a rule, until they get past it."""
LATELY = 15 * 60
"""Or until they have not missed it for this many seconds."""


class InStep(NamedTuple):
    course: str
    step: str
    before: list[str]  #: the moves already made in it
    given: list[str]
    options: str = "{}"  #: the class's rules at the time, as JSON


class InPractice(NamedTuple):
    rule: str
    seed: int
    given: list[str]
    options: str = "{}"


class InGame(NamedTuple):
    record: str
    moves: int  #: how many of the record's had been made
    reached: int | None  #: at a chance to call out of turn, how many events there had been
    seat: int
    given: list[str]


Position = InStep | InPractice | InGame
_KINDS: dict[str, type[Position]] = {"step": InStep, "practice": InPractice, "game": InGame}


class Slip(NamedTuple):
    pupil: int
    rule: str
    stuck: bool
    secret: bool  #: it shows a hand from a deal that others are still playing


class Shown(NamedTuple):
    rule: str
    position: str
    revealed: bool


def _kind(position: Position) -> str:
    return next(name for name, kind in _KINDS.items() if isinstance(position, kind))


def read(text: str) -> Position:
    fields = json.loads(text)
    return _KINDS[fields.pop("kind")](**fields)


def note(store: Store, pupil: int, rule: str, position: Position, now: float, deal: tuple[int, int] | None) -> None:
    """`deal` is a shared table, and the number of its deal."""
    source = f"{position.course}/{position.step}" if isinstance(position, InStep) else _kind(position)
    earlier = "SELECT running FROM slips WHERE pupil = ?1 AND rule = ?2 AND made > ?3 - ?8"
    sql = f"INSERT OR REPLACE INTO slips VALUES (?1, ?2, 1 + coalesce(({earlier}), 0), ?3, ?4, ?5, ?6, ?7)"
    text = json.dumps({"kind": _kind(position), **position._asdict()})
    store.run(sql, pupil, rule, now, source, *(deal or (None, None)), text, LATELY)


def get_past(store: Store, pupil: int, rules: Collection[str], source: str) -> None:
    """The pupil has got past these rules, and whatever they last missed at this source."""
    which = "source = ? OR rule IN (SELECT value FROM json_each(?))"
    store.run(
        f"UPDATE slips SET running = 0 WHERE pupil = ? AND running AND ({which})", pupil, source, json.dumps([*rules])
    )


def latest(room: Room) -> list[Slip]:
    """The newest first."""
    slipped = {table for (table,) in room.store.rows("SELECT DISTINCT at_table FROM slips")}
    dealing = {its.id: its.game.view(None).deal for its in room.tables if its.id in slipped and not its.game.over}
    sql = "SELECT pupil, rule, running >= ? AND made > ?, at_table, deal FROM slips ORDER BY made DESC, rowid DESC"
    return [
        Slip(pupil, rule, bool(stuck), table in dealing and dealing[table] <= deal)
        for pupil, rule, stuck, table, deal in room.store.rows(sql, STUCK, room.clock() - LATELY)
    ]


def show(room: Room, rule: str, pupils: Collection[int]) -> None:
    """Put these pupils' newest slip on the projector. What is secret is judged now, and not when it was offered."""
    theirs = (slip for slip in latest(room) if slip.rule == rule and slip.pupil in pupils)
    if slip := next((slip for slip in theirs if not slip.secret), None):
        with room.store.writing():
            put_away(room.store)
            sql = "INSERT INTO shown SELECT pupil, rule, position, 0 FROM slips WHERE pupil = ? AND rule = ?"
            room.store.run(sql, slip.pupil, rule)


def shown(store: Store) -> Shown | None:
    return next((Shown(*row) for row in store.rows("SELECT rule, position, revealed FROM shown")), None)


def reveal(store: Store) -> None:
    store.run("UPDATE shown SET revealed = 1")


def put_away(store: Store) -> None:
    store.run("DELETE FROM shown")
