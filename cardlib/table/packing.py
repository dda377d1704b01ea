"""A sitting as the plain data that is kept across reloads. See "Game in progress" in docs/formats.md."""

from __future__ import annotations

from dataclasses import asdict

from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.games import load
from cardlib.table.presenter import Json
from cardlib.table.saves import UnreadableSave
from cardlib.table.settings import Preferences
from cardlib.table.sitting import Sitting


def pack(sitting: Sitting) -> Json:
    return {
        "record": sitting.game.record(),
        "people": sitting.people,
        "seat": sitting.seats[0],
        "phase": sitting.board.phase,
        "reached": len(sitting.board.history),
        "preferences": asdict(sitting.preferences),
    }


def unpack(saved: Json, info: GameInfo) -> tuple[Game, Preferences, int, int]:
    """The game, the preferences, how many people there are, and a lone person's seat."""
    game, preferences = load(saved["record"]), Preferences(**saved["preferences"])
    people, seat = saved["people"], saved.get("seat", 0)
    seated = people in range(1, game.players + 1) and seat in range(game.players)
    if game.info is not info or not preferences.valid() or not seated:
        raise UnreadableSave
    return game, preferences, int(people), int(seat)
