"""Where to look for practice questions on War."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import nothing, winner
from cardlib.authoring.drills import Drill, Facts, Slip, Value, Which, Winner, say, who
from cardlib.text.words import Words

drill = partial(Drill, ranks="3456789TJQK", mix=0)
FLIP = "flip*"


def flip(rules: str, *tops: str, **more: Any) -> Drill:
    piles = [f"{top} ..{{3}}" for top in tops]
    return drill(rules, Winner("tie"), {"piles": piles}, then=FLIP, players=len(tops), **more)


def cards_held(f: Facts, seat: int) -> Words:
    return say("note.taken", n=f.after.counts[-1][seat])


def piles(f: Facts, seat: int) -> Words:
    """Seat 0 has flipped its last card, or is about to."""
    return say("note.piles", pile=f.before.hand_sizes[seat] if seat else 0, won=f.before.won_sizes[seat])


def left(f: Facts, seat: int) -> Words:
    return say("note.left", n=f.before.hand_sizes[seat] - 1)


runs_out = partial(drill, then=FLIP, mix=None, seat=0, note=piles, rows=nothing)

TAKEN = Value(
    "war-cards",
    "highest.takes",
    slips=[Slip("tie", "last-flip", lambda f: len(f["cards"])), Slip("tie", "theirs-only", lambda f: f["n"] // 2)],
)
EMPTY = Which("empty-pile", {"shuffle": "new-pile", "lose": "winner.empty"})
ENDS = Which("someone-out", {"ends": "winner.won", "on": "last-standing.out"})
UNDER = Value(
    "under",
    "winnings-under",
    lambda f: f.after.hand_sizes[f["seat"]],
    [
        Slip("winnings-under", "beside", lambda f: f.before.hand_sizes[f["seat"]] - 1),
        Slip("winnings-under", "theirs-only", lambda f: f.before.hand_sizes[f["seat"]]),
    ],
)

DRILLS = [
    flip("highest", "..", ".."),
    flip("highest", ".A", ".[JQK]", ".."),
    flip("tie.tied", ".y", ".y"),
    flip("tie.tied", ".z", ".z", ".x"),
    flip("~tie", ".x", ".x", ".z", near="highest"),
    drill("tie", TAKEN, {"piles": [".y ..{3}", ".y ..{3}"]}, FLIP, FLIP, after=True),
    runs_out("new-pile", EMPTY, {"piles": ["", "..{4,9}"], "won": ["..{2,9}", "..{0,6}"]}),
    runs_out("~new-pile", EMPTY, {"piles": [".x", ".z ..{3,8}"], "won": ["", "..{0,6}"]}, near="winner"),
    drill(
        "tie-empty",
        who("takes-cards", "tie-empty.takes"),
        {"piles": [".z", ".z ..{2,6}", ".x ..{2,6}"]},
        then=FLIP,
        players=3,
        after=True,
        note=left,
        tell="tie.equal tie-empty",
    ),
    winner({"piles": [".x", ".z ..{2,12}", ".y ..{2,12}"]}, players=3, mix=0, then=FLIP, note=cards_held),
    flip("jokers", "JK", ".[AK]", "..", options={"jokers": (1, 2)}),
    flip("~jokers", ".A", ".[JQK]", options={"jokers": 2}, near="highest"),
    flip("upset", ".A", ".2", options={"upset": "2"}),
    flip("upset", ".A", ".7", "..", options={"upset": "7"}),
    flip("~upset", ".[QK]", ".2", options={"upset": "2"}, near="highest"),
    flip("suit-ties", ".y", ".y"),
    flip("~suit-ties", "Sx", "[CD]y", near="highest"),
    drill(
        "last-standing",
        ENDS,
        {"piles": [".x", ".z ..{2,9}", ".y ..{0,2}"]},
        then=FLIP,
        players=3,
        after=True,
        note=cards_held,
        rows=nothing,
        near="winner",
    ),
    drill(
        "winnings-under",
        UNDER,
        {"piles": [".x ..{2,9}", ".z ..{2,9}"]},
        note=left,
        tell="highest",
        then=FLIP,
        after=True,
    ),
]
