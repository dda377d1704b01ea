"""What the class has learnt of today's game, and what it should go over. It is plain data, for a printed page."""

from __future__ import annotations

import json
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from cardlib.classroom import courses, report, results, roster
from cardlib.classroom.period import Period, help_with
from cardlib.classroom.results import Tally
from cardlib.classroom.room import Room
from cardlib.classroom.store import Store
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.lessons.model import Step
from cardlib.text.words import Text


class Learnt(NamedTuple):
    number: int
    step: Step
    pupils: int


class Voted(NamedTuple):
    rule: Rule
    right: int
    voters: int


class Pooled(NamedTuple):
    tally: Tally
    games: int
    mean: float


class Again(NamedTuple):
    rule: Rule
    pupils: int
    times: int
    help: Text | None


class Summary(NamedTuple):
    info: GameInfo
    ours: Ours
    title: Text | str
    pupils: int
    steps: list[Learnt]  #: those of each stage that anybody reached, and any others that somebody finished
    expected: int  #: how many of them are in those stages
    behind: list[tuple[str, int]]  #: who did not finish that many, and how many they did
    votes: list[Voted]
    games: int
    scores: list[int]  #: each pupil's, in each of those games
    pooled: list[Pooled]
    again: list[Again]  #: the most missed first


def _votes(store: Store, info: GameInfo) -> list[Voted]:
    sql = "SELECT rule, sum(missed IS NULL), count(*) FROM polls JOIN votes ON poll = id GROUP BY id ORDER BY id"
    return [Voted(info.rules[rule], right, voters) for rule, right, voters in store.rows(sql) if rule in info.rules]


def _scores(store: Store, info: GameInfo) -> list[tuple[int, int]]:
    """Each with its table."""
    sql = """SELECT id, seat, scores FROM tables JOIN seats ON at_table = id
             WHERE scores NOT NULL AND pupil NOT NULL AND json_extract(record, '$.game') = ?"""
    return [(table, json.loads(scores)[seat]) for table, seat, scores in store.rows(sql, info.id)]


def _pooled(store: Store, info: GameInfo) -> list[Pooled]:
    found = ((its, store.rows("SELECT value FROM results WHERE tally = ?", its.id)) for its in results.tallies(info))
    return [Pooled(tally, len(rows), fmean(value for (value,) in rows)) for tally, rows in found if rows]


def read(room: Room) -> Summary:
    store = room.store
    period, pupils = Period(room, courses.today(store)), roster.pupils(store)
    info, finished = period.lesson.info, roster.finished_by_pupil(store, period.course)
    counts = Counter(step for steps in finished.values() for step in steps)
    stages = ({step.id for step in stage.steps.values()} for stage in period.stages)
    expected = {step for steps in stages if steps & counts.keys() for step in steps}
    done = ((pupil.nickname, len(expected & finished[pupil.id])) for pupil in pupils)
    scores = _scores(store, info)
    return Summary(
        info=info,
        ours=period.ours,
        title=courses.title(store, period.course),
        pupils=len(pupils),
        steps=[
            Learnt(number, step, counts[step.id])
            for number, step in enumerate(period.lesson.steps, 1)
            if step.id in expected or counts[step.id]
        ],
        expected=len(expected),
        behind=sorted((pair for pair in done if pair[1] < len(expected)), key=lambda pair: pair[1]),
        votes=_votes(store, info),
        games=len({table for table, _ in scores}),
        scores=[score for _, score in scores],
        pooled=_pooled(store, info),
        again=[
            Again(info.rules[rule], len(who), times, help_with(rule))
            for rule, who, times in report.missed(store)
            if rule in info.rules
        ],
    )
