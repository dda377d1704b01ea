"""The settings of free play, and the form that changes them. The form comes from the game's declared options."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from cardlib.bots import LEVELS, skill
from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.screens.frames.parts import Button, Field
from cardlib.screens.frames.table import Settings
from cardlib.screens.ours.fields import option_field, preset_field
from cardlib.screens.painter import SWITCH, Painter
from cardlib.screens.wording import ui
from cardlib.session.pace import PACES
from cardlib.session.preferences import Preferences, most_people
from cardlib.text.words import Words


@dataclass
class Setup:
    """The settings that need a new game."""

    players: int
    people: int  #: the first seats are people at this device, and the rest are bots
    ours: Ours

    @classmethod
    def of(cls, game: Game, people: int, ours: Ours | None = None) -> Setup:
        """The next game after this one: by its own rules, or by `ours` with as near as many players."""
        if ours is None:
            return cls(game.players, people, Ours.of_game(game.info, game.players, game.options))
        players = ours.players_near(game.players) if ours else game.players
        return cls(players, min(people, players), ours)


def panel(painter: Painter, notes: Mapping[str, Words], **groups: tuple[list[Field], list[Button]]) -> Settings:
    text = painter.text
    return {
        "kind": "settings",
        "title": text(ui("settings")),
        "groups": [
            {
                "title": text(ui(f"group.{name}")),
                "note": text(notes.get(name) or ui(f"group.{name}.note")),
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


def option_fields(painter: Painter, setup: Setup) -> list[Field]:
    ours, change = setup.ours, partial(setattr, setup, "ours")
    presets = [preset_field(painter, ours, change)] if ours.info.presets else []
    return [*presets, *(option_field(painter, ours, name, change, marked=True) for name in ours.info.options)]


def counted(counts: Sequence[int]) -> dict[int, Words]:
    return {count: ui("people", n=count) for count in counts}
