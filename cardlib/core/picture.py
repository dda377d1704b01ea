"""A still picture of a view, as HTML for a notebook's output."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardlib.core import art
from cardlib.core.cards import Card
from cardlib.core.scene import Scene
from cardlib.core.voice import Voice
from cardlib.text.markup import to_html
from cardlib.text.words import Text, Words

_FELT = "background:#17603f;color:#fff;border-radius:12px;padding:12px 16px;max-width:720px;font:14px sans-serif"
_ROW = "display:flex;flex-wrap:wrap;gap:12px;align-items:center;margin:6px 0"


def _cards(cards: Iterable[Card | None], height: int) -> str:
    faces = [(card.suit, card.rank) if card else None for card in cards]
    return art.row(faces, height) if faces else ""


class Player(NamedTuple):
    hand: Sequence[Card] | None  #: the viewer's own
    holds: int
    score: int
    to_act: bool


class Picture:
    def __init__(self, voice: Voice, title: Text, scene: Scene, players: Sequence[Player], caption: str) -> None:
        def say(*phrases: Words | Text) -> str:
            return " · ".join(to_html(voice.spans(words)) for words in phrases)

        rows = [f"<b>{say(title)}</b>{say(*scene.badges)}"]
        if scene.ring:
            rows.append(_cards([None] * min(scene.ring.left, 3), 70) + f"× {scene.ring.left}")
        if scene.zones:
            zones = (say(zone.label) + _cards((face.card for face in zone.cards), 70) for zone in scene.zones)
            rows.append("".join(f'<span style="{_ROW}">{zone}</span>' for zone in zones))
        for seat, (place, player) in enumerate(zip(scene.places, players, strict=True)):
            hand = place.hand if player.hand is None else player.hand
            held = _cards(hand, 70) if hand else _cards([None] * min(player.holds, 20), 40)
            name = ("▶ " if player.to_act else "") + say(Words("seat", n=seat))
            notes = say(*place.notes, Words("score", n=player.score))
            played = _cards((face.card for face in place.played), 70)
            slots = _cards((slot.face.card for slot in place.slots), 70)
            rows.append(f'<span style="width:9em"><b>{name}</b><br>{notes}</span>{held}{played}{slots}')
        inside = "".join(f'<div style="{_ROW}">{row}</div>' for row in rows)
        self._html, self._caption = f'<div lang="{voice.lang}" style="{_FELT}">{inside}</div>', caption

    def _repr_html_(self) -> str:
        return self._html

    def __repr__(self) -> str:
        return self._caption
