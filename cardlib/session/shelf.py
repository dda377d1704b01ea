"""All the games and checks in progress that a host keeps for one browser."""

from __future__ import annotations

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol
from weakref import WeakValueDictionary

from cardlib.core.info import GameInfo
from cardlib.games import GAMES
from cardlib.session.preferences import Preferences
from cardlib.session.progress import MAX_TABLES, Progress
from cardlib.session.saves import Keeper, Overtaken, Saved, Storage, UnreadableSave

OTHERS = "other tables"  #: the place that lists those which a notebook has set up in a way of its own
CHECK_OF = "check of "
PAD_OF = "pad of "

Outcome = Literal["taken", "known", "clash", "failed"]


class OpenTable(Protocol):
    def unsaved(self) -> Saved | None: ...


OPEN: WeakValueDictionary[tuple[str, str], OpenTable] = WeakValueDictionary()
"""By the visit and the table's name. A table that could not be kept is the only one to know its game."""


class ProgressFile(NamedTuple):
    name: str
    text: str
    left_out: int  #: how many tables could not be read, or did not fit


def table_name(info: GameInfo, players: int, options: Mapping[str, Any], level: str = "book") -> str:
    return f"{info.id} {players} {sorted(info.to_store(options).items())} {level}"


def usual_names(info: GameInfo) -> tuple[str, str, str]:
    """Those of the table, the check and the score pad on the game's own page."""
    return table_name(info, *info.settle(None, {})), CHECK_OF + info.id, PAD_OF + info.id


def game_of(name: str) -> GameInfo | None:
    return GAMES.get(name.removeprefix(CHECK_OF).removeprefix(PAD_OF).partition(" ")[0])


def is_usual(name: str) -> bool:
    return (info := game_of(name)) is not None and name in usual_names(info)


class Shelf:
    def __init__(self, storage: Storage | None, device: str | None) -> None:
        self._storage, self._device = storage, device or ""

    def place(self, name: str) -> Keeper | None:
        """None if the host has no storage, or the browser no name."""
        return self._storage(self._device, name) if self._storage and 16 <= len(self._device) <= 64 else None

    def _read(self, name: str) -> Saved | None:
        return place.read() if (place := self.place(name)) else None

    def enter(self, name: str) -> None:
        """Note a table that could not be found again by its game alone. The oldest make way."""
        if not is_usual(name) and (index := self.place(OTHERS)):
            with suppress(OSError, Overtaken, UnreadableSave):
                if name not in (names := _listed(index.read())):
                    index.write({"names": [*names, name][-MAX_TABLES:]})

    def names(self) -> list[str]:
        """Of the tables that may hold something."""
        names = [name for info in GAMES.values() for name in usual_names(info)]
        with suppress(OSError, UnreadableSave):
            names += _listed(self._read(OTHERS))
        return names

    def save(self, progress: Progress, visit: str) -> ProgressFile:
        """The file, with what a browser has kept and every table that holds something."""
        unsaved = {name: saved for (its, name), table in OPEN.items() if its == visit and (saved := table.unsaved())}
        left_out = 0
        for name in dict.fromkeys([*unsaved, *self.names()]):
            try:
                saved = unsaved.get(name) or self._read(name)
                if saved and _worth(saved):
                    left_out += not progress.take(name, _bare(saved))
            except (OSError, UnreadableSave):
                left_out += 1
        return ProgressFile(f"cardlib-progress-{date.today()}.json", progress.write(), left_out)

    def offer(self, name: str, saved: Saved, insist: bool = False) -> Outcome:
        """Keep a table from a file, if nothing here is lost by it or a person insists."""
        if not (place := self.place(name)):
            return "failed"
        try:
            try:
                here = place.read()
            except UnreadableSave:
                place.set_aside()
                here = None
            outcome = "taken" if insist or not here else _compare(here, saved)
            if outcome == "taken":
                place.write(_bare(saved) | {"stamp": secrets.token_hex(6)})
                self.enter(name)
        except (OSError, Overtaken):
            return "failed"
        return outcome


def _listed(index: Saved | None) -> list[str]:
    names = (index or {}).get("names")
    return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []


def _bare(saved: Saved) -> Saved:
    return {name: value for name, value in saved.items() if name not in ("version", "stamp")}


def played(saved: Saved) -> bool:
    return saved.get("played") is not False


def _worth(saved: Saved) -> int:
    """2 if somebody has played, 1 if they have only chosen options or settings, and else 0."""
    if played(saved):
        return 2
    with suppress(KeyError, TypeError, ValueError):
        record = json.loads(saved["record"])
        info = GAMES[record["game"]]
        players, options = info.settle(None, {})
        usual = players, info.to_store(options), 1, asdict(Preferences())
        return int((record["players"], record["options"], saved["people"], saved["preferences"]) != usual)
    return 0


def _course(saved: Saved) -> list[object]:
    """How a game, a check or a pad began, and then each thing that has happened in it."""
    try:
        if "lines" in saved:
            return [saved["players"], saved["options"], *saved["lines"]] if saved["lines"] else []
        if "record" not in saved:
            return list(saved["covered"][: saved["asked"]])
        record = json.loads(saved["record"])
        start = [record[name] for name in ("players", "options", "seed", "position")]
        return [start, record["shuffles"][:1], *record["moves"]]
    except (KeyError, TypeError, ValueError):
        return [object()]  # like no other


def _compare(here: Saved, brought: Saved) -> Outcome:
    if not (played(here) and played(brought)):
        return "taken" if _worth(brought) > _worth(here) else "known"
    ours, theirs = _course(here), _course(brought)
    if ours[: len(theirs)] == theirs:
        return "known"
    return "taken" if theirs[: len(ours)] == ours else "clash"
