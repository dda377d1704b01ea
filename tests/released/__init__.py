"""What version 0.1.0 promised its users, which every later version keeps.

These tests use only names that its documents and notebooks showed, so they also pass on that version (commit a19dd8a).
It wrote everything in tests/data/released/. Those files stand for the copies that users hold: never renew them.
Wording, the ends of intervals and the bots' choices may change, and are not pinned.
"""

import json
import re
from pathlib import Path

import cardlib

DATA = Path(__file__).parents[1] / "data" / "released"


def sample(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def japanese(text):
    return bool(re.search("[ぁ-ヶ一-鿿]", text))


def in_both_languages(say):
    """Whether `say(lang)` gives Japanese for "ja" and English for "en"."""
    return japanese(say("ja")) and bool(re.search("[A-Za-z]{3}", say("en"))) and not japanese(say("en"))


def hearts(*moves, deals=1):
    """Two tricks from the end of a deal. Seat 1 has led ♣9, two hearts have fallen, and seat 0 holds ♣6 and ♣K."""
    game = cardlib.new("hearts", 4, seed=1, position={"hands": ["C6 CK", "C9 S4", "HJ S7", "H4 SQ"]}, deals=deals)
    for move in ("C9", "HJ", "H4", *moves):
        game.play(game.to_act[0], move)
    return game
