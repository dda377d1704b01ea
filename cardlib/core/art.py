"""The cards' artwork as SVG, for the table and for notebook output alike. A card is 100 by 140 units."""

from collections.abc import Sequence

RED, BLACK, GOLD = "#c22433", "#1d2433", "#d9a521"

# Each suit is drawn in a box from -10 to 10.
_SHAPES = {
    "S": "M0-10C3-5 9-2 9 2.6 9 7 3.6 8 1 4.6Q1.4 8 3.6 10H-3.6Q-1.4 8-1 4.6C-3.6 8-9 7-9 2.6-9-2-3-5 0-10Z",
    "H": "M0 9.5C-3 5-9.5 1-9.5-4-9.5-10-2-11 0-5 2-11 9.5-10 9.5-4 9.5 1 3 5 0 9.5Z",
    "D": "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10Z",
    "C": "M-2.6-1.6A4.6 4.6 0 1 1 2.6-1.6 4.6 4.6 0 1 1 1 4Q1.4 8 3.6 10H-3.6Q-1.4 8-1 4A4.6 4.6 0 1 1-2.6-1.6Z",
}
SUIT_DEFS = "<defs>" + "".join(f'<path id="ck-suit-{suit}" d="{d}"/>' for suit, d in _SHAPES.items()) + "</defs>"

