"""A still picture of a table, as SVG. It draws only what it is given, and the same on every computer."""

from __future__ import annotations

import base64
import html
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardlib.core import art
from cardlib.core.cards import Card

WIDTH = 520
MARGIN = 14
FELT, PALE, YELLOW, SAND = "#19684a", "#fffefb", "#ffd54a", "#ecdcaa"


class Lying(NamedTuple):
    card: Card | None  #: None for a back
    tag: str = ""
    dim: bool = False


class Seat(NamedTuple):
    name: str
    active: bool
    holds: int  #: cards face down in its hand
    labels: Sequence[str]  #: its role, and what it said
    notes: Sequence[str]
    played: Sequence[Lying]
    slots: Sequence[Lying]
    hand: Sequence[Lying]  #: if it lies open
    shown: Sequence[Lying]  #: such as cards won


class Pile(NamedTuple):
    label: str
    cards: Sequence[Lying]


class Picture(NamedTuple):
    lang: str
    heading: str
    caption: str  #: its text, for a terminal
    badges: Sequence[str] = ()
    seats: Sequence[Seat] = ()  #: clockwise from the bottom
    piles: Sequence[Pile] = ()
    hand: Sequence[Lying] = ()
    buttons: Sequence[str] = ()

    def __repr__(self) -> str:
        return self.caption

    def _repr_html_(self) -> str:
        return self.svg(f'role="img" aria-label="{html.escape(self.alt)}" style="max-width:100%;height:auto"')

    @property
    def alt(self) -> str:
        """What is face up, in words."""
        groups = [(seat.name, [*seat.played, *seat.slots, *seat.hand, *seat.shown]) for seat in self.seats]
        groups = [(name, [*cards, *(() if at else self.hand)]) for at, (name, cards) in enumerate(groups)]
        faces = [(name, [each.card.label for each in cards if each.card]) for name, cards in (*self.piles, *groups)]
        lines = [f"{name}: {' '.join(labels)}" for name, labels in faces if name and labels]
        return " / ".join([self.heading, *self.badges, *lines])

    def img(self) -> str:
        """As an element that gets through the sanitisers of JupyterLab and of repository pages, as <svg> does not."""
        data = base64.b64encode(self.svg().encode(errors="replace")).decode()
        return f'<img class="ck-still" alt="{html.escape(self.alt)}" src="data:image/svg+xml;base64,{data}">'

    def svg(self, attributes: str = "") -> str:
        table = _column([_flow(_pill(badge) for badge in self.badges), *_table(self)], 10)
        width = max(WIDTH, table.width) + 2 * MARGIN
        heading = _column((_text(line, 15) for line in _lines(self.heading, WIDTH / 15)), 2)
        top = heading.height + 16
        height = top + table.height + 2 * MARGIN
        inside = art.compact(
            f'<rect width="{width}" height="{height}" rx="12" fill="{FELT}"/>'
            f'<path d="M0 {top}V12Q0 0 12 0H{width - 12}q12 0 12 12V{top}Z" fill="#0f4530"/><g fill="#fff">'
            f"{heading.at((width - heading.width) // 2, 8)}{table.at((width - table.width) // 2, top + MARGIN)}</g>"
        )
        size = f'viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} xml:lang="{self.lang}" {attributes}>{inside}</svg>'


class _Box(NamedTuple):
    width: int = 0
    height: int = 0
    svg: str = ""

    def at(self, x: int, y: int) -> str:
        return f'<g transform="translate({x} {y})">{self.svg}</g>' if x or y else self.svg


def _table(picture: Picture) -> list[_Box]:
    """Its rows, from the far side to the hand."""
    others = list(picture.seats[1:])
    sides = len(others) > 2 and not any(seat.slots or len(seat.played) > 4 for seat in others)
    middle = _flow((_pile(pile) for pile in picture.piles), 18)
    if sides:
        left, right = _row(_seat(others.pop(0))), _row(_seat(others.pop())[::-1])
        side = max(left.width, right.width)
        centre = _column([_Box(max(70, min(WIDTH - 2 * side - 60, 170))), middle], 0)
        middle = _row([_row([_Box(side - left.width), left], 0), centre, _row([right, _Box(side - right.width)], 0)])
    mine = [_column(_seat(seat)[::-1]) for seat in picture.seats[:1]]
    far = _flow((_column(_seat(seat)) for seat in others), 22)
    buttons = _flow(_pill(label, 14) for label in picture.buttons)
    return [far, middle, *mine, _fan(picture.hand, 54, WIDTH), buttons]


def _pile(pile: Pile) -> _Box:
    empty = _Box(44, 61, '<rect width="44" height="61" rx="4" fill="none" stroke="#8fc0a9" stroke-dasharray="4"/>')
    return _column([_fan(pile.cards, 44) if pile.cards else empty, _text(pile.label, 12)])


