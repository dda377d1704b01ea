"""Opponents. A bot is any callable ``bot(view, rng)`` that returns one of ``view.legal_moves``."""

from collections.abc import Callable
from random import Random

from cardlib.core.cards import Move
from cardlib.core.errors import CardlibError, SetupError, quote, suggest
from cardlib.core.view import View
from cardlib.games import GAMES
from cardlib.games.advice import Advice

Bot = Callable[[View, Random], Move]


def _moves(view: View) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise CardlibError("no-move")
    return view.legal_moves


def tip(view: View, rng: Random) -> Advice:
    """The move that the game's tips lead to, with its reason."""
    _moves(view)
    advice: Advice = view.info.module("tips").tip(view, rng)
    return advice


def random_bot(view: View, rng: Random) -> Move:
    return rng.choice(_moves(view))


def book_bot(view: View, rng: Random) -> Move:
    return tip(view, rng).move


LEVELS: dict[str, Bot] = {"random": random_bot, "book": book_bot}


def bot(game: str, level: str = "book") -> Bot:
    """A bot for a game: "random" plays any legal move, and "book" follows the game's tips."""
    GAMES[game]  # an unknown game is an error now, not at the first move
    if not isinstance(level, str) or level not in LEVELS:
        raise SetupError("level", given=quote(level), advice=suggest(level, LEVELS))
    return LEVELS[level]
