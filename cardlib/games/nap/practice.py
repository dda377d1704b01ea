"""Where to look for practice questions on Napoleon."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import all_pass, holding, nothing, one_trick, tricks, winner
from cardlib.authoring.drills import Allowed, Drill, Facts, Slip, Value, Which, say, who
from cardlib.text.words import Words

drill = partial(Drill, players=4, keep="badge.trumps")
FOUR = {"napoleon": 0, "bid": 3, "tricks": [1, 0], "trump": "=d", "leader": (0, 1, 2, 3)}
ONE = FOUR | {"tricks": [2, 1, 1, 0], "leader": 0}
BIDS = ("pass|bid 2", "pass|bid 2, pass|bid 3", "bid 2|bid 3|bid 4, pass", "pass, bid 3|bid 4, pass")
trick = one_trick(drill, holding(ONE))


def contract(f: Facts) -> list[Words]:
    return [say("bid", n=f.after.goal)]


def tricks_taken(f: Facts, seat: int) -> Words:
    return say("note.tricks", n=f.after.tricks[seat])


def deal(rules: str, ask: Value | Which, bid: int | tuple[int, ...], *strong: str, **more: Any) -> Drill:
    """A whole deal, stopped after some tricks or at its end. `strong` is Napoleon's hand, if it should be."""
    position = {"hands": [*strong, "..{5}"], "napoleon": 0, "bid": bid}
    usual: dict[str, Any] = {"then": "...", "note": tricks_taken}
    return drill(rules, ask, position, after=True, keep="role", rows=nothing, badges=contract, **usual | more)


RESULT = Which("result", {"napoleon": "bid-made", "allies": "race out-of-reach", "on": "no-race"}, "on")
SO_FAR: dict[str, Any] = {"play": ("", "**", "**, **", "**, **, **"), "then": "**", "near": "not"}
CHIPS = Value(
    "chips",
    "chips",
    lambda f: f.points,
    [
        Slip("all-five", "undoubled", lambda f: f.points // f["each"] * f.after.goal),
        Slip("chips", "one-ally", lambda f: f.points // (f.after.players - 1)),
        Slip("chips", "other-way", lambda f: -f.points),
    ],
    sheet=True,
)
TRUMPS = Value("trumps", "first-lead", lambda f: f["card"].suit, among="suits")

DRILLS = [
    *tricks(drill, FOUR, ONE),
    drill("bidding.too-low", Allowed("bid 2|bid 3|bid 4|bid 5"), play=BIDS, near="bidding.bids", keep="said"),
    all_pass(drill, "bid 2"),
    drill(
        "sides",
        who("napoleon", "sides"),
        then="pass|bid 2, pass|bid 2|bid 3, pass|bid 3|bid 4, pass|pass|bid 5",
        after=True,
        keep="said",
    ),
    drill(
        "first-lead",
        TRUMPS,
        {"hands": ["..{5}"], "napoleon": (0, 1, 2, 3), "bid": (2, 3)},
        then="*, *, *",
        after=True,
        keep="role",
        badges=lambda f: [say("first-trick")],
    ),
    trick("trumps.beats", "a[5-9TJQK]", "a[QKA]", "d[2-9]", "[abc]."),
    trick("trumps.lower", "a.", "d.", "d.", ".."),
    trick("~trumps", "a[5-9T]", "a.", "[bc][KA]", "[abc].", near="trick.off-suit"),
    deal("bid-made", RESULT, (2, 3), "a[TJQKA]{3} ..{2}", **SO_FAR),
    deal("race", RESULT, 2, **SO_FAR),
    deal("out-of-reach", RESULT, (4, 5), "a[TJQKA]{3} ..{2}", **SO_FAR),
    deal("no-race", RESULT, 2, **SO_FAR | {"near": "bid-made"}),
    deal("chips", CHIPS, (2, 3, 4), "a[9TJQKA]{3} ..{2}", seat=0, players=(3, 4, 5), tell="bid-made race out-of-reach"),
    deal("all-five", CHIPS, 5, "a[9TJQKA]{4} .A", seat=0, players=(3, 4, 5), tell="bid-made out-of-reach all-five"),
    winner({"hands": ["a[9TJQKA]{4} .A", "..{5}"], "napoleon": (0, 1, 2, 3), "bid": 2}, mix=0),
]
