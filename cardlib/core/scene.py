"""A scene: what a view looks like on a table. Each game's scene.py builds one, from the view alone."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from cardlib.core.cards import Card, Move
from cardlib.core.words import Words


@dataclass
class Face:
    """One card on the table. `source` and `target` are places that it moves between: a seat, or a zone's id."""

    card: Card | None  #: None for a card lying face down
    tag: Words | None = None  #: a word or two, shown on the card
    mark: Literal["", "best", "out"] = ""  #: the card that is winning, or one that no longer counts
    why: Words | None = None  #: what the table says when the card is tapped
    source: int | str | None = None
    target: int | str | None = None
    led: bool = False


@dataclass
class Zone:
    """Cards in the middle of the table."""

    id: str
    label: Words
    cards: list[Face]
    stacked: bool = False  #: only the last card shows in full
    move: Move | None = None  #: what tapping it does
    suit: str = ""  #: a suit that was named, shown large beside the cards


@dataclass
class Place:
    """What lies at one seat, apart from the hand."""

    notes: list[Words] = field(default_factory=list)  #: short lines under the name
    played: list[Face] = field(default_factory=list)  #: between the player and the middle
    shown: list[Card] = field(default_factory=list)  #: small and face up: cards won, past bids
    hand: tuple[Card, ...] | None = None  #: the hand, once everyone may see it


@dataclass
class Scene:
    places: list[Place]  #: by seat
    prompt: Words | None = None  #: what the viewer is asked to do, or while held, what has just happened
    badges: list[Words] = field(default_factory=list)  #: facts about the whole table
    zones: list[Zone] = field(default_factory=list)
    buttons: list[Move] = field(default_factory=list)  #: moves with no card, offered even when they would be refused
    plays: bool = True  #: whether to keep room for played cards in front of each seat
    drawn_from: str | None = None  #: the zone that new cards in a hand come from
    recap: Words | None = None  #: if the held scene can be looked at again later, the name of the button for it
