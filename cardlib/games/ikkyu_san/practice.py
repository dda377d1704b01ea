"""Where to look for practice questions on Ikkyu-san."""

from functools import partial

from cardlib.authoring.drills import Drill, who
from cardlib.games.families.ring.drills import hit_drill, ring_drills

drill = partial(Drill, players=3, keep="slaps", hide="zone.taken zone.pile")
CALM = {"slap": False}

DRILLS = [
    *ring_drills(drill, hit=".[A93]", miss=".[24-8TJQK]"),
    hit_drill(drill, "chant.hit", "..", ".[A93246]", slap=True, miss="chant.miss", near="chant.miss"),
    drill(
        "no-slap",
        who("takes-pile", "no-slap"),
        {"hands": ["..{0,5}"], "pile": "..{1,4}", "stock": ".[A93]", "turn": (0, 1, 2)},
        then="draw",
        after=True,
        options=CALM,
        story="draw.laid",
        tell="chant.hit",
    ),
]
