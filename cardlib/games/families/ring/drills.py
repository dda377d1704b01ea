"""The drills of every game with a ring."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import Make, who_won, winner
from cardlib.authoring.drills import Allowed, Drill, Facts, Slip, Turn, Value, Which, say, whether, who
from cardlib.core.events import rule_name
from cardlib.text.words import Words

HELD = ["..{0,5}"]


def taken(facts: Facts, seat: int) -> Words:
    return say("note.taken", n=len(facts.after.taken[seat]))


def ending(hands: str = "..{1,9}") -> dict[str, Any]:
    return {"hands": [hands], "pile": "..{1,3} c[45]", "stock": "a[678]", "short_stock": True}


def ring_drills(drill: Make, hit: str, miss: str) -> list[Drill]:
    """`hit` and `miss` are patterns for a card drawn onto suit a."""

    def table(card: str, **more: Any) -> dict[str, Any]:
        return {"hands": HELD, "pile": "..{0,3} a.", "stock": card, "turn": (0, 1, 2), **more}

    def slapping(rules: str, card: str, then: str | tuple[str, ...], events: str, **more: Any) -> Drill:
        ask = who("takes-pile", events, slips=[Slip("slap", "quickest", lambda f: f.after.outcome.reactions[0][0])])
        return drill(rules, ask, table(card), "draw", then, options={"slap": True}, players=3, after=True, **more)

    timed, takes = "slap {ms}", "slap.takes waiting foul first-foul"
    some = f"{timed}|wait, {timed}|wait, {timed}|wait"
    counting = Value(
        "points",
        "score.total",
        "points",
        [
            Slip("score", "plus", lambda f: f["n"]),
            Slip("score", "middle", lambda f: f.points - len(f.after.pile)),
        ],
        sheet=True,
    )
    lay, own = Allowed("{0}"), {"hands": ["..{2,4}"], "pile": "..{1,3}", "turn": 0}
    joker = partial(drill, then="draw", hide="")
    fate = Which("joker", {"take": "joker-take", "give": "joker-return.drawn", "under": "joker-under"})
    return [
        drill("turn", Turn("draws"), table(miss), then="draw, ~"),
        drill("draw.ring-only", lay, own),
        drill("draw.laid", Allowed("draw"), own),
        slapping("slap.takes", hit, f"{timed}, {timed}, {timed}", takes),
        slapping("waiting", hit, some, takes),
        slapping("foul", miss, some, takes),
        slapping("first-foul", miss, some, takes),
        slapping(
            "tie",
            hit,
            (
                f"slap 900, slap 900, {timed}",
                f"{timed}, slap 950, slap 950",
                f"wait, {timed}, wait",
                f"slap 880, {timed}, slap 880",
            ),
            takes,
            under={"slap.takes": "tie", "waiting": "tie"},
            tell="tie",
            story="draw.laid",
        ),
        drill(
            "score", counting, ending(), then="draw, ~", after=True, note=taken, hide="", seat=0, tell="score.left-over"
        ),
        winner(ending(), then="draw, ~", note=taken, ask=who_won(slip="most")),
        drill("from-hand.laid", lay, own),
        drill("from-hand.joker", lay, own | {"hands": ["JK ..{1,3}", "..{2}"]}, options={"jokers": "take"}),
        joker(
            "joker-take",
            Value(
                "joker-count",
                "joker-take",
                "n",
                [Slip("joker-take", "no-joker", lambda f: f["n"] - 1), Slip("joker-take", "only-joker", lambda f: 1)],
            ),
            table("JK", pile="..{2,7}"),
            options={"jokers": "take"},
        ),
        joker(
            "joker-return joker-under",
            fate,
            table("JK", hands=["..{0,2}"]),
            near="joker-return joker-under",
            options={"jokers": "return"},
        ),
    ]


def hit_drill(drill: Make, rules: str, pile: str, card: str, slap: bool, **more: Any) -> Drill:
    """Does this card set off the taking of the pile? The rule says `hit` if it does."""
    ask = whether("slap" if slap else "take", f"{rule_name(rules)}.hit", more.pop("miss"))
    position = {"hands": HELD, "pile": f"..{{0,3}} {pile}", "stock": card, "turn": (0, 1, 2)}
    if slap:
        return drill(rules, ask, position, "draw", "~", **more)
    return drill(rules, ask, position, then="draw", after=True, **more)
