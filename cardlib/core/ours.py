"""The rules that some people have chosen for a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardlib.core.errors import SetupError
from cardlib.core.events import Rule
from cardlib.core.info import GameInfo
from cardlib.core.options import LENGTH, Preset, Spoiler, Value
from cardlib.text.words import Text, Words

FEW = 2
"""Up to this many options are named even where there is little room."""


@dataclass(frozen=True)
class Ours:
    """It is false for the usual game. Each value is a valid one, but together they may be unplayable: see `checked`.

    >>> from cardlib import GAMES
    >>> Ours.of(GAMES["gops"], {"upset": True, "ace_high": False}).options
    {'upset': True}
    """

    info: GameInfo
    changes: tuple[tuple[str, Value], ...] = ()  #: the options that are not at their defaults, in the game's order

    @classmethod
    def of(cls, info: GameInfo, given: Mapping[str, Any]) -> Ours:
        values = info.check_options(given)
        known = info.options.items()
        return cls(
            info, tuple((name, values[name]) for name, it in known if values.get(name, it.default) != it.default)
        )

    @classmethod
    def of_game(cls, info: GameInfo, players: int, settled: Mapping[str, Value]) -> Ours:
        """Less whatever the engine would have worked out by itself, and any size that it was cut down to."""
        settled = {name: value for name, value in settled.items() if name not in info.sizes}
        ours = cls.of(info, settled)
        for name in [name for name in ours.options if info.options[name].default is None]:
            if info.settle(players, (rest := ours.with_option(name, None)).options)[1] == settled:
                ours = rest
        return ours

    def __bool__(self) -> bool:
        return bool(self.changes)

    @property
    def options(self) -> dict[str, Value]:
        return dict(self.changes)

    def value(self, name: str) -> Value | None:
        return self.options.get(name, self.info.options[name].default)

    def with_option(self, name: str, value: Value | None) -> Ours:
        """None puts it back as it usually is."""
        rest = {other: its for other, its in self.changes if other != name}
        return Ours.of(self.info, rest if value is None else rest | {name: value})

    @property
    def of_a_deal(self) -> Ours:
        """Less the length of a match, on which no step or question depends."""
        return self.with_option(LENGTH, None)

    # Whether it can be played.

    @cached_property
    def refusals(self) -> Mapping[int, SetupError]:
        """By each number of players who cannot play so."""
        found = {}
        for players in self.info.players:
            try:
                self.info.settle(players, self.options)
            except SetupError as error:
                found[players] = error
        return found

    @property
    def refusal(self) -> SetupError | None:
        """Why nobody can, if nobody can."""
        return self.refusals[self.info.default_players] if len(self.refusals) == len(self.info.players) else None

    def checked(self) -> Ours:
        if self.refusal:
            raise self.refusal
        return self

    def players_near(self, wanted: int) -> int:
        able = (players for players in self.info.players if players not in self.refusals)
        return min(able, key=lambda players: abs(players - wanted), default=wanted)

    @cached_property
    def settled(self) -> Mapping[str, Value]:
        """Every option, for the usual number of players or the nearest that can play."""
        players = self.players_near(self.info.default_players) if self else None
        return self.info.settle(players, self.options)[1]

    # What there is to say of it.

    @property
    def rules(self) -> list[Rule]:
        """Those in force."""
        return [rule for rule in self.info.rules.values() if rule.in_force(self.settled)]

    def rule_for(self, name: str) -> Rule:
        """The one that best explains an option at its value."""
        option, values = self.info.options[name], {name: self.value(name) or False}
        own = (rule for rule in self.info.rules.values() if rule.option == name and rule.values)
        usual = {name: option.default or False}
        brought = (rule for rule in own if rule.in_force(values) and not rule.in_force(usual))
        return min(brought, key=lambda rule: len(rule.values), default=self.info.rules[option.rule])

    @property
    def preset(self) -> Preset | None:
        """The one that it is, for a match of any length."""
        alike = (it for it in self.info.presets.values() if Ours.of(self.info, it.options).of_a_deal == self.of_a_deal)
        return next(alike, None)

    @property
    def spoilers(self) -> list[Spoiler]:
        return [it for it in self.info.spoilers if all(self.value(name) == its for name, its in it.options.items())]

    def value_words(self, name: str, value: Value) -> Words:
        named = f"option.{name}.{value}"
        return Words(named) if named in self.info.phrases else Words("ours.value", value=value)

    def setting(self, name: str) -> Words | Text:
        """An option at its value, in a few words."""
        label, value = self.info.options[name].label, self.value(name)
        if value is True:
            return label
        if value is False or value is None:
            return Words("ours.off" if value is False else "ours.auto", label=label)
        return Words("ours.set", label=label, value=self.value_words(name, value))

    def marked(self, name: str) -> Words | Text:
        """The same, with its mark if it is a house rule."""
        return Words("ours.house", what=self.setting(name)) if self.info.is_house(name) else self.setting(name)

    @property
    def differences(self) -> Words:
        """From the usual game, in a line."""
        book, house = ([self.setting(it) for it in self.options if self.info.is_house(it) == h] for h in (False, True))
        return Words("ours.both" if book and house else "ours.book" if book else "ours.houses", book=book, house=house)

    @property
    def brief(self) -> Words | Text:
        """For where there is little room."""
        if self and self.preset:
            return self.preset.name
        return Words("ours.many", n=len(self.changes)) if len(self.changes) > FEW else self.summary

    @property
    def summary(self) -> Words:
        """The same, under a preset's name if it has one."""
        if not self:
            return Words("ours.usual")
        return Words("ours.preset", name=self.preset.name, line=self.differences) if self.preset else self.differences


def given(info: GameInfo, options: Mapping[str, Any]) -> Ours | None:
    """The rules that a caller's keywords name, if there are any."""
    return Ours.of(info, options).checked() if options else None
