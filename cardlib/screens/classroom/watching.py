"""Noting what a pupil gets wrong at a table, and when they get past it."""

from __future__ import annotations

import json
from collections.abc import Callable

from cardlib.classroom import roster, slips
from cardlib.classroom.slips import InGame, InPractice, InStep, Position
from cardlib.classroom.store import Store
from cardlib.screens.classroom.seat import SeatTable
from cardlib.screens.frames.page import Inner
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.learn.step import StepTable
from cardlib.screens.practice.drill import PracticeTable
from cardlib.screens.table.input import Miss, Table


def _note(store: Store, pupil: int, rule: str, position: Position, now: float, deal: tuple[int, int] | None) -> None:
    with store.writing():
        roster.miss(store, pupil, rule)
        slips.note(store, pupil, rule, position, now, deal)


class Watcher:
    """`save` does a write for the pupil, now or as soon as there is room."""

    def __init__(self, table: Table[Inner], course: str, save: Callable[..., None], clock: Callable[[], float]) -> None:
        self._table, self._course, self._save, self._clock = table, course, save, clock
        self._fumbled = self._passed = False
        table.on_miss, table.on_right = self._miss, self._right

    def _miss(self, miss: Miss) -> None:
        table, self._fumbled = self._table, True
        deal = (table.shared.id, table.board.view(None).deal) if isinstance(table, SeatTable) else None
        self._save(_note, miss.rule, self._position(miss), self._clock(), deal)

    def _position(self, miss: Miss) -> Position:
        table, given = self._table, [*map(str, miss.given)]
        options = json.dumps(table.ours.options if table.ours else {})
        if isinstance(table, StepTable):
            before = () if table.attempt.outcome else table.attempt.made
            return InStep(self._course, table.step.id, [*map(str, before)], given, options)
        if isinstance(table, PracticeTable):
            return InPractice(table.asked.question.rule, table.asked.question.seed, given, options)
        game, moment = table.match.game, table.board.moment
        moves = len((moment.game if moment else game).moves)
        return InGame(game.record(), moves, moment.reached if moment else None, miss.seat, given)

    def _right(self) -> None:
        """In a game, a move that comes only after a refusal shows nothing: it may be the one card left to try."""
        table = self._table
        if isinstance(table, PracticeTable):
            question = table.asked.question
            avoided = (f"{table.info.id}.{reason.rule}" for reason in question.reasons.values())
            self._save(slips.get_past, {question.rule, *avoided}, "")
        elif not self._fumbled:
            self._save(slips.get_past, (), "game")
        self._fumbled = False

    def look(self) -> None:
        """See whether a step has just been passed."""
        table = self._table
        if isinstance(table, LessonTable):
            if table.passed and not self._passed:
                source = f"{self._course}/{table.step.id}" if isinstance(table, StepTable) else "game"
                self._save(roster.finish_step, self._course, table.step.id)
                self._save(slips.get_past, table.step.rules, source)
            self._passed = table.passed
