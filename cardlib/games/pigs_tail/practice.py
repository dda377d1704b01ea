"""Where to look for practice questions on Pig’s Tail."""

from functools import partial

from cardlib.authoring.common_drills import nothing, who_won
from cardlib.authoring.drills import Drill
from cardlib.games.families.ring.drills import ending, hit_drill, ring_drills, taken

drill = partial(Drill, players=3, keep="slaps badge.slap_rank", hide="zone.taken zone.pile", ranks="3456789T")
hit = partial(hit_drill, drill, miss="match.miss")

MOST = who_won("most-wins", "fewest")

DRILLS = [
    *ring_drills(drill, hit="a.", miss="c."),
    hit("match.hit", "ax", "[abc][xy]", slap=False, near="match.miss"),
    hit("same-colour", "ax", "[bc].", slap=False, near="match.miss"),
    hit("same-rank", "ax", "[bcd][xy]", slap=False, near="match.miss"),
    hit("slap-rank", "ax", "[bcd][JQ]", slap=True, near="match.miss", options={"slap": True, "slap_rank": ("J", "Q")}),
    hit("multiples", "a[2346]", "[bcd][5-9TQ]", slap=True, near="match.miss", options={"slap": True}),
    drill("most-wins", MOST, ending(), then="draw", after=True, note=taken, rows=nothing),
]
