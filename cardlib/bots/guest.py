"""Asking a user's own bot for a move at the table."""

import traceback
from pathlib import Path
from random import Random

from cardlib.bots import Bot
from cardlib.core.cards import Move
from cardlib.core.errors import BotError, UnreadableMove, quote
from cardlib.core.game import Game
from cardlib.core.reading import read_move


def ask(bot: Bot, game: Game, seat: int, rng: Random) -> Move:
    """A move that the game will take. Raises BotError."""
    try:
        given = bot(game.view(seat), rng)
    except (Exception, SystemExit) as error:
        raise BotError("guest.raised", cause=in_one_line(error)) from error
    if not isinstance(given, str):
        raise BotError("guest.move", given=quote(given))
    try:
        move = read_move(given, game.info.verbs)
    except UnreadableMove as error:
        raise BotError("guest.unreadable", cause=error.words) from None
    if reason := game.why_not(seat, move):  # its own sentence may name the bot's other cards, and its rule does not
        rule = game.info.rules[reason.rule]
        raise BotError("guest.refused", given=quote(given), rule=rule.statement)
    return move


PACKAGE = str(Path(__file__).parents[1])


def in_one_line(error: BaseException) -> str:
    """An exception, with the last place that is the user's own code."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(PACKAGE)]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    text = "".join(traceback.format_exception_only(error)).strip().splitlines()[-1][:300]
    if isinstance(error, SyntaxError):
        return f"{text} (line {error.lineno})"
    return f"{text} (line {own[-1].lineno})" if own else text
