"""Free play: people at one device, and bots in the other seats."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from random import Random
from typing import Any

from cardlib import bots
from cardlib.core import records
from cardlib.core.cards import PASS, Move
from cardlib.core.errors import CardlibError, SetupError
from cardlib.core.events import Event
from cardlib.core.game import Game, seeded
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.core.words import Words
from cardlib.games import GAMES, load
from cardlib.lessons.attempt import ends_deal
from cardlib.table import panels
from cardlib.table.base import Remark, Table
from cardlib.table.board import Board
from cardlib.table.chooser import Chooser
from cardlib.table.painter import Painter, ui
from cardlib.table.presenter import Json
from cardlib.table.saves import Slot, UnreadableSave
from cardlib.table.settings import SPEEDS, Form, Preferences, Setup


def open_table(
    game: str | Game, lang: str, players: int | None, seed: int | None, level: str, options: Mapping[str, Any]
) -> FreePlay:
    """The table behind ``cardlib.play``. It resumes after a reload unless it was given a seed or a game."""
    if isinstance(game, Game):
        if players is not None or seed is not None or options:
            raise SetupError("already-set-up")
        start, slot = game.copy(), None
    else:
        start = Game(GAMES[game], players, options, seeded(seed))
        slot = f"{game} {start.players} {sorted(start.options.items())} {level}" if seed is None else None
    bots.bot(start.info.id, level)
    return FreePlay(start, lang, Preferences(level), slot, Random(seed))


class FreePlay(Table):
    def __init__(self, game: Game, lang: str, preferences: Preferences, slot: str | None, rng: Random) -> None:
        super().__init__(game.info, lang)
        self.preferences = preferences
        self.panel = ""
        self._slot_name = slot
        self._slot: Slot | None = None
        self._rng = rng
        self._download: Json | None = None
        self._sit(game, 1)

    def __repr__(self) -> str:
        game = self.board.game
        return f"<Table of {self.info.id} ({self.lang}): {game.players} players, {len(game.moves)} moves>"

    # Who is at the table.

    def _sit(self, game: Game, people: int) -> None:
        self.people = min(people, game.players)
        self.setup = Setup.of(game, self.people)
        self.bottom = 0
        self._show(game)

    def _show(self, game: Game) -> None:
        self.board = Board(game, chances=True)
        self._uncovered: int | None = None
        self._skip_idle_chances()
        self.moved_on()

    @property
    def person(self) -> int | None:
        """The person whose move it is."""
        waiting = self.board.game.to_act if self.board.phase == "live" else ()
        return next((seat for seat in waiting if seat < self.people), None)

    @property
    def viewer(self) -> int | None:
        """Whose hand is on the screen. Among several people, only that of one who has lifted the cover to move."""
        if self.people == 1:
            return 0
        return self._uncovered if self._uncovered == self.person else None

    def _uncover(self) -> None:
        self._uncovered = self.person
        self.bottom = self.person or 0
        self.moved_on()

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        seat = self.viewer
        assert seat is not None
        if reason := self.board.game.why_not(seat, move):
            self.refuse(move, reason)
        else:
            self._play(seat, move)

    def _play(self, seat: int, move: Move) -> None:
        self.board.follow(self.board.game.play(seat, move), afresh=seat < self.people)
        self._changed()

    def _changed(self) -> None:
        self._skip_idle_chances()
        self._uncovered = self.viewer
        self.moved_on()
        self._keep()

    def go_on(self) -> None:
        self._close_beat()
        self._changed()

    def _bot_move(self, seat: int) -> Move:
        return bots.bot(self.info.id, self.preferences.level)(self.board.game.view(seat), self._rng)

    def _tick(self) -> None:
        if self.board.phase != "live":
            self.go_on()
        else:
            seat = self.board.game.to_act[0]
            self._play(seat, self._bot_move(seat))

    # Calls out of turn. The chance is shown after every play, whether or not anyone can call, and those whom the
    # engine asks answer all at once when it closes. So neither a pause nor a button gives anything away.

    def _callers(self) -> list[int]:
        return [seat for seat in self.board.moment.seats if seat < self.people] if self.board.moment else []

    def _skip_idle_chances(self) -> None:
        while self.board.moment and not self._callers():
            self._close_beat()

    def _close_beat(self, caller: int | None = None) -> None:
        board, game, call = self.board, self.board.game, self.info.engine.interjection
        if not (board.undecided and call):
            board.go_on()
            return
        events: list[Event] = []
        while game.asking and not ends_deal(game, events):
            seat = game.to_act[0]
            events += game.play(seat, call if seat == caller else PASS if seat < self.people else self._bot_move(seat))
        board.follow(events)

    def _interject(self, seat: int) -> None:
        assert self.board.moment
        if objection := self.board.moment.objection(seat):
            # The reason tells what the hand holds, which the others at the device may not know.
            self.remark = Remark("wrong", [objection if self.people == 1 else ui("cannot-call", seat=seat)])
        else:
            game = self.board.game
            if passes := len(game.moves) - len(self.board.moment.game.moves):  # a record can open at a chance let go
                game.undo(passes)
                self.board = Board(game, chances=True)
            self._close_beat(seat)
            self._changed()

    def _undoable(self) -> int:
        """How many moves to take back to return to a person's last decision. Letting a chance go is not one."""
        silent = PASS if self.info.engine.interjection else None
        moves = enumerate(reversed(self.board.game.moves), 1)
        return next((count for count, (seat, move) in moves if seat < self.people and move != silent), 0)

    def _undo(self) -> None:
        game = self.board.game
        game.undo(self._undoable())
        self._show(game)
        if not game.asking:  # the chance before that move is over
            self.board.go_on()
        self.remark = Remark("plain", [ui("undone")])
        self._keep()

    def _hint(self, view: View, scene: Scene) -> None:
        move, why = bots.tip(view, Random(len(view.history)))
        self.remark = Remark("hint", [why], move)
        self.chooser = Chooser()
        self.chooser.menu = next((at for at, menu in enumerate(scene.menus) if move in menu.moves), None)
        if scene.picks == move.verb:
            self.chooser.pick(view, move.cards)

    def _new_game(self, setup: Setup) -> None:
        try:
            game = Game(self.info, setup.players, setup.options, seeded())
        except CardlibError as error:
            self.remark = Remark("wrong", [error.words])
            return
        self._replace(game, setup.people)

    def _replace(self, game: Game, people: int) -> None:
        self.panel = ""
        self._sit(game, people)
        self._keep()

    def _toggle_panel(self, name: str) -> None:
        self.panel = "" if self.panel == name else name

    def _save_record(self) -> None:
        self._download = {"name": f"{self.info.id}-record.json", "text": self.board.game.record()}

    def _open_record(self, data: Any) -> None:
        try:
            if data == "too-large":  # the browser does not send such a file
                raise records.too_large()
            game = load(data)
        except CardlibError as error:
            self.remark = Remark("wrong", [error.words, ui("kept")])
            return
        if game.info is not self.info:
            self.remark = Remark("wrong", [ui("other-game", title=game.info.title(self.lang)), ui("kept")])
            return
        self._replace(game, self.people)
        self.remark = Remark("plain", [ui("opened", n=len(game.moves))])

    # Surviving a reload.

    def greet(self, hello: Json) -> None:
        device = hello.get("device")
        if not self._slot_name or not isinstance(device, str) or not 16 <= len(device) <= 64:
            return
        self._slot = Slot(device, self._slot_name)
        try:
            if saved := self._slot.read():
                self._resume(saved)
        except (UnreadableSave, CardlibError, KeyError, TypeError):
            self._slot.set_aside()
            self.remark = Remark("wrong", [ui("not-resumed")])
        self._keep()

    def _resume(self, saved: Json) -> None:
        game, preferences, people = load(saved["record"]), Preferences(**saved["preferences"]), saved["people"]
        if game.info is not self.info or not preferences.valid() or people not in range(1, game.players + 1):
            raise UnreadableSave
        self.preferences = preferences
        self._sit(game, people)
        board = self.board
        if game.open_moves:  # make the last move again, to come to the same trick, chance or score sheet
            again = game.moves[game.open_moves - 1 :]
            game.undo(len(again))
            game.take_moments()
            board.follow([event for seat, move in again for event in game.play(seat, move)], afresh=True)
        while board.phase != "live" and not board.ended:
            if board.phase == saved["phase"] and len(board.history) >= saved.get("reached", 0):
                break
            self._close_beat()

    def _keep(self) -> None:
        if not self._slot:
            return
        saved = {"record": self.board.game.record(), "people": self.people, "phase": self.board.phase}
        try:
            self._slot.write(saved | {"reached": len(self.board.history), "preferences": asdict(self.preferences)})
        except OSError:
            self._slot = None
            self.remark = Remark("wrong", [ui("not-kept")])

    # The frame.

    def paint(self) -> Json:
        board = self.board
        painter = Painter(self.info, self.lang, you=0 if self.people == 1 else None)
        view = board.view(self.viewer)
        scene = self.info.scene(view, held=board.phase in ("held", "sheet"))
        if (deals := view.options.get("deals", 1)) != 1:
            scene.badges.insert(0, ui("deal-of", n=view.deal, of=deals))
        if view.deal > 1 and not board.closing:
            for place, score in zip(scene.places, view.scores, strict=True):
                place.notes.append(ui("total", n=score))
        felt = self.paint_felt(painter, view, scene, self.bottom, self.preferences.open_hands)
        prompt = self.prompt(view, scene)
        if board.phase == "sheet":
            felt["sheet"] = panels.sheet(painter, view)
            prompt = ui("game-over" if view.over else "deal-over")
            action = partial(self._new_game, Setup.of(board.game, self.people)) if view.over else self.go_on
            label = ui("again" if view.over else "next-deal")
            felt["actions"] = [
                painter.button(self.offer("again" if view.over else "next", action), label, primary=True)
            ]
        elif board.moment:
            prompt = Words("prompt.chance")
            felt["actions"] = [*self._paint_calls(painter), painter.button("next", ui("next"))]
        elif self.person is not None and self.viewer is None:
            prompt = ui("hand-over", seat=self.person)
            felt["cover"] = painter.button(self.offer("uncover", self._uncover), ui("uncover", seat=self.person))
        download, self._download = self._download, None
        return self.paint_table(painter, prompt, felt, self.telling(self.viewer)) | {
            "tools": self._paint_tools(painter, view, scene),
            "panel": self._paint_panel(painter, view, scene),
            "tick": self._paint_tick(),
            "download": download,
            "hinted": self.remark.move if self.remark and self.remark.tone == "hint" else None,
        }

    def _paint_calls(self, painter: Painter) -> list[Json]:
        call = self.info.engine.interjection
        return [
            painter.button(
                self.offer(f"interject:{seat}", partial(self._interject, seat)),
                ui("value", value=call) if self.people == 1 else ui("calls", seat=seat, move=call),
                primary=True,
            )
            for seat in self._callers()
        ]

    def _paint_tick(self) -> int | None:
        """When the browser should ask for the next step. The kernel never moves by itself, so it can go idle."""
        speed = SPEEDS[self.preferences.speed]
        delay = {
            "live": speed.move if self.person is None else None,
            "held": speed.read,
            "chance": speed.call if self.people == 1 and not self.remark else None,
        }.get(self.board.phase)
        if delay is None or self.panel == "settings":
            return None
        self.offer("tick", self._tick)
        return delay

    def _paint_tools(self, painter: Painter, view: View, scene: Scene) -> list[Json]:
        deciding, undoable = self.board.phase == "live" and bool(view.legal_moves), bool(self._undoable())
        if deciding:
            self.offer("hint", partial(self._hint, view, scene))
        if undoable:
            self.offer("undo", self._undo, lasting=self.person is None)  # bots move on while one reaches for it
        tools = [
            painter.button("hint", ui("hint"), disabled=not deciding),
            painter.button("undo", ui("undo"), disabled=not undoable),
        ]
        for name, label in (
            ("recap", scene.recap and scene.recap.label),
            ("log", ui("log")),
            ("sheet", ui("scores")),
            ("settings", ui("settings")),
        ):
            if label:
                key = self.offer(f"panel:{name}", partial(self._toggle_panel, name), lasting=True)
                tools.append(painter.button(key, label, pressed=self.panel == name))
        return tools

    def _paint_panel(self, painter: Painter, view: View, scene: Scene) -> Json | None:
        match self.panel:
            case "recap" if scene.recap:
                return panels.recap(painter, scene.recap)
            case "sheet":
                return panels.sheet(painter, view)
            case "log":
                return panels.log(painter, self.seen(self.board.history, view.seat))
            case "settings":
                return self._paint_settings(painter)
        return None

    def _paint_settings(self, painter: Painter) -> Json:
        form = Form(self, painter)
        start = painter.button(self.offer("start", partial(self._new_game, self.setup)), ui("start"), primary=True)
        save = painter.button(self.offer("save", self._save_record, lasting=True), ui("save"))
        upload = painter.button(self.offer_input("open", self._open_record), ui("open")) | {"limit": records.MAX_SIZE}
        groups = [
            ("now", form.preferences(self.preferences, self._keep), []),
            ("new", form.setup(self.info, self.setup), [start]),
            ("record", [], [save, upload]),
        ]
        return {
            "kind": "settings",
            "title": painter.text(ui("settings")),
            "groups": [
                {
                    "title": painter.text(ui(f"group.{name}")),
                    "note": painter.text(ui(f"group.{name}.note")),
                    "fields": fields,
                    "buttons": buttons,
                }
                for name, fields, buttons in groups
            ],
        }
