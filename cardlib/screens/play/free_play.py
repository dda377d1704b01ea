"""Free play on the screen: a sitting, with its tools and panels, kept safe across reloads."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from cardlib.bots.guest import in_one_line
from cardlib.core import records
from cardlib.core.cards import Move
from cardlib.core.errors import CardlibError, SetupError
from cardlib.core.game import Game, given_hand
from cardlib.core.holding import Given
from cardlib.core.ours import Ours
from cardlib.games import load
from cardlib.screens.choice import warned
from cardlib.screens.frames.parts import Button, Notice
from cardlib.screens.frames.request import NOTHING, Request
from cardlib.screens.frames.table import Download, Settings, TableFrame
from cardlib.screens.keeping import Keeping
from cardlib.screens.painter import Painter
from cardlib.screens.play import settings
from cardlib.screens.play.aside import Aside
from cardlib.screens.play.guests import DISMISS, Guests
from cardlib.screens.play.lineup import USUAL, Lineup
from cardlib.screens.play.packing import pack, unpack
from cardlib.screens.play.review import Review
from cardlib.screens.play.seating import Seating
from cardlib.screens.play.settings import Setup
from cardlib.screens.table.buttons import next_button
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.playing import PlayTable
from cardlib.screens.table.talk import Remark, latest, match_scene
from cardlib.screens.wording import ui
from cardlib.session.match import Play
from cardlib.session.pace import PACES
from cardlib.session.preferences import Preferences
from cardlib.session.progress import TOO_LARGE
from cardlib.session.saves import Keeper, Saved
from cardlib.session.sitting import Sitting
from cardlib.text.words import Words


class FreePlay(PlayTable):
    longest: int | None = None  #: a class's limit on a record
    searching_hints = True

    def __init__(
        self,
        game: Game,
        lang: str,
        preferences: Preferences,
        slot: str | None,
        rng: Random,
        holding: Given | None = None,
        lineup: Lineup = USUAL,
        again: Callable[[], Game] | None = None,
    ) -> None:
        super().__init__(game.info, lang)
        self._slot_name = slot
        self._keeping = Keeping("game", self._pack, self._resume)
        self._rng = rng
        self._holding = holding
        self._download: Download | None = None
        self.review: Review | None = None  #: of the game last finished, kept so that one can come back to it
        self._aside: Aside | None = None  #: what is showing in place of the game
        self._lineup, self.names = lineup, lineup.names
        self._again = again  #: makes the game that "Play again" starts
        self._opened = False  #: whether the game came from a record
        self._unsettled = False  #: whether our rules have changed since the last message
        self._warned = False  #: whether the person knows that this game has other rules
        self.guests = Guests()
        seats = game.people if lineup.seat is None and not lineup.bots else None
        self._join(self._sitting(game, seats or lineup.people(game.players), preferences))

    def __repr__(self) -> str:
        game = self.board.game
        if self.reviewing:
            return repr(self.review)
        return f"<Table of {self.info.id} ({self.lang}): {game.players} players, {len(game.moves)} moves>"

    @property
    def game(self) -> Game:
        """A callback can hear of a game's first moves before the table has finished sitting down to it."""
        return self.guests.telling_of or self.sitting.game

    @property
    def reviewing(self) -> bool:
        return isinstance(self._aside, Review)

    @property
    def racing(self) -> bool:
        return self.sitting.timing

    def receive(self, request: Request) -> None:
        self._download, request = None, self._keeping.admit(request)
        if request.key == DISMISS:
            self.guests.dismiss()
        aside = self._aside
        aside.receive(request) if aside else super().receive(request)
        if self._aside is not aside:  # what is showing now has yet to hear the greeting, and nothing else
            self.receive(request if request.hello else NOTHING)
        if self._unsettled:
            self._settle_rules()
        if self.preferences.open_hands and self.sitting.covered:
            self.sitting.uncover()
        if self.board.phase == "sheet":
            self.guests.deal_is_over()

    def work_for(self, request: Request) -> Iterator[object]:
        return self._aside.work_for(request) if self._aside else super().work_for(request)

    def frame(self) -> TableFrame:
        return self._keeping.painted(super().frame)

    def _sit(self, game: Game, seats: Sequence[int]) -> None:
        self._aside = None
        self.guests.deal_is_over()
        self._do(self._join, self._sitting(game, seats, self.preferences))

    def _sitting(self, game: Game, seats: Sequence[int], preferences: Preferences) -> Sitting:
        given = self._lineup.bots or [self._lineup.guest] * game.players
        opponents = [partial(self.guests.move, each, self._rng) if callable(each) else each for each in given]
        return Sitting(game, seats, preferences, self._rng, opponents, self.guests.tell)

    def _join(self, sitting: Sitting) -> None:
        self.match = self.sitting = sitting
        self.seats, self.preferences = sitting.people, sitting.preferences
        self.setup = self._next_setup()

    # Our rules.

    def use(self, ours: Ours) -> None:
        super().use(ours)
        self._unsettled, self._warned = True, False

    def _next_setup(self) -> Setup:
        return Setup.of(self.sitting.game, len(self.seats), self.ours)

    @property
    def _by_other_rules(self) -> bool:
        game, ours = self.sitting.game, self.ours
        if ours is None or game.over:
            return False
        return game.players in ours.refusals or game.options != self.info.settle(game.players, ours.options)[1]

    def _settle_rules(self) -> None:
        """A deal that nobody has touched is dealt again. Any other game goes on as it is."""
        self._unsettled, self.setup = False, self._next_setup()
        touched = self._opened or self.review or any(seat in self.seats for seat, _ in self.sitting.game.moves)
        if self._by_other_rules and not (touched or self._aside):
            self._new_game(self.setup)

    def _rules_notice(self, painter: Painter) -> Notice | None:
        if self._warned or self._aside or not self._by_other_rules:
            return None
        buttons = [
            painter.button("ours:go-on", ui("ours.go-on"), partial(setattr, self, "_warned", True), lasting=True),
            painter.button("ours:deal", ui("ours.deal"), partial(self._new_game, self._next_setup()), lasting=True),
        ]
        return {"lines": [painter.text(ui("ours.other-game"))], "warns": False, "buttons": buttons}

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        """Change the position."""
        change(*arguments)
        self.moved_on()

    # What can be done.

    def attempt_move(self, move: Move) -> None:
        assert self.sitting.viewer is not None
        self.try_move(self.sitting.viewer, move)

    def make(self, seat: int, move: Move) -> None:
        self._do(self.sitting.move, seat, move)

    def slap(self, reactions: Sequence[Play]) -> None:
        self._do(self.sitting.finish_race, reactions)

    def call(self, seat: int) -> None:
        self._do(self.sitting.call, seat)

    def go_on(self) -> None:
        self._do(self.sitting.proceed)

    def _undo(self) -> None:
        self._do(self.sitting.undo)
        self.remark = self.remark or Remark("plain", [ui("undone")])

    def _tick(self) -> None:
        if self.sitting.tick():
            self.moved_on()

    def _new_game(self, setup: Setup) -> None:
        """The table's holding is dealt again if it fits the set-up. Otherwise the deal is plain, and says why."""
        sizes = {name: value for name, value in self.game.options.items() if name in self.info.sizes}
        deal, misfit = partial(given_hand, self.info, setup.players, setup.ours.options | sizes, None), None
        try:
            try:
                game = deal(self._holding)
            except SetupError as error:
                game, misfit = deal(None), SetupError("holding.dropped", cause=error.words)
            if self.follows and setup.ours != self.ours:
                self.adopt(setup.ours)
            self._replace(game, self._lineup.people(game.players, setup.people))
        except CardlibError as error:
            self.remark = Remark("wrong", [error.words])
        else:
            self.remark = Remark("plain", [misfit.words]) if misfit else self.remark

    def _play_again(self) -> None:
        if not self._again:
            self._new_game(self._next_setup())
            return
        try:
            game = self._again()
        except (Exception, SystemExit) as error:
            self._new_game(self._next_setup())
            self.guests.report("again", ui("guest.again", cause=in_one_line(error, source=True)), error)
            return
        if not isinstance(game, Game) or game.info is not self.info:
            self.remark = Remark("wrong", [SetupError("guest.again").words])
        elif misfit := self._misfit(game):
            self.remark = Remark("wrong", [misfit])
        else:
            self._replace(game.copy(), self._lineup.people(game.players, len(self.seats)))

    def _misfit(self, game: Game) -> Words | None:
        seats = len(self._lineup.bots)
        return ui("guest.seats", n=seats, players=game.players) if seats and seats != game.players else None

    def _replace(self, game: Game, seats: Sequence[int]) -> None:
        self.panel, self.review = self.panel if self.panel == "study" else "", None
        self._opened = self._warned = False
        self._sit(game, seats)

    def open_review(self, seats: Sequence[int] = ()) -> None:
        """Review the game as it stands. The decisions judged are those of `seats`, or else the people's."""
        self._aside = self.review = self._review_of(self.board.game, seats or self.seats)

    def _review_of(self, game: Game, seats: Sequence[int]) -> Review:
        """The one already begun, if it is of this game, since its findings took long."""
        if self.review and self.review.game.record() == game.record():
            return self.review
        review = Review(game, seats or range(game.players), self.lang, self._play_on, partial(self._show, None))
        review.names = self.names
        return review

    def _show(self, aside: Aside | None) -> None:
        self._aside = aside

    def _play_on(self, game: Game, seat: int, first: Move | None) -> None:
        self.panel = ""
        if first:
            self.guests.tell(game, seat, first, game.play(seat, first))
        self._sit(game, game.people if game.people and seat in game.people else (seat,))
        self.remark = self.remark or Remark("plain", [ui("review.playing-on")])

    def _toggle_auto(self) -> None:
        self.sitting.auto = not self.sitting.auto

    def _save_record(self) -> None:
        self._download = {"name": f"{self.info.id}-record.json", "text": self.board.game.record()}

    def _open_record(self, data: Any) -> None:
        if self.longest and (data == TOO_LARGE or (isinstance(data, str | bytes) and len(data) > self.longest)):
            self.remark = Remark("wrong", [ui("transfer.too-long", limit=self.longest // 1000), ui("kept")])
            return
        try:
            if data == TOO_LARGE:
                raise records.too_large()
            game = load(data)
        except CardlibError as error:
            self.remark = Remark("wrong", [error.words, ui("kept")])
            return
        if game.info is not self.info:
            self.remark = Remark("wrong", [ui("other-game", title=game.info.name), ui("kept")])
        elif misfit := self._misfit(game):
            self.remark = Remark("wrong", [misfit, ui("kept")])
        elif self._lineup.bots:
            self._seat_record(game, self._lineup.people(game.players))
        elif game.people is None and game.players > 1:
            self.moved_on()
            self._aside = Seating(game, self.lang, self._seat_record, self._keep_playing)
            self._aside.names = self.names
        else:
            self._seat_record(game, game.people or self._lineup.people(game.players, len(self.seats)))

    def _keep_playing(self) -> None:
        self._aside, self.remark = None, Remark("plain", [ui("kept")])

    def _seat_record(self, game: Game, seats: Sequence[int]) -> None:
        self._replace(game, seats)
        self._opened = True
        self.remark = self.remark or Remark("plain", [ui("opened", n=len(game.moves))])

    # Surviving a reload.

    def greet(self, hello: Request) -> None:
        if self._slot_name:
            self._keeping.open_for(self.storage, hello, self._slot_name)

    def keep_in(self, slot: Keeper) -> None:
        """Go on with the game that is kept there, if any is, and keep every move there from now on."""
        self._keeping.open(slot)

    def _pack(self) -> Saved:
        return pack(self.sitting, self.review, self.reviewing) | ({"opened": True} if self._opened else {})

    def _resume(self, saved: Saved) -> None:
        sitting, kept = unpack(saved, self.info, self._lineup, self._sitting)
        self._do(self._join, sitting)
        self._opened = saved.get("opened") is True
        self.review = kept and self._review_of(kept.game, kept.game.people or ())
        self._aside = self.review if kept and kept.shown else None
        if self.review and kept:
            self.review.return_to(kept.place)

    # The frame.

    def paint(self) -> TableFrame:
        sitting, painter = self.sitting, self.painter(self.seats[0] if self.sitting.alone else None)
        if self._aside:
            self._aside.notice = self._notice(painter)
            return self._aside.frame()
        view = self.board.view(sitting.viewer)
        canvas = Canvas(self, painter, view, match_scene(self.board, view))
        (prompt, actions), cover = self.paint_turn(canvas, self._paint_onward(canvas)), None
        shared = not sitting.alone and (self.preferences.open_hands or not self.info.secret_hands)
        if sitting.covered:
            prompt = ui("hand-over", seat=sitting.person)
            cover = painter.button("uncover", ui("uncover", seat=sitting.person), partial(self._do, sitting.uncover))
        elif shared and view.legal_moves and canvas.live:
            prompt = ui("for", seat=view.seat, prompt=prompt)
        felt = canvas.felt(
            sitting.bottom,
            actions,
            open_hands=self.preferences.open_hands,
            pads=self.paint_pads(canvas) if self.preferences.timed else [],
            cover=cover,
            sheet=canvas.sheet(),
        )
        return canvas.frame(
            canvas.core(prompt, felt, self.remark or latest(self.board, sitting.viewer), self._paint_tools(canvas)),
            self._paint_settings(painter) if self.panel == "settings" else self.paint_panel(canvas),
            *self._clocks(canvas),
            steady=sitting.searching,
            download=self._download,
            hinted=self.hinted,
            notice=self._notice(painter),
        )

    def _notice(self, painter: Painter) -> Notice | None:
        kept, guests = self._keeping.notice(painter), self.guests.notice(painter)
        if not (kept and guests):
            return kept or guests or self._rules_notice(painter)
        lines, warns = kept["lines"] + guests["lines"], kept["warns"] or guests["warns"]
        return {"lines": lines, "warns": warns, "buttons": kept["buttons"] or guests["buttons"]}

    def _paint_onward(self, canvas: Canvas) -> list[Button]:
        phase, button = self.board.phase, canvas.painter.button
        if phase == "sheet" and canvas.view.over:
            again = button("again", ui("again"), self._play_again, primary=True)
            return [again, button("review", ui("review.open"), self.open_review)]
        return (
            [] if canvas.live else [next_button(canvas, "next-deal" if phase == "sheet" else "next", phase != "chance")]
        )

    def _clocks(self, canvas: Canvas) -> tuple[int | None, int | None]:
        """The tick and the race that the browser is to time. The screen never moves by itself, so its host can idle."""
        if self.hinting and not self.hinting.finished:
            self.offers.add("tick", partial(self.hint, canvas.view, canvas.scene))
            self.offers.add_work("tick", self.hinting.ahead)
            return 0, None
        if self.panel == "settings" or self._keeping.paused or (self.remark and self.board.moment):
            return None, None
        if self.racing:
            return None, PACES[self.preferences.speed].slap
        if (delay := self.sitting.delay) is not None:
            self.offers.add("tick", self._tick)
            self.offers.add_work("tick", self.sitting.think_ahead)
        return delay, None

    def _paint_tools(self, canvas: Canvas) -> list[Button]:
        """Those that come and go are last, so that no other moves."""
        sitting, button = self.sitting, canvas.painter.button
        # Bots move on while one reaches for Undo.
        undo = button("undo", ui("undo"), self._undo, lasting=sitting.person is None, disabled=not sitting.undoable())
        tools = [self.paint_hint(canvas), undo, *self.paint_panel_tools(canvas, settings=ui("settings"))]
        if self.info.automatic and not sitting.game.over:
            tools.append(button("auto", ui("auto"), self._toggle_auto, lasting=True, pressed=sitting.auto))
            tools.append(button("skip", ui("skip"), partial(self._do, sitting.skip_to_the_end), lasting=True))
        if self.review and self.review.game.moves != sitting.game.moves:
            tools.append(button("review:return", ui("review.return"), partial(self._show, self.review), lasting=True))
        return tools

    def _paint_settings(self, painter: Painter) -> Settings:
        info, setup = self.info, self.setup
        start = painter.button("start", ui("start"), partial(self._new_game, setup), primary=True)
        save = painter.button("save", ui("save"), self._save_record, lasting=True)
        key, limit = self.offers.add_input("open", self._open_record), self.longest or records.MAX_SIZE
        fixed, levels = self._lineup.bots, not (self._lineup.bots or self._lineup.guest)
        seats = [] if fixed else settings.seat_fields(painter, info, setup)
        given = self.ours is not None and not self.follows  # by a teacher
        notes = {"new": ui("ours.in-play")} if self.follows and info.options else {}
        return settings.panel(
            painter,
            {"new": ui("ours.in-class", line=warned(setup.ours))} if given else notes,
            now=(settings.preference_fields(painter, self.match.game, self.preferences, levels), []),
            new=([*seats, *([] if given else settings.option_fields(painter, setup))], [start]),
            record=(
                [],
                [save, {"key": key, "label": painter.text(ui("open")), "limit": limit}],
            ),
        )
