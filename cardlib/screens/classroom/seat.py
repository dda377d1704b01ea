"""One pupil's seat at a shared table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

from cardlib.classroom.store import FileTrouble
from cardlib.classroom.tables import Entry, SharedGame
from cardlib.classroom.timekeeper import CROWD
from cardlib.classroom.words import phrases, say, speaking
from cardlib.core.cards import Move
from cardlib.core.voice import Voice
from cardlib.screens.frames.felt import Chair
from cardlib.screens.frames.table import TableFrame
from cardlib.screens.table.felt import THRONG, Canvas
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.playing import PlayTable
from cardlib.screens.table.talk import latest, match_scene
from cardlib.screens.wording import table_phrases, ui
from cardlib.session.match import Play
from cardlib.text.words import Words

QUIET = 3
"""At a crowded table, others' sealed choices are shown at most this often, in seconds."""
READING = 5
"""A note that must outlast the next move stays for at least this many seconds."""

_THRONGS: WeakKeyDictionary[SharedGame, dict[str, tuple[object, list[Chair]]]] = WeakKeyDictionary()


class SeatTable(PlayTable):
    """The seat is fixed here, in the host. Nothing that a browser sends can name another."""

    def __init__(self, shared: SharedGame, seat: int, lang: str, clock: Callable[[], float]) -> None:
        super().__init__(shared.game.info, lang)
        self.match = self.shared = shared
        self.seat, self.seats = seat, (seat,)
        self._clock = clock
        self._turns = -1
        self._waiting: Sequence[int] = ()
        self._seated = shared.seated
        self._called = self._chance = False
        self._note: Words | None = None  #: said beside the latest events
        self._note_until = 0.0
        self.refresh()
        if seat in shared.newcomers:
            shared.newcomers.remove(seat)
            self._add_note(ui("shared.you-join"), READING)

    @property
    def _moved(self) -> bool:
        return self.shared.turns != self._turns or (self.seat in self._waiting and self.seat not in self.shared.movers)

    @property
    def behind(self) -> bool:
        """Whether others have done something that this seat should now be shown."""
        shared = self.shared
        if shared.seated is not self._seated:
            return True
        if shared.entries == self._entries:
            return False
        quiet = shared.game.players > 6 and self._clock() - self._when < QUIET
        return self._moved or not (quiet or shared.movers == self._waiting or self.racing)

    def refresh(self) -> None:
        """Take in what others have done."""
        shared = self.shared
        if self._moved:
            self._follow_move()
        for seat, (was, now) in enumerate(zip(self._seated, shared.seated, strict=True)):
            if now.pupil and now.pupil != was.pupil:
                self._add_note(ui("shared.joins", seat=seat), READING)
        self._turns, self._entries, self._waiting = shared.turns, shared.entries, shared.movers
        self._seated, self._when = shared.seated, self._clock()
        self._called, self._chance = self.seat in shared.calls, shared.board.phase == "chance"

    def _follow_move(self) -> None:
        remark = self.remark
        self.moved_on()
        if remark and remark.tone == "wrong" and self._chance and self.board.phase == "live":
            self.remark = remark  # a chance closes too soon for the reason against a call to be read
        if self._clock() >= self._note_until:
            self._note = None
        for seat, move in self.shared.game.moves[-1:] if self._called else ():
            if move == self.info.engine.interjection and seat != self.seat:
                self._add_note(ui("shared.called-too", seat=seat), READING)

    def _add_note(self, note: Words, seconds: float = 0) -> None:
        self._note, self._note_until = note, self._clock() + seconds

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
        turns = self.shared.turns
        for seat, move in reactions:
            self.make(seat, move)
            if move.quantity is not None and self.shared.turns == turns and not self.racing:
                self._add_note(ui("shared.slapped", seconds=f"{move.quantity / 1000:.3f}"))

    def call(self, seat: int) -> None:
        self._add(Entry("call", seat))

    def go_on(self) -> None:
        """The server says when, so that nobody's screen is behind."""
        self._add_note(ui("shared.wait"))

    def _add(self, entry: Entry) -> None:
        with suppress(FileTrouble):  # the page says so, and the move can be made again
            self.shared.add([entry])
        self.refresh()

    # The frame.

    def painter(self, you: int | None) -> TablePainter:
        bot = speaking(self.lang).plain
        names = [seated.nickname or bot(say("seat.bot", n=n)) for n, seated in enumerate(self._seated, 1)]
        voice = Voice(
            self.lang, self.info.phrases, table_phrases(), phrases(), names=names, you=you, renames=self.renames
        )
        return TablePainter(self.offers, voice, self.info)

    def _canvas(self, viewer: int | None) -> Canvas:
        view = self.board.view(viewer)
        canvas = Canvas(self, self.painter(viewer), view, match_scene(self.board, view))
        for seat, seated in enumerate(self._seated):
            if seated.pupil and (seated.awaited or not seated.here) and seat != viewer:
                if view.players >= CROWD:  # there is no room for a note
                    canvas.scene.places[seat].says = ui("shared.away")
                else:
                    canvas.scene.places[seat].notes.append(say("seat.awaited" if seated.awaited else "seat.away"))
        return canvas

    def _chairs(self) -> list[Chair]:
        """A throng is painted once for everyone, as a spectator sees it."""
        shared = self.shared
        if shared.game.players <= THRONG:
            return []
        painted, now = _THRONGS.setdefault(shared, {}), (shared.entries, shared.seated)
        if self.lang not in painted or painted[self.lang][0] != now:
            painted[self.lang] = now, self._canvas(None).chairs()
        return painted[self.lang][1]

    def paint(self) -> TableFrame:
        if self.racing:
            self.panel = ""  # it would cover the card
        canvas = self._canvas(self.seat)
        called = say("seat.called", move=self.info.engine.interjection)
        prompt, actions = (called, ()) if self.seat in self.match.calls else self.paint_turn(canvas)
        felt = canvas.felt(
            self.seat, actions, chairs=self._chairs(), pads=self.paint_pads(canvas), sheet=canvas.sheet()
        )
        tools = [self.paint_hint(canvas), *self.paint_panel_tools(canvas)]
        said = latest(self.board, self.seat)
        if self._note:  # where words do not fit, a table in play drops the first and any other cuts off the last
            said = said._replace(sayings=[*said.sayings, self._note] if canvas.live else [self._note, *said.sayings])
        core = canvas.core(prompt, felt, self.remark or said, tools)
        race = self.shared.pace.slap if self.racing else None
        return canvas.frame(core, self.paint_panel(canvas), race=race, hinted=self.hinted, shared=True)
