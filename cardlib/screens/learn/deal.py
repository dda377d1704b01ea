"""A lesson step that is a real deal against gentle bots. Playing it to the end is enough, win or lose."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardlib import bots
from cardlib.core.cards import Move
from cardlib.lessons.attempt import Attempt
from cardlib.screens.frames.table import TableFrame
from cardlib.screens.learn.base import LessonTable, without
from cardlib.screens.table.buttons import next_button
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.playing import PlayTable
from cardlib.screens.table.talk import Remark, latest, match_scene, own_result
from cardlib.screens.wording import ui
from cardlib.session.match import Play
from cardlib.session.pace import PACES
from cardlib.session.preferences import Preferences
from cardlib.session.sitting import Sitting


class DealTable(LessonTable, PlayTable):
    @property
    def passed(self) -> bool:
        return self.board.phase == "sheet" and not self.showing

    @property
    def racing(self) -> bool:
        return self.sitting.timing

    def restart(self) -> None:
        game, self.seats = Attempt(self.info, self.step).game, (self.step.seat,)
        rng = Random(self.step.seed)
        gentle = [lambda game, seat: bots.gentle_bot(game.view(seat), rng)] * game.players
        self.match = self.sitting = Sitting(game, self.seats, Preferences(), rng, gentle)
        self.showing = self.finished = self._begun = False
        self.moved_on()

    def show_me(self) -> None:
        self.restart()
        self.showing = self.sitting.auto = self._begun = True

    def attempt_move(self, move: Move) -> None:
        if not self.showing:
            self.try_move(self.step.seat, move)

    def _played(self) -> None:
        self._begun = True
        self.moved_on()

    def make(self, seat: int, move: Move) -> None:
        self.sitting.move(seat, move)
        self._played()

    def slap(self, reactions: Sequence[Play]) -> None:
        self.sitting.finish_race(reactions)
        self._played()

    def call(self, seat: int) -> None:
        self.sitting.call(seat)
        self._played()

    def go_on(self) -> None:
        if self.board.phase != "sheet":
            self.sitting.proceed()
            self._played()

    def _tick(self) -> None:
        self.sitting.tick()
        self.moved_on()

    def telling(self) -> Remark:
        if self.board.phase == "sheet":
            return Remark(
                "right",
                [self.step.done, *own_result(self.board.told, self.step.seat)],
                verdict=ui("shown" if self.showing else "played-out"),
            )
        return self.remark or (latest(self.board, self.step.seat) if self._begun else Remark())

    def paint(self) -> TableFrame:
        step, painter = self.step, self.painter(self.step.seat)
        view = self.board.view(step.seat)
        canvas = Canvas(self, painter, view, without(match_scene(self.board, view), step.omit))
        over = self.board.phase == "sheet"
        onward = [] if over or canvas.live else [next_button(canvas, primary=self.board.phase != "chance")]
        prompt, actions = self.paint_turn(canvas, onward)
        felt = canvas.felt(
            step.seat,
            () if self.showing and canvas.live else actions,
            open_hands=step.open_hands,
            pads=self.paint_pads(canvas),
            sheet=canvas.sheet(),
        )
        retry = painter.button("retry", ui("retry"), self.restart, lasting=True)
        tick = None if over or (self.remark and self.board.moment) else self.sitting.delay
        if tick is not None:
            self.offers.add("tick", self._tick)
        race = PACES["slow"].slap if self.racing else None
        opening = canvas.live and not (self._begun or self.racing or self.chooser.ways(view))
        return self.paint_step(
            canvas, step.ask if opening else prompt, felt, [self.paint_hint(canvas), retry], None, tick, race
        )
