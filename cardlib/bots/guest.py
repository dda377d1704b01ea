"""Asking a user's own bot for a move at the table."""

import traceback
from random import Random

from cardlib.bots import Bot
from cardlib.core.cards import Move
from cardlib.core.errors import BotError, UnreadableMove, quote
from cardlib.core.events import IllegalMove
from cardlib.core.game import Game
from cardlib.core.reading import read_move


def ask(bot: Bot, game: Game, seat: int, rng: Random) -> Move:
    """A move that the game will take. Raises BotError."""
    try:
        given = bot(game.view(seat), rng)
    except (Exception, SystemExit) as error:
        raise BotError("guest.raised", cause=in_one_line(error, source=True)) from error
    if not isinstance(given, str):
        raise BotError("guest.move", given=quote(given))
    try:
        move = read_move(given, game.info.verbs)
    except UnreadableMove as error:
        raise BotError("guest.unreadable", cause=error.words) from None
    if not (reason := game.why_not(seat, move)):
        return move
    if reason.rule == f"{game.info.id}.turn":  # no rule of this game's own
        raise BotError("guest.not-held" if reason.cards else "guest.move", given=quote(given)) from IllegalMove(reason)
    # The move and the refusal name cards that the bot holds, which the table may not show.
    raise BotError("guest.refused", rule=game.info.rules[reason.rule].statement) from IllegalMove(reason)


CALLERS = ("cardlib", "traitlets", "ipywidgets")
"""The packages that call a user's code."""


def in_one_line(error: BaseException, source: bool = False) -> str:
    """An exception, with the last place that is the user's own code, and with `source` what is written there."""
    frames = [
        traceback.FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in CALLERS
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {str(error.msg)[:300]} (line {error.lineno})"
    text = " ".join("".join(traceback.format_exception_only(error)).split())[:300]
    if source and own and own[-1].line:
        return f"{text} (line {own[-1].lineno}: {own[-1].line[:80]})"
    return f"{text} (line {own[-1].lineno})" if own else text
