"""Where to look for practice questions on Cat’s Eye."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardlib.authoring.common_drills import drawing, winner
from cardlib.authoring.drills import Allowed, Call, Drill, Facts, Playable, Slip, Turn, Value, row, say, who
from cardlib.core.cards import Card
from cardlib.core.scene import Zone
from cardlib.games.neko_no_me.cards import cost

drill = partial(Drill, players=4, keep="badge.owed badge.clockwise badge.anticlockwise")
Hands = str | tuple[str, ...]
PLAIN = "[4-7TKA]"
OTHERS = "..{3,5}"


def table(hand: Hands, pile: str = ".. ax", *others: Hands, **more: Any) -> dict[str, Any]:
    return {"hands": [hand, *others, OTHERS], "pile": pile, "turn": 0, **more}


def turn(rules: str, card: str, near: str = "") -> Drill:
    return drill(
        rules, Turn(events="skip reverse"), table(f"{card} ..{{2,3}}", reversed=(False, True)), then="{0}", near=near
    )


def held(f: Facts, seat: int) -> tuple[Card, ...]:
    cards: tuple[Card, ...] = f.after.final_hands[seat]
    return cards


def scoring(rules: str, ask: Value, position: dict[str, Any], then: str, seat: int, **more: Any) -> Drill:
    def rows(f: Facts) -> list[Zone]:
        shown = (seat, 1) if rules == "dobon-score" else (seat,)
        return [row(say("zone.hand", seat=each), held(f, each)) for each in shown]

    return drill(rules, ask, position, then=then, seat=seat, after=True, rows=rows, **more)


NEW_STOCK = Value(
    "new-stock",
    "rebuild.shuffled",
    slips=[Slip("rebuild", "top-too", lambda f: f["n"] + 1), Slip("rebuild", "no-stock", lambda f: 0)],
)
OWED = Value(
    "owed",
    "two.owed joker.owed joker-stands.added",
    slips=[
        Slip("two", "not-added", lambda f: f["n"] - f["before"]),
        Slip("two", "only-before", lambda f: f["before"] or f["n"]),
    ],
)
JOKER_OWED = Value(
    "owed",
    "joker.owed joker-stands.added",
    slips=[
        Slip("joker-stands", "not-added", lambda f: f["n"] - f["before"]),
        Slip("joker", "as-two", lambda f: f["before"] + 2),
    ],
)
PAYS = Value(
    "pays",
    "score.left multiplier.left",
    slips=[
        Slip("multiplier", "unmultiplied", lambda f: f["n"] // f["times"]),
        Slip("score", "each-card", lambda f: len(f["cards"]) * f["times"]),
        Slip("score", "pips", lambda f: sum(card.number for card in f["cards"]) * f["times"]),
    ],
    sheet=True,
)
CAUGHT = Value(
    "caught",
    "dobon-score",
    slips=[
        Slip("dobon-score", "undoubled", lambda f: f["cost"]),
        Slip("dobon-score", "own-hand", lambda f: 2 * cost(held(f, f.seat)).total),
    ],
    sheet=True,
)
FORGOT = Value(
    "forgot",
    "last-one.drew",
    slips=[Slip("last-one", "no-penalty", lambda f: 0), Slip("last-one", "one-card", lambda f: 1)],
)
WRONG = Value(
    "wrong-move",
    "penalties.drew",
    lambda f: len(f.after.hand),
    [
        Slip("penalties", "no-penalty", lambda f: len(f.before.hand)),
        Slip("penalties", "card-gone", lambda f: len(f.after.hand) - 1),
    ],
)
FIRST = who("last-card", "dobon.called", slips=[Slip("dobon-first", "went-out", lambda f: f["victim"])])


def bystander(rule: str, other: Callable[[Facts], int]) -> Value:
    slips = [
        Slip(rule, "other-option", other),
        Slip("dobon-score", "as-victim", lambda f: 2 * cost(held(f, f.seat)).total),
    ]
    return Value("bystander", rule, lambda f: -f.points, slips, sheet=True)


DOBON = table("a7 ..{2}", ".. a[TK]", "b3 c4|d4", f".{PLAIN}{{1,2}} .[TK]")
DOBONS = (DOBON, table("aT ..{2}", ".. aK", ".4 .6"), table("a6 ..{2}", ".. aK", ".A .5"))

DRILLS = [
    *drawing(drill),
    turn("turn", f"a{PLAIN}"),
    turn("skip", "a[3J]"),
    turn("reverse", "a[9Q]"),
    turn("~skip ~reverse", "a[TK4]", near="turn"),
    drill(
        "rebuild",
        NEW_STOCK,
        table("[^a][TKA]{2,3}", "..{4,12} ax", short_stock=True),
        then="draw",
        badges=lambda f: [say("pile", n=len(f.before.pile))],
    ),
    drill("two.only", Playable(), table(f"a{PLAIN} .2|JK .{PLAIN}{{1,2}}", ".. a2", owed=(2, 4))),
    drill("two", OWED, table(".2 ..{2,3}", ".. a2", owed=(2, 4, 6)), then="{0}"),
    drill("eight-on-two", Playable(), table(f".8 a{PLAIN} .{PLAIN}{{1,2}}", ".. a2", owed=(0, 2))),
    drill("~eight-on-two", Playable(), table(f".8 a{PLAIN} .{PLAIN}{{1,2}}", ".. a[3J9]"), near="eight.played"),
    drill("joker.played", Playable(), table(f"JK .{PLAIN}{{3}}", ".. a[2-7]")),
    drill("joker.named", Playable(), table(f"a{PLAIN} [^a]{PLAIN} .{PLAIN}{{2}}", ".. JK", suit="=a")),
    drill("joker joker-stands", JOKER_OWED, table("JK ..{2,3}", ".. a2", owed=(0, 2, 4)), then="{0}={c}"),
    drill("joker-stands.only-draw", Playable(), table(f"JK|.2 a{PLAIN} .[28] ..", ".. JK", suit="=a", owed=(4, 6))),
    drill(
        "starter",
        Playable(),
        table(f"a{PLAIN} [^a]{PLAIN} .{PLAIN}{{3}}", "a8|JK"),
        hide="suit",
        badges=lambda f: [say("starter")],
    ),
    drill(
        "last-one.not-due last-one.wild",
        Allowed("{0}!"),
        table((f"a{PLAIN} .{PLAIN}", f"a{PLAIN} .8|JK", f"a{PLAIN} ..{{2}}")),
        near="last-one.called",
    ),
    drill("last-one", FORGOT, table(f"a{PLAIN} .{PLAIN}"), then="{0}", tell="last-one.forgot"),
    drill("last-wild", Allowed("{0}"), table("a8|JK|a[4-7]"), near="match"),
    drill(
        "dobon.called dobon.wrong",
        Call(),
        table("a[79TJ] ..{2,3}", ".. aK", (".[3-6]{2}", ".[2-5]{3}", ".[A2] .[6-9]")),
        "{0}",
        seat=1,
        story="match",
    ),
    drill(
        "dobon.called dobon.wrong", Call(), table("ay ..{2,3}", ".. aK", ".y{2,3} .[TJQ]"), "{0}", seat=1, story="match"
    ),
    drill(
        "dobon-first",
        FIRST,
        table("a7", ".. aK", ".3 .4"),
        then="{0}, dobon",
        seat=1,
        tell="dobon-first",
        after=True,
        rows=lambda f: [row(say("zone.last", seat=0), f.after.pile[-1:]), row(say("zone.hand", seat=1), held(f, 1))],
    ),
    scoring("score", PAYS, table(f"a{PLAIN}", ".. ax", ".[389JQ]{1,2} .[^2]{1,2}"), "{0}", 1),
    scoring("multiplier", PAYS, table(f"a{PLAIN}", ".. ax", ".2|JK .[2-9]{1,2} .."), "{0}", 1),
    *(scoring("dobon-score", CAUGHT, each, "{0}, dobon", 0, story="dobon.called") for each in DOBONS),
    scoring(
        "only-victim",
        bystander("only-victim", lambda f: cost(held(f, f.seat)).total),
        DOBON,
        "{0}, dobon",
        2,
        story="dobon.called",
    ),
    scoring("bystanders-pay", bystander("bystanders-pay", lambda f: 0), DOBON, "{0}, dobon", 2, story="dobon.called"),
    drill("penalties", WRONG, table(f"[^a][TKA] .{PLAIN}{{2,3}}"), then="{0}", tell="match.neither"),
    drill("penalties", Turn("after-wrong", "penalties.drew"), table(f"[^a][TKA] .{PLAIN}{{2,3}}"), then="{0}"),
    winner(),
]
