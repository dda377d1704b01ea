"""A game's options as the fields of a form. They come from what the game declares."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cardlib.core.options import BOOK, LENGTH
from cardlib.core.ours import Ours
from cardlib.screens.frames.parts import Field
from cardlib.screens.painter import SWITCH, Painter, Say
from cardlib.screens.wording import ui
from cardlib.text.words import Text, Words

Change = Callable[[Ours], object]


def presets(ours: Ours) -> dict[str, tuple[Words | Text, Ours]]:
    """By id, each one's name and what choosing it gives. The length of a match stays, unless it has its own."""
    info, length = ours.info, {name: value for name, value in ours.changes if name == LENGTH}
    named: dict[str, Words | Text] = {BOOK: Words("ours.usual"), **{it: its.name for it, its in info.presets.items()}}
    return {it: (name, Ours.of(info, length | info.check_options({"preset": it}))) for it, name in named.items()}


def preset_field(painter: Painter, ours: Ours, change: Change) -> Field:
    choices: dict[Ours, Say] = {its: name for name, its in presets(ours).values()}
    choices.setdefault(ours, ui("ours.own"))
    return painter.menu("set:preset", ui("ours.presets"), ours, choices, change)


def explanation(ours: Ours, name: str) -> Words | Text:
    """What an option does, and how it may spoil the game."""
    said: Words | Text = ours.rule_for(name).statement
    for spoiler in ours.info.spoilers:
        if spoiler.option == name:
            said = ui("ours.spoils", rule=said, warning=spoiler.text)
    return said


def option_field(painter: Painter, ours: Ours, name: str, change: Change, marked: bool = False) -> Field:
    """If `marked`, the label of a house rule says that it is one."""
    option, value = ours.info.options[name], ours.value(name)
    choices: dict[Any, Say] = {} if option.default is not None else {None: ui("usual")}
    for each in (*option.choices, value) if option.choices else ():
        if each is not None:
            choices[each] = ours.value_words(name, each)
    label: Say = Words("ours.house", what=option.label) if marked and ours.info.is_house(name) else option.label
    return painter.menu(
        f"set:option:{name}",
        label,
        value,
        choices or SWITCH,
        lambda chosen: change(ours.with_option(name, chosen)),
        explanation(ours, name),
    )
