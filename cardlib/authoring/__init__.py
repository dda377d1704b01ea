"""What a game is written with. The names here are public: see docs/develop/game-reference.md."""

from cardlib.authoring.advice import Advice, advise
from cardlib.authoring.definition import Activities, Definition
from cardlib.core.cards import PACK, PASS, SUITS, move, pack
from cardlib.core.deal import EVERYONE, NOBODY, Deal, Line, Pile
from cardlib.core.position import Position
from cardlib.core.scene import Face, Place, Scene, Zone
from cardlib.text.words import Words

__all__ = [
    "EVERYONE",
    "NOBODY",
    "PACK",
    "PASS",
    "SUITS",
    "Activities",
    "Advice",
    "Deal",
    "Definition",
    "Face",
    "Line",
    "Pile",
    "Place",
    "Position",
    "Scene",
    "Words",
    "Zone",
    "advise",
    "move",
    "pack",
]
