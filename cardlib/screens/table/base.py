"""What free play and a lesson step share: a game on the felt, a hand to tap, and the explanation beneath."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from cardlib.core.cards import Card, Move, move
from cardlib.core.events import Event
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face, Ring, Scene
from cardlib.core.view import View
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json, Presenter
from cardlib.screens.table import panels
from cardlib.screens.table.buttons import paint_buttons
from cardlib.screens.table.chooser import Chooser
from cardlib.screens.table.felt import paint_seats, paint_slot, paint_strip, paint_zone
from cardlib.session.board import Board
from cardlib.text.words import Text, Words

Tone = Literal["plain", "wrong", "right", "hint"]

RECENT = 3
"""How many events are shown under the table while play goes on."""


class Remark(NamedTuple):
    """What the table says in place of the latest events, until the next move."""

    tone: Tone
    sayings: Sequence[Words | Text]
    move: Move | None = None  #: the move that it is about


def playable(view: View) -> set[Card]:
    return {card for legal in view.legal_moves for card in legal.cards}


class Table(Presenter):
    board: Board
    panel = ""  #: the one that is open
    on_miss: Callable[[str], object] | None = None  #: told the id of each rule that the viewer gets wrong

    def __init__(self, info: GameInfo, lang: str) -> None:
        self.info = info
        self._glossary_due = True
        super().__init__(lang)

    def handle(self, message: object) -> Json:
        self._glossary_due = isinstance(message, dict) and message.get("key") == "hello"  # it is long: once a page
        return super().handle(message)

    def moved_on(self) -> None:
        super().moved_on()
        self.chooser = Chooser()
        self.remark: Remark | None = None

    @abstractmethod
    def attempt_move(self, move: Move) -> None:
        """The viewer wants to make this move: make it, or say why not."""

    def choose(self, move: Move) -> None:
        self.attempt_move(self.chooser.called(move))

    def refuse(self, move: Move, *sayings: Words | Text) -> None:
        self.remark = Remark("wrong", sayings, move)
        self.chooser.calling = False
        self.note_miss(sayings)

    def note_miss(self, sayings: Sequence[Words | Text], otherwise: Sequence[str] = ()) -> None:
        """Report the first rule that these cite. Tapping out of turn is impatience, and no rule missed."""
        cited = (self.info.rule_behind(what) for what in sayings if isinstance(what, Words))
        rule = next((rule.id for rule in cited if rule), otherwise[0] if otherwise else None)
        if self.on_miss and rule and rule != f"{self.info.id}.turn":
            self.on_miss(rule)

    def suggest(self, view: View, scene: Scene, move: Move, sayings: Sequence[Words]) -> None:
        """Show a hint, with its move ready to be made."""
        self.remark = Remark("hint", sayings, move)
        self.chooser = Chooser()
        self.chooser.menu = next((at for at, menu in enumerate(scene.menus) if move in menu.moves), None)
        if scene.picks == move.verb:
            self.chooser.pick(view, move.cards)

    @property
    def hinted(self) -> Move | None:
        return self.remark.move if self.remark and self.remark.tone == "hint" else None

    def go_on(self) -> None:
        self.board.go_on()
        self.moved_on()

    def tap_hand(self, view: View, scene: Scene, at: int) -> None:
        self.remark = None
        if self.board.phase != "live":
            self.go_on()
        elif scene.picks is not None and view.legal_moves:
            self.chooser.toggle(at)
            allowed = playable(view)
            if view.hand[at] in allowed:  # let go of any card that was tapped only to hear why not
                self.chooser.picked = [other for other in self.chooser.picked if view.hand[other] in allowed]
            elif at in self.chooser.picked:
                self.choose(move(scene.picks, self.chooser.cards(view)))
        elif chosen := self.chooser.tap(view, at):
            self.choose(chosen)

    def tap_face(self, face: Face) -> None:
        if face.why:
            self.explain(face.why)

    def explain(self, why: Words) -> None:
        self.remark = Remark("plain", [why])

    def seen(self, events: Sequence[Event], seat: int | None) -> list[Event]:
        return [seen for event in events if (seen := event.as_seen_by(seat))]

    def telling(self, seat: int | None) -> Remark:
        if self.remark:
            return self.remark
        events = self.seen(self.board.told, seat)
        if self.board.phase == "held" and self.info.engine.interjection:  # the play itself was told at its chance
            return Remark("plain", events)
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

    def paint_hand(self, painter: Painter, view: View, scene: Scene, dim: bool = True) -> list[Json]:
        allowed = playable(view)
        dim = dim and scene.dims and self.board.phase == "live" and bool(view.legal_moves)
        about = self.remark.move if self.remark else None
        hand = []
        for at, card in enumerate(view.hand):
            barred, copies = dim and card not in allowed, view.hand[:at].count(card)
            picked = at in self.chooser.picked
            flagged = about and (picked if self.chooser.picked else copies < about.cards.count(card))
            hand.append(
                {
                    **painter.card(card, ui("barred") if barred else None),
                    "key": self.offer(f"hand:{card}" + "+" * copies, partial(self.tap_hand, view, scene, at)),
                    "dim": barred,
                    "picked": picked,
                    "flag": self.remark.tone if self.remark and flagged else "",
                }
            )
        return hand

    def offer_move(self, move: Move, key: str = "") -> str:
        return self.offer(key or f"move:{move}", partial(self.choose, move))

    def paint_felt(self, painter: Painter, view: View, scene: Scene, bottom: int, open_hands: bool) -> Json:
        def offer_face(key: str, face: Face) -> str | None:
            return self.offer(key, partial(self.tap_face, face)) if face.why else None

        def offer_why(key: str, why: Words) -> str:
            return self.offer(key, partial(self.explain, why), lasting=True)

        live = self.board.phase == "live"
        hands = [self.board.view(seat).hand for seat in range(view.players)] if open_hands else None
        zones = []
        for zone in scene.zones:
            movable = live and view.seat is not None
            key = self.offer_move(zone.move, f"zone:{zone.id}") if zone.move and movable else None
            zones.append(paint_zone(painter, zone, key, offer_face))
        seats = paint_seats(painter, view, scene, bottom, hands, offer_face)
        for seat in seats:
            seat["active"] &= live
            own = live and seat["seat"] == view.seat and view.legal_moves
            seat["slots"] = [
                paint_slot(painter, seat["seat"], slot, self.offer_move(slot.move) if own and slot.move else None)
                for slot in scene.places[seat["seat"]].slots
            ]
        if live:
            actions = paint_buttons(self, painter, view, scene) if view.legal_moves else []
        else:
            actions = [painter.button(self.offer("next", self.go_on), ui("next"), primary=True)]
        return {
            "badges": painter.texts(scene.badges),
            "meters": [{**meter._asdict(), "label": painter.text(meter.label)} for meter in scene.meters],
            "strips": [paint_strip(painter, at, strip, offer_why) for at, strip in enumerate(scene.strips)],
            "seats": seats,
            "zones": zones,
            "turning": scene.turning,
            "hand": self.paint_hand(painter, view, scene),
            "handName": painter.voice.plain(ui("hand")),
            "picking": live and scene.picks is not None and bool(view.legal_moves),
            "actions": actions,
            "plays": scene.plays,
            "roster": scene.roster,
            "handless": scene.handless and not view.hand,
            "banner": scene.banner and painter.text(scene.banner),
            "ring": scene.ring and self._paint_ring(painter, view, scene.ring),
            "slaps": [
                {"name": painter.voice.name(seat), "text": painter.voice.plain(words), "loses": loses, "came": came}
                for seat, words, loses, came in scene.slaps
            ],
            "chart": scene.chart and panels.chart(painter, scene.chart),
            "drawnFrom": scene.drawn_from,
        }

    def _paint_ring(self, painter: Painter, view: View, ring: Ring) -> Json:
        key = None
        if self.board.phase == "live" and any(legal.verb == "draw" for legal in view.legal_moves):
            choose_first = partial(setattr, self, "remark", Remark("hint", [ui("choose-first")]))
            key = self.offer_move(ring.move) if ring.move else self.offer("ring", choose_first)
        return {"key": key, "size": ring.size, "left": ring.left, "name": painter.voice.plain(ui("ring", n=ring.left))}

    def match_scene(self, view: View) -> Scene:
        """The game's scene, with the number of the deal and the totals so far."""
        scene = self.info.scene(view, held=self.board.phase in ("held", "sheet"))
        if (deals := view.options.get("deals", 1)) != 1:
            scene.badges.insert(0, ui("deal-of", n=view.deal, of=deals))
        if view.deal > 1 and not self.board.closing:
            for place, score in zip(scene.places, view.scores, strict=True):
                place.notes.append(ui("total", n=score))
        return scene

    @staticmethod
    def paint_pad(painter: Painter, seat: int) -> Json:
        """For somebody who slaps alone at their device."""
        say = painter.voice.plain
        return {"seat": seat, "label": say(ui("pad")), "code": "Space", "keyName": say(ui("space"))}

    def _toggle_panel(self, name: str) -> None:
        self.panel = "" if self.panel == name else name

    def panel_tools(self, painter: Painter, scene: Scene, **more: Words) -> list[Json]:
        labels = {
            "study": scene.study and scene.study.label,
            "recap": scene.recap and scene.recap.label,
            "log": ui("log"),
            "sheet": ui("scores"),
            **more,
        }
        return [
            painter.button(
                self.offer(f"panel:{name}", partial(self._toggle_panel, name), lasting=True),
                label,
                pressed=self.panel == name,
            )
            for name, label in labels.items()
            if label
        ]

    def paint_panel(self, painter: Painter, view: View, scene: Scene) -> Json | None:
        match self.panel:
            case "study" if scene.study:
                return panels.study(painter, scene.study)
            case "recap" if scene.recap:
                return panels.recap(painter, scene.recap)
            case "sheet":
                return panels.sheet(painter, view)
            case "log":
                return panels.log(painter, self.seen(self.board.history, view.seat))
        return None

    def paint_table(self, painter: Painter, prompt: Words | Text, felt: Json, said: Remark) -> Json:
        glossary, self._glossary_due = self._glossary_due and painter.glossary(), False
        return {
            "kind": "table",
            "glossary": glossary or None,
            "prompt": painter.prose(prompt),
            "felt": felt,
            "tone": said.tone,
            "lines": painter.lines(said.sayings),
            "tools": [],
        }
