"""Where to look for practice questions on Page One."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import ROUND, winner
from cardlib.authoring.drills import Allowed, Drill, Playable, Slip, Turn, Value, Winner, row, say, whether, who
from cardlib.games.page_one.calls import PAGE_ONE, STOP

drill = partial(Drill, players=4, keep="badge.named badge.discards")
REST = "..{3,4}"


def table(*hands: str | tuple[str, ...], **more: Any) -> dict[str, Any]:
    return {"hands": [*hands, REST], "leader": 0, **more}


def following(hand: str, **more: Any) -> dict[str, Any]:
    """The learner is next after a lead of suit a."""
    return table("a. ..{2,3}", hand, **more)


def penalty(rule: str, other: int) -> Value:
    slips = [
        Slip(rule, "other-call", lambda f: other),
        Slip(rule, "no-penalty", lambda f: 0),
        Slip(rule, "one-card", lambda f: 1),
    ]
    return Value("forgot", f"{rule}.forgot", slips=slips)


TRICK = {"hands": ["a. ..{2}"], "leader": 0}
DRY: dict[str, Any] = {"short_stock": True}
LOST = Value(
    "points",
    "score.left",
    lambda f: f.points,
    [
        Slip("score", "plus", lambda f: f["n"]),
        Slip("score", "pips", lambda f: -sum(card.number for card in f.after.hand)),
    ],
    sheet=True,
)
NEW_STOCK = Value(
    "new-stock",
    "rebuild.shuffled",
    slips=[
        Slip("rebuild", "trick-too", lambda f: f["n"] + len(f.before.trick.cards)),
        Slip("rebuild", "no-stock", lambda f: 0),
    ],
)
PICKS_UP = who("picked-up", "pick-up", "leader", [Slip("pick-up", "picker", lambda f: f.seat)])

DRILLS = [
    drill("turn", Turn(), TRICK | {"leader": (0, 1, 2, 3)}, ("", "{0}", "{0}, {0}"), "{0}"),
    drill(
        "opening.suits opening.two",
        Allowed("{0} {1}|{0} {1}|{0}"),
        table("a. [ab].|JK a. ..{2}", "..{4}", first_trick=True),
        near="opening.opens",
        badges=lambda f: [say("opening")],
    ),
    drill("lead.no-draw lead.leads", Allowed("draw|{0}"), table(REST)),
    drill("follow-suit.must", Playable(), following("a. [^a]. ..{1,2}"), "{0}"),
    drill("draw.must", Playable(), following("[^a].{3,4}"), "{0}"),
    drill("draw.drew draw.needless", Allowed("draw"), following(REST, stock=".."), "{0}"),
    drill("trick", Winner(), TRICK, then=ROUND),
    drill("joker.beats", Winner(), TRICK | {"hands": ["a[QKA] ..{2}", "JK ..{2}", "a. ..{2}"]}, then=ROUND, mix=1),
    drill("joker.played", Playable(), following("JK [^a].{2,3}"), "{0}"),
    drill("free-joker", Playable(), following("JK a. [^a].{1,2}"), "{0}"),
    drill("one-joker", Playable(), table("a. ..{2}", "JK ..{2}", "JK a. ..{1,2}"), "{0}, {0}"),
    drill("~one-joker", Playable(), table("a. ..{2}", "a. ..{2}", "JK a. ..{1,2}"), "{0}, {0}", near="free-joker"),
    drill("joker-lead.must", Playable(), table("JK ..{2}", "a. [^a]. ..{1,2}"), "JK={a}"),
    drill(
        "page-one.early page-one.joker", Allowed("{0}!"), table(("a. ..", "a. JK", "a. ..{2}")), near="page-one.called"
    ),
    drill("page-one", penalty("page-one", STOP.penalty), table("..{2}"), then="{0}"),
    drill("stop", penalty("stop", PAGE_ONE.penalty), table(".."), then="{0}"),
    drill("going-out", whether("ends-with-call", "going-out"), table("..{1,2}"), then="{0}!", near="not"),
    drill("last-joker", Allowed("JK"), following("JK [^a].{0,1}"), "{0}", near="joker.played"),
    drill("lone-joker", Allowed("JK={a}"), table("JK ..{0,1}"), near="joker-lead.leads"),
    drill("rebuild", NEW_STOCK, following("[^a].{3}", discards="..{4,16}", **DRY), "{0}", "draw"),
    drill("pick-up", PICKS_UP, table("a. ..{2}", "a. ..{2}", "a. ..{2}", "[^a].{3}", **DRY), "{0}, {0}, {0}", "draw"),
    drill(
        "empty-stop",
        whether("spared", "empty-stop"),
        table("..", stock="..{0,2}", **DRY),
        then="{0}",
        near="not",
        tell="stop.forgot going-out",
    ),
    drill(
        "score",
        LOST,
        table("..", "..{2,5}"),
        then="{0}!",
        after=True,
        seat=1,
        rows=lambda f: [row(say("zone.left"), f.after.hand)],
    ),
    winner(table("..", "..{2,6}") | {"leader": (0, 1, 2, 3)}, mix=0, then="{0}!"),
]
