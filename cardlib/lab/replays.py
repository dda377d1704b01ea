"""A simulated game in one short line of text, so that a row can be opened without its bots. See docs/formats.md."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterable

from cardlib.core import records
from cardlib.core.errors import CardlibError, RecordError, quote
from cardlib.core.game import Game, seeded
from cardlib.games import GAMES

VERSION = 1


def write(game: Game, seed: int, choices: Iterable[str]) -> str:
    options = json.dumps(game.options, separators=(",", ":"))
    return f"v{VERSION}|{game.info.id}|{game.players}|{seed}|{options}|{';'.join(choices)}"


def replay(row: object) -> Game:
    """The finished game of a row from :func:`cardlib.simulate`, or of the text in its ``replay`` column."""
    try:
        text = row if isinstance(row, str) else row["replay"] if hasattr(row, "keys") else row.replay  # type: ignore[index, attr-defined]
    except (KeyError, AttributeError):
        text = None
    if not isinstance(text, str):
        raise RecordError("lab.not-a-row", given=type(row).__name__)
    if len(text) > records.MAX_SIZE:
        raise records.too_large()
    try:
        return _read(text)
    except RecordError:
        raise
    except (CardlibError, ValueError, TypeError, IndexError, AttributeError, RecursionError):
        raise RecordError("lab.replay", given=quote(text)) from None


def _read(text: str) -> Game:
    version, _, rest = text.partition("|")
    if (number := int(version.removeprefix("v"))) > VERSION:
        raise RecordError("record.newer", version=number, known=VERSION)
    name, players, seed, options, moves = rest.split("|")
    game = Game(GAMES[name], int(players), json.loads(options), seeded(int(seed)))
    choices, count = deque(filter(None, moves.split(";"))), 0
    while game.to_act:
        legal = game.legal_moves(seat := game.to_act[0])
        if choices and choices[0].startswith(f"@{count} "):
            game.play(seat, choices.popleft().partition(" ")[2])
        else:
            game.play(seat, legal[0] if len(legal) == 1 else choices.popleft())
        count += 1
    if choices:
        raise ValueError(choices)
    return game
