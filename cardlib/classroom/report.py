"""What the class has done: for the teacher's page, and as a CSV file."""

from __future__ import annotations

import csv
import io
import json
from collections import Counter, defaultdict
from typing import NamedTuple

from cardlib.classroom import courses, roster
from cardlib.classroom.store import Store
from cardlib.classroom.words import say, speaking
from cardlib.core.spreadsheet import as_text
from cardlib.core.words import Text, Words
from cardlib.games import GAMES

COLUMNS = (
    "nickname",
    "steps",
    "step-list",
    "votes",
    "votes-right",
    "games",
    "won",
    "scores",
    "misses",
    "rules",
    "tallies",
)


class Missed(NamedTuple):
    rule: str
    pupils: list[int]
    times: int


def rule_title(rule: str) -> Words | Text | str:
    """A rule that this release no longer has is shown by its id."""
    game = rule.partition(".")[0]
    known = GAMES[game].rules.get(rule) if game in GAMES else None
    return say("teacher.of-game", title=known.heading, game=GAMES[game].name) if known else rule


def missed(store: Store) -> list[Missed]:
    """The rule that the most pupils have missed comes first."""
    pupils: dict[str, list[int]] = defaultdict(list)
    times: Counter[str] = Counter()
    for pupil, rule, count in roster.misses(store):
        pupils[rule].append(pupil)
        times[rule] += count
    return sorted(
        (Missed(rule, pupils[rule], times[rule]) for rule in pupils), key=lambda each: (-len(each[1]), -each[2])
    )


def export(store: Store, lang: str) -> bytes:
    """A row for each pupil, in UTF-8 with the byte-order mark by which Excel knows it."""
    voice, file = speaking(lang), io.StringIO()

    def plain(what: Words | Text | str) -> str:
        return what if isinstance(what, str) else voice.plain(what)

    writer = csv.writer(file)
    writer.writerow(plain(say(f"export.{name}")) for name in COLUMNS)
    misses = roster.misses(store)
    for pupil in roster.pupils(store):
        steps = store.rows("SELECT course, count(*) FROM steps WHERE pupil = ? GROUP BY course", pupil.id)
        votes = store.rows("SELECT missed IS NULL FROM votes WHERE pupil = ?", pupil.id)
        sql = """SELECT record, seat, scores, winners FROM seats JOIN tables ON at_table = id
                 WHERE pupil = ? AND scores NOT NULL"""
        games = [
            (json.loads(record)["game"], seat, *map(json.loads, ends))
            for record, seat, *ends in store.rows(sql, pupil.id)
        ]
        mine = [(rule, times) for who, rule, times in misses if who == pupil.id]
        tallies = store.rows("SELECT tally, value FROM results WHERE pupil = ? ORDER BY id", pupil.id)
        row = [
            pupil.nickname,
            sum(count for _, count in steps),
            "; ".join(f"{plain(courses.title(store, course))}: {count}" for course, count in steps),
            len(votes),
            sum(right for (right,) in votes),
            len(games),
            sum(seat in winners for _, seat, _, winners in games),
            "; ".join(f"{plain(courses.title(store, game))}: {scores[seat]}" for game, seat, scores, _ in games),
            sum(times for _, times in mine),
            "; ".join(f"{plain(rule_title(rule))} ×{times}" for rule, times in mine),
            "; ".join(f"{plain(courses.title(store, name.partition('.')[0]))}: {value:g}" for name, value in tallies),
        ]
        writer.writerow(map(as_text, row))
    return file.getvalue().encode("utf-8-sig")
