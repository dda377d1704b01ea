"""A table at which people play for themselves: free play, or a seat in a class."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from cardlib.bots import coach
from cardlib.core.cards import Move
from cardlib.core.events import seen_by
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.screens.frames.felt import Pad
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.table import Panel, TableFrame
from cardlib.screens.table import panels
from cardlib.screens.table.buttons import move_buttons
from cardlib.screens.table.chooser import Chooser
from cardlib.screens.table.coaching import say_hint
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.input import Table
from cardlib.screens.table.talk import Remark, usual_prompt
from cardlib.screens.wording import ui
from cardlib.session.match import Play, reactions
from cardlib.session.thinking import Thinking, effort
from cardlib.text.words import Words

CORNER_KEYS = "ZQPM"
"""The keys of several people who slap at one keyboard: clockwise from the bottom left, like their corners."""


class PlayTable(Table[TableFrame]):
    seats: Sequence[int]  #: those of the people at this screen
    panel = ""  #: the one that is open
    searching_hints = False  #: whether a hint is searched for, over several ticks. Every hint keeps a certain win

    @property
    @abstractmethod
    def racing(self) -> bool:
        """Whether the browser is to time slaps."""

    @abstractmethod
    def make(self, seat: int, move: Move) -> None:
        """Make a move that the engine will take."""

    @abstractmethod
    def slap(self, reactions: Sequence[Play]) -> None: ...

    @abstractmethod
    def call(self, seat: int) -> None:
        """Make a call out of turn that the engine will take."""

    def moved_on(self) -> None:
        super().moved_on()
        self.hinting: Thinking[coach.Hint] | None = None

    def _coach(self, view: View) -> Thinking[coach.Hint]:
        searching = self.searching_hints
        self.hinting = self.hinting or Thinking(coach.hint(view, effort(), searching), decisions=searching)
        return self.hinting

    def hint(self, view: View, scene: Scene) -> None:
        (hinting := self._coach(view)).step()
        if hinting.finished:
            self.suggest(view, scene, hinting.result.move, say_hint(hinting.result))
        else:
            self.remark = Remark("plain", [ui("coach.thinking")])

    def try_move(self, seat: int, move: Move) -> None:
        if reason := self.match.game.why_not(seat, move):
            self.refuse(move, reason, seat=seat)
        elif not self.racing:
            self.note_right()
            self.make(seat, move)

    def _try_call(self, seat: int, call: Move) -> None:
        if objection := self.match.objection(seat):
            # The reason tells what the hand holds, which others at the device may not know.
            self.refuse(call, objection if len(self.seats) == 1 else ui("cannot-call", seat=seat), seat=seat)
        else:
            self.note_right()
            self.call(seat)

    def _end_race(self, report: object) -> None:
        self.slap(reactions(report, (seat for seat in self.match.movers if seat in self.seats)))

    def suggest(self, view: View, scene: Scene, move: Move, sayings: Sequence[Words]) -> None:
        """Show a hint, with its move ready to be made."""
        self.remark, self.chooser = Remark("hint", sayings, move), Chooser()
        self.chooser.menu = next((at for at, menu in enumerate(scene.menus) if move in menu.moves), None)
        if scene.picks == move.verb:
            self.chooser.pick(view, move.cards)

    def _toggle_panel(self, name: str) -> None:
        self.panel = "" if self.panel == name else name

    # Parts of the frame.

    def paint_turn(self, canvas: Canvas, onward: Sequence[Button] = ()) -> tuple[Words, Sequence[Button]]:
        """The prompt and the felt's buttons. `onward` are those that leave what is showing."""
        if self.board.phase == "sheet":
            return ui("game-over" if canvas.view.over else "deal-over"), onward
        if self.board.moment and (call := self.info.engine.interjection):
            calls = [
                canvas.painter.button(
                    f"interject:{seat}",
                    ui("value", value=call) if len(self.seats) == 1 else ui("calls", seat=seat, move=call),
                    partial(self._try_call, seat, call),
                    primary=True,
                )
                for seat in self.match.callers
                if seat in self.seats
            ]
            return Words("prompt.chance"), [*calls, *onward]
        if self.racing:
            self.offers.add_input("race", self._end_race, lasting=False)
            return Words("prompt.race"), ()
        prompt = usual_prompt(self.board, canvas.view, canvas.scene, self.chooser)
        return prompt, move_buttons(canvas) if canvas.live else onward

    def paint_pads(self, canvas: Canvas) -> list[Pad]:
        """What to slap: one pad for somebody alone at their device, or a corner for each of several."""
        say, name = canvas.painter.plain, canvas.painter.voice.name
        if not canvas.scene.pads:
            return []
        if len(self.seats) == 1:
            return [{"seat": self.seats[0], "label": say(ui("pad")), "code": "Space", "keyName": say(ui("space"))}]
        letters = "ZM" if len(self.seats) == 2 else CORNER_KEYS[: len(self.seats)]  # two sit side by side
        return [
            {"seat": seat, "label": name(seat), "code": f"Key{key}", "keyName": key, "corner": CORNER_KEYS.index(key)}
            for seat, key in zip(self.seats, letters, strict=True)
        ]

    def paint_hint(self, canvas: Canvas) -> Button:
        deciding = canvas.live and canvas.view.legal_moves and not self.racing
        hint = partial(self.hint, canvas.view, canvas.scene)
        if deciding:
            self.offers.add_work("hint", lambda: self._coach(canvas.view).ahead())
        return canvas.painter.button("hint", ui("hint"), hint, disabled=not deciding)

    def paint_panel_tools(self, canvas: Canvas, **more: Words) -> list[Button]:
        study, recap = (part.label if part else None for part in (canvas.scene.study, canvas.scene.recap))
        labels = {"log": ui("log"), "sheet": ui("scores"), **more, "study": study, "recap": recap}  # these come and go
        return [
            canvas.painter.button(
                f"panel:{name}", label, partial(self._toggle_panel, name), lasting=True, pressed=self.panel == name
            )
            for name, label in labels.items()
            if label
        ]

    def paint_panel(self, canvas: Canvas) -> Panel | None:
        painter, view, scene = canvas.painter, canvas.view, canvas.scene
        match self.panel:
            case "study" if scene.study:
                return panels.study(painter, scene.study)
            case "recap" if scene.recap:
                return panels.recap(painter, scene.recap)
            case "sheet":
                return panels.sheet(painter, view)
            case "log":
                return panels.log(painter, seen_by(view.seat, self.board.history))
        return None
