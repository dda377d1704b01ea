"""Running one of a game's functions on what has been entered so far."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from cardlib.authoring.asking import Answers, Ask, Choice, Field, Impossible, Unanswered, say
from cardlib.authoring.definition import definition, text_file
from cardlib.authoring.real import Real
from cardlib.core.deal import Deal
from cardlib.core.errors import SetupError
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.voice import Voice
from cardlib.text.words import Phrases, Words, flatten, read_toml

T = TypeVar("T")

PLAYERS = "players"


def real_of(info: GameInfo) -> Real:
    return definition(info).activities().real or Real()


@cache
def phrases(info: GameInfo) -> Phrases:
    ours = ["text.toml"] if "deals" in info.options else ["text.toml", "one_deal.toml"]
    books = [*map(read_toml, (*map(Path(__file__).with_name, ours), *real_of(info).words)), text_file(info, "real")]
    return {key: text for book in books for key, text in flatten(book)}


def voice_for(
    info: GameInfo,
    options: Mapping[str, Value],
    lang: str,
    *books: Phrases,
    names: Sequence[str] = (),
    you: int | None = None,
) -> Voice:
    """Whoever has no name is called by their number, from 1."""
    numbered = Voice(lang, phrases(info))
    given = dict(enumerate(names))
    called = [given.get(seat) or numbered.plain(say("player", n=seat + 1)) for seat in range(info.players[-1])]
    return Voice(lang, phrases(info), info.phrases, *books, names=called, you=you, renames=info.under(options).renames)


@dataclass
class Outcome(Generic[T]):
    """With neither a result nor a fault, the last field is waiting for its answer."""

    fields: list[Field]
    result: T | None = None
    fault: Words | None = None


def put(
    info: GameInfo,
    options: Mapping[str, Value],
    function: Callable[[Ask], T],
    answers: Answers,
    previous: Deal | None = None,
) -> Outcome[T]:
    """The number of players is among the `answers`, unless it is the usual one."""
    try:
        ask = Ask(info, *info.settle(answers.get(PLAYERS), options), answers, previous)
    except SetupError as error:
        return Outcome([], fault=error.words)
    try:
        return Outcome(ask.fields, function(ask))
    except Unanswered:
        return Outcome(ask.fields)
    except Impossible as impossible:
        return Outcome(ask.fields, fault=impossible.why)


def players_field(info: GameInfo, answers: Answers) -> Choice:
    players = answers.get(PLAYERS, info.default_players)
    choices: dict[Value, Words] = {count: say("number", n=count) for count in info.players}
    return Choice(PLAYERS, say("players.ask"), say("players.is", n=players), True, choices=choices, value=players)
