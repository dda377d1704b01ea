"""Leading the class through the stages of a period."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from cardlib.authoring.definition import definition
from cardlib.classroom import courses, polls, results, rules, slips
from cardlib.classroom.room import Room, log
from cardlib.classroom.store import WORK, Activity, Store
from cardlib.core.errors import CardlibError
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.games import GAMES
from cardlib.lessons import vote
from cardlib.lessons.plan import Plan, plan_of, plan_under
from cardlib.lessons.stages import Stage, of_chapters
from cardlib.text.words import Text


class Place(NamedTuple):
    """The stage that the class was last taken to."""

    course: str
    at: int
    began: float
    activity: Activity  #: what it set them to do
    left: bool = False  #: whether the teacher has put the plan aside


@cache
def plan_for(info: GameInfo) -> Plan | None:
    """A faulty plan does not stop the class."""
    try:
        plan = plan_of(info) if "plan" in definition(info).activities().texts else None
        if plan and any(stage.kind == "vote" for stage in plan.stages):
            vote.question(info, plan.vote)
    except (CardlibError, LookupError, TypeError, ValueError) as error:
        log.warning("The plan.toml of %s cannot be used, so its stages are its chapters: %r", info.id, error)
        return None
    return plan


def help_with(rule: str) -> Text | None:
    """What the plan of a rule's game advises, for a pupil who stumbles on it."""
    game = rule.partition(".")[0]
    plan = plan_for(GAMES[game]) if game in GAMES else None
    return next((its.help for its in plan.stumbles if its.rule.id == rule), None) if plan else None


def place_of(store: Store) -> Place | None:
    kept = store.get("stage")
    return Place(*kept)._replace(activity=Activity(*kept[3])) if kept else None


class Period:
    def __init__(self, room: Room, course: str) -> None:
        self.room, self.store, self.course = room, room.store, course
        self.lesson = courses.find(room.store, course)
        self.ours = rules.of(room.store, self.lesson.info)
        planned = not course.startswith(courses.OWN) and plan_for(self.lesson.info)
        self.plan = plan_under(self.ours) if planned else None
        self.stages = self.plan.stages if self.plan else of_chapters(self.lesson, self.ours)

    @property
    def place(self) -> Place | None:
        """None until this course has been begun."""
        place = place_of(self.store)
        return place if place and place.course == self.course and place.at < len(self.stages) else None

    def follows(self, place: Place) -> bool:
        """Whether the class is still doing what the stage set it to."""
        return not place.left and place.activity == self.store.activity

    @property
    def has_tables(self) -> bool:
        return any(shared.game.info is self.lesson.info for shared in self.room.tables[:1])

    def enter(self, at: int) -> None:
        """Begin a stage. For the tables, that is those that there are."""
        with self.store.writing():
            self._order(self.stages[at])
            self.store.set("stage", Place(self.course, at, self.room.clock(), self.store.activity))
            slips.put_away(self.store)

    def enter_tables(self, at: int, size: int | None, options: Mapping[str, Value], pace: str) -> None:
        with self.store.writing():
            self.room.form_tables(self.lesson.info, size, options, pace)
            self.enter(at)

    def leave(self, place: Place) -> None:
        self.store.set("stage", place._replace(left=True))

    def come_back(self, place: Place) -> None:
        """Pupils who were only interrupted keep their steps, and those who were sent elsewhere begin them again."""
        store, was = self.store, place.activity
        now = store.activity
        work = now if now.kind in WORK else Activity(*store.get("work", ()))
        with store.writing():
            if was.kind == "lesson" and work == was:
                store.take_up(was)
            else:
                store.order(was.kind, was.course, was.item)
            store.set("stage", place._replace(activity=store.activity, left=False))
            slips.put_away(store)

    def _order(self, stage: Stage) -> None:
        order, course = self.store.order, self.course
        match stage.kind:
            case "join":
                order("wait")
            case "learn":
                order("lesson", course, f"learn/{next(iter(stage.steps.values())).id}")
            case "vote":
                polls.put(self.store, course, stage.rule, polls.PLANNED if self.plan and self.plan.vote.table else None)
            case "tables":
                order("tables", self.lesson.info.id)
            case "results":
                self._pool()
            case _:
                order("wait", course, stage.kind)

    def _pool(self) -> None:
        """The question that the tables' games answer, or failing that their scores. Real cards can answer any."""
        known = results.tallies(self.lesson.info)
        if self.has_tables:
            known = [tally for tally in known if results.counts(tally, self.room.tables[0].game)]
        if known:
            self.store.order("results", self.course, known[0].id)
        else:
            self.store.order("wait", self.course, "scores")
