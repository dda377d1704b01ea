"""One lesson step on the table."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from cardlib.core.cards import PASS, Move
from cardlib.core.events import Event
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face, Scene
from cardlib.core.view import View
from cardlib.lessons.attempt import Attempt, Outcome
from cardlib.lessons.checker import give
from cardlib.lessons.model import Step
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json
from cardlib.screens.table import panels
from cardlib.screens.table.base import Remark, Table
from cardlib.session.board import Board
from cardlib.text.words import Text, Words

REPLY_MS = 700
SHOW_MS = 1300


class StepTable(Table):
    attempt: Attempt

    def __init__(self, info: GameInfo, step: Step, lang: str, prose: bool, key: str = "") -> None:
        super().__init__(info, lang)
        self.step = step
        self.prose = prose
        self.key = key or info.id  #: the lesson's, under which the browser ticks the step off
        self.hints = 0
        self.restart()

    def __repr__(self) -> str:
        state = "done" if self.passed else "to do"
        return f"<Step {self.step.id} of {self.info.id} ({self.lang}): {self.step.task}, {state}>"

    @property
    def passed(self) -> bool:
        """Whether the learner has done it, as against having been shown."""
        return bool(self.attempt.outcome and self.attempt.outcome.passed and not self.showing)

    def restart(self) -> None:
        self.attempt = Attempt(self.info, self.step)
        self.board = Board(self.attempt.moment.game if self.attempt.moment else self.attempt.game)
        if self.step.task in ("winner", "count"):
            self.board.follow(self.attempt.opened)
        self.showing = False
        self.watching = False
        self.moved_on()

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        if self.attempt.outcome or self.showing or self.step.task != "play":
            return
        if verdict := self.attempt.refusal(move):
            self.refuse(move, *self._sayings(verdict))
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        self._follow(self.attempt.play(move), afresh=True)

    def _follow(self, events: list[Event], afresh: bool = False) -> None:
        while self.attempt.game.asking and self.attempt.replier is not None:  # they are asked in secret: no pause
            events = events + self.attempt.reply()
        self.board.follow(events, afresh=afresh)
        if self.attempt.outcome and not self.attempt.outcome.passed:
            self.note_miss((), self.step.rules)
        self.moved_on()

    def _tick(self) -> None:
        self.watching = True
        if self.board.phase != "live":
            self.go_on()
        elif self.attempt.replier is not None:
            self._follow(self.attempt.reply())
        else:
            self._play(self.step.moves[len(self.attempt.made)])

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        if self.attempt.outcome:
            return
        if self.step.task == "playable":
            self.chooser.toggle(at)
            self.remark = None
        elif self.step.task == "play":
            super().tap_hand(view, scene, at)
        else:
            self.remark = Remark("hint", [ui(f"not-the-hand.{self.step.task}")])

    def tap_face(self, face: Face) -> None:
        if self.step.task == "winner" and not self.attempt.outcome and face.card:
            self._answered(self.attempt.tap_winner(face.card))
        else:
            super().tap_face(face)

    def _answered(self, verdict: Outcome) -> None:
        self.remark = None if verdict.passed else Remark("wrong", self._sayings(verdict))
        if not verdict.passed:
            self.note_miss(self._sayings(verdict), self.step.rules)

    def _sayings(self, verdict: Outcome) -> list[Words | Text]:
        sayings = [what for what in (verdict.reason, verdict.mistake and verdict.mistake.text) if what]
        return sayings or [ui("missing-cards" if self.step.task == "playable" else "not-yet")]

    def _hint(self) -> None:
        self.hints = min(self.hints + 1, len(self.step.hints))
        self.remark = Remark("hint", self.step.hints[: self.hints])

    def show_me(self) -> None:
        self.restart()
        self.showing = True
        if self.step.task not in ("play", "watch"):
            give(self.attempt, self.step.solution)
        if self.step.task == "playable":
            hand = self.board.view(self.step.seat).hand
            self.chooser.picked = [at for at, card in enumerate(hand) if card in self.step.moves]

    # The frame.

    def paint(self) -> Json:
        step, outcome = self.step, self.attempt.outcome
        painter = Painter(self.info, self.lang, you=step.seat)
        view = self.board.view(step.seat)
        scene = self._scene(view)
        felt = self.paint_felt(painter, view, scene, step.seat, step.open_hands)
        if step.task != "play" or outcome or self.showing:
            felt["hand"] = self.paint_hand(painter, view, scene, dim=step.task == "playable" and bool(outcome))
            felt["actions"] = [] if outcome or self.showing else self._paint_question(painter, view)
        felt["picking"] |= step.task == "playable"
        heading = {"title": painter.text(step.title), "text": painter.prose(step.text)}
        study = panels.study(painter, scene.study) if step.study and scene.study else None
        scored = outcome and outcome.passed and self.board.closing and (step.task == "count" or step.goal.whole_deal)
        return self.paint_table(painter, self._prompt(view, scene), felt, self._telling()) | {
            "heading": heading if self.prose else None,
            "tools": self._paint_tools(painter),
            "panel": panels.sheet(painter, view) if scored else study,
            "tick": self._paint_tick(),
            "done": {"game": self.key, "step": step.id} if self.passed else None,
            "onward": painter.text(ui("next-step")) if self.passed else None,
        }

    def _scene(self, view: View) -> Scene:
        """The scene, less whatever would give away the answer."""
        step, attempt = self.step, self.attempt
        scene = self.info.scene(view, held=self.board.phase != "live")
        if attempt.outcome:
            return scene
        if step.task == "winner":
            scene = self.info.scene(attempt.before.view(step.seat))
            for place in scene.places:
                place.played = []
            for zone in scene.zones:
                zone.cards = [replace(face, why=None) for face in zone.cards]
            for seat, face in attempt.contested():
                scene.places[seat].played.append(replace(face, mark="", tag=None, target=None))
        for part in {"badges", "meters", "strips"}.intersection(step.hide):
            setattr(scene, part, [])
        if "notes" in step.hide:
            for place in scene.places:
                place.notes = []
        return scene

    def _prompt(self, view: View, scene: Scene) -> Words | Text:
        step, attempt = self.step, self.attempt
        if attempt.outcome:
            return ui("shown" if self.showing else "well-done" if attempt.outcome.passed else "try-again")
        if self.showing:
            return ui("showing")
        waiting = self.board.phase != "live" or attempt.replier is not None
        if step.task == "play" and (waiting or self.chooser.ways(view)):
            return self.prompt(view, scene)
        if attempt.on_track and len(attempt.made) < len(step.guide):
            return step.guide[len(attempt.made)]
        return step.ask

    def _telling(self) -> Remark:
        step, outcome = self.step, self.attempt.outcome
        if self.remark or not outcome:
            return self.telling(step.seat) if step.task in ("play", "watch") else self.remark or Remark("plain", [])
        events = list(self.telling(step.seat).sayings)
        if self.attempt.moment:
            events = [objection] if (objection := self.attempt.moment.objection(step.seat)) else []
        elif step.count:
            events = [event] if (event := step.count[0].last_in(self.attempt.game.events)) else []
        elif step.goal.whole_deal or not outcome.passed:
            scoring = self.seen(self.board.scoring, step.seat)
            events += [event for event in scoring if event.key == "winner.won" or event.data.get("seat") == step.seat]
        if outcome.passed:
            return Remark("right", [step.done, *events])
        return Remark("wrong", [*self._sayings(outcome), *events])

    def _paint_question(self, painter: Painter, view: View) -> list[Json]:
        step, attempt = self.step, self.attempt
        if step.task == "playable":
            check = self.offer("check", lambda: self._answered(attempt.tap_playable(self.chooser.cards(view))))
            return [painter.button(check, ui("check"), primary=True)]
        if step.task == "call":
            return [
                painter.button(self.offer(f"move:{said}", partial(self._call, said)), ui("value", value=said))
                for said in (self.info.engine.interjection, PASS)
                if said
            ]
        if step.task == "count":
            answers = (step.solution, *(mistake.answer for mistake in step.mistakes))
            return [
                painter.button(self.offer(f"count:{number}", partial(self._count, number)), ui("value", value=number))
                for number in sorted(answer for answer in answers if isinstance(answer, int))
            ]
        if step.task == "watch" and (not self.watching or self.board.phase != "live"):
            return [
                painter.button(self.offer("next", self._tick), ui("next" if self.watching else "watch"), primary=True)
            ]
        return []

    def _call(self, said: Move) -> None:
        self._answered(self.attempt.call(said))

    def _count(self, number: int) -> None:
        self._answered(self.attempt.count(number))

    def _paint_tick(self) -> int | None:
        replying = self.attempt.replier is not None and self.board.phase == "live"
        if self.attempt.outcome or not (self.showing or (replying and (self.step.task == "play" or self.watching))):
            return None
        self.offer("tick", self._tick)
        return REPLY_MS if replying else SHOW_MS

    def _paint_tools(self, painter: Painter) -> list[Json]:
        over = bool(self.attempt.outcome)
        retry = self.offer("retry", self.restart, lasting=True)
        tools = [painter.button(retry, ui("retry"), primary=over and not self.passed)]
        if self.step.hints:
            tools.insert(0, painter.button(self.offer("hint", self._hint, lasting=True), ui("hint"), disabled=over))
        if self.step.task != "watch":
            tools.append(painter.button(self.offer("show", self.show_me, lasting=True), ui("show-me")))
        return tools
