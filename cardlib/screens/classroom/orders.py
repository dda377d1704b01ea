"""The part of the teacher's page that sets the class to work: a tab for each thing that it can do."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache, partial

from cardlib.classroom import courses, polls, results, roster, rules
from cardlib.classroom.room import Room
from cardlib.classroom.store import UNDO
from cardlib.classroom.words import phrases, say, speaking
from cardlib.core.errors import CardlibError
from cardlib.core.options import LENGTH, Value
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice, signed
from cardlib.lessons.model import Lesson
from cardlib.lessons.practice import askable
from cardlib.screens.choice import line
from cardlib.screens.classroom import showing
from cardlib.screens.classroom.asking import Asking
from cardlib.screens.frames.page import Block
from cardlib.screens.ours.choosing import Choosing
from cardlib.screens.ours.sharing import cautions
from cardlib.screens.page import Blocks, Page
from cardlib.screens.painter import Say
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.wording import table_phrases
from cardlib.session.pace import PACES
from cardlib.text.words import Words

TABS = ("lesson", "vote", "tables", "results", "rules")
WHOLE_CLASS = 30
"""A game for at least this many can be played by the whole class at one table."""


class Orders:
    def __init__(self, page: Page, room: Room, asking: Asking) -> None:
        self._page = page
        self._asking = asking
        self._sizes: dict[str, int] = {}  #: of table, by game, where the teacher has chosen one
        self._choosing = Choosing(partial(rules.keep, room.store))
        words = Blocks(page, speaking(page.lang))  # fifty tables' rows hardly change from one paint to the next
        self._naming = lru_cache(256)(lambda key, names: words.text(say(f"teacher.{key}", names=names)))
        self._room = room
        self._store = store = room.store
        self.tab = store.activity.kind if store.activity.kind in TABS else TABS[0]
        self.pace = "normal"
        self.problem: Words | None = None
        self._open(courses.today(store))

    def choose(self, course: str) -> None:
        self._store.set("course", course)
        self._open(course)

    def _open(self, course: str) -> None:
        self.course = course
        info = self.lesson.info
        now, tallies = self._store.activity, [tally.id for tally in results.tallies(info)]
        poll = polls.current(self._store)
        self.place = now.item if now.course == course and now.item in self._places() else f"learn/{self.lesson.ids[0]}"
        self.rule = poll.rule if poll and poll.rule in askable(self.ours) else ""
        self.tally = tallies.index(now.item) if now.item in tallies else 0
        self.whole = info.players[-1] >= WHOLE_CLASS

    @property
    def lesson(self) -> Lesson:
        return courses.find(self._store, self.course)

    @property
    def ours(self) -> Ours:
        return rules.of(self._store, self.lesson.info)

    @property
    def _size(self) -> int:
        info = self.lesson.info
        return self._sizes.get(info.id) or self.ours.players_near(info.default_players)

    def _options(self, planned: Mapping[str, Value]) -> dict[str, Value]:
        """A table plays one deal, unless the plan or the class's rules say otherwise."""
        one_deal: dict[str, Value] = {LENGTH: 1} if LENGTH in self.lesson.info.options else {}
        return {**one_deal, **planned, **self.ours.options}

    def follow(self) -> None:
        """Turn to what the class has just been set to do."""
        kind, whole = self._store.activity.kind, self.whole
        self._open(self.course)
        self.tab, self.whole = kind if kind in TABS else TABS[0], whole

    def seating(self, size: int | None, options: Mapping[str, Value]) -> tuple[int | None, dict[str, Value]]:
        """A plan's size of table and its options, where the teacher has not chosen others."""
        if not size or self.lesson.info.id in self._sizes or size in self.ours.refusals:
            size = WHOLE_CLASS if self.whole else self._size
        return None if size >= WHOLE_CLASS else size, self._options(options)

    def _set(self, name: str) -> partial[None]:
        return partial(setattr, self, name)

    def paint(self) -> Block:
        voice = Voice(self._page.lang, table_phrases(), phrases(), self.lesson.info.phrases)
        blocks, now = Blocks(self._page, voice), self._store.activity.kind
        tabs = (
            blocks.button(
                f"tab:{tab}",
                say(f"tab.{tab}", on=" ●" * (tab == now)),
                partial(self._set("tab"), tab),
                pressed=tab == self.tab,
            )
            for tab in TABS
        )
        problem, self.problem = self.problem, self.problem if self.tab == "tables" else None
        painters = self._paint_lesson, self._paint_vote, self._paint_tables, self._paint_results, self._paint_rules
        parts = [*painters[TABS.index(self.tab)](blocks), blocks.text(problem, "warning") if problem else None]
        return blocks.group("orders", blocks.group("tabs", *tabs, style="tabs"), *parts, style="card")

    def _places(self) -> dict[str, Say]:
        steps = enumerate(self.lesson.steps, 1)
        places: dict[str, Say] = {f"learn/{step.id}": say("teacher.step", n=at, title=step.title) for at, step in steps}
        return places | {part: say(f"teacher.{part}") for part in ("practice", "play", "real")}

    def _paint_lesson(self, blocks: Blocks) -> list[Block]:
        order, now = self._store.order, self._store.activity
        self.place = self.place if self.place in self._places() else f"learn/{self.lesson.ids[0]}"
        undo = (
            partial(order, "lesson", now.course, UNDO) if now.kind == "lesson" and now.item not in ("", UNDO) else None
        )
        return [
            blocks.group(
                "send",
                blocks.menu("place", say("teacher.where-to"), self.place, self._places(), self._set("place")),
                blocks.button(
                    "send", say("teacher.send"), partial(order, "lesson", self.course, self.place), primary=True
                ),
                blocks.button("unsend", say("teacher.unsend"), undo) if undo else None,
            ),
            blocks.group(
                "more",
                blocks.button("resume", say("teacher.resume"), partial(self._store.resume, self.course)),
                blocks.button("free", say("teacher.free"), partial(order, "free", self.course)),
                blocks.button("wait", say("teacher.wait"), partial(order, "wait")),
            ),
        ]

    def _paint_vote(self, blocks: Blocks) -> list[Block]:
        store, info, poll = self._store, self.lesson.info, polls.current(self._store)
        known = askable(ours := self.ours)
        usual = [rule for rule in known if info.rules[rule].in_force(ours.settled)]
        self.rule = self.rule if self.rule in known else ""
        choices: dict[str, Say] = {"": say("teacher.any-rule"), **{rule: info.rules[rule].heading for rule in known}}
        asking = bool(poll and not poll.revealed)
        left = polls.left_open(store)
        back = partial(store.order, "vote", self.course, str(left))
        controls = blocks.group(
            "put",
            blocks.menu("rule", say("teacher.rule"), self.rule, choices, self._set("rule")),
            blocks.button(
                "put",
                say("teacher.put"),
                lambda: polls.put(store, self.course, self.rule or self._room.rng.choice(usual or known)),
                primary=not asking,
                disabled=not known,
            ),
            blocks.button(
                "reveal",
                say("teacher.reveal"),
                lambda: polls.reveal(store, poll) if poll else None,
                primary=asking,
                disabled=not asking,
            ),
            blocks.button("revote", say("teacher.revote"), back) if left else None,
        )
        if not poll:
            return [controls]
        return [controls, blocks.text(showing.turnout(self._room, poll), "title"), showing.votes(store, blocks, poll)]

    def question(self, shown: object) -> PollTable | None:
        """The position being voted on, as the pupils see it."""
        if self.tab != "vote" or not (poll := polls.current(self._store)):
            return None
        same = isinstance(shown, PollTable) and shown.question is poll.question
        table = shown if same and isinstance(shown, PollTable) else PollTable(poll.question, self._page.lang)
        if poll.revealed:
            table.reveal()
        return table

    def _form_tables(self) -> None:
        self.problem = None
        self._asking.close()
        try:
            if not self._room.presence.here:
                self.problem = say("teacher.nobody")
            else:
                size = None if self.whole else self._size
                self._room.form_tables(self.lesson.info, size, self._options({}), self.pace)
        except CardlibError as error:
            self.problem = error.words

    def _paint_tables(self, blocks: Blocks) -> list[Block]:
        store, info = self._store, self.lesson.info
        sizes: dict[int, Say] = {0: say("teacher.whole-class")} if info.players[-1] >= WHOLE_CLASS else {}
        sizes |= {size: say("teacher.size", n=size) for size in info.players}

        def resize(size: int) -> None:
            self.whole, self._sizes[info.id] = not size, size or self._size

        paces: dict[str, Say] = {pace: say(f"pace.{pace}") for pace in PACES}
        going = self._room.tables
        back = partial(store.order, "tables", self.course)
        unfinished = self._room.unfinished
        label = say("teacher.form-again" if going else "teacher.form")
        if unfinished:
            form = self._asking.button(blocks, "form", label)
            question = self._asking.question(blocks, "form", self._form_tables, n=unfinished)
        else:
            form, question = blocks.button("form", label, self._form_tables, primary=True), None
        heads = (say(f"head.{name}") for name in ("table", "players", "state", "help"))
        return [
            blocks.group(
                "form",
                blocks.menu("size", say("teacher.each"), 0 if self.whole else self._size, sizes, resize),
                blocks.menu("pace", say("teacher.pace"), self.pace, paces, self._set("pace")),
                form,
                blocks.button("back", say("teacher.back"), back) if going and store.activity.kind != "tables" else None,
            ),
            *([question] if question else []),
            *self._paint_seatless(blocks),
            blocks.text(line(self.ours), "help"),
            *cautions(blocks, self.ours),
            *([blocks.table(heads, self._rows(blocks))] if going else []),
        ]

    def _paint_rules(self, blocks: Blocks) -> list[Block]:
        return self._choosing.paint(blocks, self.ours, say("teacher.rules"))

    def _paint_seatless(self, blocks: Blocks) -> list[Block]:
        room = self._room
        seatless = room.presence.here.difference(*(shared.pupils for shared in room.tables))
        if not seatless or room.store.activity.kind != "tables":
            return []
        names = tuple(pupil.nickname for pupil in roster.pupils(room.store) if pupil.id in seatless)
        return [blocks.text(say("teacher.seatless", names=names), "warning")]

    def _rows(self, blocks: Blocks) -> list[list[Block]]:
        rows, bot, naming = [], blocks.plain(say("teacher.bot")), self._naming
        for shared in self._room.tables:
            seated, game = shared.seated, shared.game
            names = [seat.nickname or bot for seat in seated]
            waiting = tuple(names[seat] for seat in shared.movers if seated[seat].pupil)
            state = naming("waiting" if waiting else "playing", waiting)
            if shared.board.ended:
                names = [f"{name} {signed(score)}" for name, score in zip(names, game.scores, strict=True)]
                state = naming("over", ())
            hurry, stuck = partial(shared.hurry, shared.turns), waiting or not (shared.people or shared.board.ended)
            button = blocks.button(f"hurry:{shared.id}", say("teacher.hurry"), hurry, disabled=not stuck)
            if not game.over and (awaited := tuple(seat.nickname for seat in seated if seat.awaited)):
                state = naming("awaited", awaited)
                go_on = partial(self._room.presence.stop_waiting, [*filter(None, shared.pupils)])
                button = blocks.button(f"go-on:{shared.id}", say("teacher.go-on"), go_on)
            rows.append([blocks.text(str(shared.number)), naming("names", tuple(names)), state, button])
        return rows

    def _paint_results(self, blocks: Blocks) -> list[Block]:
        store, lang, known = self._store, self._page.lang, results.tallies(self.lesson.info)
        if not known:
            return [blocks.text(say("teacher.no-tally"))]
        tally = known[self.tally]
        worded = Blocks(self._page, tally.voice(lang))
        choices = {at: each.words("title") for at, each in enumerate(known)}
        collect = partial(store.order, "results", self.course, tally.id)
        return [
            blocks.group(
                "collect",
                worded.menu("tally", say("teacher.question"), self.tally, choices, self._set("tally")),
                blocks.button("collect", say("teacher.collect"), collect, primary=True),
            ),
            worded.text(tally.words("question"), "title"),
            worded.text(say("teacher.tally", what=tally.words("tally"), n=tally.experiment.players), "help"),
            *showing.tally_chart(store, tally, worded),
        ]
