"""Painting a scene: the seats round the table and the cards between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardlib.core.cards import Card
from cardlib.core.scene import Face, Scene, Slot, Strip, Zone
from cardlib.core.view import View
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json
from cardlib.text.words import Words

CORNER_KEYS = "ZQPM"
"""The keys of several people who slap at one keyboard: clockwise from the bottom left, like their corners."""

OfferFace = Callable[[str, Face], str | None]
"""Given a key and a card on the table, offers what tapping it does, and returns the key; or None if nothing."""


def paint_face(painter: Painter, face: Face, key: str | None) -> Json:
    led = ui("led") if face.led else None
    return {
        **painter.card(face.card, led, face.tag),
        "key": key,
        "led": led and painter.voice.plain(led),
        "tag": face.tag and painter.voice.plain(face.tag),
        "mark": face.mark,
        "suspense": face.suspense,
        "source": face.source,
        "target": face.target,
    }


def paint_zone(painter: Painter, zone: Zone, key: str | None, offer: OfferFace) -> Json:
    """A zone with a key is one button; in any other, each card can be."""
    keys = (None if key else offer(f"{zone.id}:{at}", face) for at, face in enumerate(zone.cards))
    return {
        "id": zone.id,
        "key": key,
        "label": painter.text(zone.label),
        "cards": [paint_face(painter, face, its) for face, its in zip(zone.cards, keys, strict=True)],
        "stacked": zone.stacked,
        "suit": zone.suit and {"suit": zone.suit, "name": painter.voice.word(f"suits.{zone.suit}")},
    }


def paint_strip(painter: Painter, row: int, strip: Strip, offer: Callable[[str, Words], str]) -> Json:
    chips = [
        {
            "key": chip.why and offer(f"strip:{row}:{at}", chip.why),
            "text": painter.voice.plain(chip.words),
            "state": chip.state,
        }
        for at, chip in enumerate(strip.chips)
    ]
    return {"label": painter.voice.plain(strip.label), "chips": chips, "ordered": strip.ordered}


def paint_slot(painter: Painter, seat: int, slot: Slot, key: str | None) -> Json:
    face = paint_face(painter, slot.face, None)
    name = painter.voice.plain(ui("slot", n=slot.number, card=face["name"]))
    return {"key": key, "number": slot.number, "anchor": f"slot:{seat}:{slot.number}", "name": name, "face": face}


def paint_seats(
    painter: Painter, view: View, scene: Scene, bottom: int, hands: Sequence[Sequence[Card]] | None, offer: OfferFace
) -> list[Json]:
    """The seats clockwise from the bottom of the screen. `hands` opens them all, for study."""
    seats = []
    seating = scene.seating or tuple(range(view.players))
    first = seating.index(bottom)
    for seat in seating[first:] + seating[:first]:
        place, size = scene.places[seat], view.hand_sizes[seat]
        hand = None if seat == view.seat else hands[seat] if hands else place.hand
        name = painter.voice.name(seat)
        played = [paint_face(painter, face, offer(f"played:{seat}:{at}", face)) for at, face in enumerate(place.played)]
        for face in played:
            face["name"] = painter.voice.plain(ui("played", name=name, card=face["name"]))
        seats.append(
            {
                "seat": seat,
                "name": name,
                "active": seat in view.to_act,
                "count": size,
                "countName": painter.voice.plain(ui("holds", n=size)),
                "role": place.role and painter.voice.plain(place.role),
                "says": place.says and painter.voice.plain(place.says),
                "notes": [painter.voice.plain(note) for note in place.notes],
                "played": played,
                "shown": [painter.card(card) for card in place.shown],
                "hand": None if hand is None else [painter.card(card) for card in hand],
            }
        )
    return seats


def paint_corners(painter: Painter, people: int) -> list[Json]:
    """A pad for each of several people who slap at one device."""
    letters = "ZM" if people == 2 else CORNER_KEYS[:people]  # two sit side by side
    return [
        {
            "seat": seat,
            "label": painter.voice.name(seat),
            "code": f"Key{letter}",
            "keyName": letter,
            "corner": CORNER_KEYS.index(letter),
        }
        for seat, letter in enumerate(letters)
    ]
