"""What the class has done: for the teacher's page, and as a CSV file."""

from __future__ import annotations

import csv
import io
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cardlib.classroom import courses, results, roster
from cardlib.classroom.store import Store
from cardlib.classroom.words import say, speaking
from cardlib.games import GAMES
from cardlib.text.spreadsheet import as_text
from cardlib.text.words import Text, Words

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


def _games(store: Store, pupil: int) -> list[tuple[str, int, bool]]:
    """The name, score and victory of each finished game in which the pupil made at least half their seat's moves."""
    sql = """SELECT record, seats.seat, scores, winners FROM seats JOIN tables ON seats.at_table = id
             LEFT JOIN entries ON entries.at_table = id AND entries.seat = seats.seat AND kind = 'move'
             WHERE pupil = ? AND scores NOT NULL GROUP BY id
             HAVING 2 * total(NOT by_bot AND number >= since) >= max(count(number), since > 0) ORDER BY id"""
    return [
        (json.loads(record)["game"], json.loads(scores)[seat], seat in json.loads(winners))
        for record, seat, scores, winners in store.rows(sql, pupil)
    ]


def _entered(store: Store, pupil: int, lang: str) -> Iterator[str]:
    """Each question with the pupil's results for it. One that this release no longer has is shown by its id."""
    for (name,) in store.rows("SELECT tally FROM results WHERE pupil = ? GROUP BY tally ORDER BY min(id)", pupil):
        rows = store.rows("SELECT value FROM results WHERE pupil = ? AND tally = ? ORDER BY id", pupil, name)
        values = [f"{value:g}" for (value,) in rows]
        if tally := results.find(name):
            voice = tally.voice(lang)
            name = voice.plain(say("teacher.of-game", title=tally.words("title"), game=tally.info.name))
            if tally.experiment.yes_or_no:
                values = [voice.plain(say("results.yes" if value else "results.no")) for (value,) in rows]
        yield f"{name}: {', '.join(values)}"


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
        games = _games(store, pupil.id)
        mine = [(rule, times) for who, rule, times in misses if who == pupil.id]
        row = [
            pupil.nickname,
            sum(count for _, count in steps),
            "; ".join(f"{plain(courses.title(store, course))}: {count}" for course, count in steps),
            len(votes),
            sum(right for (right,) in votes),
            len(games),
            sum(won for _, _, won in games),
            "; ".join(f"{plain(courses.title(store, game))}: {score}" for game, score, _ in games),
            sum(times for _, times in mine),
            "; ".join(f"{plain(rule_title(rule))} ×{times}" for rule, times in mine),
            "; ".join(_entered(store, pupil.id, lang)),
        ]
        writer.writerow(map(as_text, row))
    return file.getvalue().encode("utf-8-sig")
