"""Painting a table: the seats round the felt, the cards between them, the hand, and the words round it all."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, Unpack

from cardlib.core.scene import Face, Ring, Scene, Slot, Strip, Zone
from cardlib.core.view import View
from cardlib.screens.frames import felt as drawn
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.table import Panel, TableCore, TableExtras, TableFrame
from cardlib.screens.table import panels
from cardlib.screens.table.input import Look, Table
from cardlib.screens.table.painter import TablePainter, hand_key
from cardlib.screens.table.talk import Remark
from cardlib.screens.wording import ui
from cardlib.text.words import Text, Words

THRONG = 15
"""With more players than this, and no cards at any seat, the others are only names and words."""


class Canvas:
    """One frame in the making: a table's scene, as one viewer sees it."""

    def __init__(self, table: Table[Any], painter: TablePainter, view: View, scene: Scene) -> None:
        self.table, self.painter, self.view, self.scene = table, painter, view, scene
        self.live = table.board.phase == "live"
        self._cited = table.remark.cited if table.remark and table.remark.move else set()

    def core(self, prompt: Words | Text, felt: drawn.Felt, said: Remark, tools: Sequence[Button] = ()) -> TableCore:
        return {
            "glossary": self.painter.glossary() if self.table.answering_hello else None,
            "easy": self.table.info.for_children,
            "prompt": self.painter.prose(prompt),
            "felt": felt,
            "tone": said.tone,
            "verdict": self.painter.maybe(said.verdict),
            "running": self.live and said.tone == "plain" and not self.table.remark,
            "lines": self.painter.lines(said.sayings),
            "tools": list(tools),
        }

    def frame(
        self,
        core: TableCore,
        panel: Panel | None = None,
        tick: int | None = None,
        race: int | None = None,
        **extras: Unpack[TableExtras],
    ) -> TableFrame:
        return {"kind": "table", **self.table.stamp(), **core, "panel": panel, "tick": tick, "race": race, **extras}

    def felt(
        self,
        bottom: int,
        actions: Sequence[Button] = (),
        *,
        looks: Sequence[Look] | None = None,
        open_hands: bool = False,
        picking: bool = False,
        chairs: Sequence[drawn.Chair] | None = None,
        **extras: Unpack[drawn.FeltExtras],
    ) -> drawn.Felt:
        """`bottom` is the seat drawn nearest. `picking` says that cards are picked even where the scene does not."""
        painter, view, scene = self.painter, self.view, self.scene
        seating = scene.seating or tuple(range(view.players))
        first = seating.index(bottom)
        seats = seating[first:] + seating[:first]
        chairs = self.chairs() if chairs is None else chairs
        return {
            "badges": painter.texts(scene.badges),
            "meters": [painter.meter(*meter) for meter in scene.meters],
            "strips": [self._strip(row, strip) for row, strip in enumerate(scene.strips)],
            "seats": [self._seat(seat, open_hands) for seat in seats[: 1 if chairs else None]],
            "throng": [chairs[seat] for seat in seats[1:]] if chairs else [],
            "zones": [self._zone(zone) for zone in scene.zones],
            "turning": scene.turning,
            "hand": [self._held(at, look) for at, look in enumerate(looks or self.table.looks(view, scene))],
            "handName": painter.plain(ui("hand")),
            "picking": picking or (self.live and scene.picks is not None and bool(view.legal_moves)),
            "actions": list(actions),
            "plays": scene.plays,
            "roster": scene.roster,
            "handless": scene.handless and not view.hand,
            "banner": painter.maybe(scene.banner),
            "ring": self._ring(scene.ring) if scene.ring else None,
            "slaps": [
                {"name": painter.voice.name(seat), "text": painter.plain(words), "loses": loses, "came": came}
                for seat, words, loses, came in scene.slaps
            ],
            "chart": panels.chart(painter, scene.chart) if scene.chart else None,
            "drawnFrom": scene.drawn_from,
            **extras,
        }

    def sheet(self) -> drawn.Sheet | None:
        """The scores, if it is time for them."""
        return panels.sheet(self.painter, self.view) if self.table.board.phase == "sheet" else None

    def _held(self, at: int, look: Look) -> drawn.HandCard:
        card = self.view.hand[at]
        key = hand_key(self.view.hand, at)
        self.painter.offers.add(key, partial(self.table.tap_hand, self.view, self.scene, at))
        shown = self.painter.card(card, look.spoken)
        flag = look.flag or ("cited" if card in self._cited and not look.dim else "")
        return {**shown, "key": key, "dim": look.dim, "picked": look.picked, "flag": flag}

    def _face(self, key: str | None, face: Face, seat: int | None = None) -> drawn.Face:
        offered = self.painter.offers.add(key, partial(self.table.tap_face, face)) if key and face.why else None
        return self.painter.face(face, offered, seat, face.card in self._cited)

    def _seat(self, seat: int, open_hands: bool) -> drawn.Seat:
        painter, view, place = self.painter, self.view, self.scene.places[seat]
        hand = None if seat == view.seat else self.table.board.view(seat).hand if open_hands else place.hand
        count = view.hand_sizes[seat] + place.to_come
        return {
            **self._chair(seat),
            "count": count,
            "countName": painter.plain(ui("holds", n=count)),
            "role": painter.maybe_plain(place.role),
            "played": [self._face(f"played:{seat}:{at}", face, seat) for at, face in enumerate(place.played)],
            "shown": [painter.card(card) for card in place.shown],
            "slots": [self._slot(seat, slot) for slot in place.slots],
            "hand": None if hand is None else [painter.card(card) for card in hand],
        }

    def chairs(self) -> list[drawn.Chair]:
        """By seat. There are none unless the table is a throng."""
        places = self.scene.places
        more = (place.role or place.played or place.shown or place.slots or place.hand for place in places)
        if len(places) <= THRONG or any(self.view.hand_sizes) or any(more):
            return []
        return [self._chair(seat) for seat in range(len(places))]

    def _chair(self, seat: int) -> drawn.Chair:
        place = self.scene.places[seat]
        return {
            "seat": seat,
            "name": self.painter.voice.name(seat),
            "active": self.live and seat in self.view.to_act,
            "says": self.painter.maybe_plain(place.says),
            "notes": [self.painter.plain(note) for note in place.notes],
        }

    def _slot(self, seat: int, slot: Slot) -> drawn.Slot:
        face = self.painter.face(slot.face)
        return {
            "key": self.table.offer_slot(self.view, slot) if seat == self.view.seat else None,
            "number": slot.number,
            "anchor": f"slot:{seat}:{slot.number}",
            "name": self.painter.plain(ui("slot", n=slot.number, card=face["name"])),
            "face": face,
        }

    def _zone(self, zone: Zone) -> drawn.Zone:
        """A zone with a move is one button; in any other, each card can be."""
        movable = self.live and self.view.seat is not None
        key = self.table.offer_move(zone.move, f"zone:{zone.id}") if zone.move and movable else None
        return {
            "id": zone.id,
            "key": key,
            "label": self.painter.text(zone.label),
            "cards": [self._face(None if key else f"{zone.id}:{at}", face) for at, face in enumerate(zone.cards)],
            "stacked": zone.stacked,
            "suit": {"suit": zone.suit, "name": self.painter.voice.word(f"suits.{zone.suit}")} if zone.suit else None,
        }

    def _strip(self, row: int, strip: Strip) -> drawn.Strip:
        return self.painter.strip(f"strip:{row}", strip, lambda why: self.table.say(Remark("plain", [why])))

    def _ring(self, ring: Ring) -> drawn.Ring:
        key = None
        if self.live and any(legal.verb == "draw" for legal in self.view.legal_moves):
            choose_first = partial(self.table.say, Remark("hint", [ui("choose-first")]))
            key = self.table.offer_move(ring.move) if ring.move else self.painter.offers.add("ring", choose_first)
        return {"key": key, "size": ring.size, "left": ring.left, "name": self.painter.plain(ui("ring", n=ring.left))}