def _seat(seat: Seat) -> list[_Box]:
    """Who it is, and the cards in front of it."""
    count = _Box(20, 24, f'<rect width="20" height="24" rx="3" fill="#27448c" stroke="{PALE}"/>')
    count = count._replace(
        svg=f'{count.svg}<text x="10" y="16" font-size="12" text-anchor="middle">{seat.holds}</text>'
    )
    name = _pill(seat.name, 13, YELLOW) if seat.active else _text(seat.name, 14)
    labels = _flow((_pill(label, 11, SAND) for label in seat.labels), 3, 130)
    notes = (_text(note, 11) for note in seat.notes)
    small = _fan(seat.hand, 36, 130), _fan(seat.shown, 28, 130)
    plate = _column([_row([name, count if seat.holds else _Box()]), labels, *notes, *small], 3)
    slots = _flow((_fan([slot], 30) for slot in seat.slots), 3, 5 * 33)
    return [plate, _column([_fan(seat.played, 44), slots])]


def _fan(cards: Sequence[Lying], width: int, room: int = 190) -> _Box:
    """Cards side by side, or overlapping if they must, in as many rows as it takes to show every index."""
    if not cards:
        return _Box()
    most = (room * 100 // width - 100) // 38 + 1
    if len(cards) > most:
        return _column([_fan(cards[:most], width, room), _fan(cards[most:], width, room)], 3)
    step = 106 if len(cards) * 1.06 * width <= room else 38
    drawn, tags = "", ""
    for at, (card, tag, dim) in enumerate(cards):
        covered = step < 100 and at < len(cards) - 1
        face = (art.corner if covered else art.face)(card.suit, card.rank) if card else art.BACK
        drawn += _Box(svg=face + '<rect width="100" height="140" rx="9" fill="#0b3524" opacity=".4"/>' * dim).at(
            at * step, 0
        )
        label = _pill(tag, 10, YELLOW)
        tags += label.at(((at * step + 50) * width // 100) - label.width // 2, width * 14 // 10 - 7) if tag else ""
    scaled = f'<g transform="scale({width / 100})">{drawn}</g>{tags}'
    return _Box(((len(cards) - 1) * step + 100) * width // 100, width * 14 // 10 + 9 * bool(tags), scaled)


def _ems(text: str) -> float:
    """A generous guess, since the reader's computer chooses the font."""
    return sum(0.3 if letter in " .,:’iljtfr" else 0.62 if letter.isascii() else 1 for letter in text)


def _lines(text: str, ems: float) -> list[str]:
    """Japanese may break anywhere but before a stop, unless it is written with spaces."""
    lines = [""]
    for word in re.findall(r"[^ ]{1,16}(?: +|$)|[!-~♠♥♦♣]{1,40}[、。]?|.[、。）」？！]*", " ".join(text.split())):
        if _ems(lines[-1] + word.rstrip()) > ems:
            lines.append("")
        lines[-1] += word
    return [line.strip() for line in lines]


def _text(text: str, size: int, pad: int = 0, ink: str = "") -> _Box:
    width, height = round(_ems(text) * size) + 2 * pad, round(size * 1.3) + pad // 2
    safe = re.sub("[♠♥♦♣]", "\\g<0>\ufe0e", html.escape(re.sub("[\0-\x1f\ufffe\uffff]", " ", text), quote=False))
    place = f'x="{width // 2}" y="{size + pad // 4}" font-size="{size}" text-anchor="middle"'
    fill = ink and f' fill="{ink}"'
    return _Box(width, height, f"<text {place}{fill}>{safe}</text>") if text else _Box()


def _pill(text: str, size: int = 12, colour: str = PALE) -> _Box:
    width, height, svg = _text(text, size, size // 2 + 1, art.BLACK)
    return _Box(width, height, f'<rect width="{width}" height="{height}" rx="{height // 2}" fill="{colour}"/>{svg}')


def _row(boxes: Iterable[_Box], gap: int = 6) -> _Box:
    kept = [box for box in boxes if box.width]
    height, x, svg = max((box.height for box in kept), default=0), 0, ""
    for box in kept:
        svg += box.svg and box.at(x, (height - box.height) // 2)
        x += box.width + gap
    return _Box(max(x - gap, 0), height, svg)


def _column(boxes: Iterable[_Box], gap: int = 5) -> _Box:
    kept = [box for box in boxes if box.width]
    width, y, svg = max((box.width for box in kept), default=0), 0, ""
    for box in kept:
        svg += box.svg and box.at((width - box.width) // 2, y)
        y += box.height + gap
    return _Box(width, max(y - gap, 0), svg)


def _flow(boxes: Iterable[_Box], gap: int = 6, room: int = WIDTH) -> _Box:
    rows: list[list[_Box]] = [[]]
    for box in boxes:
        if sum(each.width + gap for each in rows[-1]) + box.width > room:
            rows.append([])
        rows[-1].append(box)
    return _column((_row(row, gap) for row in rows), min(gap, 10))
