"""Opponents. A bot is any callable ``bot(view, rng)`` that returns a legal move."""

from collections.abc import Callable
from random import Random

from cardlib.bots.reflex import Reflex, react
from cardlib.core.cards import SLAP, Move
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
    if SLAP in _moves(view):
        return react(tip(view, rng).move, Reflex(median=1050, fouls=0.06, misses=0.15), rng)
    return rng.choice(view.legal_moves)


def book_bot(view: View, rng: Random) -> Move:
    move = tip(view, rng).move
    return react(move, Reflex(median=720, fouls=0.015, misses=0.03), rng) if SLAP in view.legal_moves else move


LEVELS: dict[str, Bot] = {"random": random_bot, "book": book_bot}


def bot(game: str, level: str = "book") -> Bot:
    """A bot for a game: "random" plays any legal move, and "book" follows the game's tips."""
    GAMES[game]  # an unknown game is an error now, not at the first move
    if not isinstance(level, str) or level not in LEVELS:
        raise SetupError("level", given=quote(level), advice=suggest(level, LEVELS))
    return LEVELS[level]
