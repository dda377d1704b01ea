"""Free play as the plain data that is kept across reloads. See "Game in progress" in docs/develop/formats.md."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.games import load
from cardlib.screens.play.lineup import Lineup
from cardlib.screens.play.review import Place, Review
from cardlib.session.preferences import Preferences, seats_of
from cardlib.session.saves import Saved, UnreadableSave
from cardlib.session.sitting import Sitting


class KeptReview(NamedTuple):
    game: Game
    place: Place
    shown: bool


def pack(sitting: Sitting, review: Review | None, reviewing: bool) -> Saved:
    return {
        **_pack_game(sitting.game),
        "phase": sitting.board.phase,
        "reached": len(sitting.board.history),
        "preferences": asdict(sitting.preferences),
        "review": review and {**_pack_game(review.game), "place": review.place._asdict(), "shown": reviewing},
        "played": bool(review or sitting.undoable()),
    }


def unpack(
    saved: Saved, info: GameInfo, lineup: Lineup, sit: Callable[[Game, Sequence[int], Preferences], Sitting]
) -> tuple[Sitting, KeptReview | None]:
    game, preferences = _unpack_game(saved, info, lineup), Preferences(**saved["preferences"])
    _require(preferences.valid())
    sitting = sit(game, game.people or (), preferences)
    sitting.return_to(saved["phase"], saved["reached"])
    if (review := saved.get("review")) is None:
        return sitting, None
    finished, place = _unpack_game(review, info, lineup), Place(**review["place"])
    _require(tuple(map(type, place)) == (int, int, int, bool))
    _require(0 <= place.at <= len(finished.moves) and 0 <= place.seat < finished.players)
    return sitting, KeptReview(finished, place, bool(review["shown"]))


def _pack_game(game: Game) -> Saved:
    """The people stand beside a record of version 1, so that every release that shares the folder can read it."""
    assert game.people is not None
    bare = game.copy()
    bare.people = None
    return {"record": bare.record(), "people": len(game.people), "seat": min(game.people, default=0)}


def _unpack_game(saved: Saved, info: GameInfo, lineup: Lineup) -> Game:
    game, people, seat = load(saved["record"]), saved["people"], saved.get("seat", 0)
    _require(game.info is info and seat in range(game.players) and len(lineup.bots) in (0, game.players))
    if lineup.bots and people != 1:
        game.people = lineup.people(game.players)
    else:
        _require(people in range(1, game.players + 1))
        game.people = seats_of(int(people), int(seat))
    return game


def _require(holds: bool) -> None:
    if not holds:
        raise UnreadableSave
