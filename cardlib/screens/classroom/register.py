"""The teacher's list of pupils. The file is read once for all of them, and what they share is worded once."""

from __future__ import annotations

from collections.abc import Set
from functools import cache, partial

from cardlib.classroom import courses, polls, roster
from cardlib.classroom.room import Room
from cardlib.classroom.roster import Pupil
from cardlib.classroom.words import say
from cardlib.screens.classroom.asking import Asking
from cardlib.screens.frames.page import Block, TextStyle
from cardlib.screens.page import Blocks
from cardlib.screens.painter import Say


class Register:
    def __init__(self, room: Room, asking: Asking) -> None:
        self._room, self._store, self._asking = room, room.store, asking
        self._managing: int | None = None  #: the pupil whose row is open
        self._course = ""
        self._finished: dict[int, set[str]] = {}
        self.pupils: list[Pupil] = []

    def read(self, course: str) -> None:
        self._course, self.pupils = course, roster.pupils(self._store)
        self._finished = roster.finished_by_pupil(self._store, course)

    def finished(self, pupil: int) -> Set[str]:
        return self._finished[pupil]

    def _place(self, course: str | None, part: str, step: str) -> Say:
        if not (course and courses.known(self._store, course)):
            return say("where.waiting")
        lesson = courses.find(self._store, course)
        at = lesson.ids.index(step) if step in lesson.ids else 0
        spot = (
            say("teacher.step", n=at + 1, title=lesson.steps[at].title) if part == "learn" else say(f"teacher.{part}")
        )
        return (
            spot
            if course == self._course
            else say("teacher.of-game", title=spot, game=courses.title(self._store, course))
        )

    def _paint_places(self, blocks: Blocks) -> list[Block]:
        room, kind, poll = self._room, self._store.activity.kind, polls.current(self._store)
        voted = polls.voters(self._store, poll) if poll else ()

        @cache
        def where(key: str, style: TextStyle = "", n: int = 0) -> Block:
            return blocks.text(say(f"where.{key}", n=n), style)

        @cache
        def place(course: str | None, part: str, step: str) -> Block:
            return blocks.text(self._place(course, part, step))

        def one(pupil: Pupil) -> Block:
            if pupil.id not in room.presence.here:
                return where("released" if pupil.released else "away", "warning")
            if kind == "tables":
                seat = room.seat_of(pupil.id)
                return where("table", "", seat[0].number) if seat else where("no-seat")
            if poll:
                return where("voted" if pupil.id in voted else "thinking")
            if kind in ("lesson", "free"):
                return place(*map(pupil.place.get, ("course", "part", "step")))
            return where("results" if kind == "results" else "waiting")

        return [*map(one, self.pupils)]

    def _manage(self, pupil: int | None) -> None:
        self._managing = None if pupil == self._managing else pupil
        self._asking.close()

    def _paint_managing(self, blocks: Blocks, pupil: Pupil) -> Block:
        store, asking = self._store, self._asking
        return blocks.group(
            "manage",
            blocks.button(f"release:{pupil.id}", say("teacher.release"), partial(roster.release, store, pupil.id)),
            asking.button(blocks, remove := f"remove:{pupil.id}", say("teacher.remove")),
            asking.question(blocks, remove, partial(roster.remove, store, pupil.id), name=pupil.nickname),
        )

    def paint(self, blocks: Blocks) -> Block:
        title = blocks.text(say("teacher.pupils", n=len(self.pupils), most=self._store.get("most")), "title")
        if not self.pupils:
            return blocks.group("pupils", title, blocks.text(say("teacher.nobody"), "help"), style="card")
        steps, rows = set(courses.find(self._store, self._course).ids), []
        for pupil, where in zip(self.pupils, self._paint_places(blocks), strict=True):
            opened = pupil.id == self._managing
            name = blocks.button(f"pupil:{pupil.id}", pupil.nickname, partial(self._manage, pupil.id), pressed=opened)
            done = blocks.text(f"{len(steps & self._finished[pupil.id])} / {len(steps)}")
            rows.append([name, self._paint_managing(blocks, pupil) if opened else where, done])
        table = blocks.table([say(f"head.{name}") for name in ("name", "where", "steps")], rows)
        rejoin = blocks.group("everyone", self._asking.button(blocks, "rejoin", say("teacher.rejoin")))
        question = self._asking.question(blocks, "rejoin", self._room.release_all)
        return blocks.group("pupils", title, table, rejoin, question, style="card")
