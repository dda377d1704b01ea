"""Where to look for practice questions on Nobunaga."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import (
    ROUND,
    all_pass,
    holding,
    jokers_and_trumps,
    nothing,
    one_trick,
    player_count,
    tricks,
    trump_facts,
)
from cardlib.authoring.drills import Allowed, Drill, Facts, Playable, Slip, Value, Which, say, whether
from cardlib.games.nobunaga.exchange import to_remove
from cardlib.text.words import Words

drill = partial(Drill, players=5, without=".4", badges=trump_facts)
preparing = partial(Drill, players=5, keep="said badge.trumps role.nobunaga")

# Trumps are suit d, so suit c has their colour.
LATER = {"bid": 13, "trumps": "=d", "nobunaga": 0, "named": "b6", "ieyasu": 2}
PLAIN = "[5-9TKA]"
BIDS = ("bid 12 {a}|bid 13 {a}", "bid 12 {b}, pass|bid 13 {a}", "pass, bid 13 {a}, pass")
BID = "bid 12 {c}|bid 13 {b}|bid 13 {c}|bid 13 {d}|bid 14 {d}"
WON = {"hands": ["..{10}", ""], "bid": (12, 13, 14), "trumps": "=d", "nobunaga": 0}


def first(*hands: str) -> dict[str, Any]:
    """Each hand has one more card, among them the one that was named."""
    padded = [*hands, *hands[-1:] * 5][:5]
    spare = [f"{hand} {'b6' if seat == 4 else 'b[35789]'}" for seat, hand in enumerate(padded)]
    return {"hands": spare, "bid": 13, "trumps": "=d", "nobunaga": 0, "named": "=b6", "first": True}


trick, first_trick = one_trick(drill, holding(LATER)), one_trick(drill, first)


def contract(f: Facts) -> list[Words]:
    return [say("bid", n=f.after.target)]


def ending(rules: str, ask: Value | Which, taken: list[str], bid: tuple[int, ...], **more: Any) -> Drill:
    position = {"hands": ["a[5-9]"], **LATER, "bid": bid, "named": "b6", "taken": taken}
    return drill(
        rules, ask, position, then=ROUND, after=True, keep="role note.points", rows=nothing, badges=contract, **more
    )


def exchanged(f: Facts, players: int) -> int:
    return sum(card in to_remove(players, f.after.trump) for card in f.before.hand)


POINT = ".[TJQKA]"
SHARED = [f"{POINT}{{5,8}}", f"{POINT}{{0,2}}", f"{POINT}{{4,7}}", f"{POINT}{{0,3}}", f"{POINT}{{*}}"]
SWEPT = [f"{POINT}{{8,13}}", f"{POINT}{{0,1}}", f"{POINT}{{*}}", ""]
SIDES = Which("side", {"nobunaga": "goal.made", "coalition": "goal.failed honnoji"})
COUNT = Value(
    "point-cards",
    "point-cards",
    slips=[
        Slip("point-cards", "no-tens", lambda f: sum(card.rank != "10" for card in f["cards"])),
        Slip("point-cards", "no-aces", lambda f: sum(card.rank != "A" for card in f["cards"])),
        Slip("point-cards", "every-card", lambda f: f.after.players),
    ],
)
SCORE = Value(
    "points",
    "score.each",
    lambda f: f.points,
    [
        Slip("goal", "other-side", lambda f: 1 - f.points),
        Slip("score", "own-cards", lambda f: len(f.after.points[f.seat])),
    ],
    sheet=True,
)
GIVEN = Value(
    "given",
    "exchange.swaps",
    lambda f: len(f["given"]),
    [
        Slip("exchange", "four-players", lambda f: exchanged(f, 4)),
        Slip("exchange", "seven-players", lambda f: exchanged(f, 7)),
        Slip("exchange", "six-players", lambda f: exchanged(f, 6)),
    ],
)
NAMING: dict[str, Any] = {
    "then": "call {a}K|call {a}Q|call {c}A",
    "after": True,
    "near": "not",
    "keep": "hand badge.named",
    "hide": "zone.removed",
}
SPECIAL = {f"{rule}.beats": "order" for rule in ("spade-ace", "joker-lead", "other-queen", "trump-jack", "other-jack")}

DRILLS = [
    *tricks(drill, LATER, LATER),
    *jokers_and_trumps(drill, LATER, first),
    drill(
        "point-cards",
        COUNT,
        {"hands": [".[TA]", POINT, ".[2-9]", ".."], **LATER},
        then=ROUND,
        mix=0,
        after=True,
        badges=None,
    ),
    preparing("bidding.too-low", Allowed(BID), play=BIDS, near="bidding.bids"),
    preparing("bid-range", Allowed("bid 9 {a}|bid 10 {a}|bid 11 {a}|bid 20 {a}|bid 21 {a}"), near="bidding.bids"),
    all_pass(preparing, "bid 11 {a}"),
    preparing("call.held", Allowed("call {0}|call {a}K"), WON | {"hands": [".[JQKA] ..{9}", ""]}, near="call.names"),
    preparing("call-limits", Allowed("call JK|call {a}4|call {a}5"), WON, near="call.names"),
    preparing(
        "exchange",
        GIVEN,
        WON | {"hands": [".4{1,3} d5 .[^45]{6}", ""]},
        then="*",
        seat=0,
        tell="exchange.begins",
        badges=player_count,
    ),
    preparing(
        "ieyasu.you", whether("ieyasu", "ieyasu.you"), WON | {"hands": ["..{10}", "aK ..{9}", ""]}, seat=1, **NAMING
    ),
    preparing(
        "alone", whether("alone", "alone"), WON | {"hands": [".4 .[^4]{9}", ""], "kitty": "aK|aQ|cA"}, seat=0, **NAMING
    ),
    drill("printed-suit", Playable(), {"hands": ["d[5-9] ..{3}", "c[JQ] d[5-9TK] ..{2}", "..{4}"], **LATER}, "{0}"),
    trick("trump-jack.beats", f"[ad]{PLAIN}", "dJ", "d[KA]|cJ", f"[abd]{PLAIN}"),
    trick("~trump-jack", f"a{PLAIN}", "dJ", "SA|cQ", f"[abd]{PLAIN}", near="spade-ace.beats other-queen.beats"),
    trick("other-jack.beats", f"[ad]{PLAIN}", "cJ", "d[KA]", f"[abd]{PLAIN}"),
    trick("~other-jack", f"a{PLAIN}", "bJ", "d[5-9]", f"[abd]{PLAIN}", near="trumps.beats"),
    trick("trump-queen.beats", f".{PLAIN}", "SA", "dQ", f".{PLAIN}"),
    trick("trump-queen.fails", f"a{PLAIN}", "d[KA]", "dQ", f"[abd]{PLAIN}"),
    trick("~trump-queen", f".{PLAIN}", "SA", "[abc]Q", f".{PLAIN}", near="spade-ace.beats"),
    first_trick("~trump-queen ~spade-ace", "a[5-9T]", "SA", "dQ", "[ac][5-9TK]", near="first-trick.asleep"),
    trick("other-queen.beats", f".{PLAIN}", "dJ", "cQ", f".{PLAIN}"),
    trick("other-queen.fails", f"a{PLAIN}", "d[5-9TK]|cJ", "cQ", f"[abd]{PLAIN}"),
    trick("order", "JK|dA", "dJ", "cJ", "cQ|dK", "d[5-9T]", under=SPECIAL),
    trick("order", "cJ|dA", "dJ|SA", "d[TK]", "cQ|cJ|dA", f"a{PLAIN}", under=SPECIAL),
    first_trick("first-trick.asleep", "a[5-9T]", "[cd]J", "a[5-9TK]"),
    trick("~first-trick", "a[5-9T]", "[cd]J", "a[5-9TK]", near="trump-jack.beats other-jack.beats"),
    first_trick("first-ace", "[^Sb][5-9TK]", "SA", "d[JQK]", "[^b][5-9TK]", under={"spade-ace": "first-ace"}),
    drill("joker-call.must", Playable(), {"hands": ["S3 ..{3}", "JK S. ..{2}", "..{4}"], **LATER}, "{0}"),
    drill("~joker-call", Playable(), first("S3 ..{2}", "JK S. ..", "..{3}"), "{0}", near="joker-follow.must"),
    ending("goal.made goal.failed", SIDES, SHARED, (11, 12, 13, 14)),
    ending("score", SCORE, SHARED, (11, 12, 13, 14), tell="goal"),
    ending("honnoji", SIDES, SWEPT, (12, 14, 16, 20), near="goal.made"),
    preparing(
        "auction",
        Allowed("bid 12 {c}|bid 14 {c}|bid 15 {d}"),
        play="bid 11 {a}, bid 13 {b}, pass, pass, pass",
        near="bidding.too-low",
    ),
]
