"""A position put to the class, and the votes on it."""

from __future__ import annotations

import json
import secrets
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardlib.classroom import rules
from cardlib.classroom.store import Store
from cardlib.games import GAMES
from cardlib.lessons.plan import plan_of
from cardlib.lessons.practice import Question, ask
from cardlib.lessons.vote import question as planned

PLANNED = -1
"""As a seed, it stands for the position in the game's plan."""


@lru_cache(maxsize=8)
def _question(rule: str, seed: int, options: str) -> Question:
    info = GAMES[rule.partition(".")[0]]
    return planned(info, plan_of(info).vote) if seed == PLANNED else ask(rules.read(info, options), rule, seed)


class Poll(NamedTuple):
    id: int
    rule: str
    seed: int
    revealed: bool
    options: str = "{}"  #: the class's rules when it was put, as JSON

    @property
    def question(self) -> Question:
        return _question(self.rule, self.seed, self.options)


class Count(NamedTuple):
    voters: int
    right: int
    by_choice: Counter[str]


def put(store: Store, course: str, rule: str, seed: int | None = None) -> None:
    seed = secrets.randbits(31) if seed is None else seed
    with store.writing():
        options = json.dumps(rules.of(store, GAMES[rule.partition(".")[0]]).options)
        _question(rule, seed, options)  # one that cannot be asked must not reach the file
        poll = store.run("INSERT INTO polls (rule, seed, options) VALUES (?, ?, ?)", rule, seed, options).lastrowid
        store.order("vote", course, str(poll))


def current(store: Store) -> Poll | None:
    activity = store.activity
    found = activity.kind == "vote" and store.rows("SELECT * FROM polls WHERE id = ?", activity.item)
    return Poll(*found[0]) if found else None


def left_open(store: Store) -> int | None:
    """The latest vote that the class was taken away from, with votes cast and no answer shown."""
    sql = "SELECT max(id) FROM polls WHERE NOT revealed AND id IS NOT ? AND id IN (SELECT poll FROM votes)"
    poll: int | None = store.value(sql, now.id if (now := current(store)) else None)
    return poll


def reveal(store: Store, poll: Poll) -> None:
    store.run("UPDATE polls SET revealed = 1 WHERE id = ?", poll.id)


def vote(store: Store, poll: Poll, pupil: int, answer: Sequence[str]) -> None:
    """A vote can be changed until the answer is revealed."""
    sql = "INSERT OR REPLACE INTO votes SELECT id, ?, ?, ? FROM polls WHERE id = ? AND NOT revealed"
    store.run(sql, pupil, json.dumps(list(answer)), poll.question.judge(answer).rule, poll.id)


def vote_of(store: Store, poll: Poll, pupil: int) -> tuple[str, ...] | None:
    text = store.value("SELECT answer FROM votes WHERE poll = ? AND pupil = ?", poll.id, pupil)
    return None if text is None else tuple(json.loads(text))


def voters(store: Store, poll: Poll) -> set[int]:
    return {pupil for (pupil,) in store.rows("SELECT pupil FROM votes WHERE poll = ?", poll.id)}


def count(store: Store, poll: Poll) -> Count:
    votes = store.rows("SELECT answer, missed FROM votes WHERE poll = ?", poll.id)
    picks = Counter(choice for answer, _ in votes for choice in json.loads(answer))
    return Count(len(votes), sum(missed is None for _, missed in votes), picks)
