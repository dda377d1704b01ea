"""The class server's pages, and who may have each."""

from __future__ import annotations

import asyncio
import secrets
from functools import partial
from typing import Any

from tornado.web import HTTPError, RequestHandler

from cardlib.classroom import report, roster, rules, summary
from cardlib.classroom.roster import LONGEST_NAME, Refused
from cardlib.classroom.store import FileTrouble
from cardlib.classroom.words import say, speaking
from cardlib.core.ours import Ours
from cardlib.games import GAMES
from cardlib.hosts.server import pages
from cardlib.hosts.server.gate import Gate
from cardlib.hosts.server.switchboard import Switchboard, Visitor
from cardlib.text.words import LANGUAGES

STATUS = {"wrong-code": 403, "too-many": 429, "full": 503}
RETRY = 10
"""Seconds after which a page that there was no room for asks again."""


def _kind(role: str) -> str:
    """The projector comes in by the teacher's cookie."""
    return "pupil" if role == "pupil" else "teacher"


class Guarded(RequestHandler):
    @property
    def gate(self) -> Gate:
        gate: Gate = self.settings["gate"]
        return gate

    @property
    def board(self) -> Switchboard:
        board: Switchboard = self.settings["board"]
        return board

    @property
    def language(self) -> str:
        asked = self.get_query_argument("lang", "")
        return asked if asked in LANGUAGES else str(self.gate.store.get("lang"))

    def secret(self, role: str) -> str | None:
        """The browser's token or key for this class, from whichever of its cookies for the role holds it."""
        held = (cookie.value for name, cookie in self.cookies.items() if name.startswith(f"cardlib-{_kind(role)}"))
        fits = partial(roster.identify, self.gate.store) if role == "pupil" else self.gate.is_teacher
        return next((value for value in held if fits(value)), None)

    def visitor(self, role: str) -> Visitor | None:
        if not (secret := self.secret(role)):
            return None
        pupil = roster.identify(self.gate.store, secret) if role == "pupil" else None
        return Visitor(role, pupil or 0, secret, self.language)

    def remember(self, role: str, secret: str) -> None:
        self.set_cookie(self.gate.cookie(_kind(role)), secret, expires_days=180, httponly=True, samesite="Lax")

    def door(self, problem: str = "", status: int = 200, form: bool = True, code: str = "", nickname: str = "") -> None:
        lang = self.language
        voice, other = speaking(lang), next(each for each in LANGUAGES if each != lang)
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.finish(
            pages.templates()
            .get_template("door.html")
            .render(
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
        if refused := not self.secret("teacher"):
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
        if self.secret("pupil"):
            self.redirect(f"/pupil?lang={self.language}")
        else:
            self.door(code=self.get_query_argument("c", ""))

    def post(self) -> None:
        code, nickname, ticket = (self.get_body_argument(name, "") for name in ("code", "nickname", "ticket"))
        last = roster.identify(self.gate.store, self.secret("pupil"))
        try:
            if not self.board.has_room(last):
                raise Refused("full")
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
    async def get(self, game: str, kind: str) -> None:
        if game not in GAMES:
            raise HTTPError(404)
        if not self.turned_away():  # by the file's one sheet number, a key fits every worksheet printed from it
            store = self.gate.store
            ours = rules.of(store, GAMES[game])
            self.finish(await asyncio.to_thread(_paper, ours, kind, self.language, store.get("sheet")))


def _paper(ours: Ours, kind: str, lang: str, sheet: int) -> str:
    from cardlib.publish import paper

    return paper.render(ours.info, kind, lang, sheet, **ours.options)


class Summary(Plain):
    async def get(self) -> None:
        if not self.turned_away():
            self.set_header("Cache-Control", "no-store")
            self.finish(await asyncio.to_thread(_summary, summary.read(self.board.room), self.language))


def _summary(read: summary.Summary, lang: str) -> str:
    from cardlib.publish.paper.summary import render

    return render(read, lang)


class ClassPage(Plain):
    def get(self, role: str) -> None:
        if not (visitor := self.visitor(role)):
            self.redirect(f"/?lang={self.language}") if role == "pupil" else self.turned_away()
        elif visitor.pupil and not self.board.has_room(visitor.pupil):
            self.set_header("Refresh", RETRY)
            self.door("full", STATUS["full"], form=False)
        else:
            self.remember(role, visitor.secret)  # so that it does not run out while the class goes on meeting
            if visitor.pupil:
                self.board.room.presence.expect([visitor.pupil])
            self.set_header("Cache-Control", "no-store")
            self.finish(pages.page(role, visitor.lang))


class Here(Plain):
    """A page that has lost its line asks for this. A browser would space out its tries at the socket itself."""

    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_status(204)
