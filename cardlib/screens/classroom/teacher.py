"""The teacher's page."""

from __future__ import annotations

from collections import Counter
from functools import partial

from cardlib.authoring.definition import definition
from cardlib.classroom import courses, polls, report, roster
from cardlib.classroom.room import Room
from cardlib.classroom.roster import Pupil
from cardlib.classroom.words import say, speaking
from cardlib.screens.classroom import showing
from cardlib.screens.classroom.asking import Asking
from cardlib.screens.classroom.live import LivePage
from cardlib.screens.classroom.orders import Orders
from cardlib.screens.frames.page import BarsBlock, Block
from cardlib.screens.page import Blocks, Parts
from cardlib.screens.painter import Say

MISSED_SHOWN = 8


class TeacherPage(LivePage):
    def __init__(self, room: Room, lang: str) -> None:
        super().__init__(lang)
        self.room = room
        self._asking = Asking()
        self.orders = Orders(self, room, self._asking)
        self._managing: int | None = None  #: the pupil whose row is open

    def __repr__(self) -> str:
        return "<The teacher's page>"

    def compose(self) -> Parts:
        self.room.settle()
        blocks, pupils = Blocks(self, speaking(self.lang)), roster.pupils(self.store)
        self.inner = self.orders.question(self.inner)
        head = [blocks.group("start", self._paint_joining(blocks), self._paint_game(blocks), style="columns")]
        watching = blocks.group(
            "watch", self._paint_pupils(blocks, pupils), self._paint_missed(blocks, pupils), style="columns"
        )
        foot = [watching, self._paint_ending(blocks, len(pupils))]
        return Parts([*head, self.orders.paint()], self.paint_inner(), foot, {"layout": "desk"})

    def _paint_joining(self, blocks: Blocks) -> Block:
        store = self.store
        addresses = {address: address for address in store.get("addresses", [])}
        keep = partial(store.set, "address")
        menu = blocks.menu("address", say("teacher.address"), store.get("address"), addresses, keep)
        return blocks.group(
            "join", showing.invitation(self, blocks), menu if len(addresses) > 1 else None, style="card"
        )

    def _paint_game(self, blocks: Blocks) -> Block:
        orders = self.orders
        start = f"/teacher/paper/{orders.lesson.info.id}"
        papers = (
            blocks.link(say(f"paper.{kind}"), f"{start}/{kind}?lang={self.lang}")
            for kind in ("plan", "worksheet", "key")
            if "plan" in definition(orders.lesson.info).activities().texts
        )
        return blocks.group(
            "game",
            blocks.menu("course", say("teacher.game"), orders.course, courses.titles(self.store), orders.choose),
            blocks.group("screen", blocks.link(say("teacher.projector"), f"/projector?lang={self.lang}")),
            blocks.group("paper", *papers),
            style="card",
        )

    def _where(self, pupil: Pupil) -> Say:
        store, activity, place = self.store, self.store.activity, pupil.place
        if activity.kind == "tables":
            seat = self.room.seat_of(pupil.id)
            return say("where.table", n=seat[0].number) if seat else say("where.no-seat")
        if poll := polls.current(store):
            return say("where.thinking" if polls.vote_of(store, poll, pupil.id) is None else "where.voted")
        if activity.kind not in ("lesson", "free") or not courses.known(store, place.get("course")):
            return say("where.results" if activity.kind == "results" else "where.waiting")
        lesson = courses.find(store, place["course"])
        at = lesson.ids.index(place["step"]) if place["step"] in lesson.ids else 0
        step = say("teacher.step", n=at + 1, title=lesson.steps[at].title)
        spot = step if place["part"] == "learn" else say(f"teacher.{place['part']}")
        elsewhere = say("teacher.of-game", title=spot, game=courses.title(store, place["course"]))
        return spot if place["course"] == self.orders.course else elsewhere

    def _manage(self, pupil: int | None) -> None:
        self._managing = None if pupil == self._managing else pupil
        self._asking.close()

    def _paint_pupils(self, blocks: Blocks, pupils: list[Pupil]) -> Block:
        store, orders = self.store, self.orders
        ticks = store.rows("SELECT pupil, step FROM steps WHERE course = ?", orders.course)
        done, asking = Counter(pupil for pupil, step in ticks if step in orders.lesson.ids), self._asking
        rows: list[list[Block]] = []
        for pupil in pupils:
            opened = pupil.id == self._managing
            name = blocks.button(f"pupil:{pupil.id}", pupil.nickname, partial(self._manage, pupil.id), pressed=opened)
            gone = say("where.released" if pupil.released else "where.away")
            where = (
                blocks.text(self._where(pupil)) if pupil.id in self.room.presence.here else blocks.text(gone, "warning")
            )
            if opened:
                where = blocks.group(
                    "manage",
                    blocks.button(
                        f"release:{pupil.id}", say("teacher.release"), partial(roster.release, store, pupil.id)
                    ),
                    asking.button(blocks, remove := f"remove:{pupil.id}", say("teacher.remove")),
                    asking.question(blocks, remove, partial(roster.remove, store, pupil.id), name=pupil.nickname),
                )
            rows.append([name, where, blocks.text(f"{done[pupil.id]} / {len(orders.lesson.steps)}")])
        table = blocks.table([say(f"head.{name}") for name in ("name", "where", "steps")], rows)
        title = blocks.text(say("teacher.pupils", n=len(pupils), most=store.get("most")), "title")
        if not rows:
            return blocks.group("pupils", title, blocks.text(say("teacher.nobody"), "help"), style="card")
        rejoin = blocks.group("everyone", asking.button(blocks, "rejoin", say("teacher.rejoin")))
        question = asking.question(blocks, "rejoin", self.room.release_all)
        return blocks.group("pupils", title, table, rejoin, question, style="card")

    def _paint_missed(self, blocks: Blocks, pupils: list[Pupil]) -> Block:
        names = {pupil.id: pupil.nickname for pupil in pupils}
        chosen = f"{self.orders.lesson.info.id}."
        missed = sorted(report.missed(self.store), key=lambda each: not each.rule.startswith(chosen))[:MISSED_SHOWN]
        bars: BarsBlock = {"block": "bars", "bars": []}
        for rule, who, times in missed:
            some = tuple(names.get(each, "") for each in who[:6])
            note = say("teacher.missed-by", n=len(who), times=times, names=some, more="…" * (len(who) > 6))
            bars["bars"].append(blocks.bar(report.rule_title(rule), len(who), len(pupils), note))
        title = blocks.text(say("teacher.missed"), "title")
        return blocks.group(
            "missed", title, bars if missed else blocks.text(say("teacher.no-misses"), "help"), style="card"
        )

    def _delete(self) -> None:
        self.store.delete_class()
        self.orders = Orders(self, self.room, self._asking)

    def _paint_ending(self, blocks: Blocks, count: int) -> Block:
        export = blocks.link(say("teacher.export"), f"/teacher/class.csv?lang={self.lang}", download=True)
        ask = self._asking.button(blocks, "delete", say("teacher.delete"))
        question = self._asking.question(blocks, "delete", self._delete, n=count)
        title = blocks.text(say("teacher.after"), "title")
        return blocks.group("end", title, blocks.group("ends", export, ask), question, style="card")
