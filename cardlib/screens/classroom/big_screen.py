"""The projector in a class. It shows a pupil's slip if the teacher has put one up, or else what the class is doing."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from cardlib.classroom import courses, polls, results, rules, slips
from cardlib.classroom.period import Period
from cardlib.classroom.room import Room
from cardlib.classroom.store import FileTrouble
from cardlib.classroom.words import phrases, say
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.lessons.model import Lesson
from cardlib.screens.classroom import showing, slides
from cardlib.screens.classroom.live import LivePage
from cardlib.screens.classroom.replay import Replay, replay
from cardlib.screens.frames.page import Block
from cardlib.screens.learn.projector import Projector
from cardlib.screens.page import Blocks, Parts
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.wording import table_phrases
from cardlib.text.words import Text


class BigScreen(LivePage, Projector):
    def __init__(self, room: Room, lang: str) -> None:
        self.room = room
        self._followed: object = None
        self._kept: object = None  #: its place, as last put in the file for after a restart
        self._teaching = False  #: whether the lesson is up
        self._slip: tuple[slips.Shown, Replay] | None = None
        super().__init__(lang, courses.today(room.store))

    def courses(self) -> Mapping[str, Text | str]:
        return courses.titles(self.store)

    def rules_of(self, info: GameInfo) -> Ours:
        return rules.of(self.store, info)

    def find(self, course: str) -> Lesson:
        return courses.find(self.store, course)

    def voice(self) -> Voice:
        return Voice(self.lang, table_phrases(), phrases())

    def put(self, rule: str) -> None:
        polls.put(self.store, self.course, rule)

    def _teach(self, on: bool) -> None:
        self._teaching = on
        self.go_to(self.at)

    def more_controls(self, blocks: Blocks) -> list[Block]:
        send = partial(self.store.order, "lesson", self.course, f"learn/{self.step.id}")
        return [
            blocks.button("send", say("screen.send"), send),
            blocks.button("invite", say("screen.invite"), partial(self._teach, False)),
        ]

    def _follow(self) -> None:
        activity, course = self.store.activity, courses.today(self.store)
        if [*activity, course] == self._followed:
            return
        held, first = courses.known(self.store, activity.course), not self._followed
        self._followed, self._teaching = [*activity, course], held and activity.kind in ("lesson", "free")
        course = activity.course if held and activity.kind in ("lesson", "vote") else course
        ids, step = self.find(course).ids, activity.item.partition("/")[2]
        self.open(course, ids.index(step) if step in ids else self.at * (course == self.course))
        match self.store.get("projector") if first else None:
            case [followed, bool(teaching), str(course), int(at)] if followed == self._followed:
                if courses.known(self.store, course):
                    self._teaching = teaching
                    self.open(course, at)

    def _keep_place(self) -> None:
        place = [self._followed, self._teaching, self.course, self.at]
        if place != self._kept and not self.store.trouble:
            with suppress(FileTrouble):
                self.store.set("projector", place)
                self._kept = place

    def _lead_on(self, blocks: Blocks, table: PollTable, poll: polls.Poll) -> None:
        """After the plan's vote comes its next stage. Tables are left to the teacher's page, which has their set-up."""
        period, reveal = Period(self.room, courses.today(self.store)), partial(polls.reveal, self.store, poll)
        at = place.at + 1 if (place := period.place) and period.follows(place) else len(period.stages)
        if at == len(period.stages):
            self.lead_on(blocks, table, reveal, partial(self._teach, True))
        elif poll.revealed and period.stages[at].kind == "tables":
            table.onward = None
        else:
            self.lead_on(blocks, table, reveal, partial(period.enter, at))

    def _compose_slip(self, shown: slips.Shown) -> Parts:
        store, blocks = self.store, Blocks(self, self.voice())
        if not self._slip or self._slip[0] != shown:
            self._slip = shown, replay(store, slips.read(shown.position), self.lang)
            if shown.revealed:
                self._slip[1].reveal()
        self.inner = self._slip[1]
        close, reveal = partial(slips.put_away, store), partial(slips.reveal, store)
        blocks.offer("onward", close)
        blocks.offer("show", reveal)
        label, action = (say("slip.close"), close) if shown.revealed else (say("slip.reveal"), reveal)
        title = blocks.text(say("slip.why" if shown.revealed else "slip.title"), "title")
        return self.large(blocks, [title, blocks.button("forward", label, action, primary=True)], self.paint_inner())

    def compose(self) -> Parts:
        if shown := slips.shown(self.store):
            return self._compose_slip(shown)
        if self._slip:
            self._slip = None
            self.go_to(self.at)
        self._follow()
        self._keep_place()
        if self._teaching:
            return Projector.compose(self)
        store, blocks, teach = self.store, Blocks(self, self.voice()), partial(self._teach, True)
        inner, title, votes, foot = None, say("title.pupil"), [], []
        activity = store.activity
        if poll := polls.current(store):
            if not isinstance(self.inner, PollTable) or self.inner.question is not poll.question:
                self.inner = PollTable(poll.question, self.lang)
            if poll.revealed:
                self.inner.reveal()
                votes = [showing.votes(store, blocks, poll)]
            self._lead_on(blocks, self.inner, poll)
            title, inner = showing.turnout(self.room, poll), self.paint_inner()
        elif tally := results.current(store):
            worded = Blocks(self, tally.voice(self.lang))
            chart, *reading = showing.tally_chart(store, tally, worded)
            words = blocks.group("words", worded.text(tally.words("question"), "title"), *reading, style="stack")
            foot = [blocks.group("results", words, chart, style="split")]
        elif activity.kind == "tables" and self.room.tables:
            title, foot = showing.code(self.room, "screen.code"), [slides.tables(self.room, blocks)]
        elif activity.item == "scores":
            foot = [slides.scores(self.room, blocks)]
        elif activity.kind == "wait" and activity.item and courses.known(store, activity.course):
            foot = [slides.closing(Period(self.room, activity.course), blocks, activity.item)]
        else:
            foot = [showing.invitation(self, blocks)]
        controls = [blocks.text(title, "title"), blocks.button("forward", say("screen.lesson"), teach)]
        return self.large(blocks, controls, inner, votes, foot)
