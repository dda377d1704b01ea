"""Opponents. A bot is any callable ``bot(view, rng)`` that returns a legal move."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal

from cardlib.authoring.advice import Advice
from cardlib.authoring.definition import definition
from cardlib.bots.reflex import BOOK, CARELESS, QUICK, react
from cardlib.bots.search import Thought, best_move, finish, share
from cardlib.bots.solver import SOLVING, solve, worth_trying
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import SLAP, Move
from cardlib.core.errors import CardlibError, SetupError, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.view import View
from cardlib.games import GAMES

Bot = Callable[[View, Random], Move]


def _moves(view: View) -> tuple[Move, ...]:
    if not view.legal_moves:
        raise CardlibError("no-move")
    return view.legal_moves


def tip(view: View, rng: Random) -> Advice:
    """The move that the game's tips lead to, with its reason."""
    _moves(view)
    return definition(view.info).tip(view, rng)


def random_bot(view: View, rng: Random) -> Move:
    if SLAP in _moves(view):
        return react(tip(view, rng).move, CARELESS, rng)
    return rng.choice(view.legal_moves)


def book_bot(view: View, rng: Random) -> Move:
    move = tip(view, rng).move
    return react(move, BOOK, rng) if SLAP in view.legal_moves else move


def gentle_bot(view: View, rng: Random) -> Move:
    """For a learner's first deal: it bids and calls sensibly, but plays any card, and has slow hands."""
    if SLAP in _moves(view):
        return random_bot(view, rng)
    usual = tip(view, rng).move
    alike = [move for move in view.legal_moves if not move.verb and move.call == usual.call]
    return usual if usual.verb else rng.choice(alike)


def searches(view: View) -> bool:
    """Whether there is a decision here for the search to make."""
    return len(view.legal_moves) > 1 and SLAP not in view.legal_moves and definition(view.info).search is not None


def think(view: View, rng: Random, effort: float = 1) -> Thought[Move]:
    """The strong bot's move, a little at a time."""
    usual = tip(view, rng).move
    if not searches(view):
        return react(usual, QUICK, rng) if SLAP in view.legal_moves else usual
    worlds = Worlds(view)
    budget = max(1, round(worlds.knows.budget * effort))
    certain = yield from share(solve(worlds, [usual], effort), 0, SOLVING)
    search = best_move(worlds, worth_trying(worlds, [usual], certain), Random(rng.getrandbits(64)), budget)
    return (yield from share(search, SOLVING, 1))


def strong_bot(view: View, rng: Random, effort: float = 1) -> Move:
    """`effort` scales the game's budget: the number of moves that it may try out in imagined deals."""
    return finish(think(view, rng, effort))


LEVELS: dict[str, Bot] = {"random": random_bot, "book": book_bot, "strong": strong_bot}


def skill(info: GameInfo, options: Mapping[str, Value]) -> Literal["search", "count", "reflex", "none"]:
    """What sets the strong bot apart in a game: searching, counting cards, only quicker hands, or nothing."""
    game = definition(info)
    if game.search and game.search.has_choices(options):
        return "search"
    if game.odds:
        return "count"
    return "reflex" if info.slaps and options["slap"] else "none"


def bot(game: str, level: str = "book") -> Bot:
    """A bot for a game: "random" plays any legal move, "book" follows the game's tips, and "strong" searches."""
    GAMES[game]  # an unknown game is an error now, not at the first move
    if not isinstance(level, str) or level not in LEVELS:
        raise SetupError("level", given=quote(level), advice=suggest(level, LEVELS))
    return LEVELS[level]
