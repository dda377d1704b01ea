"""Setting a table of free play up from what a notebook or a class asks for."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from cardlib import bots
from cardlib.core.errors import SetupError
from cardlib.core.game import Game, given_hand, seeded
from cardlib.core.holding import Given, read_holding
from cardlib.core.info import GameInfo
from cardlib.games import GAMES
from cardlib.screens.play.free_play import FreePlay
from cardlib.screens.play.lineup import USUAL, Lineup
from cardlib.session.preferences import Preferences
from cardlib.session.shelf import table_name


def open_table(
    game: str | Game,
    lang: str,
    players: int | None,
    seed: int | None,
    level: str,
    options: Mapping[str, Any],
    holding: Given | None = None,
    lineup: Lineup = USUAL,
    again: Callable[[], Game] | None = None,
) -> FreePlay:
    """The table behind ``cardlib.play``. It resumes after a reload unless it was given a seed, a game or code.

    One that resumes goes by the browser's choice of rules, unless it was given options, cards or seats.
    """
    if again is not None and not callable(again):
        raise SetupError("guest.again")
    if isinstance(game, Game):
        if players is not None or seed is not None or options:
            raise SetupError("already-set-up")
        if holding is not None:
            raise SetupError("holding.already-dealt")
        start, slot = game.copy(), None
    else:
        info, players = GAMES[game], lineup.players if players is None else players
        held = read_holding(info, *info.settle(players, options), holding)
        holding = held.written() if held else None
        start = given_hand(info, players, options, seed, holding)
        name = table_name(start.info, start.players, start.options, level) + lineup.label()
        slot = None if seed is not None or again or lineup.has_code else f"{name} {holding}" if holding else name
    bots.bot(start.info.id, level)
    lineup.check(start)
    rng = Random(secrets.randbits(64) if seed is None else seed)
    table = FreePlay(start, lang, Preferences(level), slot, rng, holding, lineup, again)
    return table.go_by(start.info, None) if slot and not (options or holding or players or lineup.bots) else table


def class_table(info: GameInfo, lang: str, longest: int) -> FreePlay:
    """A pupil's own, which opens no record of more bytes than `longest`."""
    table = FreePlay(Game(info, None, {}, seeded()), lang, Preferences(), None, Random(secrets.randbits(64)))
    table.longest = longest
    return table


def open_review(game: Game, lang: str, seat: int, level: str) -> FreePlay:
    """The table behind ``cardlib.review``."""
    table = open_table(game, lang, None, None, level, {})
    table.open_review([game.view(seat).seat or 0])
    return table
