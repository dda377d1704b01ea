"""The part of the home page that saves all progress to a file, and opens one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from cardlib.core.errors import CardlibError
from cardlib.core.info import GameInfo
from cardlib.games import load
from cardlib.screens.deferred import open_practice
from cardlib.screens.frames.home import Brought, Transfer
from cardlib.screens.frames.request import Request
from cardlib.screens.frames.table import Download
from cardlib.screens.painter import Painter
from cardlib.screens.wording import ui
from cardlib.session import progress, shelf
from cardlib.session.progress import Progress, ProgressError
from cardlib.session.saves import Saved, Storage, UnreadableSave
from cardlib.session.shelf import CHECK_OF, Shelf, game_of
from cardlib.text.words import Words


class Transferring:
    def __init__(self) -> None:
        self._said: list[Words] = []
        self._warns = False
        self._clashes: dict[str, Saved] = {}  #: the file's tables that wait for a person's word
        self.hear(Request(""), None)

    def hear(self, request: Request, storage: Storage | None) -> None:
        """Before each message, which says what the browser has kept at that moment."""
        self._request, self._shelf = request, Shelf(storage, request.device)
        self._download: Download | None = None
        self._brought: Brought | None = None

    @property
    def _here(self) -> Progress:
        return Progress.of_browser(self._request.kept, self._request.mastery)

    def _save(self) -> None:
        file = self._shelf.save(self._here, self._request.visit)
        self._download, self._clashes, self._warns = {"name": file.name, "text": file.text}, {}, file.left_out > 0
        self._said = [ui("transfer.saved", name=file.name), *[ui("transfer.left-out", n=file.left_out)] * self._warns]

    def _open(self, data: object) -> None:
        try:
            if not isinstance(data, bytes):  # the browser does not send a file that is too large
                raise progress.too_large()
            file = progress.read(data)
            for name, saved in file.tables.items():
                if info := game_of(name):
                    _vet(info, name, saved)
        except CardlibError as error:
            self._said, self._warns, self._clashes = [error.words, ui("transfer.unchanged")], True, {}
            return
        here = self._here
        news = file.news_for(here)
        self._brought = {
            "done": news.done,
            "due": news.due,
            "places": news.places,
            "chosen": news.chosen,
            "switches": news.switches,
            "last": news.last,
        }
        learnt = sum(due < 2 <= here.due.get(rule, 2) for rule, due in news.due.items())
        self._take(file.tables, {"steps": sum(map(len, news.done.values())), "rules": learnt}, news != Progress())

    def _take(self, tables: Mapping[str, Saved], counts: dict[str, int], more: bool, insist: bool = False) -> None:
        """Keep these tables, and say what has come: they, the `counts`, and perhaps `more` that is not counted."""
        outcomes = {name: self._shelf.offer(name, tables[name], insist) for name in tables if game_of(name)}
        taken = [name for name, outcome in outcomes.items() if outcome == "taken"]
        checks = [name.startswith(CHECK_OF) for name in taken if shelf.played(tables[name])]
        counts |= {"games": checks.count(False), "checks": checks.count(True)}
        self._clashes = {name: tables[name] for name, outcome in outcomes.items() if outcome == "clash"}
        failed = len(tables) - len(outcomes) + [*outcomes.values()].count("failed")
        self._warns = failed > 0
        if parts := [ui(f"transfer.{what}", n=n) for what, n in counts.items() if n]:
            self._said = [ui("transfer.came", parts=parts)]
        elif more or taken:
            self._said = [ui("transfer.settings")]
        else:
            self._said = [] if failed or self._clashes else [ui("transfer.nothing")]
        if failed:
            self._said.append(ui("transfer.failed", n=failed))
        if titles := {info.id: info.name for name in self._clashes if (info := game_of(name))}:
            self._said.append(ui("transfer.clash", titles=list(titles.values())))

    def paint(self, painter: Painter) -> Transfer:
        swap = partial(self._take, self._clashes, {}, False, insist=True)
        key = painter.offers.add_input("open", self._open)
        return {
            "title": painter.text(ui("transfer.title")),
            "help": painter.text(ui("transfer.help")),
            "buttons": [
                painter.button("save", ui("transfer.save"), self._save, lasting=True),
                {"key": key, "label": painter.text(ui("transfer.open")), "limit": progress.MAX_SIZE},
            ],
            "said": painter.texts(self._said),
            "warns": self._warns,
            "swap": painter.button("swap", ui("transfer.swap"), swap) if self._clashes else None,
            "download": self._download,
            "brought": self._brought,
        }


class _Trial:
    """A place that holds one table of a file, and keeps nothing."""

    def __init__(self, saved: Saved) -> None:
        self._saved = saved

    def read(self) -> Saved:
        return self._saved

    def set_aside(self) -> None:
        raise UnreadableSave

    def write(self, saved: Saved) -> None:
        pass


def _vet(info: GameInfo, name: str, saved: Saved) -> None:
    """Have its own screen take it up. Of a table that only some notebook can set up, replay the game."""
    from cardlib.screens.play.free_play import open_table

    try:
        if shelf.is_usual(name):
            check = name.startswith(CHECK_OF)
            screen = (
                open_practice(info, "en", check=True) if check else open_table(info.id, "en", None, None, "book", {})
            )
            screen.storage = lambda *_: _Trial(saved)
            screen.receive(Request("hello", device="0" * 16))
        elif load(saved["record"]).info is not info:
            raise UnreadableSave
    except Exception as error:  # the file may hold anything at all
        raise ProgressError("progress.table", title=info.name) from error
