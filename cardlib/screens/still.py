"""What stands for a screen where no Python is running: in a saved notebook, or on a page that is still loading."""

from __future__ import annotations

from collections.abc import Iterable

from cardlib.core.cards import CARDS
from cardlib.core.picture import Lying, Picture, Pile, Seat
from cardlib.core.voice import Voice
from cardlib.screens.deferred import Deferred
from cardlib.screens.frames import Frame, felt
from cardlib.screens.learn.base import LessonTable
from cardlib.screens.play.free_play import FreePlay
from cardlib.screens.presenter import Presenter
from cardlib.screens.wording import table_phrases, ui
from cardlib.text.markup import to_plain


def still(screen: Presenter[Frame]) -> Picture | None:
    """A lesson step's table. A screen whose cards are dealt afresh gets its game's emblem, and any other nothing."""
    if isinstance(screen, LessonTable):
        return step_picture(screen)
    if not isinstance(screen, FreePlay | Deferred):
        return None
    voice, info = Voice(screen.lang, table_phrases()), screen.info
    heading = voice.plain(ui(f"still.{screen.part if isinstance(screen, Deferred) else 'play'}", game=info.name))
    return Picture(screen.lang, heading, repr(screen), hand=[Lying(card) for card in info.picture])


def step_picture(table: LessonTable) -> Picture:
    """It is drawn from the frame, so it can show no more than the learner sees."""
    frame = table.frame()
    on = frame["felt"]
    meters = [to_plain(meter["label"]) for meter in on["meters"]]
    ring = [Pile(f"× {on['ring']['left']}", [Lying(None)])] if on["ring"] else []
    seats = (_seat(seat, at == 0 and bool(on["hand"])) for at, seat in enumerate(on["seats"]))
    return Picture(
        table.lang,
        to_plain(frame["prompt"]),
        repr(table),
        badges=[*map(to_plain, filter(None, [*on["badges"], on["banner"]])), *meters],
        seats=[*seats, *map(_chair, on["throng"])],
        piles=[*ring, *map(_pile, on["zones"])],
        hand=[_lying(held, dim=held["dim"]) for held in on["hand"]],
        buttons=[to_plain(button["label"]) for button in on["actions"]],
    )


def _lying(shown: felt.Card, tag: str = "", dim: bool = False) -> Lying:
    return Lying(CARDS.get(shown["card"] or ""), tag, dim)


def _faces(faces: Iterable[felt.Face]) -> list[Lying]:
    return [_lying(face, " · ".join(filter(None, [face["led"], face["tag"]])), face["mark"] == "out") for face in faces]


def _pile(zone: felt.Zone) -> Pile:
    label = to_plain(zone["label"]) + (f" → {zone['suit']['name']}" if zone["suit"] else "")
    return Pile(label, _faces(zone["cards"][-1:] if zone["stacked"] else zone["cards"]))


def _chair(seat: felt.Chair) -> Seat:
    return Seat(seat["name"], seat["active"], 0, [*filter(None, [seat["says"]])], seat["notes"], (), (), (), ())


def _seat(seat: felt.Seat, own: bool) -> Seat:
    return Seat(
        seat["name"],
        seat["active"],
        holds=0 if own or seat["hand"] else seat["count"],
        labels=[*filter(None, [seat["role"], seat["says"]])],
        notes=seat["notes"],
        played=_faces(seat["played"]),
        slots=_faces(slot["face"] for slot in seat["slots"]),
        hand=[*map(_lying, seat["hand"] or ())],
        shown=[*map(_lying, seat["shown"])],
    )
