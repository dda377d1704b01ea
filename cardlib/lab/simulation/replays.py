"""A simulated game in one short line of text, so that a row opens without its bots. See docs/develop/formats.md."""

import json
from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from cardlib.core import records
from cardlib.core.errors import CardlibError, RecordError, quote
from cardlib.core.game import Game, given_hand
from cardlib.core.holding import Holding
from cardlib.games import GAMES
from cardlib.lab.tables import is_blank, restored

VERSION = 2


def write(game: Game, seed: int, holding: Holding | None, choices: Iterable[str]) -> str:
    """Version 2 only adds the holding, so a game without one is written as version 1, which every release reads."""
    options = game.info.to_store(game.options)
    tables = (options, holding.written()) if holding else (options,)
    setup = "|".join(json.dumps(table, separators=(",", ":")) for table in tables)
    return f"v{VERSION if holding else 1}|{game.info.id}|{game.players}|{seed}|{setup}|{';'.join(choices)}"


def replay(row: object) -> Game:
    """The finished game of a row from :func:`cardlib.simulate`, or of the text in its ``replay`` column."""
    text = row if isinstance(row, str) else _text_of(row)
    if len(text) > records.MAX_SIZE:
        raise records.too_large()
    try:
        return _read(text.strip())
    except RecordError:
        raise
    except (CardlibError, ValueError, TypeError, IndexError, AttributeError, RecursionError):
        raise RecordError("lab.replay", given=quote(text)) from None


def seat_of(row: Any, given: object) -> Any:
    """The seat that is given, or else the row's, or else 0."""
    if given is None:
        given = row.get("seat", 0) if isinstance(row, Mapping) else getattr(row, "seat", 0)
    return restored(given)


def _text_of(row: Any) -> str:
    one_row = hasattr(row, "keys") and not hasattr(row, "columns")
    if one_row and "replay" not in row:
        raise RecordError("lab.no-replay", columns=", ".join(map(quote, islice(row.keys(), 12))))
    text = row["replay"] if one_row else getattr(row, "replay", ())
    if is_blank(text):
        raise RecordError("lab.blank-row")
    if not isinstance(text, str):
        raise RecordError("lab.not-a-row", given=type(row).__name__)
    return text


def _read(text: str) -> Game:
    version, _, rest = text.partition("|")
    if (number := int(version.removeprefix("v"))) > VERSION:
        raise RecordError("record.newer", version=number, known=VERSION)
    fields = rest.split("|")
    holding = {int(seat): cards for seat, cards in json.loads(fields.pop(4)).items()} if number > 1 else None
    name, players, seed, options, moves = fields
    game = given_hand(GAMES[name], int(players), json.loads(options), int(seed), holding)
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
