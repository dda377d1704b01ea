"""One pupil's seat at a shared table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from cardlib import bots
from cardlib.classroom.store import FileTrouble
from cardlib.classroom.tables import Entry, SharedGame
from cardlib.classroom.words import phrases, say, speaking
from cardlib.core.cards import Move
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.core.voice import Voice
from cardlib.screens.frames.table import TableFrame
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.playing import PlayTable
from cardlib.screens.table.talk import latest, match_scene
from cardlib.screens.wording import table_phrases
from cardlib.session.match import Play

QUIET = 3
"""At a crowded table, others' sealed choices are shown at most this often, in seconds."""


class SeatTable(PlayTable):
    """The seat is fixed here, in the host. Nothing that a browser sends can name another."""

    def __init__(self, shared: SharedGame, seat: int, lang: str, clock: Callable[[], float]) -> None:
        super().__init__(shared.game.info, lang)
        self.match = self.shared = shared
        self.seat, self.seats = seat, (seat,)
        self._clock = clock
        self._turns = -1
        self._waiting: Sequence[int] = ()
        self.refresh()

    @property
    def _moved(self) -> bool:
        return self.shared.turns != self._turns or (self.seat in self._waiting and self.seat not in self.shared.movers)

    @property
    def behind(self) -> bool:
        """Whether others have done something that this seat should now be shown."""
        shared = self.shared
        if shared.seated is not self._seated or shared.entries == self._entries:
            return shared.seated is not self._seated
        quiet = shared.game.players > 6 and self._clock() - self._when < QUIET
        return self._moved or not (quiet or shared.movers == self._waiting or self.racing)

    def refresh(self) -> None:
        """Take in what others have done."""
        shared = self.shared
        if self._moved:
            self.moved_on()
        self._turns, self._entries, self._waiting = shared.turns, shared.entries, shared.movers
        self._seated, self._when = shared.seated, self._clock()

    @property
    def racing(self) -> bool:
        return self.match.racing(self.seat)

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        if self.board.phase == "live":
            self.try_move(self.seat, move)

    def make(self, seat: int, move: Move) -> None:
        self._add(Entry("move", seat, move))

    def slap(self, reactions: Sequence[Play]) -> None:
        for seat, move in reactions:
            self.make(seat, move)

    def call(self, seat: int) -> None:
        self._add(Entry("call", seat))

    def go_on(self) -> None:
        """The server says when, so that nobody's screen is behind."""

    def hint(self, view: View, scene: Scene) -> None:
        advice = bots.tip(view, Random(len(view.history)))
        self.suggest(view, scene, advice.move, [advice.why])

    def _add(self, entry: Entry) -> None:
        with suppress(FileTrouble):  # the page says so, and the move can be made again
            self.shared.add([entry])
        self.refresh()

    # The frame.

    def painter(self, you: int | None) -> TablePainter:
        bot = speaking(self.lang).plain
        names = [seated.nickname or bot(say("seat.bot", n=n)) for n, seated in enumerate(self._seated, 1)]
        voice = Voice(self.lang, self.info.phrases, table_phrases(), phrases(), names=names, you=you)
        return TablePainter(self.offers, voice, self.info)

    def paint(self) -> TableFrame:
        view = self.board.view(self.seat)
        canvas = Canvas(self, self.painter(self.seat), view, match_scene(self.board, view))
        for seat, (place, seated) in enumerate(zip(canvas.scene.places, self._seated, strict=True)):
            if seated.pupil and (seated.awaited or not seated.here) and seat != self.seat:
                place.notes.append(say("seat.awaited" if seated.awaited else "seat.away"))
        called = say("seat.called", move=self.info.engine.interjection)
        prompt, actions = (called, ()) if self.seat in self.match.calls else self.paint_turn(canvas)
        felt = canvas.felt(self.seat, actions, pads=self.paint_pads(canvas), sheet=canvas.sheet())
        tools = [self.paint_hint(canvas), *self.paint_panel_tools(canvas)]
        core = canvas.core(prompt, felt, self.remark or latest(self.board, self.seat), tools)
        race = self.shared.pace.slap if self.racing else None
        return canvas.frame(core, self.paint_panel(canvas), race=race, hinted=self.hinted)
