"""Saving all progress to a file, and opening one."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cardlib.core.errors import CardlibError
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.games import GAMES, load
from cardlib.screens.choice import choice
from cardlib.screens.deferred import open_practice, open_real
from cardlib.screens.frames import Frame
from cardlib.screens.frames.home import Brought, Transfer
from cardlib.screens.frames.request import Request
from cardlib.screens.frames.table import Download
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Presenter
from cardlib.screens.wording import ui
from cardlib.session import progress
from cardlib.session.progress import Progress, ProgressError
from cardlib.session.saves import Saved, Storage, UnreadableSave
from cardlib.session.shelf import CHECK_OF, PAD_OF, ProgressFile, Shelf, game_of, is_usual, played
from cardlib.text.words import Words


def _kind(name: str) -> str:
    return "checks" if name.startswith(CHECK_OF) else "pads" if name.startswith(PAD_OF) else "games"


class Arrivals:
    """Takes in a file's tables, and has the words for what was last done with a file."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.said: list[Words] = []
        self.warns = False
        self.clashes: dict[str, Saved] = {}  #: the file's tables that wait for a person's word

    def saved(self, file: ProgressFile) -> Download:
        self.clashes, self.warns = {}, file.left_out > 0
        self.said = [ui("transfer.saved", name=file.name), *[ui("transfer.left-out", n=file.left_out)] * self.warns]
        return {"name": file.name, "text": file.text}

    def refuse(self, error: CardlibError) -> None:
        self.said, self.warns, self.clashes = [error.words, ui("transfer.unchanged")], True, {}

    def take(self, shelf: Shelf, tables: Mapping[str, Saved], news: Progress, here: Progress, passed: int = 0) -> None:
        """Keep these tables, and say what has come: they, and the `news` for what was `here`.

        `passed` counts the file's other tables, for which a class has no place.
        """
        learnt = sum(due < 2 <= here.due.get(rule, 2) for rule, due in news.due.items())
        counts = {"steps": sum(map(len, news.done.values())), "rules": learnt}
        self._take(shelf, tables, counts, news != Progress(), passed)

    def swap(self, shelf: Shelf) -> None:
        self._take(shelf, self.clashes, {}, False, 0, insist=True)

    def _take(
        self,
        shelf: Shelf,
        tables: Mapping[str, Saved],
        counts: dict[str, int],
        more: bool,
        passed: int,
        insist: bool = False,
    ) -> None:
        outcomes = {name: shelf.offer(name, tables[name], insist) for name in tables if game_of(name)}
        taken = [name for name, outcome in outcomes.items() if outcome == "taken"]
        kinds = [_kind(name) for name in taken if played(tables[name])]
        counts |= {kind: kinds.count(kind) for kind in ("games", "checks", "pads")}
        self.clashes = {name: tables[name] for name, outcome in outcomes.items() if outcome == "clash"}
        failed = len(tables) - len(outcomes) + [*outcomes.values()].count("failed")
        self.warns = failed > 0
        if parts := [ui(f"transfer.{what}", n=n) for what, n in counts.items() if n]:
            self.said = [ui("transfer.came", parts=parts)]
        elif more or taken:
            self.said = [ui("transfer.settings")]
        else:
            self.said = [] if failed or passed or self.clashes else [ui("transfer.nothing")]
        if failed:
            self.said.append(ui("transfer.failed", n=failed))
        if passed:
            self.said.append(ui("transfer.passed", n=passed))
        if titles := {info.id: info.name for name in self.clashes if (info := game_of(name))}:
            self.said.append(ui("transfer.clash", titles=list(titles.values())))


class Transferring:
    """The home page's part."""

    def __init__(self) -> None:
        self._arrivals = Arrivals()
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
        self._download = self._arrivals.saved(self._shelf.save(self._here, self._request.visit))

    def _open(self, data: object) -> None:
        try:
            file = progress.read(data)
            for name, saved in file.tables.items():
                if info := game_of(name):
                    vet(info, name, saved)
            chosen = {game: Ours.of(GAMES[game], its).checked() for game, its in file.ours.items() if game in GAMES}
        except CardlibError as error:
            self._arrivals.refuse(error)
            return
        here = self._here
        news = file.news_for(here)
        self._brought = {
            "done": news.done,
            "due": news.due,
            "places": news.places,
            "ours": [choice(ours, True) for game, ours in chosen.items() if game in news.ours],
            "switches": news.switches,
            "last": news.last,
        }
        self._arrivals.take(self._shelf, file.tables, news, here)

    def _swap(self) -> None:
        self._arrivals.swap(self._shelf)

    def paint(self, painter: Painter) -> Transfer:
        arrivals, key = self._arrivals, painter.offers.add_input("open", self._open)
        return {
            "title": painter.text(ui("transfer.title")),
            "help": painter.text(ui("transfer.help")),
            "buttons": [
                painter.button("save", ui("transfer.save"), self._save, lasting=True),
                {"key": key, "label": painter.text(ui("transfer.open")), "limit": progress.MAX_SIZE},
            ],
            "said": painter.texts(arrivals.said),
            "warns": arrivals.warns,
            "swap": painter.button("swap", ui("transfer.swap"), self._swap) if arrivals.clashes else None,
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


def vet(info: GameInfo, name: str, saved: Saved) -> None:
    """Have its own screen take it up. Of a table that only some notebook can set up, replay the game."""
    from cardlib.screens.play.opening import open_table

    openers: dict[str, Callable[[], Presenter[Frame]]] = {
        "games": lambda: open_table(info.id, "en", None, None, "book", {}),
        "checks": lambda: open_practice(info, "en", check=True),
        "pads": lambda: open_real(info, "en"),
    }
    try:
        if is_usual(name):
            screen = openers[_kind(name)]()
            screen.storage = lambda *_: _Trial(saved)
            screen.receive(Request("hello", device="0" * 16))
        elif load(saved["record"]).info is not info:
            raise UnreadableSave
    except Exception as error:  # the file may hold anything at all
        raise ProgressError("progress.table", title=info.name) from error
