"""The top of the teacher's page: the period's stages in a row, and the one button that goes on."""

from __future__ import annotations

from functools import partial
from math import inf

from cardlib.classroom import polls
from cardlib.classroom.period import Period, Place
from cardlib.classroom.room import Room
from cardlib.classroom.words import say
from cardlib.core.errors import CardlibError
from cardlib.lessons.stages import Stage, runs
from cardlib.screens.classroom import showing
from cardlib.screens.classroom.asking import Asking
from cardlib.screens.classroom.orders import Orders
from cardlib.screens.classroom.register import Register
from cardlib.screens.frames.page import Block
from cardlib.screens.page import Blocks
from cardlib.screens.presenter import Action
from cardlib.text.words import Words

DOUBLE_TAP = 0.6
"""A second tap on the large button within this many seconds is a slip of the finger."""
FORGOTTEN = 180
"""After this many minutes in one stage, the period is long over and its clock is not shown."""


def name(stage: Stage) -> Words:
    if stage.kind != "learn":
        return say(f"stage.{stage.kind}")
    first, last = min(stage.steps), max(stage.steps)
    return say("stage.step" if first == last else "stage.steps", first=first, last=last)


class Stages:
    def __init__(self, room: Room, orders: Orders, asking: Asking) -> None:
        self._room, self._orders, self._asking = room, orders, asking
        self._period = Period(room, orders.course)
        self._pressed = -inf
        self._problem: Words | None = None

    @property
    def period(self) -> Period:
        if (self._period.course, self._period.ours) != (self._orders.course, self._orders.ours):
            self._period, self._problem = Period(self._room, self._orders.course), None
        return self._period

    # What can be done.

    def _go(self, at: int) -> None:
        if self.period.stages[at].kind != "tables":
            self._enter(at)
        elif self._room.unfinished:
            self._asking.open(f"seat:{at}")
        else:
            self._form(at)

    def _enter(self, at: int) -> None:
        self.period.enter(at)
        self._moved()

    def _form(self, at: int) -> None:
        period, orders = self.period, self._orders
        try:
            if not self._room.presence.here:
                self._problem = say("teacher.nobody")
                return
            size = next(iter(period.plan.tables), None) if period.plan else None
            period.enter_tables(at, *orders.seating(size, period.stages[at].options), orders.pace)
            self._moved()
        except CardlibError as error:
            self._problem = error.words

    def _come_back(self, place: Place) -> None:
        self.period.come_back(place)
        self._moved()

    def _moved(self) -> None:
        self._problem = None
        self._asking.close()
        self._orders.follow()

    def _press(self, action: Action) -> None:
        if abs(self._room.clock() - self._pressed) >= DOUBLE_TAP:
            self._pressed = self._room.clock()
            action()

    # The frame.

    def paint_row(self, blocks: Blocks) -> Block:
        period, place = self.period, self.period.place
        buttons = []
        for at, stage in enumerate(period.stages):
            label = say("stage.button", name=name(stage), n=stage.minutes)
            on, done = bool(place and at == place.at), "done" if place and at < place.at else ""
            buttons.append(blocks.button(f"stage:{at}", label, partial(self._go, at), pressed=on, mark=done))
        return blocks.group("stages", *buttons, style="stages")

    def paint_card(self, blocks: Blocks, register: Register) -> Block:
        period, place = self.period, self.period.place
        stage, following = period.stages[place.at if place else 0], bool(place and period.follows(place))
        title = blocks.text(name(stage), "big")
        state: Block | None
        if not place:
            state = blocks.text(say("stage.not-begun", n=sum(each.minutes for each in period.stages)), "help")
        elif not following:
            state = blocks.text(say("stage.off"), "warning")
        else:
            state = self._paint_progress(blocks, stage, register)
        asides = []
        if place and following:
            if self._room.store.activity.kind != "wait":
                asides.append(blocks.button("pause", say("teacher.wait"), partial(self._room.store.order, "wait")))
            asides.append(blocks.button("leave", say("stage.leave"), partial(period.leave, place)))
        return blocks.group(
            "stage",
            blocks.group("onward", self._paint_next(blocks, place, following), *asides),
            self._paint_question(blocks),
            blocks.text(self._problem, "warning") if self._problem else None,
            blocks.group("state", title, self._paint_clock(blocks, stage, place) if place else None, state),
            *self._paint_notes(blocks, stage),
            style="card",
        )

    def _paint_next(self, blocks: Blocks, place: Place | None, following: bool) -> Block:
        stages, poll = self.period.stages, polls.current(self._room.store)
        if not place:
            label, action = say("stage.begin"), partial(self._go, 0)
        elif not following:
            label, action = say("stage.back", name=name(stages[place.at])), partial(self._come_back, place)
        elif poll and not poll.revealed:
            label, action = say("stage.reveal"), partial(polls.reveal, self._room.store, poll)
        elif place.at + 1 < len(stages):
            label, action = say("stage.next", name=name(stages[place.at + 1])), partial(self._go, place.at + 1)
        else:
            return blocks.link(say("stage.finish"), f"/teacher/summary?lang={blocks.page.lang}")
        return blocks.button("next", label, partial(self._press, action), primary=True)

    def _paint_question(self, blocks: Blocks) -> Block | None:
        period = self.period
        for at in (at for at, stage in enumerate(period.stages) if stage.kind == "tables"):
            play_on = partial(self._enter, at) if period.has_tables else None
            if asked := self._asking.question(
                blocks, f"seat:{at}", partial(self._form, at), play_on, n=self._room.unfinished
            ):
                return asked
        return None

    def _paint_clock(self, blocks: Blocks, stage: Stage, place: Place) -> Block | None:
        spent = max(int((self._room.clock() - place.began) // 60), 0)
        if spent >= FORGOTTEN:
            return None
        late = spent >= stage.minutes
        words = say("stage.late" if late else "stage.clock", spent=spent, n=stage.minutes)
        return blocks.text(words, "warning" if late else "title")

    def _paint_progress(self, blocks: Blocks, stage: Stage, register: Register) -> Block | None:
        """What tells the teacher that it is time to go on."""
        room = self._room
        if stage.kind == "learn":
            here, steps = room.presence.here, {step.id for step in stage.steps.values()}
            done = sum(steps <= register.finished(pupil) for pupil in here)
            return blocks.text(say("stage.learnt", n=done, of=len(here)))
        if stage.kind == "tables":
            return blocks.text(say("stage.played", n=len(room.tables) - room.unfinished, of=len(room.tables)))
        poll = polls.current(room.store)
        if poll and poll.revealed:
            count = polls.count(room.store, poll)
            return blocks.text(say("stage.right", n=count.right, of=count.voters))
        return blocks.text(showing.turnout(room, poll)) if poll else None

    def _paint_notes(self, blocks: Blocks, stage: Stage) -> list[Block]:
        plan = self.period.plan
        if stage.kind == "vote" and plan and plan.vote.table:
            does = [blocks.text(plan.vote.ask), blocks.text(say("stage.answer", answer=plan.vote.answer))]
        elif stage.kind == "vote":  # on any position, so the plan's question is not the one that is showing
            does = [blocks.text(say("stage.about.vote", rule=self.period.lesson.info.rules[stage.rule].heading))]
        elif stage.kind == "results" or not stage.does:
            does = [blocks.text(say(f"stage.about.{stage.kind}"))]
        else:
            does = [blocks.text(stage.does)]
        if len(kept := runs([*stage.steps])) > 1:
            does.append(blocks.text(say("stage.only", steps=kept)))
        if stage.notes and stage.kind != "results":  # whose phase's note is about the playing
            does.append(blocks.text(say("stage.note", note=stage.notes), "help"))
        return does
