"""A pupil's one page, which shows whatever the teacher has set the class to do."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from cardlib.classroom import courses, polls, results, roster, rules
from cardlib.classroom.room import Room
from cardlib.classroom.store import UNDO, Activity, FileTrouble
from cardlib.classroom.tables import SharedGame
from cardlib.classroom.words import phrases, say
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.screens.classroom.asking import Asking
from cardlib.screens.classroom.keypad import Keypad
from cardlib.screens.classroom.live import LivePage
from cardlib.screens.classroom.satchel import Satchel
from cardlib.screens.classroom.seat import SeatTable
from cardlib.screens.classroom.watching import Watcher
from cardlib.screens.frames.page import Block, Inner, PageFrame
from cardlib.screens.frames.request import Request
from cardlib.screens.learn.contents import contents
from cardlib.screens.learn.tables import open_step
from cardlib.screens.page import Blocks, Parts
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.table.input import Table
from cardlib.screens.wording import table_phrases

PARTS = ("learn", "practice", "play", "real")
SLIDES = ("scores", "worksheet", "review")


class PupilPage(LivePage):
    reader = "pupil"

    def __init__(self, room: Room, token: str, lang: str) -> None:
        super().__init__(lang)
        self.room, store = room, room.store
        self._cookie = token
        self.id = roster.identify(store, token) or 0
        me = roster.pupils(store, self.id)
        self.nickname, self.place = (me[0].nickname, me[0].place) if me else ("", {})
        self._showing: tuple[Any, ...] = ()  #: what `inner` was made for
        self._followed = (-1, "")  #: the file's news and trouble, as last painted
        self._activity: Activity | None = None  #: as it then was; None once this device is signed out
        self._keypad: Keypad | None = None
        self._asking = Asking()
        self._unsaved: deque[Callable[[], object]] = deque()  #: progress that there has been no room for
        self._watcher: Watcher | None = None
        self._satchel = Satchel(store, self.id, self._save)

    def __repr__(self) -> str:
        return "<A pupil's page>"

    def heard(self) -> None:
        if roster.identify(self.store, self._cookie):
            self.room.presence.hear(self.id)
            self._catch_up()

    def stale(self) -> bool:
        self.room.settle()
        behind = self._followed != self._news or (isinstance(self.inner, SeatTable) and self.inner.behind)
        return behind and not self._satchel.busy

    def work_for(self, request: Request) -> Iterator[object]:
        yield from self._satchel.work_for(request)
        yield from super().work_for(request)

    @property
    def _news(self) -> tuple[int, str]:
        return self.room.store.news, self.room.store.trouble

    def receive(self, request: Request) -> None:
        super().receive(request)
        if request.hello:
            self.room.welcome(self.id)

    def parts(self) -> Parts:
        return self._satchel.send(super().parts())

    def paint(self) -> PageFrame:
        frame = super().paint()
        self._followed = self._news
        return frame

    def _save(self, write: Callable[..., object], *values: object) -> None:
        """Write down some of the pupil's progress: now, or else as soon as there is room."""
        self._unsaved.append(partial(write, self.store, self.id, *values))
        self._catch_up()

    def _catch_up(self) -> None:
        with suppress(FileTrouble):
            while self._unsaved and roster.identify(self.store, self._cookie):
                self._unsaved[0]()
                self._unsaved.popleft()

    # Following the teacher.

    def _go(self, **changes: Any) -> None:
        self.place = self.place | changes
        self._save(roster.move_to, self.place)

    def _choose(self, course: str) -> None:
        self._go(course=course, part="learn", step="")

    def _sent_to(self, activity: Activity) -> dict[str, Any]:
        was: dict[str, Any] = {name: self.place[name] for name in ("course", "part", "step") if name in self.place}
        start = {"course": activity.course, "part": "learn", "step": ""}
        if activity.item == UNDO:
            followed = self.place.get("order") == activity.number - 1
            return (followed and self.place.get("was")) or was or start
        if activity.item:
            part, _, step = activity.item.partition("/")
            return start | {"part": part, "step": step, "was": was}
        return was if courses.known(self.store, was.get("course")) else start

    def _follow(self, activity: Activity) -> None:
        if activity.kind == "lesson" and self.place.get("order") != activity.number:
            self._go(**self._sent_to(activity), order=activity.number)
        elif activity.kind == "free" and not courses.known(self.store, self.place.get("course")):
            self._choose(activity.course if courses.known(self.store, activity.course) else courses.today(self.store))
        elif activity.kind == "tables" and not self.store.trouble:
            with suppress(FileTrouble):
                self.room.seat_latecomer(self.id)

    def _show(self, *showing: Any) -> bool:
        """Returns whether this is something new, for which `inner` must be made."""
        fresh, self._showing = showing != self._showing, showing
        if fresh:
            self.inner = None
        return fresh

    def _watch(self, table: Table[Inner]) -> None:
        self.inner, self._watcher = table, Watcher(table, self.place.get("course", ""), self._save, self.room.clock)

    def _apply_rules(self, info: GameInfo) -> None:
        if self.inner and rules.is_set(self.store, info) and (ours := rules.of(self.store, info)) != self.inner.ours:
            self.inner.use(ours)

    # The frame.

    def compose(self) -> Parts:
        if self._news != self._followed:
            self._activity = self.store.activity if roster.identify(self.store, self._cookie) else None
        if not (activity := self._activity):
            code = f"&c={self.store.get('code')}" if roster.pupils(self.store, self.id) else ""  # for rejoining
            return Parts(extras={"leave": f"/?lang={self.lang}{code}"})
        self._follow(activity)
        blocks = Blocks(self, Voice(self.lang, table_phrases(), phrases()))
        if activity.kind in ("lesson", "free") and courses.known(self.store, self.place["course"]):
            return self._paint_lesson(blocks, activity)
        if activity.kind == "tables" and self.room.tables:
            seat = self.room.seat_of(self.id)
            return self._paint_seat(blocks, *seat) if seat else self._paint_no_seat(blocks)
        if poll := polls.current(self.store):
            return self._paint_poll(blocks, poll)
        if tally := results.current(self.store):
            if self._show("results", tally.id) or not self._keypad:
                self._keypad = Keypad(self.store, self.id, tally)
            body = self._keypad.paint(Blocks(self, tally.voice(self.lang)))
        else:
            self._show()
            words = say(f"pupil.{activity.item if activity.item in SLIDES else 'wait'}", name=self.nickname)
            body = blocks.group("wait", blocks.text(words, "big"), style="card")
        return Parts(self._paint_bar(blocks, blocks.text(say("title.pupil"), "title")), None, [body])

    def _paint_bar(self, blocks: Blocks, *parts: Block) -> list[Block]:
        """It ends in the pupil's name, under which are their file, and a way out if it is another's tablet."""
        not_me = self._asking.button(blocks, "not-me", say("pupil.not-me"))
        who = blocks.popup("options", self.nickname, *self._satchel.buttons(blocks), not_me)
        leave = partial(roster.release, self.store, self.id)
        question = self._asking.question(blocks, "not-me", leave, name=self.nickname)
        return [blocks.group("bar", *parts, who, question or self._satchel.news(blocks), style="bar")]

    def _paint_lesson(self, blocks: Blocks, activity: Activity) -> Parts:
        course, part = self.place["course"], self.place["part"]
        lesson = courses.find(self.store, course)
        ids = lesson.ids
        step = self.place["step"] if self.place["step"] in ids else ids[0]
        if self._show(course, part, step):
            if part == "learn":
                self._watch(open_step(lesson, lesson.find(step), self.lang))
            elif part == "real":
                self.inner, self._watcher = self._satchel.real_cards(lesson.info, self.lang), None
            else:
                self._watch(self._satchel.table(lesson.info, part, self.lang))
        if part != "learn" or course == lesson.info.id:
            self._apply_rules(lesson.info)
        inner = self.paint_inner()
        if self._watcher:
            self._watcher.look()
        if activity.kind == "free":
            title = blocks.read_menu("course", say("pupil.game"), course, courses.titles(self.store), self._choose)
        else:
            title = blocks.text(courses.title(self.store, course), "title")
        tabs = (
            blocks.button(f"part:{name}", say(f"part.{name}"), partial(self._go, part=name), pressed=name == part)
            for name in PARTS
        )
        head = self._paint_bar(blocks, title, blocks.group("parts", *tabs, style="tabs"))
        if part == "learn":
            at, go = ids.index(step), partial(self._go_to_step, ids)
            head.append(contents(blocks, lesson, at, go, roster.finished_steps(self.store, self.id, course)))
            blocks.offer("onward", partial(go, at + 1))
        return Parts(head, inner)

    def _go_to_step(self, ids: Sequence[str], at: int) -> None:
        """Practice follows the last."""
        self._go(**({"step": ids[at]} if at < len(ids) else {"part": "practice"}))

    def _paint_seat(self, blocks: Blocks, shared: SharedGame, seat: int) -> Parts:
        if self._show("table", shared, seat):
            self._watch(SeatTable(shared, seat, self.lang, self.room.clock))
        assert isinstance(self.inner, SeatTable)
        self.inner.refresh()
        title = blocks.text(say("pupil.table", title=self.inner.info.name, n=shared.number), "title")
        return Parts(self._paint_bar(blocks, title), self.paint_inner())

    def _paint_no_seat(self, blocks: Blocks) -> Parts:
        """The same game against bots, until a seat comes free."""
        info = self.room.tables[0].game.info
        if self._show("no seat", info.id):
            self._watch(self._satchel.table(info, "play", self.lang))
        self._apply_rules(info)
        return Parts(self._paint_bar(blocks, blocks.text(say("pupil.no-seat"), "title")), self.paint_inner())

    def _paint_poll(self, blocks: Blocks, poll: polls.Poll) -> Parts:
        if self._show("poll", poll.id):
            self.inner = PollTable(poll.question, self.lang, partial(self._vote, poll))
        table = self.inner
        assert isinstance(table, PollTable)
        table.voted = polls.vote_of(self.store, poll, self.id)
        if poll.revealed:
            table.reveal()
        title = blocks.text(say("pupil.revealed" if poll.revealed else "pupil.ask"), "title")
        return Parts(self._paint_bar(blocks, title), self.paint_inner())

    def _vote(self, poll: polls.Poll, answer: Sequence[str]) -> None:
        with suppress(FileTrouble):
            polls.vote(self.store, poll, self.id, answer)
        assert isinstance(self.inner, PollTable)
        self.inner.voted = polls.vote_of(self.store, poll, self.id)
