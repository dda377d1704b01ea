"""The teacher's page."""

from __future__ import annotations

from functools import partial

from cardlib.authoring.definition import definition
from cardlib.classroom import courses
from cardlib.classroom.room import Room
from cardlib.classroom.words import say, speaking
from cardlib.screens.classroom import showing
from cardlib.screens.classroom.asking import Asking
from cardlib.screens.classroom.live import LivePage
from cardlib.screens.classroom.orders import Orders
from cardlib.screens.classroom.register import Register
from cardlib.screens.classroom.stages import Stages
from cardlib.screens.classroom.stuck import Stuck
from cardlib.screens.frames.page import Block
from cardlib.screens.page import Blocks, Parts


class TeacherPage(LivePage):
    def __init__(self, room: Room, lang: str) -> None:
        super().__init__(lang)
        self.room = room
        self._asking = Asking()
        self._register = Register(room, self._asking)
        self._began, self._minute = 0.0, 0.0  #: the stage's start, and its minute as last painted
        self._open()

    def __repr__(self) -> str:
        return "<The teacher's page>"

    def _open(self) -> None:
        self.orders = Orders(self, self.room, self._asking)
        self.stages = Stages(self.room, self.orders, self._asking)

    def _minute_now(self) -> float:
        return (self.room.clock() - self._began) // 60

    def stale(self) -> bool:
        """Time alone moves the stage's clock, and takes pupils off the list of those stuck."""
        return super().stale() or self._minute != self._minute_now()

    def compose(self) -> Parts:
        self.room.settle()
        blocks, register, place = Blocks(self, speaking(self.lang)), self._register, self.stages.period.place
        self._began = place.began if place else 0.0
        self._minute = self._minute_now()
        register.read(self.orders.course)
        names = {pupil.id: pupil.nickname for pupil in register.pupils}
        stuck = Stuck(self.room, blocks, names, self.orders.lesson.info.id)
        joining = self._paint_joining(blocks)
        early = stuck.quiet and self.store.activity.kind == "wait" and not (place and place.at)
        card = self.stages.paint_card(blocks, register)
        head = [
            self._paint_top(blocks),
            self.stages.paint_row(blocks),
            blocks.group("now", card, joining if early else stuck.paint_now(), style="columns"),
            self.orders.paint(),
        ]
        watching = blocks.group("watch", register.paint(blocks), stuck.paint_missed(), style="columns")
        ending = blocks.group("last", None if early else joining, self._paint_ending(blocks), style="columns")
        self.inner = self.orders.question(self.inner)
        return Parts(head, self.paint_inner(), [watching, ending], {"layout": "desk"})

    def _paint_top(self, blocks: Blocks) -> Block:
        orders = self.orders
        start = f"/teacher/paper/{orders.lesson.info.id}"
        papers = (
            blocks.link(say(f"paper.{kind}"), f"{start}/{kind}?lang={self.lang}")
            for kind in ("plan", "worksheet", "key")
            if "plan" in definition(orders.lesson.info).activities().texts
        )
        return blocks.group(
            "top",
            blocks.menu("course", say("teacher.game"), orders.course, courses.titles(self.store), orders.choose),
            blocks.link(say("teacher.projector"), f"/projector?lang={self.lang}"),
            blocks.group("paper", *papers),
            blocks.text(showing.code(self.room, "teacher.code")),
        )

    def _paint_joining(self, blocks: Blocks) -> Block:
        store = self.store
        addresses = {address: address for address in store.get("addresses", [])}
        keep = partial(store.set, "address")
        menu = blocks.menu("address", say("teacher.address"), store.get("address"), addresses, keep)
        return blocks.group(
            "join", showing.invitation(self, blocks), menu if len(addresses) > 1 else None, style="card"
        )

    def _delete(self) -> None:
        self.store.delete_class()
        self._open()

    def _paint_ending(self, blocks: Blocks) -> Block:
        summary = blocks.link(say("teacher.summary"), f"/teacher/summary?lang={self.lang}")
        export = blocks.link(say("teacher.export"), f"/teacher/class.csv?lang={self.lang}", download=True)
        ask = self._asking.button(blocks, "delete", say("teacher.delete"))
        question = self._asking.question(blocks, "delete", self._delete, n=len(self._register.pupils))
        title = blocks.text(say("teacher.after"), "title")
        return blocks.group("end", title, blocks.group("ends", summary, export, ask), question, style="card")
