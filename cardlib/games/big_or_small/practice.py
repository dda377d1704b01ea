"""Where to look for practice questions on Big or Small."""

from functools import partial

from cardlib.authoring.common_drills import winner
from cardlib.authoring.drills import Drill, Which, whether

drill = partial(Drill, then="big|small*", after=True, hide="zone.big zone.small zone.draw")
SIZE = Which(
    "size", {"small": "guess.small ace-high.small", "draw": "seven ace-high.draw", "big": "guess.big ace-high.big"}
)
SCORES = whether("scores", "score.right", "score.nobody seven")


DRILLS = [
    drill("guess.big guess.small", SIZE, {"stock": ".."}),
    drill("guess.small", SIZE, {"stock": ".A"}),
    drill("seven", SIZE, {"stock": ".[678]"}, near="guess"),
    drill(
        "score.right score.nobody",
        SCORES,
        {"stock": ".."},
        then=("big*", "small*"),
        keep="full.big full.small",
        tell="guess",
    ),
    winner({"stock": "..{3}", "short_stock": True, "points": [tuple(range(15, 30))]}, players=(3, 4)),
    drill("ace-high.big ace-high.small ace-high.draw", SIZE, {"stock": ".[A2789]"}),
]
