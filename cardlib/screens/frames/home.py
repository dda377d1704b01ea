"""The frame of the list of games."""

from typing import Literal, TypedDict

from cardlib.screens.frames.parts import Field, Spans, Stamp


class Tile(TypedDict):
    id: str
    family: str
    href: str
    title: Spans
    aliases: Spans | None
    summary: Spans
    picture: list[str]
    facts: list[Spans]
    steps: list[str]
    notice: Spans | None


class Search(TypedDict):
    key: str
    label: Spans
    example: str
    limit: int


class HomeFrame(Stamp):
    kind: Literal["home"]
    search: Search
    fields: list[Field]
    count: Spans
    progress: str
    marks: dict[str, str]
    paths: bool  #: whether the games are shown family by family
    games: list[Tile]
