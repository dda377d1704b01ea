"""The home page: every game, and ways to find one."""

from __future__ import annotations

from functools import partial

from cardlib.core.errors import fold
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.games import GAMES, in_order
from cardlib.lessons.reader import built_in
from cardlib.screens.frames.home import HomeFrame, Tile
from cardlib.screens.frames.request import Request
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Presenter
from cardlib.screens.wording import table_phrases, ui
from cardlib.text.markup import Span
from cardlib.text.words import LANGUAGES, Text, Words

MAX_QUERY = 100


def _squeeze(text: str) -> str:
    return "".join(char for char in fold(text) if char.isalnum())


def _spellings(name: Text) -> list[str]:
    reading = "".join(span.reading or span.text for span in Voice("ja").spans(name))
    return [reading, *(Voice(lang).plain(name) for lang in LANGUAGES)]


def facts(info: GameInfo) -> list[Words]:
    return [
        ui("home.players", low=info.players[0], high=info.players[-1]),
        ui("home.minutes", n=info.minutes),
        ui("home.age", n=info.age),
        ui(f"home.difficulty.{info.difficulty}"),
    ]


class Home(Presenter[HomeFrame]):
    def __init__(self, lang: str | None) -> None:
        super().__init__("en" if lang is None else lang)
        self.above_folders = lang is None
        self.query = ""
        self.filters = {"players": 0, "minutes": 0, "age": 0, "difficulty": 0}  #: 0 lets everything through

    def __repr__(self) -> str:
        return f"<Home ({'either language' if self.above_folders else self.lang})>"

    def greet(self, hello: Request) -> None:
        if self.above_folders and hello.language.startswith("ja"):
            self.lang = "ja"

    def _fits(self, info: GameInfo) -> bool:
        players, minutes, age, difficulty = self.filters.values()
        return (
            (not players or players in info.players)
            and (not minutes or info.minutes <= minutes)
            and (not age or info.age <= age)
            and difficulty in (0, info.difficulty)
        )

    def _paint_found(self, voice: Voice) -> list[Tile]:
        """A tile for each game that fits. A search by name also finds a game's variants, and tells namesakes apart."""
        query = _squeeze(self.query)
        tiles: list[Tile] = []
        for info in filter(self._fits, in_order()):
            tile = self._paint_game(voice, info)
            if any(query in _squeeze(name) for name in (info.id, *_spellings(info.name), *info.aliases)):
                notice = voice.spans(info.namesake["text"]) if query and info.namesake else None
                tiles.append({**tile, "notice": notice})
            for variant in info.variants if query else ():
                if any(query in _squeeze(name) for name in _spellings(variant["name"])):
                    own: Tile = {
                        **tile,
                        "id": f"{info.id}:{variant['step']}",
                        "href": f"{tile['href']}#learn/{variant['step']}",
                        "title": voice.spans(variant["name"]),
                        "aliases": voice.spans(ui("home.variant-of", title=info.title(self.lang))),
                        "summary": voice.spans(variant["summary"]),
                    }
                    tiles.append(own)
        return tiles

    def _search(self, query: object) -> None:
        if isinstance(query, str):
            self.query = query[:MAX_QUERY]

    def paint(self) -> HomeFrame:
        painter = Painter(self.offers, voice := Voice(self.lang, table_phrases()))
        games = GAMES.values()
        ages = [info.age for info in games]
        choices = {
            "players": {n: ui("people", n=n) for n in sorted({n for info in games for n in info.players})},
            "minutes": {n: ui("home.within", n=n) for n in sorted({info.minutes for info in games})},
            "age": {n: ui("home.aged", n=n) for n in range(min(ages), max(ages) + 1)},
            "difficulty": {n: ui(f"home.difficulty.{n}") for n in sorted({info.difficulty for info in games})},
        }
        fields = [
            painter.menu(
                f"filter:{name}",
                ui(f"home.by.{name}"),
                self.filters[name],
                {0: ui("home.any"), **labels},
                partial(self.filters.__setitem__, name),
            )
            for name, labels in choices.items()
        ]
        found = self._paint_found(voice)
        return {
            "kind": "home",
            **self.stamp(),
            "search": {
                "key": self.offers.add_input("search", self._search),
                "label": voice.spans(ui("home.search")),
                "example": voice.plain(ui("home.example")),
                "limit": MAX_QUERY,
            },
            "fields": fields,
            "count": voice.spans(ui("home.found", n=len(found)) if found else ui("home.none")),
            "progress": voice.plain(ui("home.progress")),
            "marks": {name: voice.plain(ui(f"home.mark.{name}")) for name in ("start", "next", "done")},
            "paths": not (self.query or any(self.filters.values())),
            "games": found,
        }

    def _paint_game(self, voice: Voice, info: GameInfo) -> Tile:
        own = " ".join(map(_squeeze, _spellings(info.name)))
        aliases = [name for name in info.aliases if name.isascii() == (self.lang == "en") and _squeeze(name) not in own]
        known_family = f"ui.home.family.{info.family}" in table_phrases()
        variants = [voice.plain(variant["name"]) for variant in info.variants]
        includes = [Span(" "), *voice.spans(ui("home.includes", names=variants))] if variants else []
        return {
            "id": info.id,
            "family": voice.plain(ui(f"home.family.{info.family}" if known_family else "home.other")),
            "href": f"{self.lang}/{info.id}.ipynb" if self.above_folders else f"{info.id}.ipynb",
            "title": voice.spans(info.name),
            "aliases": voice.spans(ui("home.aliases", names=aliases)) if aliases else None,
            "summary": voice.spans(info.summary) + includes,
            "picture": [str(card) for card in info.picture],
            "facts": [voice.spans(words) for words in facts(info)],
            "steps": built_in(info).ids,
            "notice": None,
        }
