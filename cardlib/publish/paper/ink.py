"""Cards for a black-and-white copier: no tints, a large index, and the red suits hollow. A card is 100 by 140."""

from markupsafe import Markup

from cardlib.core import art
from cardlib.core.cards import Card

DEFS = Markup(f'<svg width="0" height="0" style="position:absolute" aria-hidden="true">{art.SUIT_DEFS}</svg>')

_HOLLOW = str.maketrans("♥♦", "♡♢")
_EDGE = '<rect x="2" y="2" width="96" height="136" rx="10" fill="#fff" stroke="#000" stroke-width="3"/>'
_BACK = '<path d="{}" fill="none" stroke="#000" stroke-width="2"/>'.format(
    "M14 14H86V126H14Z" + "".join(f"M14 {y}l72 28M86 {y}l-72 28" for y in range(14, 126, 28))
)
_JOKER = (
    '<text x="50" y="38" font-size="25">JOKER</text>'
    '<path d="M50 54 58 78 84 78 63 94 71 119 50 104 29 119 37 94 16 78 42 78Z"/>'
)


def hollow(text: str) -> str:
    """
    >>> hollow("♠A ♥2 ♦3 ♣4")
    '♠A ♡2 ♢3 ♣4'
    """
    return text.translate(_HOLLOW)


def _face(card: Card) -> str:
    if not card.suit:
        return _JOKER
    paint = ' fill="#fff" stroke="#000" stroke-width="1.4"' if card.suit in "HD" else ""
    return (
        f'<text x="50" y="58" font-size="58">{card.rank}</text>'
        f'<use href="#ck-suit-{card.suit}" transform="translate(50 99) scale(2.9)"{paint}/>'
    )


def draw(card: Card | None, name: str) -> Markup:
    """A card, or the back of one. It needs :data:`DEFS` in the same page."""
    inside = Markup(_EDGE + (_face(card) if card else _BACK))
    return Markup('<svg class="card" viewBox="0 0 100 140" role="img" aria-label="{}">{}</svg>').format(name, inside)
