"""A user's own code at a table: bots and callbacks. None of it can stop the game, and the table says what it did."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from cardlib.bots import Bot, book_bot
from cardlib.bots.guest import ask, in_one_line
from cardlib.core.cards import PASS, Move
from cardlib.core.errors import BotError
from cardlib.core.events import Event
from cardlib.core.game import Game
from cardlib.screens.callbacks import Callbacks, failures
from cardlib.screens.frames.parts import Notice
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import log
from cardlib.screens.wording import ui
from cardlib.text.words import Words

Callback = Callable[[int, Move, list[Event]], object]

DISMISS = "guests:dismiss"


class Guests:
    """Only a seat that can call out of turn is asked to, so a failure over its answer waits for the end of the deal."""

    def __init__(self) -> None:
        self.telling_of: Game | None = None  #: the game that has just had a move, while the callbacks run
        self.callbacks: Callbacks[Callback] = Callbacks("on_move(f)")
        self._troubles: dict[str, Words] = {}  #: the latest of each kind
        self._secrets: dict[str, tuple[Words, BaseException]] = {}

    def tell(self, game: Game, seat: int, move: Move, events: list[Event]) -> None:
        secret = move == PASS and bool(game.info.engine.interjection)
        self.telling_of = game
        try:
            for error in failures(self.callbacks.listed, seat, move, list(events)):
                self.report("callback", ui("guest.callback", cause=in_one_line(error, source=True)), error, secret)
        finally:
            self.telling_of = None

    def move(self, bot: Bot, rng: Random, game: Game, seat: int) -> Move:
        """The bot's move, or the book's if it has none."""
        try:
            return ask(bot, game, seat, rng)
        except BotError as error:
            self.report("bot", ui("guest.stand-in", seat=seat, cause=error.words), error, game.asking)
            return book_bot(game.view(seat), rng)

    def deal_is_over(self) -> None:
        while self._secrets:
            kind, (trouble, error) = self._secrets.popitem()
            self.report(kind, trouble, error)

    def report(self, kind: str, trouble: Words, error: BaseException, secret: bool = False) -> None:
        if secret:
            self._secrets[kind] = trouble, error
            return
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
