"""The settings of free play, and the form that changes them. The form comes from the game's declared options."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from cardlib.bots import LEVELS
from cardlib.core.game import Game
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.words import Text, Words
from cardlib.table.painter import Painter, ui
from cardlib.table.presenter import Json, Presenter


class Speed(NamedTuple):
    move: int  #: milliseconds before a bot moves
    read: int | None  #: before a finished trick is cleared; None waits for a tap
    call: int | None  #: how long a chance to call out of turn stays open


SPEEDS = {"slow": Speed(1400, None, None), "normal": Speed(700, None, 3000), "fast": Speed(200, 1500, 1500)}


@dataclass
class Preferences:
    """The settings that take effect at once."""

    level: str = "book"
    speed: str = "normal"
    open_hands: bool = False

    def valid(self) -> bool:
        return self.level in tuple(LEVELS) and self.speed in tuple(SPEEDS) and isinstance(self.open_hands, bool)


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

    def __init__(self, presenter: Presenter, painter: Painter) -> None:
        self._presenter = presenter
        self._painter = painter

    def field(
        self, name: str, label: Words | Text, value: Any, choices: Mapping[Any, Words], keep: Callable[[Any], object]
    ) -> Json:
        values = list(choices) or [False, True]

        def choose(index: object) -> None:
            if type(index) is int and 0 <= index < len(values):
                keep(values[index])

        return {
            "key": self._presenter.offer_input(f"set:{name}", choose),
            "label": self._painter.text(label),
            "choices": [self._painter.voice.plain(words) for words in choices.values()],
            "chosen": values.index(value),
        }

    def preferences(self, preferences: Preferences, changed: Callable[[], object]) -> list[Json]:
        def keep(name: str, value: object) -> None:
            setattr(preferences, name, value)
            changed()

        return [
            self.field(
                name,
                ui(f"set.{name}"),
                getattr(preferences, name),
                {choice: ui(f"{name}.{choice}") for choice in choices},
                partial(keep, name),
            )
            for name, choices in (("level", LEVELS), ("speed", SPEEDS), ("open_hands", ()))
        ]

    def setup(self, info: GameInfo, setup: Setup) -> list[Json]:
        def keep(name: str, value: int) -> None:
            setattr(setup, name, value)
            setup.people = min(setup.people, setup.players)

        fields = [
            self.field(name, ui(f"set.{name}"), getattr(setup, name), _counted(counts), partial(keep, name))
            for name, counts in (("players", info.players), ("people", range(1, setup.players + 1)))
        ]
        for name, option in info.options.items():
            value = setup.options.get(name, option.default)
            choices: dict[Value | None, Words] = {} if option.default is not None else {None: ui("usual")}
            if option.choices:
                for choice in (*option.choices, *(() if value is None else (value,))):
                    named = f"option.{name}.{choice}"
                    choices[choice] = Words(named) if named in info.phrases else ui("value", value=choice)
            field = self.field(f"option:{name}", option.label, value, choices, partial(_set_option, setup, name))
            fields.append(field | {"help": self._painter.text(info.rules[option.rule].statement)})
        return fields


def _counted(counts: Sequence[int]) -> dict[int, Words]:
    return {count: ui("people", n=count) for count in counts}


def _set_option(setup: Setup, name: str, value: Value | None) -> None:
    if value is None:
        setup.options.pop(name, None)
    else:
        setup.options[name] = value
