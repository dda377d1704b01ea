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


def three_led(rules: str, suit: str, caller: str, **more: Any) -> Drill:
    """What may follow a 3, from a hand with a joker and a card of its suit?"""
    position = {"hands": [f"{suit}3 ..{{3}}", f"JK {suit}. ..{{2}}", "..{4}"], **LATER}
    return drill(rules, Playable(), position, "{0}", options={"joker_call": caller}, **more)


def discarded(f: Facts) -> list[Words]:
    return [say("first-trick"), say("discarded", cards=f.before.face_up)]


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
CALLING = {"bid": 14, "trumps": "=d", "nobunaga": 0, "hands": [".[JQKA] ..{9}", ""]}
DISCARDED = {"discards": ".[TJQK]{1,2} .[2-9]"}
BANKED = Value(
    "gained",
    "widow-points.taken",
    lambda f: len(f.after.points[f["seat"]]),
    [
        Slip("widow-points", "no-discards", lambda f: len(f.after.points[f["seat"]]) - f["n"]),
        Slip("widow-points", "face-down", lambda f: len(f.after.points[f["seat"]]) + 1),
    ],
)
OWED = Value(
    "owed",
    "widow.gets",
    lambda f: len(f["cards"]),
    [Slip("widow", "keeps-all", lambda f: 0), Slip("widow", "just-one", lambda f: 1)],
)
STAKE = Value(
    "points",
    "stakes",
    lambda f: f.points,
    [
        Slip("goal", "other-side", lambda f: -f.points),
        Slip("stakes", "no-stakes", lambda f: int(f.points > 0)),
        Slip("stakes", "no-share", lambda f: 3 * f.points // abs(f.points)),
    ],
    sheet=True,
)
HEARTS, NO_QUEENS = {"queens": "hearts"}, {"queens": "none"}
LOW_TWO, NO_TWO = {"same_two": "low"}, {"same_two": "none"}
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
    three_led("joker-call.must", "S", "S3"),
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
    # House rules.
    preparing(
        "widow",
        OWED,
        CALLING | {"hands": [""]},
        then="call {a}A",
        seat=0,
        after=True,
        players=(4, 5, 6, 7),
        keep="hand role.nobunaga",
        badges=player_count,
    ),
    preparing("widow-call", Allowed("call {0}|call JK|call {a}4"), CALLING, under={"call.names": "widow-call"}),
    preparing(
        "widow-call",
        whether("alone-widow", "widow-call"),
        CALLING | {"kitty": "aK|aQ|cA"},
        seat=0,
        **NAMING,
    ),
    drill("widow-points", BANKED, first(f"a{PLAIN}") | DISCARDED, then=ROUND, after=True, badges=discarded),
    preparing(
        "reenter",
        Allowed("bid 12 {c}|bid 14 {c}|bid 15 {d}"),
        play="pass, pass, bid 13 {b}, pass, pass",
        near="bidding.too-low",
    ),
    preparing(
        "min-bid",
        Allowed("bid 11 {a}|bid 12 {a}|bid 13 {a}|bid 14 {a}"),
        near="bidding.bids",
        options={"min_bid": (12, 13, 14)},
    ),
    trick("heart-queen.beats heart-queen.denies", f".{PLAIN}", "SA", "HQ", "[SDC]Q", f".{PLAIN}", options=HEARTS),
    trick("heart-queen.fails", f"a{PLAIN}", "d[KA]", "HQ", f"[abd]{PLAIN}", options=HEARTS),
    first_trick("~heart-queen", "a[5-9T]", "SA", "HQ", "[ac][5-9TK]", near="first-trick.asleep", options=HEARTS),
    trick("plain-queens", f".{PLAIN}", "SA|dJ", "dQ", "cQ", f".{PLAIN}", options=NO_QUEENS),
    trick("low-two", f"c{PLAIN}", "c2", "cJ", f"c{PLAIN}", options=LOW_TWO),
    trick("low-two", f"d{PLAIN}", "d2", "dJ", f"d{PLAIN}", options=LOW_TWO),
    trick("~low-two", f"a{PLAIN}", "a2", "aJ", f"a{PLAIN}", near="same-two.beats", options=LOW_TWO),
    trick("plain-twos", f"a{PLAIN}", "a2", f"a{PLAIN}", options=NO_TWO),
    three_led("club-call.must", "C", "C3"),
    three_led("~club-call", "S", "C3", near="joker-follow.must"),
    three_led("no-call", "S", "none", under={"joker-follow.must": "no-call"}),
    ending("stakes", STAKE, SHARED, (11, 12, 13, 14), tell="goal"),
]
