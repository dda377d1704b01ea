"""A user's own code at a table: bots and callbacks. None of it can stop the game, and the table says what it did."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from random import Random
from typing import Any, TextIO

from cardlib.bots import Bot, book_bot
from cardlib.bots.guest import ask, in_one_line
from cardlib.core.cards import PASS, Move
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

PRINTED_LINES = 3
PRINTED_LETTERS = 200


class _Overheard:
    """A stream that keeps the end of what passes through it."""

    def __init__(self, stream: TextIO, text: str) -> None:
        self._stream, self.text = stream, text

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-PRINTED_LETTERS:]
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class Guests:
    """Only a seat that can call out of turn is asked to, so a failure over its answer waits for the end of the deal."""

    def __init__(self) -> None:
        self.telling_of: Game | None = None  #: the game that has just had a move, while the callbacks run
        self._callbacks: list[Callback] = []
        self._troubles: dict[str, Words] = {}  #: the latest of each kind
        self._secrets: dict[str, tuple[Words, BaseException]] = {}
        self._printed = ""

    def listen(self, callback: Callback, remove: bool) -> None:
        if not callable(callback):
            raise SetupError("guest.callback", form="on_move(f)", given=quote(callback))
        if remove:
            self._callbacks = [each for each in self._callbacks if each != callback]
        elif callback not in self._callbacks:
            self._callbacks = [*self._callbacks, callback]

    def tell(self, game: Game, seat: int, move: Move, events: list[Event]) -> None:
        secret = move == PASS and bool(game.info.engine.interjection)
        for callback in self._callbacks:
            self.telling_of, output = game, _Overheard(sys.stdout, self._printed)
            try:
                with redirect_stdout(output):
                    callback(seat, move, list(events))
            except (Exception, SystemExit) as error:
                self.report("callback", ui("guest.callback", cause=in_one_line(error, source=True)), error, secret)
            finally:
                self.telling_of, self._printed = None, output.text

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
        self._troubles, self._printed = {}, ""

    def notice(self, painter: Painter) -> Notice | None:
        """Its button is answered by whoever calls `dismiss`, whichever table is showing."""
        lines = list(self._troubles.values())
        if printed := self._printed.strip().splitlines()[-PRINTED_LINES:]:
            lines.append(ui("guest.printed", text=" / ".join(printed)))
        if not lines:
            return None
        return {
            "lines": painter.texts(lines),
            "warns": bool(self._troubles),
            "buttons": [{"key": DISMISS, "label": painter.text(ui("keeping.ok"))}],
        }
