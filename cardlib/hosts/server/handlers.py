"""The class server's own routes. No kernel is started for anybody who has not joined."""

from __future__ import annotations

import asyncio
import secrets
from collections import defaultdict
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from cardlib.classroom import report, roster
from cardlib.classroom.roster import LONGEST_NAME, Refused
from cardlib.classroom.store import FileTrouble, is_full
from cardlib.classroom.words import say, speaking
from cardlib.games import GAMES
from cardlib.hosts.server.gate import Gate
from cardlib.publish import paper
from cardlib.text.words import LANGUAGES

STATUS = {"wrong-code": 403, "too-many": 429, "full": 503}
REST = 1
"""Seconds between two kernel starts for one visitor, so that holding down reload slows nobody else."""
RETRY = 5
"""Seconds after which a page that there was no room for asks again."""

Owner = tuple[str, int]


class Kernels:
    """Each pupil, the teacher's page and the projector have one kernel: that of the page opened last."""

    def __init__(self) -> None:
        self.of: dict[Owner, str] = {}
        self.turns: dict[Owner, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.asked: dict[Owner, object] = {}


@cache
def _door() -> jinja2.Template:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    return jinja2.Environment(loader=loader, autoescape=True).get_template("door.html")


def _kind(role: str) -> str:
    """The projector comes in by the teacher's cookie."""
    return "pupil" if role == "pupil" else "teacher"


class Guarded(RequestHandler):
    @property
    def gate(self) -> Gate:
        gate: Gate = self.settings["gate"]
        return gate

    @property
    def kernels(self) -> Kernels:
        kernels: Kernels = self.settings["kernels"]
        return kernels

    @property
    def language(self) -> str:
        asked = self.get_query_argument("lang", "")
        return asked if asked in LANGUAGES else str(self.gate.store.get("lang"))

    def secret(self, role: str) -> str | None:
        """The browser's token or key for this class, from whichever of its cookies for the role holds it."""
        held = (cookie.value for name, cookie in self.cookies.items() if name.startswith(f"cardlib-{_kind(role)}"))
        fits = partial(roster.identify, self.gate.store) if role == "pupil" else self.gate.is_teacher
        return next((value for value in held if fits(value)), None)

    def owner(self, role: str) -> Owner | None:
        if role == "pupil":
            return (role, pupil) if (pupil := roster.identify(self.gate.store, self.secret(role))) else None
        return (role, 0) if self.secret(role) else None

    def remember(self, role: str, secret: str) -> None:
        self.set_cookie(self.gate.cookie(_kind(role)), secret, expires_days=180, httponly=True, samesite="Lax")

    def door(self, problem: str = "", status: int = 200, form: bool = True, code: str = "", nickname: str = "") -> None:
        lang = self.language
        voice, other = speaking(lang), next(each for each in LANGUAGES if each != lang)
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.finish(
            _door().render(
                word=lambda key: voice.plain(say(f"door.{key}", most=LONGEST_NAME)),
                other_name=speaking(other).plain(say("door.language")),
                lang=lang,
                other=other,
                problem=problem,
                form=form,
                code=code[:20],
                nickname=nickname[:24],
                ticket=secrets.token_urlsafe(24),
            )
        )

    def turned_away(self) -> bool:
        """Answer anybody but the teacher."""
        if refused := not self.owner("teacher"):
            self.door("teacher-only", 403, form=False)
        return refused


class Plain(Guarded):
    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.request.query_arguments.clear()  # they may be what could not be read
        self.door("no-page", status_code, form=False)


class Missing(Plain):
    def prepare(self) -> None:
        raise HTTPError(404)


class Door(Plain):
    def get(self) -> None:
        if self.owner("pupil"):
            self.redirect(f"/pupil?lang={self.language}")
        else:
            self.door(code=self.get_query_argument("c", ""))

    def post(self) -> None:
        code, nickname, ticket = (self.get_body_argument(name, "") for name in ("code", "nickname", "ticket"))
        last = roster.identify(self.gate.store, self.secret("pupil"))
        try:
            if not (last and roster.is_called(self.gate.store, last, nickname)):
                self.remember("pupil", self.gate.join(self.request.remote_ip or "", code, nickname, ticket, last))
        except FileTrouble:
            self.door("cannot-save", 503, True, code, nickname)
        except Refused as refusal:
            why = refusal.args[0]
            self.door(why, STATUS.get(why, 400), why != "full", code, nickname)
        else:
            self.redirect(f"/pupil?lang={self.language}", status=303)


class TeachersKey(Plain):
    def get(self, key: str) -> None:
        if self.gate.is_teacher(key):
            self.remember("teacher", key)
            self.redirect("/teacher")
        else:
            self.door("teacher-only", 403, form=False)


class Export(Plain):
    def get(self) -> None:
        if not self.turned_away():
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.set_header("Content-Disposition", 'attachment; filename="cardlib-class.csv"')
            self.set_header("Cache-Control", "no-store")
            self.finish(report.export(self.gate.store, self.language))


class Paper(Plain):
    def get(self, game: str, kind: str) -> None:
        if game not in GAMES:
            raise HTTPError(404)
        if not self.turned_away():  # a class's worksheet and key agree, and the next class gets fresh ones
            self.finish(paper.render(game, kind, self.language, self.gate.store.get("sheet")))


class Alive(Plain):
    """Tells a page that gets no answer what has become of its kernel: here, gone, or replaced by another page's."""

    async def get(self, role: str, kernel: str) -> None:
        manager, owner = self.settings["kernel_manager"], self.owner(role)
        latest = self.kernels.of.get(owner) if owner else None
        running = latest in manager and await manager.get_kernel(latest).is_alive()
        self.set_header("Cache-Control", "no-store")
        self.finish({"kernel": "gone" if not running else "here" if latest == kernel else "replaced"})


class _Noting:
    """A kernel manager that notes whose each new kernel is."""

    def __init__(self, manager: Any, kernels: Kernels, owner: Owner) -> None:
        self._manager, self._kernels, self._owner = manager, kernels, owner

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, **settings: Any) -> str:
        self._kernels.of[self._owner] = kernel = str(await self._manager.start_kernel(**settings))
        return kernel


