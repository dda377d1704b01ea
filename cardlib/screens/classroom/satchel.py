"""What a pupil carries between home and class: finished steps, mastery and games against bots, as a progress file."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from cardlib.classroom import roster
from cardlib.classroom.store import FileTrouble, Store
from cardlib.core.errors import CardlibError
from cardlib.core.info import GameInfo
from cardlib.games import GAMES
from cardlib.lessons.reader import built_in
from cardlib.screens.frames.page import Block
from cardlib.screens.frames.request import Request
from cardlib.screens.frames.table import Download
from cardlib.screens.page import OUTER, Blocks, Parts
from cardlib.screens.practice.drill import PracticeTable
from cardlib.screens.transfer import Arrivals, vet
from cardlib.screens.wording import ui
from cardlib.session import progress
from cardlib.session.progress import Progress
from cardlib.session.saves import Keeper, UnreadableSave
from cardlib.session.shelf import PAD_OF, Shelf, game_of, played, usual_names

if TYPE_CHECKING:
    from cardlib.screens.play.free_play import FreePlay
    from cardlib.screens.real.screen import RealCards

MAX_SIZE = 1_000_000
LONGEST_GAME = 32_000
"""In bytes. A file is parsed, and a game replayed, in one piece while the class waits."""
MASTERY = "practice mastery"  #: its name among the pupil's saves, where each game has its id
OPEN = OUTER + "file:open"


class _PupilShelf(Shelf):
    """One table and one score pad a game, which stand for those of the game's own page."""

    def __init__(self, store: Store, pupil: int) -> None:
        super().__init__(None, None)
        self._store, self._pupil = store, pupil

    def place(self, name: str) -> Keeper | None:
        info = game_of(name)
        row = info and {usual_names(info)[0]: info.id, PAD_OF + info.id: name}.get(name)
        return roster.ClassSlot(self._store, self._pupil, row) if row else None

    def names(self) -> list[str]:
        rows = self._store.rows("SELECT name FROM saves WHERE pupil = ?", self._pupil)
        return [usual_names(GAMES[name])[0] if name in GAMES else name for (name,) in rows]


class _Practice(PracticeTable):
    """The mastery is the pupil's and not the browser's, which the next pupil may have."""

    def __init__(self, info: GameInfo, lang: str, satchel: Satchel) -> None:
        super().__init__(info, lang, None, None, check=False)
        self._satchel = satchel

    def receive(self, request: Request) -> None:
        self.session.mastery.restore(self._satchel.due, self.session.rules)
        super().receive(replace(request, mastery=None))

    def answer(self, *given: str) -> None:
        super().answer(*given)
        self._satchel.learn(self._counted or {})
        self._counted = None


