"""A scene: what a view looks like on a table. Each game's scene.py builds one, from the view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardlib.core.cards import Card, Move
from cardlib.text.words import Words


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
    suspense: bool = False  #: when it first appears it turns over slowly, and the result waits for it


@dataclass
class Zone:
    """Cards in the middle of the table."""

    id: str
    label: Words
    cards: list[Face]
    stacked: bool = False  #: only the last card shows in full
    move: Move | None = None  #: what tapping it does
    suit: str = ""  #: a suit that was named, shown large beside the cards


class Slot(NamedTuple):
    """A numbered place for one card in front of a seat. Cards move to and from it as ``"slot:<seat>:<number>"``."""

    face: Face
    number: int
    move: Move | None = None  #: what tapping it does


@dataclass
class Place:
    """What lies at one seat, apart from the hand."""

    role: Words | None = None  #: a title or a side, shown as a label
    says: Words | None = None  #: what the player last said: a bid, a pass, a call
    notes: list[Words] = field(default_factory=list)  #: short lines under the name
    played: list[Face] = field(default_factory=list)  #: between the player and the middle
    shown: list[Card] = field(default_factory=list)  #: small and face up: cards won, past bids
    slots: list[Slot] = field(default_factory=list)  #: laid out in rows of five
    hand: tuple[Card, ...] | None = None  #: the hand, once everyone may see it
    to_come: int = 0  #: cards that have left the hand, but that the scene does not show yet


class Chip(NamedTuple):
    """One item of a strip."""

    words: Words
    state: Literal["", "now", "off"] = ""  #: picked out, or struck through
    why: Words | None = None  #: what the table says when it is tapped
    cards: Sequence[Card] = ()  #: those on the table that it stands for; they give away who wins


class Strip(NamedTuple):
    """A row to glance at, such as an order of strength. Its chips slide when their order changes."""

    label: Words
    chips: list[Chip]
    ordered: bool = False  #: strongest first, drawn with ">" between

    def without_cards(self) -> "Strip":
        """As it is shown while somebody is asked who wins."""
        plain = [Chip(chip.words, "off" if chip.state == "off" else "", chip.why) for chip in self.chips]
        return self._replace(chips=plain)


class Meter(NamedTuple):
    """Progress towards a number."""

    label: Words
    value: int
    goal: int


class Menu(NamedTuple):
    """Moves too many for a row of buttons: one button, which opens to show them."""

    label: Words
    moves: list[Move]


class Ring(NamedTuple):
    """Face-down cards round the zones. Tapping any of them makes the move; cards come from it as ``"ring"``."""

    size: int  #: how many it began with
    left: int
    move: Move | None  #: None where one of the scene's buttons must be chosen to draw


class Slap(NamedTuple):
    """One hand in the pile of hands."""

    seat: int
    words: Words  #: its time, or that it did not come
    loses: bool = False
    came: bool = True  #: False for a player who did not slap


class Chart(NamedTuple):
    """A line for each seat."""

    label: Words
    points: Sequence[Sequence[int]]  #: from the start until now, a value for each seat


class Study(NamedTuple):
    """A panel that the player can switch on, such as the odds."""

    label: Words
    lines: list[Words]
    bars: list[Meter]
    cards: list[Card]  #: picked out on a grid of the whole pack


class Recap(NamedTuple):
    """The trick or round that was last settled, to be looked at again."""

    label: Words
    plays: list[tuple[int, Face]]  #: each card with its seat, in the order played


@dataclass
class Scene:
    places: list[Place]  #: by seat
    prompt: Words | None = None  #: what the viewer is asked to do, or while held, what has just happened
    badges: list[Words] = field(default_factory=list)  #: facts about the whole table
    meters: list[Meter] = field(default_factory=list)
    strips: list[Strip] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    seating: tuple[int, ...] = ()  #: the seats clockwise, if players have changed places
    turning: Literal[-1, 0, 1] = 0  #: draws an arrow for the direction of play; 1 is clockwise
    plays: bool = True  #: whether to keep room for played cards in front of each seat
    drawn_from: str | None = None  #: the zone that new cards in a hand come from
    recap: Recap | None = None
    roster: bool = False  #: seat the others in rows along the top, leaving the width of the table free
    handless: bool = False  #: keep no room for a hand, and put the buttons there, large
    banner: Words | None = None  #: a shout, in large letters
    ring: Ring | None = None
    pads: bool = False  #: whether there is slapping, so that a timed table shows a pad for each person
    slaps: list[Slap] = field(default_factory=list)  #: quickest first
    chart: Chart | None = None
    study: Study | None = None

    # How the viewer moves, on their turn. Whatever is offered but not legal is dimmed, and says why when tapped.
    buttons: list[Move] = field(default_factory=list)  #: moves that play no card from the hand
    labels: dict[Move, Words] = field(default_factory=dict)  #: for buttons that do not just name their move
    menus: list[Menu] = field(default_factory=list)
    picks: str | None = None  #: cards are picked and then confirmed, making a move with this verb ("" for a play)
    picks_one: bool = False  #: picking a card lets go of the one before
    call: Words | None = None  #: the label of a switch that adds "!" to the next play
    dims: bool = True  #: whether to dim the cards that are in no legal move
