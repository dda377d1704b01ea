"""The settings of free play, and the form that changes them. The form comes from the game's declared options."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from cardlib.bots import LEVELS, skill
from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json, Presenter
from cardlib.session.preferences import SPEEDS, Preferences, most_people
from cardlib.text.words import Text, Words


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


class Form:
    """Paints the settings panel. A field's value comes back as the index of a choice, and nothing else is taken."""

    def __init__(self, presenter: Presenter, painter: Painter, prefix: str = "") -> None:
        self._presenter = presenter
        self._prefix = prefix
        self._painter = painter

    def field(
        self, name: str, label: Words | Text, value: Any, choices: Mapping[Any, Words], keep: Callable[[Any], object]
    ) -> Json:
        values = list(choices) or [False, True]

        def choose(index: object) -> None:
            if type(index) is int and 0 <= index < len(values):
                keep(values[index])

        return {
            "key": self._presenter.offer_input(f"{self._prefix}set:{name}", choose),
            "label": self._painter.text(label),
            "choices": [self._painter.voice.plain(words) for words in choices.values()],
            "chosen": values.index(value),
        }

    def panel(self, **groups: tuple[list[Json], list[Json]]) -> Json:
        """The whole panel, from each group's fields and buttons."""
        text = self._painter.text
        painted = [
            {
                "title": text(ui(f"group.{name}")),
                "note": text(ui(f"group.{name}.note")),
                "fields": fields,
                "buttons": buttons,
            }
            for name, (fields, buttons) in groups.items()
        ]
        return {"kind": "settings", "title": text(ui("settings")), "groups": painted}

    def preferences(self, preferences: Preferences, options: Mapping[str, Value], levels: bool) -> list[Json]:
        info = self._painter.info
        kind = skill(info, options)
        fields = {
            name: self.field(
                name,
                ui(f"set.{name}"),
                getattr(preferences, name),
                {choice: ui(f"{name}.{choice}") for choice in choices},
                partial(setattr, preferences, name),
            )
            for name, choices, shown in (
                ("level", LEVELS, levels and kind != "none"),
                ("speed", SPEEDS, True),
                ("open_hands", (), info.secret_hands),
                ("timed", (), info.slaps),
            )
            if shown
        }
        if levels:
            fields.get("level", fields["speed"])["help"] = self._painter.text(ui(f"skill.{kind}"))
        return list(fields.values())

    def setup(self, info: GameInfo, setup: Setup) -> list[Json]:
        def keep(name: str, value: int) -> None:
            setattr(setup, name, value)
            setup.people = min(setup.people, setup.players)

        fields = [
            self.field(name, ui(f"set.{name}"), getattr(setup, name), counted(counts), partial(keep, name))
            for name, counts in (("players", info.players), ("people", range(1, most_people(info, setup.players) + 1)))
        ]
        for name, option in info.options.items():
            value = setup.options.get(name, option.default)
            choices: dict[Value | None, Words] = {} if option.default is not None else {None: ui("usual")}
            if option.choices:
                for choice in (*option.choices, *(() if value is None else (value,))):
                    choices[choice] = _choice(info, name, choice)
            field = self.field(f"option:{name}", option.label, value, choices, partial(_set_option, setup, name))
            fields.append(field | {"help": self._painter.text(info.rules[option.rule].statement)})
        return fields


def chosen(info: GameInfo, lang: str, players: int, options: Mapping[str, Value]) -> Json:
    """What the rules page needs to follow a set-up: the rules in force, and a line that sums it up."""
    painter = Painter(info, lang, None)
    named = [
        ui("chosen-option" if value is True else "chosen-value", label=option.label, value=_choice(info, name, value))
        for name, option in info.options.items()
        if (value := options[name]) is not False and (value != option.default or name == "deals")
    ]
    line = [span for words in (ui("chosen", players=players), *named) for span in painter.text(words)]
    rules = [rule.id.partition(".")[2] for rule in info.rules.values() if rule.in_force(options)]
    return {"rules": rules, "line": [[span.text, span.reading] for span in line]}


def _choice(info: GameInfo, option: str, value: Value) -> Words:
    named = f"option.{option}.{value}"
    return Words(named) if named in info.phrases else ui("value", value=value)


def counted(counts: Sequence[int]) -> dict[int, Words]:
    return {count: ui("people", n=count) for count in counts}


def _set_option(setup: Setup, name: str, value: Value | None) -> None:
    if value is None:
        setup.options.pop(name, None)
    else:
        setup.options[name] = value
