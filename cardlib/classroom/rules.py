"""The rules that the teacher has set for the class, game by game."""

from __future__ import annotations

import json
from functools import lru_cache

from cardlib.classroom.store import Store
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours


@lru_cache(maxsize=64)
def read(info: GameInfo, options: str) -> Ours:
    """From JSON."""
    return Ours.of(info, json.loads(options)).checked()


def is_set(store: Store, info: GameInfo) -> bool:
    """Until they are, each pupil may choose for their own game against bots."""
    return store.get(f"rules {info.id}") is not None


def of(store: Store, info: GameInfo) -> Ours:
    return read(info, json.dumps(store.get(f"rules {info.id}", {})))


def keep(store: Store, ours: Ours) -> None:
    store.set(f"rules {ours.info.id}", ours.options)
