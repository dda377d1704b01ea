"""Free play on the screen: a sitting, with its tools and panels, kept safe across reloads."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from cardlib import bots
from cardlib.bots import coach
from cardlib.core import records
from cardlib.core.cards import Move
from cardlib.core.errors import BotError, CardlibError, SetupError, quote
from cardlib.core.game import Game, seeded
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.games import GAMES, load
from cardlib.screens.keeping import Keeping, only_hello
from cardlib.screens.painter import Painter, ui
from cardlib.screens.play.coaching import say_hint
from cardlib.screens.play.packing import pack, unpack
from cardlib.screens.play.review import Review
from cardlib.screens.play.seating import Seating
from cardlib.screens.play.settings import Form, Setup, chosen
from cardlib.screens.presenter import Json
from cardlib.screens.table import panels
from cardlib.screens.table.base import Remark, Table
from cardlib.screens.table.felt import paint_corners
from cardlib.session.match import Sitting
from cardlib.session.preferences import SPEEDS, Preferences
from cardlib.session.saves import Keeper
from cardlib.session.thinking import Thinking, effort
from cardlib.text.words import Words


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
    return FreePlay(start, lang, Preferences(level), slot, Random(secrets.randbits(64) if seed is None else seed))


def open_review(game: Game, lang: str, seat: int, level: str) -> FreePlay:
    """The table behind ``cardlib.review``."""
    table = open_table(game, lang, None, None, level, {})
    table.open_review([game.view(seat).seat or 0])
    return table


class FreePlay(Table):
    def __init__(self, game: Game, lang: str, preferences: Preferences, slot: str | None, rng: Random) -> None:
        super().__init__(game.info, lang)
        self._slot_name = slot
        self._keeping = Keeping("game", Painter(self.info, lang, None), self._pack, self._resume)
        self._rng = rng
        self._download: Json | None = None
        self.review: Review | None = None  #: of the game last finished, kept so that one can come back to it
        self._aside: Table | None = None  #: what is showing in place of the game
        self._guest: bots.Bot | None = None
        self._again: Callable[[], Game] | None = None
        self._join(Sitting(game, game.people or (0,), preferences, rng))

    def invite(self, guest: bots.Bot | None, again: Callable[[], Game] | None) -> None:
        """Seat the user's own bot, and let "Play again" start a game of their making."""
        if guest is not None and not callable(guest):
            raise SetupError("guest.bot", given=quote(guest))
        if again is not None and not callable(again):
            raise SetupError("guest.again")
        self.sitting.guest = self._guest = guest
        self._again = again
        if guest or again:  # a saved game is not theirs to resume or replace
            self._slot_name = None

    def __repr__(self) -> str:
        game = self.board.game
        if self.reviewing:
            return repr(self.review)
        return f"<Table of {self.info.id} ({self.lang}): {game.players} players, {len(game.moves)} moves>"

    @property
    def reviewing(self) -> bool:
        return isinstance(self._aside, Review)

    def handle(self, message: object) -> Json:
        return self._keeping.handle(message, self._answer)

    def _answer(self, message: object) -> Json:
        aside = self._aside
        frame = aside.handle(message) if aside else super().handle(message)
        return frame if self._aside is aside else self._answer(only_hello(message))

    def moved_on(self) -> None:
        super().moved_on()
        self._hinting: Thinking[coach.Hint] | None = None
        self._stalled = False

    def _sit(self, game: Game, seats: Sequence[int]) -> None:
        self._aside = None
        self._do(self._join, Sitting(game, seats, self.preferences, self._rng))

    def _join(self, sitting: Sitting) -> None:
        game, sitting.guest = sitting.game, self._guest
        self.sitting, self.board, self.preferences = sitting, sitting.board, sitting.preferences
        self.setup = Setup.of(game, sitting.people)
        self._chosen = chosen(self.info, self.lang, game.players, game.options)

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        """Change the position."""
        change(*arguments)
        self.moved_on()

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        seat = self.sitting.viewer
        assert seat is not None
        if reason := self.board.game.why_not(seat, move):
            self.refuse(move, reason)
        elif not self.sitting.racing:
            self._do(self.sitting.play, seat, move)

    def go_on(self) -> None:
        self._do(self.sitting.go_on)

    def _interject(self, seat: int) -> None:
        if objection := self.sitting.interject(seat):
            # The reason tells what the hand holds, which the others at the device may not know.
            self.remark = Remark("wrong", [objection if self.sitting.people == 1 else ui("cannot-call", seat=seat)])
        else:
            self._do(lambda: None)

    def _finish_race(self, reported: object) -> None:
        if isinstance(reported, dict):
            times = ((seat, reported.get(str(seat))) for seat in self.sitting.seats)
            self._do(self.sitting.finish_race, {seat: ms for seat, ms in times if type(ms) is int and 0 <= ms < 60_000})

    def _undo(self) -> None:
        self._do(self.sitting.undo)
        self.remark = self.remark or Remark("plain", [ui("undone")])

    def _tick(self) -> None:
        if not self.sitting.think():
            try:
                self._do(self.sitting.tick)
            except BotError as error:
                self.remark, self._stalled = Remark("wrong", [error.words]), True

    def _hint(self, view: View, scene: Scene) -> None:
        self._hinting = self._hinting or Thinking(coach.hint(view, effort()))
        self._hinting.step()
        if not self._hinting.finished:
            self.remark = Remark("plain", [ui("coach.thinking")])
            return
        self.suggest(view, scene, self._hinting.result.move, say_hint(self._hinting.result))

    def _new_game(self, setup: Setup) -> None:
        try:
            self._replace(Game(self.info, setup.players, setup.options, seeded()), range(setup.people))
        except CardlibError as error:
            self.remark = Remark("wrong", [error.words])

    def _play_again(self) -> None:
        if not self._again:
            self._new_game(Setup.of(self.sitting.game, self.sitting.people))
        elif isinstance(game := self._again(), Game) and game.info is self.info:
            self._replace(game.copy(), range(self.sitting.people))
        else:
            self.remark = Remark("wrong", [SetupError("guest.again").words])

    def _replace(self, game: Game, seats: Sequence[int]) -> None:
        self.panel, self.review = self.panel if self.panel == "study" else "", None
        self._sit(game, seats)

    def open_review(self, seats: Sequence[int] = ()) -> None:
        """Review the game as it stands. The decisions judged are those of `seats`, or else the people's."""
        self._aside = self.review = self._review_of(self.board.game, seats or self.sitting.seats)

    def _review_of(self, game: Game, seats: Sequence[int]) -> Review:
        """The one already begun, if it is of this game, since its findings took long."""
        if self.review and self.review.game.record() == game.record():
            return self.review
        return Review(game, seats, self.lang, self._play_on, partial(self._show, None))

    def _show(self, aside: Table | None) -> None:
        self._aside = aside

    def _play_on(self, game: Game, seat: int) -> None:
        self.panel = ""
        self._sit(game, game.people if game.people and seat in game.people else (seat,))
        self.remark = self.remark or Remark("plain", [ui("review.playing-on")])

    def _toggle_auto(self) -> None:
        self.sitting.auto = not self.sitting.auto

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
            self.remark = Remark("wrong", [ui("other-game", title=game.info.name), ui("kept")])
        elif game.people is None and game.players > 1:
            self.moved_on()
            self._show(Seating(game, self.lang, self._seat_record, self._keep_playing))
        else:
            self._seat_record(game, game.people or range(self.sitting.people))

    def _keep_playing(self) -> None:
        self._aside, self.remark = None, Remark("plain", [ui("kept")])

    def _seat_record(self, game: Game, seats: Sequence[int]) -> None:
        self._replace(game, seats)
        self.remark = self.remark or Remark("plain", [ui("opened", n=len(game.moves))])

    # Surviving a reload.

    def greet(self, hello: Json) -> None:
        if self._slot_name:
            self._keeping.open_for(self.storage, hello, self._slot_name)

    def keep_in(self, slot: Keeper) -> None:
        """Go on with the game that is kept there, if any is, and keep every move there from now on."""
        self._keeping.open(slot)

    def _pack(self) -> Json:
        return pack(self.sitting, self.review, self.reviewing)

    def _resume(self, saved: Json) -> None:
        sitting, kept = unpack(saved, self.info, self._rng)
        self._do(self._join, sitting)
        self.review = kept and self._review_of(kept.game, kept.game.people or ())
        self._aside = self.review if kept and kept.shown else None
        if self.review and kept:
            self.review.return_to(kept.place)

    # The frame.

    def paint(self) -> Json:
        board, sitting = self.board, self.sitting
        painter = Painter(self.info, self.lang, you=sitting.seats[0] if sitting.people == 1 else None)
        view = board.view(sitting.viewer)
        scene = self.match_scene(view)
        felt = self.paint_felt(painter, view, scene, sitting.bottom, self.preferences.open_hands)
        if scene.pads and self.preferences.timed:
            seats = sitting.seats
            felt["pads"] = (
                [self.paint_pad(painter, seats[0])] if len(seats) == 1 else paint_corners(painter, len(seats))
            )
        prompt = self._paint_phase(painter, view, felt) or self.prompt(view, scene)
        download, self._download = self._download, None
        return self.paint_table(painter, prompt, felt, self.telling(sitting.viewer)) | {
            "tools": self._paint_tools(painter, view, scene),
            "panel": self._paint_settings(painter)
            if self.panel == "settings"
            else self.paint_panel(painter, view, scene),
            "download": download,
            "hinted": self.hinted,
            "chosen": self._chosen,
            **self._paint_clocks(view, scene),
        }

    def prompt(self, view: View, scene: Scene) -> Words:
        prompt, sitting = super().prompt(view, scene), self.sitting
        named = sitting.people > 1 and not self.info.secret_hands and view.legal_moves and self.board.phase == "live"
        return ui("for", seat=view.seat, prompt=prompt) if named else prompt

    def _paint_phase(self, painter: Painter, view: View, felt: Json) -> Words | None:
        """Put on the felt what replaces ordinary play, if anything does, and return its prompt."""
        sitting = self.sitting
        if self.board.phase == "sheet":
            felt["sheet"] = panels.sheet(painter, view)
            if view.over:
                again = self.offer("again", self._play_again)
                review = painter.button(self.offer("review", self.open_review), ui("review.open"))
                felt["actions"] = [painter.button(again, ui("again"), primary=True), review]
                return ui("game-over")
            felt["actions"] = [painter.button("next", ui("next-deal"), primary=True)]
            return ui("deal-over")
        if self.board.moment:
            felt["actions"] = [*self._paint_calls(painter), painter.button("next", ui("next"))]
            return Words("prompt.chance")
        if sitting.racing:
            felt["actions"] = []
            return Words("prompt.race")
        if sitting.covered:
            uncover = self.offer("uncover", partial(self._do, sitting.uncover))
            felt["cover"] = painter.button(uncover, ui("uncover", seat=sitting.person))
            return ui("hand-over", seat=sitting.person)
        return None

    def _paint_calls(self, painter: Painter) -> list[Json]:
        call = self.info.engine.interjection
        return [
            painter.button(
                self.offer(f"interject:{seat}", partial(self._interject, seat)),
                ui("value", value=call) if self.sitting.people == 1 else ui("calls", seat=seat, move=call),
                primary=True,
            )
            for seat in self.sitting.callers
        ]

    def _paint_clocks(self, view: View, scene: Scene) -> Json:
        """What the browser is to time. The kernel never moves by itself, so it can go idle."""
        clocks: Json = {"tick": None, "race": None}
        if self._hinting and not self._hinting.finished:
            self.offer("tick", partial(self._hint, view, scene))
            return clocks | {"tick": 0}
        if self.panel == "settings" or self._stalled or self._keeping.paused or (self.remark and self.board.moment):
            return clocks
        if self.sitting.racing:
            self.offer_input("race", self._finish_race, lasting=False)
            return clocks | {"race": SPEEDS[self.preferences.speed].slap}
        if (delay := self.sitting.delay) is not None:
            self.offer("tick", self._tick)
        return clocks | {"tick": delay, "steady": self.sitting.searching}

    def _paint_tools(self, painter: Painter, view: View, scene: Scene) -> list[Json]:
        sitting = self.sitting
        deciding = self.board.phase == "live" and bool(view.legal_moves) and not sitting.racing
        if deciding:
            self.offer("hint", partial(self._hint, view, scene))
        if undoable := bool(sitting.undoable()):
            self.offer("undo", self._undo, lasting=sitting.person is None)  # bots move on while one reaches for it
        tools = [
            painter.button("hint", ui("hint"), disabled=not deciding),
            painter.button("undo", ui("undo"), disabled=not undoable),
        ]
        if self.review and self.review.game.moves != self.board.game.moves:
            back = self.offer("review:return", partial(self._show, self.review), lasting=True)
            tools.append(painter.button(back, ui("review.return")))
        if self.info.automatic and not self.board.game.over:
            tools[:0] = [
                painter.button(self.offer("auto", self._toggle_auto, lasting=True), ui("auto"), pressed=sitting.auto),
                painter.button(
                    self.offer("skip", partial(self._do, sitting.skip_to_the_end), lasting=True), ui("skip")
                ),
            ]
        return tools + self.panel_tools(painter, scene, settings=ui("settings"))

    def _paint_settings(self, painter: Painter) -> Json:
        form = Form(self, painter)
        start = painter.button(self.offer("start", partial(self._new_game, self.setup)), ui("start"), primary=True)
        save = painter.button(self.offer("save", self._save_record, lasting=True), ui("save"))
        upload = painter.button(self.offer_input("open", self._open_record), ui("open")) | {"limit": records.MAX_SIZE}
        return form.panel(
            now=(form.preferences(self.preferences, self.board.game.options, levels=not self._guest), []),
            new=(form.setup(self.info, self.setup), [start]),
            record=([], [save, upload]),
        )
