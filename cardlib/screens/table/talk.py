"""What a table says: the prompt, and the explanation."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardlib.core.cards import Card, Move
from cardlib.core.events import Event, Kind, seen_by
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.screens.frames.table import Tone
from cardlib.screens.table.chooser import Chooser
from cardlib.screens.wording import ui
from cardlib.session.board import Board
from cardlib.text.words import Text, Words

RECENT = 3
"""How many events are shown while play goes on."""


class Remark(NamedTuple):
    tone: Tone = "plain"
    sayings: Sequence[Words | Text] = ()
    move: Move | None = None  #: the move that it is about
    verdict: Words | None = None

    @property
    def cited(self) -> set[Card]:
        """The other cards that its reasons name, such as the one that had to be followed."""
        values = (value for words in self.sayings if isinstance(words, Words) for value in words.data.values())
        named = {
            card for value in values for card in (value if isinstance(value, tuple) else (value,)) if type(card) is Card
        }
        return named - set(self.move.cards if self.move else ()) if self.tone == "wrong" else set()


def latest(board: Board, seat: int | None) -> Remark:
    """What has just happened, as a seat saw it."""
    events = seen_by(seat, board.told)
    if board.phase == "held" and not board.game.info.engine.interjection:  # or the play was told at its chance
        return Remark("plain", events[1:] if len(events) > 1 and not events[0].pauses else events)
    return Remark("plain", events if board.phase in ("held", "sheet") else events[-RECENT:])


def upshot(board: Board, seat: int, rules: Collection[str]) -> list[Event]:
    """What a move came to, and at most one other thing that happened under these rules."""
    events = list(seen_by(seat, board.told))
    at = next((at for at, event in enumerate(events) if event.pauses), None)
    if at is None:
        taught = [event for event in events if event.rule in rules][-1:]
        return taught if taught == events[-1:] else taught + events[-1:]
    return [events[at], *[event for event in events[at + 1 :] if event.rule in rules][:1]]


def own_result(scoring: Sequence[Event], seat: int) -> list[Event]:
    """Of the events of a score sheet, those about one seat, and who has won."""
    return [event for event in seen_by(seat, scoring) if event.kind is Kind.GAME_WON or event.data.get("seat") == seat]


def usual_prompt(board: Board, view: View, scene: Scene, chooser: Chooser) -> Words:
    if board.phase == "live" and chooser.ways(view):
        return ui("which-suit", card=chooser.cards(view)[0])
    if scene.prompt:
        return scene.prompt
    if view.legal_moves and board.phase == "live":
        return ui("your-turn")
    return ui("turn-of", seats=view.to_act) if view.to_act else ui("deal-over")


def match_scene(board: Board, view: View) -> Scene:
    """The game's scene, with the number of the deal and the totals so far."""
    scene = board.game.info.scene(view, held=board.phase in ("held", "sheet"))
    if (deals := view.options.get("deals", 1)) != 1:
        scene.badges.insert(0, ui("deal-of", n=view.deal, of=deals))
    if view.deal > 1 and not board.closing:
        for place, score in zip(scene.places, view.scores, strict=True):
            place.notes.append(ui("total", n=score))
    return scene
