"""Where to look for practice questions on Takoyaki."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import player_count
from cardlib.authoring.drills import Allowed, Choose, Drill, Slip, Turn, Value, Which, say, whether
from cardlib.games.takoyaki.engine import DISCARD, PLACE

drill = partial(Drill, ranks="23456789T")
WHERE = Choose("where", [*PLACE.values(), DISCARD])
NINE = " ".join(f".{rank}" for rank in "A23456789")
EIGHT = NINE.removesuffix(" .9")


def table(card: str, up: str | tuple[str, ...] = (".y", ".y .z", ".z"), other: str = "", **more: Any) -> dict[str, Any]:
    return {"up": [up, other], "stock": card, **more}


NEW_STOCK = Value(
    "new-stock",
    "new-stock",
    slips=[Slip("new-stock", "no-stock", lambda f: 0), Slip("new-stock", "top-stays", lambda f: f["n"] - 1)],
)


def stuck(rules: str, rebuilds: int, near: str = "") -> Drill:
    position = table("", NINE, NINE, short_stock=True, rebuilds=rebuilds)
    return drill(
        rules,
        whether("courts-go", "late-courts"),
        position,
        then="draw",
        near=near,
        options={"courts": "remove_late"},
        badges=lambda f: [say("rebuilds", n=rebuilds)],
    )


DRILLS = [
    drill("turn", Turn("discards"), table(".[JQK]", turn=(0, 1, 2)), "draw", "discard", players=3),
    drill("draw.once draw.drew", Allowed("draw"), table(".."), ("", "draw")),
    drill("place", WHERE, table(".[xA]"), "draw"),
    drill("chain", whether("goes-on", "chain"), table(".[xyJ]", ".y .z"), "draw", "*", near="not", tell="court filled"),
    drill("court", WHERE, table(".[JQK]"), "draw"),
    drill("filled.already", WHERE, table(".y", (".y", ".y .z", ".x .y")), "draw"),
    drill("~court ~filled", WHERE, table(".[xT]"), "draw", near="place"),
    drill(
        "new-stock",
        NEW_STOCK,
        table("", ".x .y", short_stock=True),
        then="draw",
        players=(2, 3),
        badges=lambda f: [say("discards", n=len(f.before.discards))],
    ),
    drill("winner.full", whether("wins", "winner.full"), table(".T", (NINE, EIGHT)), "draw", "*", near="not"),
    drill(
        "play-on",
        Which("full", {"ends": "winner.won", "on": "play-on"}),
        table(".T", NINE),
        "draw",
        "*",
        players=(2, 3),
        near="winner",
        badges=player_count,
        tell="play-on",
    ),
    stuck("late-courts", 2),
    stuck("~late-courts", 1, near="not"),
]
