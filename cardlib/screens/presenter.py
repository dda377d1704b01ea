"""A screen's end of the channel: a message comes in, and a frame goes out.

Each frame lists what can be done, by key. The browser can only send back one of those keys, so it has no way to
name a seat, a move or a method of its own choosing.
"""

from __future__ import annotations

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Generic, Self, TypeVar

from cardlib.core.errors import check_language
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.screens.choice import choice, is_stale
from cardlib.screens.frames import Fault, File, Frame
from cardlib.screens.frames.parts import Stamp
from cardlib.screens.frames.request import Request
from cardlib.session.choices import recall
from cardlib.session.progress import Progress
from cardlib.session.saves import Storage
from cardlib.session.shelf import Shelf

F = TypeVar("F", bound=Frame, covariant=True)
Action = Callable[[], object]
Work = Callable[[], Iterator[object]]
"""The long part of an action, which yields before each small piece. It may be left unfinished, or never begun."""

SAVE_PROGRESS = "progress:save"
"""Every screen answers this, since a browser that stores nothing would lose it all on the way to the home page."""

log = logging.getLogger("cardlib")


class Offers:
    """What the latest frame lets the browser do. Unless an action is `lasting`, it is for one position only."""

    def __init__(self) -> None:
        self._actions: dict[str, tuple[Callable[[object], object], bool]] = {}
        self._work: dict[str, Work] = {}
        self.token = ""

    def add(self, key: str, action: Action, *, lasting: bool = False) -> str:
        return self.add_input(key, lambda _: action(), lasting=lasting)

    def add_input(self, key: str, action: Callable[[object], object], *, lasting: bool = True) -> str:
        """An action that takes a value from the browser, and must check it."""
        self._actions[key] = action, lasting
        return key

    def add_work(self, key: str, work: Work) -> None:
        self._work[key] = work

    def work_for(self, request: Request) -> Iterator[object]:
        if request.key in self._work and request.token == self.token:
            yield from self._work[request.key]()

    def take_up(self, request: Request) -> None:
        if request.key in self._actions:
            action, lasting = self._actions[request.key]
            if lasting or request.token == self.token:
                action(request.value)

    def withdraw(self) -> None:
        self._actions, self._work = {}, {}


class Presenter(ABC, Generic[F]):
    """A host calls `handle`. A screen that holds another calls that one's `receive` and `frame`."""

    storage: Storage | None = None  #: set by a host that has any
    ours: Ours | None = None  #: the rules that it has been told to use
    follows: GameInfo | None = None  #: the game whose rules it takes from the browser, and can change there
    _adopted = False

    def __init__(self, lang: str) -> None:
        self.lang = check_language(lang)
        self.offers = Offers()
        self.greeted = False
        self.moved_on()

    def handle(self, message: object) -> F | File | Fault:
        """Act on a message if it is one that was offered, and answer with the frame to show."""
        try:
            request = Request.read(message)
            if request.key == SAVE_PROGRESS:
                kept = Progress.of_browser(request.kept, request.mastery)
                file = Shelf(self.storage, request.device).save(kept, request.visit)
                return {"kind": "file", "name": file.name, "text": file.text}
            stale = self._hear_choice(request)
            self.receive(request)
            frame = self.frame()
            if self.ours is not None and (stale or self._adopted):
                frame["ours"], self._adopted = choice(self.ours, self._adopted), False
            return frame
        except Exception:
            log.exception("The table could not handle a message")
            return {"kind": "fault", "lang": self.lang}

    def _hear_choice(self, request: Request) -> bool:
        """Use the rules that a greeting tells of. Returns whether the browser must be told what they mean."""
        if not (self.follows and request.hello and isinstance(request.ours, dict)):
            return False
        if (ours := recall(self.follows, request.ours)) != self.ours:
            self.use(ours)
        return is_stale(ours, request.ours)

    def use(self, ours: Ours) -> None:
        """Go by these rules from now on. It may come before the first message."""
        self.ours = ours

    def go_by(self, info: GameInfo, ours: Ours | None) -> Self:
        """These rules, or with None whichever the browser has chosen."""
        self.follows = info if ours is None else None
        if ours is not None:
            self.use(ours)
        return self

    def adopt(self, ours: Ours) -> None:
        """A person has chosen these here, so the browser is to keep them."""
        self.ours, self._adopted = ours, True

    def work_for(self, request: Request) -> Iterator[object]:
        """A host that serves many goes through this between their messages, and `handle` then has little to do."""
        return self.offers.work_for(request)

    def receive(self, request: Request) -> None:
        if request.hello and not self.greeted:
            self.greeted = True
            self.greet(request)
        self.offers.take_up(request)

    def frame(self) -> F:
        self.offers.withdraw()
        return self.paint()

    def moved_on(self) -> None:
        """Make stale whatever was offered for the position so far. Tokens are random, so they count nothing."""
        self.offers.token = secrets.token_hex(6)

    def stamp(self) -> Stamp:
        return {"lang": self.lang, "token": self.offers.token}

    def greet(self, hello: Request) -> None:
        """The first message from a browser."""

    @abstractmethod
    def paint(self) -> F:
        """Make the frame, offering what can be done in it."""
