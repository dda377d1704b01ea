"""Asking a user's own bot for a move at the table."""

from __future__ import annotations

from random import Random

from cardlib.bots import Bot
from cardlib.core.cards import Move
from cardlib.core.errors import BotError, UnreadableMove, quote
from cardlib.core.game import Game
from cardlib.core.reading import read_move
from cardlib.lab.runner import describe


def ask(bot: Bot, game: Game, seat: int, rng: Random) -> Move:
    """A move that the game will take. Raises BotError."""
    try:
        given = bot(game.view(seat), rng)
    except (Exception, SystemExit) as error:
        raise BotError("guest.raised", cause=describe(error)) from error
    try:
        if isinstance(given, str) and not game.why_not(seat, given):
            return read_move(given, game.info.verbs)
    except UnreadableMove:
        pass
    raise BotError("guest.move", given=quote(given))
