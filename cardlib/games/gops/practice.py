"""Where to look for practice questions on GOPS."""

from functools import partial
from itertools import permutations
from typing import Any

from cardlib.authoring.common_drills import ROUND, winner
from cardlib.authoring.drills import Allowed, Drill, Slip, Value, Winner, row, say

drill = partial(Drill, ranks="3456789TJQ", hide="zone.prizes")
WINS = Winner("nobody")


def bids(rules: str, *ranks: str, **more: Any) -> Drill:
    """The seats bid these ranks, in any order."""
    hands = tuple(
        [f"{suit}{rank} {suit}." for suit, rank in zip("SCH", order, strict=False)] for order in permutations(ranks)
    )
    return drill(rules, WINS, {"hands": hands, "stock": "D.{2}"}, then=ROUND, players=len(ranks), **more)


TWO = {"hands": ["S.{4}", "C.{4}"], "stock": "D.{4}"}
CARRIED = Value(
    "prizes",
    "prize.added",
    slips=[
        Slip("carry-over", "new-only", lambda f: f["card"].number),
        Slip("carry-over", "old-only", lambda f: f["n"] - f["card"].number),
    ],
)
PRIZE = Value(
    "prize",
    "prize.turned",
    slips=[
        Slip("prize", "one-point", lambda f: 1),
        Slip("prize", "ten", lambda f: min(f["n"], 10)),
        Slip("prize", "ace-high", lambda f: f["card"].high),
    ],
)
TOTAL = Value(
    "points",
    "score.total",
    slips=[
        Slip("score", "each-card", lambda f: len(f.after.won[f.seat])),
        Slip("score", "ten", lambda f: sum(min(card.number, 10) for card in f.after.won[f.seat])),
        Slip("score", "ace-high", lambda f: sum(card.high for card in f.after.won[f.seat])),
    ],
    sheet=True,
)
LAST = {"hands": ["S.", "C."], "stock": "D.", "won": ["D[JQKA] D.{1,3}", "D.{2,4}"]}

DRILLS = [
    drill("prize", PRIZE, TWO | {"stock": "D[JQKA] D.{3}"}),
    bids("highest", "[2-9TJQK]", "[2-9TJQKA]"),
    bids("highest", "A", "[2-9]", "."),
    drill(
        "spent",
        Allowed("S{x}"),
        TWO | {"hands": ["S.{6}", "C.{6}"], "stock": "D.{6}"},
        near="turn.chose",
        under={"turn.chose": "spent"},
    ),
    bids("cancel", "z", "z", "x"),
    bids("cancel", "y", "y"),
    bids("~cancel", "x", "x", "z", near="highest"),
    drill("carry-over", CARRIED, TWO | {"carried": "D.{1,2}"}, badges=lambda f: [say("tied")]),
    drill("score", TOTAL, LAST, then=ROUND, after=True, seat=0, rows=lambda f: [row(say("zone.won"), f.after.won[0])]),
    winner(),
    bids("ace-high", "A", "[JQK]"),
    bids("~ace-high", "A", "A", "x", near="cancel"),
    bids("upset", "A", "K", "x"),
    bids("~upset", "[A2]", "[QK]", near="highest"),
    bids("upset-order", "A", "A", "K", under={"cancel": "upset-order"}, tell="upset-order"),
    bids("~upset-order", "A", "x", "K", near="upset"),
]
