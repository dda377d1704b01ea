"""A lesson step that has a right answer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlib.core.cards import PASS, Move, move
from cardlib.core.scene import Face, Scene
from cardlib.core.view import View
from cardlib.lessons.attempt import Attempt, Outcome
from cardlib.lessons.checker import give
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.table import Panel, TableFrame
from cardlib.screens.learn.base import LessonTable, without
from cardlib.screens.learn.reasons import reasons
from cardlib.screens.painter import Painter
from cardlib.screens.table import panels
from cardlib.screens.table.buttons import move_buttons, next_button
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.talk import Remark, latest, own_result, upshot, usual_prompt
from cardlib.screens.wording import ui
from cardlib.text.words import Text, Words

REPLY_MS = 700
SHOW_MS = 1300


class StepTable(LessonTable):
    attempt: Attempt
    hints = 0

    @property
    def passed(self) -> bool:
        return bool(self.attempt.outcome and self.attempt.outcome.passed and not self.showing)

    def restart(self) -> None:
        self.attempt = Attempt(self.info, self.step)
        self.match = self.attempt.match
        self.showing = self.finished = False
        self.watching = False
        self.moved_on()

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        if self.attempt.outcome or self.showing or self.step.task != "play":
            return
        if verdict := self.attempt.refusal(move):
            self.refuse(move, *reasons(self.attempt, verdict))
        else:
            self._play(move)

    def _play(self, move: Move) -> None:
        self.attempt.play(move)
        self._played()

    def _played(self) -> None:
        if self.attempt.outcome and not self.attempt.outcome.passed:
            self.note_miss(self.attempt.made, (), self.step.rules)
        self.moved_on()

    def _tick(self) -> None:
        self.watching = True
        if self.board.phase != "live":
            self.go_on()
        elif self.attempt.replier is not None:
            self.attempt.reply()
            self._played()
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
        self.remark = None
        if not verdict.passed:
            sayings = reasons(self.attempt, verdict)
            barred = [
                card
                for card in self.chooser.cards(self.board.view(self.step.seat))
                if card not in self.attempt.playable
            ]
            self.remark = Remark("wrong", sayings, move("", barred) if barred else None, ui("not-quite"))
            given = (verdict.given,) if isinstance(verdict.given, int) else verdict.given
            self.note_miss(given, sayings, self.step.rules)

    def _hint(self) -> None:
        self.hints = self.hints % len(self.step.hints) + 1
        self.remark = Remark("hint", [self.step.hints[self.hints - 1]])

    def show_me(self) -> None:
        self.restart()
        self.showing = True
        if self.step.task not in ("play", "watch"):
            give(self.attempt, self.step.solution)
        if self.step.task == "playable":
            hand = self.board.view(self.step.seat).hand
            self.chooser.picked = [at for at, card in enumerate(hand) if card in self.step.moves]

    # The frame.

    def paint(self) -> TableFrame:
        step, outcome, painter = self.step, self.attempt.outcome, self.painter(self.step.seat)
        view = self.board.view(step.seat)
        canvas = Canvas(self, painter, view, scene := self._scene(view))
        dim = not (outcome or self.showing) if step.task == "play" else step.task == "playable" and bool(outcome)
        felt = canvas.felt(
            step.seat,
            [] if outcome or self.showing else self._paint_actions(canvas),
            looks=self.looks(view, scene, dim),
            open_hands=step.open_hands,
            picking=step.task == "playable",
        )
        prompt, tools = self._prompt(view, scene), self._paint_tools(painter)
        return self.paint_step(canvas, prompt, felt, tools, self._paint_panel(canvas), self._paint_tick())

    def _paint_panel(self, canvas: Canvas) -> Panel | None:
        step, outcome, study = self.step, self.attempt.outcome, canvas.scene.study
        if outcome and outcome.passed and self.board.closing and (step.task == "count" or step.goal.whole_deal):
            return panels.sheet(canvas.painter, canvas.view)
        return panels.study(canvas.painter, study) if step.study and study else None

    def _scene(self, view: View) -> Scene:
        """The scene, less whatever would give away the answer."""
        step, attempt = self.step, self.attempt
        scene = self.info.scene(view, held=self.board.phase != "live")
        if attempt.outcome:
            return without(scene, step.omit)
        if step.task == "winner":
            scene = self.info.scene(attempt.before.view(step.seat))
            for place in scene.places:
                place.played = []
            scene.strips = [strip.without_cards() for strip in scene.strips]
            for zone in scene.zones:
                zone.cards = [replace(face, why=None) for face in zone.cards]
            for seat, face in attempt.contested():
                scene.places[seat].played.append(replace(face, mark="", tag=None, target=None))
        return without(scene, (*step.omit, *step.hide))

    def _prompt(self, view: View, scene: Scene) -> Words | Text:
        step, attempt = self.step, self.attempt
        ask = ui("aim", ask=step.ask, event=step.aim) if step.aim else step.ask
        if attempt.outcome or self.showing:
            return ask
        waiting = self.board.phase != "live" or attempt.replier is not None
        if step.task == "play" and (waiting or self.chooser.ways(view)):
            return usual_prompt(self.board, view, scene, self.chooser)
        if attempt.on_track and len(attempt.made) < len(step.guide):
            return step.guide[len(attempt.made)]
        return ask

    def telling(self) -> Remark:
        step, outcome = self.step, self.attempt.outcome
        if self.remark or not outcome:
            news = (
                latest(self.board, step.seat)
                if self.attempt.made or (self.watching and step.task == "watch")
                else Remark()
            )
            return self.remark or news._replace(verdict=ui("showing") if self.showing else None)
        if not outcome.passed:
            return Remark("wrong", reasons(self.attempt, outcome), verdict=ui("not-quite"))
        events = upshot(self.board, step.seat, step.rules)
        if self.attempt.moment:
            events = [objection] if (objection := self.attempt.moment.objection(step.seat)) else []
        elif step.count:
            events = [event] if (event := step.count[0].last_in(self.attempt.game.events)) else []
        elif step.goal.whole_deal:
            events += own_result(self.board.scoring, step.seat)
        return Remark("right", [step.done, *events], verdict=ui("shown" if self.showing else "well-done"))

    def _paint_actions(self, canvas: Canvas) -> list[Button]:
        step, attempt, button = self.step, self.attempt, canvas.painter.button

        def answer(key: str, label: Words, give: Callable[[], Outcome], primary: bool = False) -> Button:
            return button(key, label, lambda: self._answered(give()), primary=primary)

        match step.task:
            case "play":
                return move_buttons(canvas) if canvas.live else [next_button(canvas)]
            case "playable":
                return [
                    answer("check", ui("check"), partial(attempt.tap_playable, self.chooser.cards(canvas.view)), True)
                ]
            case "call":
                calls = filter(None, (self.info.engine.interjection, PASS))
                return [answer(f"move:{said}", ui("value", value=said), partial(attempt.call, said)) for said in calls]
            case "count":
                answers = (step.solution, *(mistake.answer for mistake in step.mistakes))
                numbers = sorted(each for each in answers if isinstance(each, int))
                return [answer(f"count:{n}", ui("value", value=n), partial(attempt.count, n)) for n in numbers]
            case "watch" if not (self.watching and canvas.live):
                return [button("next", ui("next" if self.watching else "watch"), self._tick, primary=True)]
        return []

    def _paint_tick(self) -> int | None:
        replying = self.attempt.replier is not None and self.board.phase == "live"
        if self.attempt.outcome or not (self.showing or (replying and (self.step.task == "play" or self.watching))):
            return None
        self.offers.add("tick", self._tick)
        return REPLY_MS if replying else SHOW_MS

    def _paint_tools(self, painter: Painter) -> list[Button]:
        over = bool(self.attempt.outcome)
        tools = [
            painter.button("hint", ui("hint"), self._hint, lasting=True, disabled=over or not self.step.hints),
            painter.button("retry", ui("retry"), self.restart, lasting=True),
        ]
        if self.step.task != "watch":
            tools.append(painter.button("show", ui("show-me"), self.show_me, lasting=True))
        if over and not self.passed:
            tools.append(painter.button("try-again", ui("try-again"), self.restart, primary=True))
        return tools
