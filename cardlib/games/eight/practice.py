"""Where to look for practice questions on Eight."""

from functools import partial

from cardlib.authoring.common_drills import drawing, winner
from cardlib.authoring.drills import Allowed, Drill, Playable, Slip, Turn, Value, row, say, whether
from cardlib.games.eight.engine import cost

drill = partial(Drill, players=3)
OTHERS = "..{3,5}"
STUCK = "[^a][^8x]{2,3}"
TABLE = {"pile": ".. ax", "turn": 0}
DRY = TABLE | {"short_stock": True}

LOST = Value(
    "lost",
    "score.left",
    slips=[
        Slip("score", "plain-eight", lambda f: sum(8 if card.rank == "8" else cost(card) for card in f["cards"])),
        Slip(
            "score",
            "plain-courts",
            lambda f: sum(card.number if card.number > 10 else cost(card) for card in f["cards"]),
        ),
        Slip("score", "each-card", lambda f: len(f["cards"])),
    ],
    sheet=True,
)

DRILLS = [
    *drawing(drill),
    drill("turn", Turn(), TABLE | {"hands": ["a[^8] ..{2,4}"], "turn": (0, 1, 2)}, then="{0}", players=(3, 4)),
    drill(
        "starter-eight.own",
        Playable(),
        {"hands": ["a[^8] [^a][^8] ..{3}", "..{5}"], "pile": "a8", "turn": 0},
        hide="suit",
        badges=lambda f: [say("starter")],
    ),
    drill(
        "save-eight",
        Allowed("draw"),
        TABLE | {"hands": [f".8 {STUCK} a[^8]{{0,1}}", OTHERS], "stock": ".."},
        near="must-play",
    ),
    drill(
        "pass.too-soon pass.eight",
        Allowed("pass"),
        DRY | {"hands": [f"{STUCK} .8{{0,1}}", OTHERS], "stock": "..{0,2}"},
        near="pass.passed",
    ),
    drill("last-eight.played last-eight.no-suit", Allowed("{0}|{0}={c}"), TABLE | {"hands": [".8", OTHERS]}),
    drill(
        "all-pass",
        whether("ends-on-pass", "all-pass"),
        DRY | {"hands": [STUCK]},
        ("", "pass", "pass, pass"),
        "pass",
        near="not",
        story="pass.passed",
    ),
    drill(
        "score",
        LOST,
        TABLE | {"hands": ["a[^8]", ".[8JQK]{1,2} ..{1,2}", OTHERS]},
        then="{0}",
        after=True,
        seat=1,
        rows=lambda f: [row(say("zone.left"), f.after.hand)],
    ),
    winner(),
]