class ClassPage(Guarded, TornadoVoilaHandler):  # type: ignore[misc]
    _owner: Owner
    _secret: str

    @property
    def kernel_manager(self) -> _Noting:
        return _Noting(self.settings["kernel_manager"], self.kernels, self._owner)

    async def get(self, role: str) -> None:
        if not (owner := self.owner(role)):
            self.redirect(f"/?lang={self.language}") if role == "pupil" else self.turned_away()
            return
        self._owner, kernels, manager = owner, self.kernels, self.settings["kernel_manager"]
        self._secret = self.secret(role) or ""
        self.remember(role, self._secret)  # so that it does not run out while the class goes on meeting
        if is_full(Path(manager.connection_dir)):  # a kernel cannot start without writing a file there
            self.set_header("Refresh", RETRY)
            self.door(f"no-room-{_kind(role)}", 503, form=False)
            return
        if role == "pupil":
            with suppress(FileTrouble):
                roster.expect(self.gate.store, owner[1])
        kernels.asked[owner] = self
        async with kernels.turns[owner]:
            if kernels.asked[owner] is not self:
                self.door("elsewhere", 409, form=False)
                return
            if (earlier := kernels.of.pop(owner, None)) in manager:
                with suppress(Exception):  # its own page may be shutting it down too
                    await manager.shutdown_kernel(earlier, now=True)
            await TornadoVoilaHandler.get(self, f"{role}-{self.language}.ipynb")
            await self.finish()
            await asyncio.sleep(REST)

    def write_the_cell(self, notebook: Any, cwd: str) -> None:
        """Voila calls this before it runs the notebook."""
        role = self._owner[0]
        arguments = role, str(self.gate.store.path), self.language, self._secret if role == "pupil" else ""
        notebook.cells[0].source = f"from cardlib.hosts.server.kernel import page\npage{arguments!r}"


class Channels(Guarded, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A kernel talks only to a browser with its owner's cookie."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    async def get(self, kernel_id: str) -> None:
        owners = filter(None, map(self.owner, ("pupil", "teacher", "projector")))
        if kernel_id not in map(self.kernels.of.get, owners):
            self.send_error(403)
            return
        await VoilaKernelWebsocketHandler.get(self, kernel_id)
