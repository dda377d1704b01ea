"""Where to look for practice questions on Two-Ten-Jack."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cardlib.authoring.common_drills import (
    ROUND,
    holding,
    jokers_and_trumps,
    nothing,
    one_trick,
    tricks,
    trump_facts,
    winner,
)
from cardlib.authoring.drills import Drill, Facts, Slip, Value, who
from cardlib.core.cards import Card
from cardlib.games.two_ten_jack.values import SCORINGS, values

drill = partial(Drill, players=4, without="d[34]", badges=trump_facts)
LATER = {"trump": "=d", "leader": 0}
first = holding({"trump": "=d", "first": True})
trick, first_trick = one_trick(drill, holding(LATER)), one_trick(drill, first)


def counted(f: Facts, worth: Mapping[Card, int]) -> int:
    return sum(worth[card] for card in f.after.last_trick.cards)


def points(scoring: str, *hands: str) -> Drill:
    rule = SCORINGS[scoring].rule
    slips = [
        Slip(rule, "standard", lambda f: counted(f, values("standard", f.after.trump))),
        Slip(rule, "all-plus", lambda f: sum(abs(term.data["n"]) for term in f["cards"])),
        Slip(rule, "no-minus", lambda f: sum(max(0, term.data["n"]) for term in f["cards"])),
        Slip(rule, "no-trumps", lambda f: counted(f, values(scoring, ""))),
    ]
    ask, position = Value("trick-points", f"{rule}.taken", slips=slips), {"hands": [*hands], **LATER}
    return drill(rule, ask, position, then=ROUND, mix=0, after=True, options={"scoring": scoring})


def next_trumps(rules: str, scoring: str, **more: Any) -> Drill:
    ask = Value("next-trumps", "trump-order", "suit", among="suits")
    return drill(
        rules,
        ask,
        {"hands": [".[5-9TJQK]"], **LATER},
        then=ROUND,
        after=True,
        options={"scoring": scoring},
        keep="badge.trumps",
        rows=nothing,
        tell="deal.begins",
        badges=None,
        **more,
    )


DRAWS = who(
    "draws-first",
    "stock.drawn stock.emptied",
    lambda f: f["draws"][0].data["seat"],
    [Slip("stock", "leader", lambda f: f.mover)],
)

DRILLS = [
    *tricks(drill, LATER, LATER),
    *jokers_and_trumps(drill, LATER, first),
    first_trick("first-trick.asleep", "a[5-9TK]", "a2|d[5KA]", "a[5-9TKA]"),
    trick("~first-trick", "a[5-9TK]", ("a2", "d[5-9TKA]"), "a[5-9TKA]", near="same-two.beats trumps.beats"),
    points("standard", "d[2TJQKA]", "S[25TJQK]", ".[TJQKA]", ".."),
    points("double_minus", "d[2TJQKA]", "C[2TJQKA]", ".[5TJQKA]", ".."),
    points("etori", ".[JQK]", ".[2TA]", ".[TJQKA]", ".."),
    drill(
        "stock",
        DRAWS,
        {"hands": ["..{4}"], "stock": "..{8}", **LATER},
        then="**",
        after=True,
        tell="trick trumps.takes",
    ),
    next_trumps("trump-order", "standard"),
    next_trumps("scoring", "double_minus", under={"trump-order": "scoring"}),
    winner(options={"deals": 1}),
]
