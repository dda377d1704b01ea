"""The settings of free play, and the form that changes them. The form comes from the game's declared options."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from cardlib.bots import LEVELS, skill
from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.voice import Voice
from cardlib.screens.frames.parts import Button, Field
from cardlib.screens.frames.table import Chosen, Settings
from cardlib.screens.painter import SWITCH, Painter, Say
from cardlib.screens.wording import table_phrases, ui
from cardlib.session.pace import PACES
from cardlib.session.preferences import Preferences, most_people
from cardlib.text.words import Words


@dataclass
class Setup:
    """The settings that need a new game."""

    players: int
    people: int  #: the first seats are people at this device, and the rest are bots
    options: dict[str, Value]  #: only those that differ from their default, which may depend on the rest

    @classmethod
    def of(cls, game: Game, people: int) -> Setup:
        options = game.options
        chosen = {name: value for name, value in options.items() if value != game.info.options[name].default}
        for name in [name for name in chosen if game.info.options[name].default is None]:
            rest = {other: value for other, value in chosen.items() if other != name}
            if game.info.settle(game.players, rest)[1] == options:
                chosen = rest
        return cls(game.players, people, chosen)


def panel(painter: Painter, **groups: tuple[list[Field], list[Button]]) -> Settings:
    text = painter.text
    return {
        "kind": "settings",
        "title": text(ui("settings")),
        "groups": [
            {
                "title": text(ui(f"group.{name}")),
                "note": text(ui(f"group.{name}.note")),
                "fields": fields,
                "buttons": its,
            }
            for name, (fields, its) in groups.items()
        ],
    }


def preference_fields(painter: Painter, game: Game, preferences: Preferences, levels: bool) -> list[Field]:
    """What strength means in this game is said under the first."""
    info, kind = game.info, skill(game.info, game.options)
    shown = {"level": levels and kind != "none", "speed": True, "open_hands": info.secret_hands, "timed": info.slaps}
    menus: dict[str, Iterable[str]] = {"level": LEVELS, "speed": PACES}
    return [
        painter.menu(
            f"set:{name}",
            ui(f"set.{name}"),
            getattr(preferences, name),
            {choice: ui(f"{name}.{choice}") for choice in menus[name]} if name in menus else SWITCH,
            partial(setattr, preferences, name),
            ui(f"skill.{kind}") if levels and not at else "",
        )
        for at, name in enumerate(filter(shown.get, shown))
    ]


def seat_fields(painter: Painter, info: GameInfo, setup: Setup) -> list[Field]:
    def keep(name: str, value: int) -> None:
        setattr(setup, name, value)
        setup.people = min(setup.people, setup.players)

    return [
        painter.menu(f"set:{name}", ui(f"set.{name}"), getattr(setup, name), counted(counts), partial(keep, name))
        for name, counts in (("players", info.players), ("people", range(1, most_people(info, setup.players) + 1)))
    ]


def option_fields(painter: Painter, info: GameInfo, setup: Setup) -> Iterator[Field]:
    for name, option in info.options.items():
        value = setup.options.get(name, option.default)
        choices: dict[Any, Say] = {} if option.default is not None else {None: ui("usual")}
        for choice in (*option.choices, value) if option.choices else ():
            choices.setdefault(choice, _choice(info, name, choice))
        keep, rule = partial(_set_option, setup, name), info.rules[option.rule].statement
        yield painter.menu(f"set:option:{name}", option.label, value, choices or SWITCH, keep, rule)


def chosen(info: GameInfo, lang: str, players: int, options: Mapping[str, Value]) -> Chosen:
    voice = Voice(lang, info.phrases, table_phrases())
    named = [
        ui("chosen-option" if value is True else "chosen-value", label=option.label, value=_choice(info, name, value))
        for name, option in info.options.items()
        if (value := options[name]) is not False and (value != option.default or name == "deals")
    ]
    line = [span for words in (ui("chosen", players=players), *named) for span in voice.spans(words)]
    rules = [rule.id.partition(".")[2] for rule in info.rules.values() if rule.in_force(options)]
    return {"rules": rules, "line": [[span.text, span.reading] for span in line]}


def _choice(info: GameInfo, option: str, value: Value | None) -> Words:
    named = f"option.{option}.{value}"
    return Words(named) if named in info.phrases else ui("value", value=value)


def counted(counts: Sequence[int]) -> dict[int, Words]:
    return {count: ui("people", n=count) for count in counts}


def _set_option(setup: Setup, name: str, value: Value | None) -> None:
    if value is None:
        setup.options.pop(name, None)
    else:
        setup.options[name] = value
