"""What free play and a lesson step share: a game on the felt, a hand to tap, and the explanation beneath."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from cardlib.core.cards import SYMBOLS, Card, Move
from cardlib.core.events import Event
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face, Scene
from cardlib.core.view import View
from cardlib.core.words import Text, Words
from cardlib.table.board import Board
from cardlib.table.chooser import Chooser
from cardlib.table.felt import paint_seats, paint_zone
from cardlib.table.painter import Painter, ui
from cardlib.table.presenter import Json, Presenter

Tone = Literal["plain", "wrong", "right", "hint"]

RECENT = 3
"""How many events are shown under the table while play goes on."""


class Remark(NamedTuple):
    """What the table says in place of the latest events, until the next move."""

    tone: Tone
    sayings: Sequence[Words | Text]
    card: Card | None = None  #: the card in hand that it is about


class Table(Presenter):
    board: Board

    def __init__(self, info: GameInfo, lang: str) -> None:
        self.info = info
        super().__init__(lang)

    def moved_on(self) -> None:
        super().moved_on()
        self.chooser = Chooser()
        self.remark: Remark | None = None

    @abstractmethod
    def attempt_move(self, move: Move) -> None:
        """The viewer wants to make this move: make it, or say why not."""

    def refuse(self, move: Move, *sayings: Words | Text) -> None:
        self.remark = Remark("wrong", sayings, move.cards[0] if move.cards else None)

    def go_on(self) -> None:
        self.board.go_on()
        self.moved_on()

    def tap_hand(self, view: View, at: int) -> None:
        self.remark = None
        if self.board.phase != "live":
            self.go_on()
        elif move := self.chooser.tap(view, at):
            self.attempt_move(move)

    def tap_face(self, face: Face) -> None:
        if face.why:
            self.remark = Remark("plain", [face.why])

    def seen(self, events: Sequence[Event], seat: int | None) -> list[Event]:
        return [seen for event in events if (seen := event.as_seen_by(seat))]

    def telling(self, seat: int | None) -> Remark:
        if self.remark:
            return self.remark
        events = self.seen(self.board.told, seat)
        if self.board.phase == "held":
            return Remark("plain", events[1:] if len(events) > 1 and not events[0].pauses else events)
        return Remark("plain", events if self.board.phase == "sheet" else events[-RECENT:])

    def prompt(self, view: View, scene: Scene) -> Words:
        if self.board.phase == "live" and self.chooser.ways(view):
            return ui("which-suit", card=self.chooser.cards(view)[0])
        if scene.prompt:
            return scene.prompt
        if view.legal_moves and self.board.phase == "live":
            return ui("your-turn")
        return ui("turn-of", seats=view.to_act) if view.to_act else ui("deal-over")

    def paint_hand(self, painter: Painter, view: View, dim: bool = True) -> list[Json]:
        playable = {card for move in view.legal_moves for card in move.cards}
        dim = dim and self.board.phase == "live" and bool(view.legal_moves)
        hand = []
        for at, card in enumerate(view.hand):
            barred = dim and card not in playable
            key = f"hand:{card}" + "+" * view.hand[:at].count(card)
            hand.append(
                {
                    **painter.card(card, ui("barred") if barred else None),
                    "key": self.offer(key, partial(self.tap_hand, view, at)),
                    "dim": barred,
                    "picked": at in self.chooser.picked,
                    "flag": self.remark.tone if self.remark and self.remark.card == card else "",
                }
            )
        return hand

    def paint_actions(self, painter: Painter, view: View, scene: Scene) -> list[Json]:
        """The buttons on the felt, just above the hand."""
        if self.board.phase != "live":
            return [painter.button(self.offer("next", self.go_on), ui("next"), primary=True)]
        if ways := self.chooser.ways(view):
            buttons = [
                painter.button(
                    self.offer_move(move),
                    ui("value", value=SYMBOLS[move.named]),
                    name=painter.voice.word(f"suits.{move.named}"),
                )
                for move in ways
            ]
            return [*buttons, painter.button(self.offer("cancel", self.moved_on), ui("cancel"))]
        return [
            painter.button(self.offer_move(move), ui("value", value=move), primary=view.legal_moves == (move,))
            for move in (scene.buttons if view.legal_moves else ())
        ]

    def offer_move(self, move: Move, key: str = "") -> str:
        return self.offer(key or f"move:{move}", partial(self.attempt_move, move))

    def paint_felt(self, painter: Painter, view: View, scene: Scene, bottom: int, open_hands: bool) -> Json:
        def offer_face(key: str, face: Face) -> str | None:
            return self.offer(key, partial(self.tap_face, face)) if face.why else None

        live = self.board.phase == "live" and view.seat is not None
        hands = [self.board.view(seat).hand for seat in range(view.players)] if open_hands else None
        zones = []
        for zone in scene.zones:
            key = self.offer_move(zone.move, f"zone:{zone.id}") if zone.move and live else None
            zones.append(paint_zone(painter, zone, key, offer_face))
        seats = paint_seats(painter, view, scene, bottom, hands, offer_face)
        for seat in seats:
            seat["active"] &= self.board.phase == "live"
        return {
            "badges": painter.texts(scene.badges),
            "seats": seats,
            "zones": zones,
            "hand": self.paint_hand(painter, view),
            "handName": painter.voice.plain(ui("hand")),
            "actions": self.paint_actions(painter, view, scene),
            "plays": scene.plays,
            "drawnFrom": scene.drawn_from,
        }

    def paint_table(self, painter: Painter, prompt: Words | Text, felt: Json, said: Remark) -> Json:
        return {
            "kind": "table",
            "prompt": painter.text(prompt),
            "felt": felt,
            "tone": said.tone,
            "lines": painter.lines(said.sayings),
            "tools": [],
        }