class Satchel:
    """`save` does a write, now or as soon as there is room."""

    def __init__(self, store: Store, pupil: int, save: Callable[[Callable[..., object]], None]) -> None:
        self._store, self._pupil, self._save = store, pupil, save
        self._shelf, self._arrivals = _PupilShelf(store, pupil), Arrivals()
        self._table: FreePlay | None = None
        self._opening: Iterator[object] | None = None
        self._opened: object = None  #: what `work_for` has dealt with, ahead of the message's turn
        self._download: Download | None = None
        self.due: dict[str, int] = {}
        with suppress(FileTrouble, UnreadableSave):
            self.due = Progress.of_browser(None, (self._slot(MASTERY).read() or {}).get("due")).due

    def _slot(self, name: str) -> Keeper:
        return roster.ClassSlot(self._store, self._pupil, name)

    def learn(self, changes: dict[str, int]) -> None:
        if changes:
            self.due |= changes
            self._save(lambda *_: self._slot(MASTERY).write({"due": self.due}))

    def table(self, info: GameInfo, part: str, lang: str) -> PracticeTable | FreePlay:
        """Practice, or a game against bots, whose code is loaded only by those who ask for it."""
        if part == "practice":
            return _Practice(info, lang, self)
        from cardlib.screens.play.opening import class_table

        self._table = class_table(info, lang, LONGEST_GAME)
        self._table.keep_in(self._slot(info.id))
        return self._table

    def real_cards(self, info: GameInfo, lang: str) -> RealCards:
        from cardlib.screens.real.screen import RealCards

        screen = RealCards(info, lang)
        screen.keep_in(self._slot(PAD_OF + info.id))
        return screen

    # The file.

    def _here(self) -> Progress:
        """Without the teacher's own lessons, which are nowhere else."""
        done: dict[str, list[str]] = {}
        for course, step in self._store.rows("SELECT course, step FROM steps WHERE pupil = ?", self._pupil):
            if course in GAMES:
                done.setdefault(course, []).append(step)
        return Progress(done, dict(self.due))

    def _write(self) -> None:
        self._download = self._arrivals.saved(self._shelf.save(self._here(), ""))

    @property
    def busy(self) -> bool:
        return self._opening is not None

    def work_for(self, request: Request) -> Iterator[object]:
        """A file comes only once, so if another message overtakes it, that one goes on with the work."""
        if request.key == OPEN and request.value is not self._opened:
            self._opening, self._opened = self._open(request.value), request.value
        try:
            for _ in self._opening or ():
                yield None
        except Exception:
            self._opening = None
            raise
        self._opening = None

    def _open_now(self, data: object) -> None:
        for _ in self.work_for(Request(OPEN, value=data)):
            pass
        self._opened = None

    def _open(self, data: object) -> Iterator[object]:
        known, passed = Progress(), 0  # the part of the file that a class has a place for, and the other tables
        try:
            file = progress.read(data, MAX_SIZE)
            for name, saved in file.tables.items():
                if (info := game_of(name)) and self._shelf.place(name) and len(json.dumps(saved)) <= LONGEST_GAME:
                    yield None
                    vet(info, name, saved)
                    known.tables[name] = saved
                else:
                    passed += played(saved)
        except CardlibError as error:
            self._arrivals.refuse(error)
            return
        for game in GAMES:
            if steps := set(file.done.get(game, ())):
                yield None
                known.done[game] = [step for step in built_in(GAMES[game]).ids if step in steps]
            if any(rule.startswith(f"{game}.") for rule in file.due):
                yield None
                known.due |= {rule: file.due[rule] for rule in GAMES[game].rules if rule in file.due}
        yield None
        self._save(lambda *_: self._add(known, passed))

    def _add(self, file: Progress, passed: int) -> None:
        """All or nothing."""
        here, arrivals = self._here(), Arrivals()
        news = file.news_for(here)
        with self._store.writing():
            for course, steps in news.done.items():
                for step in steps:
                    roster.finish_step(self._store, self._pupil, course, step)
            self._slot(MASTERY).write({"due": self.due | news.due})
            arrivals.take(self._shelf, file.tables, news, here, passed)
        self._arrivals, self.due = arrivals, self.due | news.due
        self._take_up()

    def _swap(self) -> None:
        self._arrivals.swap(self._shelf)
        self._take_up()

    def _take_up(self) -> None:
        if self._table:
            self._table.keep_in(self._slot(self._table.info.id))

    # The frame.

    def buttons(self, blocks: Blocks) -> list[Block]:
        key = blocks.page.offers.add_input(OPEN, self._open_now)
        return [
            blocks.button("file:save", ui("transfer.save"), self._write),
            {"block": "button", "key": key, "label": blocks.painter.text(ui("transfer.open")), "limit": MAX_SIZE},
        ]

    def news(self, blocks: Blocks) -> Block | None:
        arrivals = self._arrivals
        if not arrivals.said:
            return None
        return blocks.group(
            OUTER + "file:save",  # which gets the focus back
            *(blocks.text(words, "warning" if arrivals.warns else "") for words in arrivals.said),
            blocks.button("file:swap", ui("transfer.swap"), self._swap) if arrivals.clashes else None,
            blocks.button("file:ok", ui("keeping.ok"), arrivals.forget, primary=True),
            style="question",
        )

    def send(self, parts: Parts) -> Parts:
        """With the file, if one has just been saved."""
        file, self._download = self._download, None
        return parts._replace(extras={**parts.extras, "download": file}) if file else parts
