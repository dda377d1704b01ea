"""A screen with a game on it, and what a tap on its cards does. `felt.py` paints it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardlib.core.cards import Move, move
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face, Scene, Slot
from cardlib.core.view import View
from cardlib.core.voice import Voice
from cardlib.screens.frames.request import Request
from cardlib.screens.presenter import F, Presenter
from cardlib.screens.table.chooser import Chooser, playable
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.talk import Remark
from cardlib.screens.wording import seat_names, table_phrases, ui
from cardlib.session.board import Board
from cardlib.session.match import Match
from cardlib.text.renaming import Renames
from cardlib.text.words import Text, Words


class Look(NamedTuple):
    """How a card in the hand is shown."""

    dim: bool = False
    picked: bool = False
    flag: str = ""  #: a tone
    spoken: Words | None = None  #: what a screen reader says after its name


class Miss(NamedTuple):
    rule: str  #: its id
    given: Sequence[object]  #: the moves, or the answer, that missed it
    seat: int = 0  #: in a game, who tried them


class Table(Presenter[F]):
    match: Match
    on_miss: Callable[[Miss], object] | None = None  #: told of each rule that the viewer gets wrong
    on_right: Callable[[], object] | None = None  #: told of each legal move in a game, and each right answer
    answering_hello = False
    names: Sequence[str] = ()  #: by seat, if the user has given any

    def __init__(self, info: GameInfo, lang: str) -> None:
        self.info = info
        super().__init__(lang)

    @property
    def board(self) -> Board:
        return self.match.board

    @property
    def renames(self) -> Renames:
        return self.info.under(self.match.game.options).renames

    def receive(self, request: Request) -> None:
        self.answering_hello = request.hello
        super().receive(request)

    def moved_on(self) -> None:
        super().moved_on()
        self.chooser = Chooser()
        self.remark: Remark | None = None  #: said in place of the latest events, until the next move

    def painter(self, you: int | None) -> TablePainter:
        names = (*self.names, *(name for name in seat_names(self.lang) if name not in self.names))
        named = you is not None and you < len(self.names)
        voice = Voice(
            self.lang, self.info.phrases, table_phrases(), names=names, you=you, named=named, renames=self.renames
        )
        return TablePainter(self.offers, voice, self.info)

    # Taps.

    def attempt_move(self, move: Move) -> None:
        """The viewer wants to make this move: make it, or say why not."""

    def go_on(self) -> None:
        self.match.go_on()
        self.moved_on()

    def choose(self, move: Move) -> None:
        self.attempt_move(self.chooser.called(move))

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        self.remark = None
        if self.board.phase != "live":
            self.go_on()
        elif scene.picks is not None and view.legal_moves:
            self.chooser.toggle(at, alone=scene.picks_one)
            allowed = playable(view)
            if view.hand[at] in allowed:  # let go of any card that was tapped only to hear why not
                self.chooser.picked = [other for other in self.chooser.picked if view.hand[other] in allowed]
            elif at in self.chooser.picked:
                self.choose(move(scene.picks, self.chooser.cards(view)))
        elif chosen := self.chooser.tap(view, at):
            self.choose(chosen)

    def tap_face(self, face: Face) -> None:
        if face.why:
            self.say(Remark("plain", [face.why]))

    def offer_move(self, move: Move, key: str = "") -> str:
        return self.offers.add(key or f"move:{move}", partial(self.choose, move))

    def offer_slot(self, view: View, slot: Slot) -> str | None:
        """The key of one of the viewer's own slots, if it can be tapped."""
        return self.offer_move(slot.move) if slot.move and view.legal_moves and self.board.phase == "live" else None

    # What they lead to.

    def say(self, remark: Remark | None) -> None:
        self.remark = remark

    def refuse(self, move: Move, *sayings: Words | Text, seat: int = 0) -> None:
        self.remark = Remark("wrong", sayings, move)
        self.chooser.calling = False
        self.note_miss((move,), sayings, seat=seat)

    def note_miss(
        self, given: Sequence[object], sayings: Sequence[Words | Text], otherwise: Sequence[str] = (), seat: int = 0
    ) -> None:
        """Report the first rule that these cite. Tapping out of turn is impatience, and no rule missed."""
        cited = (self.info.rule_behind(what) for what in sayings if isinstance(what, Words))
        rule = next((rule.id for rule in cited if rule), otherwise[0] if otherwise else None)
        if self.on_miss and rule and rule != f"{self.info.id}.turn":
            self.on_miss(Miss(rule, given, seat))

    def note_right(self) -> None:
        if self.on_right:
            self.on_right()

    @property
    def hinted(self) -> Move | None:
        return self.remark.move if self.remark and self.remark.tone == "hint" else None

    def looks(self, view: View, scene: Scene, dim: bool = True) -> list[Look]:
        """A card that cannot be played is dimmed, and those that the remark is about take its tone."""
        dim = dim and scene.dims and self.board.phase == "live" and bool(view.legal_moves)
        allowed, picked, remark, looks = playable(view), self.chooser.picked, self.remark or Remark(), []
        for at, card in enumerate(view.hand):
            barred = dim and card not in allowed
            meant = remark.move.cards.count(card) if remark.move else 0
            about = at in picked and meant if picked else view.hand[:at].count(card) < meant
            looks.append(Look(barred, at in picked, remark.tone if about else "", ui("barred") if barred else None))
        return looks
