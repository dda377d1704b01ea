"""The home page: every game, ways to find one, and how far this browser has come in each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from cardlib.core.errors import LessonError, fold
from cardlib.core.info import GameInfo, spellings
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.games import GAMES, in_order
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.practice.mastery import Mastery, to_learn
from cardlib.screens.frames.home import Badge, CarryOn, Choices, Chooser, HomeFrame, Marks, Tile
from cardlib.screens.frames.parts import Spans
from cardlib.screens.frames.request import Request
from cardlib.screens.painter import Painter, Say
from cardlib.screens.presenter import Presenter
from cardlib.screens.transfer import Transferring
from cardlib.screens.wording import table_phrases, ui
from cardlib.session.choices import recall
from cardlib.text.markup import Span, to_plain
from cardlib.text.words import LANGUAGES, Text, Words

CHECK = "_check"  #: the last page of Learn; no step can have this id
MAX_QUERY = 100
CROWD = 7  #: the last choice of players, which stands for this many or more
ANY: Choices = {"query": "", "players": 0, "kind": ""}
KINDS: Mapping[str, Callable[[GameInfo], bool]] = {
    "easy": lambda info: info.difficulty == 1,
    "speed": lambda info: info.family == "reflex",
    "guessing": lambda info: info.family == "guessing",
    "thinking": lambda info: info.difficulty > 1,
}


def _squeeze(text: str) -> str:
    return "".join(char for char in fold(text) if char.isalnum())


def _spellings(name: Text) -> list[str]:
    return [each for lang in LANGUAGES for each in spellings(Voice(lang).spans(name))]


def _part(value: object, name: str, kind: type) -> Any:
    """A part of what the browser has kept, or an empty one if it is not of that type."""
    found = value.get(name) if isinstance(value, dict) else None
    return found if type(found) is kind else kind()


def _chapters(ours: Ours) -> list[tuple[list[str], bool]]:
    """The steps of each, and whether it is optional. A lesson that has no chapters is one."""
    try:
        lesson = lesson_for(ours)
    except LessonError:  # an added game's own page reports the fault, and the other games are still listed
        return []
    chapters = [([step.id for step in steps], chapter.optional) for chapter, steps in lesson.chapters]
    return chapters or [(lesson.ids, False)]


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
        self.choices = ANY
        self._kept: object = None  #: `last`, `places` and `done`: see "Browser storage" in docs/develop/formats.md
        self._due: object = None
        self._transferring = Transferring()

    def __repr__(self) -> str:
        return f"<Home ({'either language' if self.above_folders else self.lang})>"

    def greet(self, hello: Request) -> None:
        if self.above_folders and hello.language.startswith("ja"):
            self.lang = "ja"

    def receive(self, request: Request) -> None:
        if request.mastery is not None:
            self._due = request.mastery
        if request.kept is not None:
            self._kept = request.kept
        self._transferring.hear(request, self.storage)
        super().receive(request)

    def _recall(self, choices: object) -> None:
        self._choose(choices if isinstance(choices, dict) else {})

    def _choose(self, changes: Mapping[str, object]) -> None:
        choices = {**self.choices, **changes}
        players, kind = _part(choices, "players", int), _part(choices, "kind", str)
        self.choices = {
            "query": _part(choices, "query", str)[:MAX_QUERY],
            "players": players if 0 < players <= CROWD else 0,
            "kind": kind if kind in KINDS else "",
        }

    # How far the learner has come.

    def _ours(self, info: GameInfo) -> Ours:
        return recall(info, _part(self._kept, "ours", dict))

    def _done(self, info: GameInfo) -> list[object]:
        return list(_part(_part(self._kept, "done", dict), info.id, list))

    def _left(self, info: GameInfo) -> list[str]:
        done = self._done(info)
        return [
            step
            for steps, optional in _chapters(self._ours(info))
            if not optional
            for step in steps
            if step not in done
        ]

    def _last(self) -> GameInfo | None:
        """The game last opened, or else the one last begun that is not finished."""
        if (last := _part(self._kept, "last", str)) in GAMES:
            return GAMES[last]
        begun = [game for part in ("places", "done") for game in _part(self._kept, part, dict) if game in GAMES]
        return next((GAMES[game] for game in reversed(begun) if self._left(GAMES[game])), None)

    def _paint_badge(self, voice: Voice, info: GameInfo) -> Badge | None:
        if not (isinstance(self._due, dict) and any(rule in self._due for rule in info.rules)):
            return None  # which saves loading the engine and drills of a game that was never practised
        mastery, ours = Mastery(), self._ours(info)
        mastery.restore(self._due, to_learn(ours))
        learnt, rules = mastery.count(ours)
        words = ui("home.learnt" if learnt == rules else "home.some-learnt", n=learnt, of=rules)
        return {"label": voice.spans(words), "learnt": learnt == rules} if mastery.due else None

    def _paint_stars(self, voice: Voice, info: GameInfo) -> Marks | None:
        """A star for each chapter, which fills as its steps are finished."""
        if not (done := self._done(info)):
            return None
        chapters = [[step in done for step in steps] for steps, optional in _chapters(self._ours(info)) if not optional]
        words = ui("home.steps", n=sum(map(sum, chapters)), of=sum(map(len, chapters)))
        return {"done": [sum(steps) / len(steps) for steps in chapters], "name": voice.plain(words)}

    def _paint_carry_on(self, voice: Voice, info: GameInfo) -> CarryOn:
        chapters = {
            step: (number, steps) for number, (steps, _) in enumerate(_chapters(self._ours(info)), 1) for step in steps
        }
        step = _part(_part(self._kept, "places", dict), info.id, str)
        if step not in (*chapters, CHECK):
            step = next(iter(self._left(info)), CHECK)
        marks: Marks | None = None
        if step == CHECK:
            badge = self._paint_badge(voice, info)
            place = [voice.spans(ui("home.carry.check")), *([badge["label"]] if badge else [])]
        else:
            number, steps = chapters[step]
            done = [each in self._done(info) for each in steps]
            marks = {"done": list(map(int, done)), "name": voice.plain(ui("home.steps", n=sum(done), of=len(done)))}
            place = [
                voice.spans(ui("home.carry.place", chapter=number, step=steps.index(step) + 1)),
                voice.spans(ui("home.carry.finished" if all(done) else "home.carry.left", n=done.count(False))),
            ]
        return {
            "href": f"{self._href(info)}#learn/{step}",
            "drawing": info.drawing,
            "tint": info.tint,
            "title": voice.spans(ui("home.carry.title", title=info.name)),
            "place": place,
            "steps": marks,
            "label": voice.spans(ui("home.carry.go")),
        }

    # The games.

    def _href(self, info: GameInfo) -> str:
        return f"{self.lang}/{info.id}.ipynb" if self.above_folders else f"{info.id}.ipynb"

    def _fits(self, info: GameInfo) -> bool:
        players, kind = self.choices["players"], self.choices["kind"]
        seats = info.players[-1] >= CROWD if players == CROWD else not players or players in info.players
        return seats and (not kind or KINDS[kind](info))

    def _paint_found(self, voice: Voice) -> list[Tile]:
        """A tile for each game that fits. A search by name also finds a game's variants, and tells namesakes apart."""
        query = _squeeze(self.choices["query"])
        tiles: list[Tile] = []
        for info in filter(self._fits, in_order()):
            tile = self._paint_game(voice, info)
            if not query:
                tiles.append(tile)
                continue
            if any(query in _squeeze(name) for name in (info.id, *_spellings(info.name), *info.aliases)):
                other = info.namesake and ui("home.namesake", title=GAMES[info.namesake["game"]].name)
                notice = voice.spans(other) if other else None
                tiles.append({**tile, "aliases": self._paint_aliases(voice, info), "notice": notice})
            tiles += [
                {
                    **tile,
                    "id": f"{info.id}:{variant['step']}",
                    "href": f"{tile['href']}#learn/{variant['step']}",
                    "title": voice.spans(variant["name"]),
                    "aliases": voice.spans(ui("home.variant-of", title=info.name)),
                    "summary": voice.spans(variant["summary"]),
                }
                for variant in info.variants
                if any(query in _squeeze(name) for name in _spellings(variant["name"]))
            ]
        return tiles

    def _paint_aliases(self, voice: Voice, info: GameInfo) -> Spans | None:
        """Those in the page's language, less other ways to spell the game's own name."""
        own, english = " ".join(map(_squeeze, _spellings(info.name))), self.lang == "en"
        spans: Spans = []
        for name in info.other_names:
            if to_plain(name).isascii() == english and not any(_squeeze(each) in own for each in spellings(name)):
                spans += [Span(", " if english else "、"), *name]
        return voice.spans(ui("home.aliases")) + spans[1:] if spans else None

    def _paint_game(self, voice: Voice, info: GameInfo) -> Tile:
        short = [
            ui("home.tile.players", low=info.players[0], high=info.players[-1]),
            ui("home.tile.fun" if info.minutes % 10 in (2, 5, 7, 9) else "home.tile.pun", n=info.minutes),
            ui("home.age", n=info.age),
        ]
        return {
            "id": info.id,
            "href": self._href(info),
            "title": voice.spans(info.name),
            "aliases": None,
            "summary": voice.spans(info.summary),
            "drawing": info.drawing,
            "tint": info.tint,
            "picture": [str(card) for card in info.picture],
            "facts": [voice.spans(words) for words in short],
            "stars": self._paint_stars(voice, info),
            "badge": self._paint_badge(voice, info),
            "notice": None,
        }

    def _paint_chooser(
        self, painter: Painter, name: str, chosen: object, labels: Sequence[tuple[object, Say]]
    ) -> Chooser:
        """A second press takes the choice back."""
        buttons = [
            painter.button(
                f"{name}:{value}",
                label,
                partial(self._choose, {name: None if value == chosen else value}),
                lasting=True,
                pressed=value == chosen,
            )
            for value, label in labels
        ]
        return {"id": name, "label": painter.text(ui(f"home.by.{name}")), "buttons": buttons}

    def paint(self) -> HomeFrame:
        painter = Painter(self.offers, voice := Voice(self.lang, table_phrases()))
        found, last, choices = self._paint_found(voice), self._last(), self.choices
        count = voice.spans(ui("home.found" if found else "home.none", n=len(found)))
        if choices["players"] == 1:
            count += [Span(" "), *voice.spans(ui("home.alone"))]
        players = [(n, f"{n}+" if n == CROWD else str(n)) for n in range(1, CROWD + 1)]
        kinds = [(kind, ui(f"home.kind.{kind}")) for kind in KINDS]
        clear = painter.button("clear", ui("home.clear"), partial(self._choose, ANY), lasting=True)
        return {
            "kind": "home",
            **self.stamp(),
            "recall": self.offers.add_input("recall", self._recall),
            "choices": choices,
            "carry_on": self._paint_carry_on(voice, last) if last else None,
            "search": {
                "key": self.offers.add_input("search", lambda query: self._choose({"query": query})),
                "label": voice.plain(ui("home.search")),
                "limit": MAX_QUERY,
            },
            "choosers": [
                self._paint_chooser(painter, "players", choices["players"], players),
                self._paint_chooser(painter, "kind", choices["kind"], kinds),
            ],
            "count": None if choices == ANY else count,
            "clear": None if choices == ANY else clear,
            "games": found,
            "transfer": self._transferring.paint(painter),
        }