# For each rank: the heights of the pips in the two side columns, and of those in the middle, from 0 to 1.
_PIPS: dict[str, tuple[Sequence[float], Sequence[float]]] = {
    "2": ((), (0.1, 0.9)),
    "3": ((), (0, 0.5, 1)),
    "4": ((0.1, 0.9), ()),
    "5": ((0.1, 0.9), (0.5,)),
    "6": ((0, 0.5, 1), ()),
    "7": ((0, 0.5, 1), (0.25,)),
    "8": ((0, 0.5, 1), (0.25, 0.75)),
    "9": ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    "10": ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
_HATS = {
    "J": '<path d="M46 74Q46 54 64 54 80 54 80 74ZM44 77H82V82H44Z"/><path d="M66 56Q68 43 83 43 81 55 66 56Z"/>',
    "Q": '<path d="M47 75 43 57 55 65 63 51 71 65 83 57 79 75ZM47 78H79V82H47Z"/>'
    '<circle cx="43" cy="54" r="3"/><circle cx="63" cy="48" r="3"/><circle cx="83" cy="54" r="3"/>',
    "K": '<path d="M44 74V54L54 63 63 53 72 63 82 54V74ZM44 77H82V83H44ZM61 40H65V44H69V48H65V55H61V48H57V44H61Z"/>',
}
_JESTER = (
    f'<path fill="{RED}" d="M34 104Q34 76 16 78 36 58 50 88 64 58 84 78 66 76 66 104Z"/>'
    f'<path fill="{BLACK}" d="M40 104Q38 70 50 52 62 70 60 104Z"/>'
    f'<g fill="{GOLD}"><path d="M32 106H68V114H32Z"/><circle cx="15" cy="82" r="5"/>'
    '<circle cx="50" cy="50" r="5"/><circle cx="85" cy="82" r="5"/></g>'
)
_FONT = 'font-family="Arial,Helvetica,sans-serif" font-weight="700"'
_SEAT = f'font-size="22" fill="#fff" text-anchor="middle" {_FONT}'
_BLANK = '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="#fffefb" stroke="#b9b4a6"/>'

BACK = (
    f'{_BLANK}<rect x="6" y="6" width="88" height="128" rx="5" fill="#27448c"/>'
    '<path d="M50 14 86 70 50 126 14 70ZM50 34 73 70 50 106 27 70Z" fill="none" stroke="#6f8bd0" stroke-width="3"/>'
    '<path d="M50 54 60 70 50 86 40 70Z" fill="#f1d06b"/>'
)


def _pip(suit: str, x: float, y: float, size: float) -> str:
    return f'<use href="#ck-suit-{suit}" transform="translate({x:g} {y:.0f}) scale({size:g})"/>'


def face(suit: str, rank: str) -> str:
    """The inside of a card's ``<svg>``. It needs :data:`SUIT_DEFS` somewhere in the same document."""
    if not suit:
        return f'{_BLANK}<text x="7" y="26" font-size="21" fill="{BLACK}" {_FONT}>JOKER</text>{_JESTER}'
    if rank == "A":
        middle = _pip(suit, 59, 88, 2.7)
    elif rank in _HATS:
        middle = (
            '<rect x="35" y="36" width="57" height="95" rx="5" fill="#f8efd5" stroke="#e0cc94"/>'
            f'<g fill="{GOLD}">{_HATS[rank]}</g>{_pip(suit, 63, 107, 1.5)}'
        )
    else:
        sides, centre = _PIPS[rank]
        spots = [(x, y) for y in sides for x in (45, 81)] + [(63, y) for y in centre]
        pips = "".join(_pip(suit, x, 49 + 71 * y, 0.94 if sides else 1.15) for x, y in spots)
        middle = f'<rect x="33" y="36" width="61" height="97" rx="5" fill="#f6f2e6"/>{pips}'
    return _card(suit, rank, middle)


def corner(suit: str, rank: str) -> str:
    """As much of a face as shows when the next card of a fan covers it."""
    return _card(suit, rank, "") if suit else face(suit, rank)


def _card(suit: str, rank: str, middle: str) -> str:
    squeeze = ' letter-spacing="-3"' if rank == "10" else ""
    index = f'<text x="{4 if squeeze else 7}" y="32" font-size="33" {_FONT}{squeeze}>{rank}</text>'
    return f'{_BLANK}<g fill="{RED if suit in "HD" else BLACK}">{index}{_pip(suit, 17, 50, 1.1)}{middle}</g>'


def compact(drawing: str) -> str:
    """The inside of an ``<svg>`` for a drawing with cards in it, which spells out once what they share."""
    drawing = drawing.replace(f" {_FONT}", "").replace("#ck-suit-", "#ck-")
    shared = [f'<path id="ck-{suit}" d="{d}"/>' for suit, d in _SHAPES.items() if f'"#ck-{suit}"' in drawing]
    for name, part in (("back", BACK), ("card", _BLANK)):
        shared += [f'<g id="ck-{name}">{part}</g>'] * (part in drawing)
        drawing = drawing.replace(part, f'<use href="#ck-{name}"/>')
    return f"<defs>{''.join(shared)}</defs><g {_FONT}>{drawing}</g>"


def _picture(inside: str, width: int, height: int, shown: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" height="{shown}" '
        f'width="{width * shown // height}" style="max-width:100%">{SUIT_DEFS}{inside}</svg>'
    )


def row(cards: Sequence[tuple[str, str] | None], height: int = 84) -> str:
    """A complete picture of overlapping cards, given as (suit, rank), or None for one face down."""
    inside, x, width = "", 0, 0
    for card in cards:
        inside += f'<g transform="translate({x})">{face(*card) if card else BACK}</g>'
        width = x + 100
        x += 72 if card else 16
    return _picture(inside, width, 140, height)


def trick(plays: Sequence[tuple[int, Sequence[tuple[str, str]]]], best: int, height: int = 124) -> str:
    """A complete picture of a trick on the felt: each seat's cards over its number, with the `best` play ringed."""
    inside, x = "", 20
    for at, (seat, cards) in enumerate(plays):
        width = 60 + 40 * len(cards)
        if at == best:
            inside += f'<rect x="{x - 7}" y="13" width="{width + 14}" height="154" rx="14" fill="#ffd54a"/>'
        for count, card in enumerate(cards):
            inside += f'<g transform="translate({x + 40 * count} 20)">{face(*card)}</g>'
        label = f"{seat} ★" if at == best else seat
        inside += f'<text x="{x + width // 2}" y="194" {_SEAT}>{label}</text>'
        x += width + 20
    if not plays:
        inside, x = '<rect x="20" y="20" width="100" height="140" rx="9" fill="#0002"/>', 140
    return _picture(f'<rect width="{x}" height="206" rx="18" fill="#19684a"/>{inside}', x, 206, height)
