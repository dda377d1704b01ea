"""A user's own code at a table: bots and callbacks. None of it can stop the game, and the table says what it did."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from cardlib.bots import Bot, book_bot
from cardlib.bots.guest import ask, in_one_line
from cardlib.core.cards import Move
from cardlib.core.errors import BotError, SetupError, quote
from cardlib.core.events import Event
from cardlib.core.game import Game
from cardlib.screens.frames.parts import Notice
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import log
from cardlib.screens.wording import ui
from cardlib.text.words import Words

Callback = Callable[[int, Move, list[Event]], object]

DISMISS = "guests:dismiss"


class Guests:
    def __init__(self) -> None:
        self.telling_of: Game | None = None  #: the game that has just had a move, while the callbacks run
        self._callbacks: list[Callback] = []
        self._troubles: dict[str, Words] = {}  #: the latest of each kind
        self._secret: Words | None = None

    def listen(self, callback: Callback, remove: bool) -> None:
        if not callable(callback):
            raise SetupError("guest.callback", given=quote(callback))
        if remove:
            self._callbacks = [each for each in self._callbacks if each != callback]
        elif callback not in self._callbacks:
            self._callbacks = [*self._callbacks, callback]

    def tell(self, game: Game, seat: int, move: Move, events: list[Event]) -> None:
        self.telling_of = game
        try:
            for callback in self._callbacks:
                try:
                    callback(seat, move, list(events))
                except (Exception, SystemExit) as error:
                    self.report("callback", ui("guest.callback", cause=in_one_line(error)), error)
        finally:
            self.telling_of = None

    def move(self, bot: Bot, rng: Random, game: Game, seat: int) -> Move:
        """The bot's move, or the book's if it has none."""
        try:
            return ask(bot, game, seat, rng)
        except BotError as error:
            trouble = ui("guest.stand-in", seat=seat, cause=error.words)
            if game.asking:  # only a seat that can call is asked, so even that a bot has failed would tell
                self._secret = trouble
            else:
                self.report("bot", trouble, error)
            return book_bot(game.view(seat), rng)

    def deal_is_over(self) -> None:
        if self._secret:
            self._troubles["bot"], self._secret = self._secret, None

    def report(self, kind: str, trouble: Words, error: BaseException) -> None:
        if kind not in self._troubles:
            log.error("Your %s failed at the table", kind, exc_info=error)
        self._troubles[kind] = trouble

    def dismiss(self) -> None:
        self._troubles = {}

    def notice(self, painter: Painter) -> Notice | None:
        """Its button is answered by whoever calls `dismiss`, whichever table is showing."""
        if not self._troubles:
            return None
        return {
            "lines": painter.texts(self._troubles.values()),
            "warns": True,
            "buttons": [{"key": DISMISS, "label": painter.text(ui("keeping.ok"))}],
        }
