"""Each game's choice of rules, as a browser keeps it. See "Browser storage" in docs/develop/formats.md."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from cardlib.core.errors import SetupError
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.text.words import LANGUAGES


def recall(info: GameInfo, stored: object) -> Ours:
    """`stored` has an entry for each game, and may hold anything. What cannot be played counts as the usual game."""
    entry = stored.get(info.id) if isinstance(stored, dict) else None
    if isinstance(entry, dict):
        with suppress(SetupError, LookupError, TypeError):
            options = entry["options"] if "options" in entry else _from_rules_page(info, entry)
            if options and isinstance(options, dict):
                return Ours.of(info, options).checked()
    return Ours(info)


def _from_rules_page(info: GameInfo, entry: dict[str, Any]) -> dict[str, Value]:
    """Earlier releases kept only the names of the rules in force, and a line that named the options and values."""
    line, options = "".join(piece[0] for piece in entry["line"]), {}
    for name, option in info.options.items():
        its = [rule for rule in info.rules.values() if rule.option == name]
        values = [
            value
            for value in option.choices or (False, True)
            if all(rule.in_force({name: value}) == (rule.name in entry["rules"]) for rule in its)
        ]
        named = [value for value in values if _is_named(Ours.of(info, {name: value}), name, line)]
        if len(values) == 1 or named:
            options[name] = (named or values)[-1]
    return Ours.of_game(info, info.default_players, Ours.of(info, options).checked().settled).options


def _is_named(ours: Ours, name: str, line: str) -> bool:
    said = (Voice(lang, ours.info.phrases).plain(ours.setting(name)) for lang in LANGUAGES)
    return any(f"{words}{end}" in f"{line}, " for words in said for end in (", ", "・"))
