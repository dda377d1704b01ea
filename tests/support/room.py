"""A class with no server: its room and its pages, on a clock of our own."""

import csv
import io
import json
from contextlib import contextmanager
from math import ceil
from random import Random

import pytest

import cardlib
from cardlib.classroom import report, results, roster
from cardlib.classroom.opening import open_class
from cardlib.classroom.room import Room as Live
from cardlib.core.reading import read_move
from cardlib.lessons.reader import built_in
from cardlib.screens.classroom.big_screen import BigScreen
from cardlib.screens.classroom.pupil import PupilPage
from cardlib.screens.classroom.teacher import TeacherPage
from tests.support import DATA
from tests.support.screens import Screen, plain


def words_in(value):
    """All the text of some blocks, as one string."""
    if isinstance(value, dict):
        return " ".join(
            words_in(item) for name, item in value.items() if name not in ("block", "key", "id", "style", "path")
        )
    if isinstance(value, list) and value and all(isinstance(span, list) and isinstance(span[0], str) for span in value):
        return plain(value)
    return " ".join(map(words_in, value)) if isinstance(value, list) else value if isinstance(value, str) else ""


def blocks_in(value, kind):
    if isinstance(value, dict):
        if value.get("block") == kind:
            yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from blocks_in(item, kind)


@contextmanager
def full_disk():
    """For as long as it lasts, the system lets this process write nothing to any file."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class PageScreen(Screen):
    """`page` is the whole frame, and `frame` the table within it."""

    def send(self, message):
        self.take(json.loads(json.dumps(self.presenter.handle(message))))

    def take(self, page):
        assert page["kind"] == "page"
        self.page = page
        self.frame = page["inner"] or {"token": page["token"]}
        self.frame.pop("glossary", None)

    def look(self):
        """As the server does after any change. Returns whether the browser would be sent anything."""
        before = self.page
        if self.presenter.stale():
            self.send(None)
        return self.page != before

    def click(self, key, value=None):
        self.look()
        assert f'"page:{key}"' in json.dumps(self.page) or key == "onward", key
        self.send({"key": f"page:{key}", "value": value})

    def pick_from(self, key, label):
        self.look()
        (field,) = (each for each in blocks_in(self.page, "field") if each["key"] == f"page:{key}")
        self.click(key, field["choices"].index(label) if field["choices"] else int(label))

    def wait(self):
        while self.frame.get("tick") is not None:
            self.press("tick")

    @property
    def game(self):
        return self.presenter.inner.board.game

    @property
    def text(self):
        self.look()
        return " ".join(words_in([self.page["head"], self.page["foot"]]).split())

    def play_one(self, verbs, rng):
        """Do whatever the shared table is waiting for from this seat, as the hint says. Returns whether it did."""
        self.look()
        if self.frame.get("race"):
            self.press("race", {str(self.frame["felt"]["pads"][0]["seat"]): 400} if rng.random() < 0.2 else {})
        elif "hint" in self.keys:
            self.press("hint")
            self.make(read_move(self.frame["hinted"], verbs))
        else:
            return False
        return True


class Room:
    def __init__(self, folder, names=(), lang="en", most=40):
        self.path, self.lang, self.rng = folder / "class.sqlite", lang, Random(1)
        self.store = open_class(self.path)
        self.store.run("PRAGMA synchronous=OFF")  # no test cuts the power
        for name, value in {"lang": lang, "most": most, "address": "http://127.0.0.1:1/"}.items():
            self.store.set(name, value)
        self.now = 1e9
        self.tokens, self.pupils = [], []
        self.restart()
        for name in names:
            self.join(name)

    def restart(self):
        """As the server would. The pupils' pages are still to `reload`."""
        self.live = Live(self.store, lambda: self.now, self.rng)
        self.teacher = PageScreen(TeacherPage(self.live, self.lang))

    def join(self, name):
        self.tokens.append(roster.join(self.store, name, self.store.get("most")))
        self.pupils.append(None)
        return self.reload(len(self.pupils) - 1)

    def reload(self, at):
        self.pupils[at] = PageScreen(PupilPage(self.live, self.tokens[at], self.lang))
        return self.pupils[at]

    def projector(self):
        return PageScreen(BigScreen(self.live, self.lang))

    def choose(self, info):
        self.teacher.pick_from("course", info.title(self.lang))

    def form(self, info):
        self.choose(info)
        self.teacher.click("tab:tables")
        self.teacher.click("form")
        if '"page:really"' in json.dumps(self.teacher.page):
            self.teacher.click("really")
        self.wait(0)

    def export(self, lang="en"):
        """The CSV's rows, by nickname."""
        rows = csv.DictReader(io.StringIO(report.export(self.store, lang).decode("utf-8-sig")))
        return {row[rows.fieldnames[0]]: row for row in rows}

    def wait(self, seconds=10, away=()):
        """Let time go by. Every pupil but those `away` gives signs of life all along."""
        self.live.tick()
        beats = max(ceil(seconds / 3), 1)  # as a page does
        for _ in range(beats):
            self.now += seconds / beats
            for pupil in self.pupils:
                if pupil not in away:
                    pupil.presenter.heard()
            self.live.tick()
        for pupil in self.pupils:
            pupil.look()


GAMES = cardlib.GAMES


def shared(pupil):
    return pupil.presenter.inner.shared


def seat(pupil):
    return pupil.presenter.inner.seat


def deal(room, game):
    """Put a game of our own on the one table, with the pupils in the first seats."""
    room.form(game.info)
    store = room.store
    store.run("UPDATE tables SET open = 0")
    table = store.run("INSERT INTO tables (record, pace) VALUES (?, 'normal')", game.record()).lastrowid
    for at in range(game.players):
        pupil = room.pupils[at].presenter.id if at < len(room.pupils) else None
        store.run("INSERT INTO seats VALUES (?, ?, ?, 0)", table, at, pupil)
    store.order("tables", game.info.id)
    room.wait(0)
    return table


def moves_made(room):
    return room.store.value("SELECT count(*) FROM entries")


HEARTS = built_in(GAMES["hearts"])


def send_to(room, info, at):
    room.choose(info)
    room.teacher.click("tab:lesson")
    room.teacher.click("place", at)
    room.teacher.click("send")
    room.wait(0)


def go_on(room):
    """Press the large button."""
    room.now += 1
    room.teacher.click("next")
    room.wait(0)


def go_to(room, kind):
    kinds = [stage.kind for stage in room.teacher.presenter.stages.period.stages]
    room.teacher.click(f"stage:{kinds.index(kind)}")
    room.wait(0)


def collect(room, name, at=0):
    room.choose(GAMES[name])
    room.teacher.click("tab:results")
    room.teacher.click("tally", at)
    room.teacher.click("collect")
    room.wait(0)
    return results.current(room.store).id


LESSON = (DATA / "own-lesson.toml").read_text(encoding="utf-8")
