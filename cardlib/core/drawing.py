"""A still picture of a view, as HTML for a notebook's output."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardlib.core import art
from cardlib.core.cards import Card
from cardlib.core.voice import Voice
from cardlib.text.markup import to_html
from cardlib.text.words import Words

if TYPE_CHECKING:
    from cardlib.core.view import View

_FELT = "background:#17603f;color:#fff;border-radius:12px;padding:12px 16px;max-width:720px;font:14px sans-serif"
_ROW = "display:flex;flex-wrap:wrap;gap:12px;align-items:center;margin:6px 0"


def _cards(cards: Iterable[Card | None], height: int) -> str:
    faces = [(card.suit, card.rank) if card else None for card in cards]
    return art.row(faces, height) if faces else ""


class Picture:
    def __init__(self, view: View, lang: str) -> None:
        self._view = view
        self._voice = Voice(lang, view.info.phrases)

    def _say(self, phrases: Iterable[Words]) -> str:
        return " · ".join(to_html(self._voice.spans(words)) for words in phrases)

    def _repr_html_(self) -> str:
        view = self._view
        scene = view.info.scene(view, held=view.over)
        rows = [f"<b>{to_html(self._voice.spans(view.info.name))}</b>{self._say(scene.badges)}"]
        if scene.ring:
            rows.append(_cards([None] * min(scene.ring.left, 3), 70) + f"× {scene.ring.left}")
        if scene.zones:
            zones = (self._say([zone.label]) + _cards((face.card for face in zone.cards), 70) for zone in scene.zones)
            rows.append("".join(f'<span style="{_ROW}">{zone}</span>' for zone in zones))
        for seat, place in enumerate(scene.places):
            hand = view.hand if seat == view.seat else place.hand
            held = _cards(hand, 70) if hand else _cards([None] * min(view.hand_sizes[seat], 20), 40)
            name = ("▶ " if seat in view.to_act else "") + self._say([Words("seat", n=seat)])
            notes = self._say([*place.notes, Words("score", n=view.scores[seat])])
            played = _cards((face.card for face in place.played), 70)
            slots = _cards((slot.face.card for slot in place.slots), 70)
            rows.append(f'<span style="width:9em"><b>{name}</b><br>{notes}</span>{held}{played}{slots}')
        inside = "".join(f'<div style="{_ROW}">{row}</div>' for row in rows)
        return f'<div lang="{self._voice.lang}" style="{_FELT}">{inside}</div>'

    def __repr__(self) -> str:
        return repr(self._view)
