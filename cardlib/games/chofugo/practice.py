"""Where to look for practice questions on Chofugo."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import nothing, player_count, winner
from cardlib.authoring.drills import Allowed, Drill, Playable, Slip, Turn, Value, say, whether, who
from cardlib.games.chofugo.ranks import points_by_place

drill = partial(Drill, players=4, ranks="45679TQK", keep="badge.revolution move.pass says.place")
REST = "..{3,5}"
PLACES = ([1, 2, 3, 4], [2, 4, 1, 3], [3, 1, 4, 2], [4, 3, 2, 1], [2, 1, 4, 3])


def table(*hands: str | tuple[str, ...], **more: Any) -> dict[str, Any]:
    return {"hands": [*hands, REST], "leader": 0, **more}


def exchange(hand: str) -> dict[str, Any]:
    """Seat 0 came last, and seat 3 first."""
    return {"hands": [hand, "..{6}"], "places": [4, 3, 2, 1], "exchange": True}


AROUND = ".x .y .z .[A2] .3{0,1}"
POINTS = Value(
    "title-points",
    "titles",
    slips=[
        Slip("titles", "other-end", lambda f: -f["n"]),
        Slip("titles", "one-place", lambda f: points_by_place(f.after.players)[f["place"] % f.after.players]),
        Slip("titles", "place", lambda f: f["place"]),
    ],
)
PLACE = Value(
    "place",
    "forbidden-finish going-out.out",
    "place",
    [
        Slip("forbidden-finish", "proper-finish", lambda f: len(f.before.out) + 1),
        Slip("forbidden-finish", "bad-finish", lambda f: f.after.players),
    ],
)
LEADS = who("first-lead", "seating.leads", slips=[Slip("seating", "best-leads", lambda f: f.after.previous[0])])

DRILLS = [
    drill("turn", Turn(), table(".[4-7] ..{3}", ".[4-7] ..{3}", ".[4-7] ..{3}"), then="{0}"),
    drill("lead.must", Allowed("pass"), table(REST)),
    drill("lead.led", Allowed("{0}|{0} {1}"), table(".x{2} ..{2,3}")),
    drill("strength.weak strength.equal", Playable(), table(".y ..{3}", AROUND), "{0}"),
    drill(
        "sets.count",
        Allowed("{0}|{0} {1}|{0} {1} {2}"),
        table(".x{2} ..{2}", ".z{3} ..{2}"),
        "{0} {1}",
        near="strength.beat",
    ),
    drill("sets.mixed", Allowed("{0} {1}"), table(".x{2} ..{2}", ".z .[yz] ..{2}"), "{0} {1}", near="strength.beat"),
    drill("pass", Allowed("pass"), table(".x ..{3}", AROUND), ("{0}", ""), near="lead.must"),
    drill(
        "pass",
        Allowed("{0}"),
        table(".x ..{3}", ".z ..{3}", ".y ..{3}"),
        "{0}, pass, {0}, pass, pass",
        under={"strength.beat": "pass"},
        options={"pass_out": False},
        badges=lambda f: [say("passed-before")],
    ),
    drill(
        "clear",
        Turn("leads", "clear.leads"),
        table(".x ..{3}", ".y ..{3}", ".z ..{3}"),
        ("{0}, pass, pass", "{0}, {0}, pass, pass", "{0}, pass, {0}, pass, pass"),
        "pass",
        tell="clear.passed",
        story="lead.led strength.beat pass",
    ),
    drill(
        "joker.clears",
        whether("clears", "joker.clears"),
        table(".x ..{3}", "JK|.2 ..{3}"),
        "{0}",
        then="{0}",
        near="not",
    ),
    drill("joker.not-wild", Allowed("{0} {1}"), table(".x JK ..{2}")),
    drill("going-out.ended", whether("ends", "going-out.ended"), table(".[4-7]", "", "", out=[0, 1, 2, 0]), then="{0}"),
    drill(
        "~going-out",
        whether("ends", "going-out.ended"),
        table(".[4-7]", "", out=[0, 1, 0, 0]),
        then="{0}",
        near="not",
        tell="going-out",
    ),
    drill(
        "next-leads",
        Turn("leads", "next-leads"),
        table(".y"),
        "{0}, pass, pass",
        "pass",
        story="lead.led strength.beat going-out pass",
    ),
    drill(
        "titles",
        POINTS,
        {"hands": ["..{2}"]},
        then="...",
        players=(4, 5, 6),
        after=True,
        rows=nothing,
        badges=player_count,
    ),
    drill(
        "seating",
        LEADS,
        {"hands": ["..{5}"], "places": PLACES, "exchange": True},
        then="*, *, *, *",
        after=True,
        keep="title",
        rows=nothing,
    ),
    drill(
        "exchange.strongest exchange.count",
        Allowed("give {0} {1}|give {0} {1}|give {0} {2}|give {0}"),
        exchange(".2|JK .A .[QK] .[3-9]{3}"),
        keep="title",
        near="exchange.gave",
    ),
    drill(
        "give-back",
        Allowed("give {0} {1}|give {0} {2}|give {0}"),
        exchange("..{6}"),
        "*",
        keep="title",
        near="exchange.count",
    ),
    winner({"hands": ["..{2}"]}, options={"deals": 1}),
    drill(
        "revolution.weak",
        Playable(),
        table(".y ..{3}", AROUND, revolution=True),
        "{0}",
        under={"strength.beat": "revolution"},
    ),
    drill(
        "revolution",
        whether("revolution", "revolution.turned"),
        table(".x{4} ..{2}"),
        then=("{0} {1} {2} {3}", "{0} {1} {2}"),
        near="not",
    ),
    drill(
        "eight-cut",
        whether("clears", "eight-cut"),
        table(".[4-6] ..{3}", ".[789] ..{3}"),
        "{0}",
        then="{0}",
        near="not",
    ),
    drill(
        "eleven-back.weak",
        Playable(),
        table(".J ..{3}", ".[4-9] .[QKA] ..{2}"),
        "{0}",
        under={"strength.beat": "eleven-back"},
    ),
    drill("~eleven-back", Playable(), table(".[TQ] ..{3}", ".[4-9] .[KA] ..{2}"), "{0}", near="strength.weak"),
    drill("spade-three", Playable(), table("JK ..{3}", "S3|H3 .2 [DC]3 .."), "{0}"),
    drill(
        "suit-lock.wrong",
        Playable(),
        table("a[45] ..{3}", "[ab][67] ..{3}", "a[9TQK] [^a][9TQKA] ..{2}"),
        "{0}, {0}",
        story="lead.led strength.beat",
        near="strength.beat",
    ),
    drill("sequences.neither", Allowed("{0} {1} {2}"), table("a5 a6 [ab][479] ..{2}"), near="sequences.led"),
    drill(
        "sequences.weak sequences.wanted",
        Allowed("{0} {1} {2}"),
        table("a6 a7 a8 ..", ("b4 b5 b6 ..", "c7 c8 c9 ..", "b9 bT bJ ..", ".Q{3} ..")),
        "{0} {1} {2}",
        near="sequences.beat",
    ),
    drill("wild-jokers", Allowed("{0} {1}"), table(".y{2} ..{2}", ".[xz] JK ..{2}"), "{0} {1}", near="strength.weak"),
    drill(
        "joker-in-run",
        Allowed("{0} {1} {2}"),
        table("a6 a7 JK ..", ("b6 b7 b8 ..", "c6 c7 c8 ..", "b7 b8 b9 ..")),
        "{0} {1} {2}",
        under={"sequences.weak": "joker-in-run"},
        near="sequences.beat",
        options={"sequences": True},
    ),
    drill(
        "miyako-ochi",
        whether("falls", "miyako-ochi"),
        table(".[4-7]", places=PLACES),
        then="{0}",
        keep="title",
        near="not",
    ),
    drill(
        "forbidden-finish.proper-finish",
        PLACE,
        table((".2|JK", ".[^2]")),
        players=(4, 5, 6),
        then="{0}",
        near="forbidden-finish.bad-finish",
    ),
    drill(
        "diamond-three",
        who("starts", "diamond-three", slips=[Slip("diamond-three", "dealer-leads", lambda f: f.after.dealer)]),
        {"hands": ["D3 ..{3}", ".3 ..{3}", "..{4}"], "first": True, "dealer": (0, 1, 2, 3)},
        mix=0,
        after=True,
        rows=nothing,
        badges=lambda f: [say("dealt", seat=f.after.dealer)],
        keep="says.opener",
    ),
    drill(
        "pass-out",
        Turn(events="pass-out"),
        table(".4 .K ..{2}", REST, ".6 ..{3}", ".[79] ..{3}"),
        ("{0}, pass, {0}, pass", "{0}, pass, pass, {0}", "{0}, pass, {0}, {0}"),
        "{1}",
        story="lead.led strength.beat pass",
    ),
    drill("five-skip", Turn(events="five-skip"), table(".5{2} ..{2}"), then=("{0}", "{0} {1}"), players=(4, 5)),
    drill(
        "five-skip.clears",
        whether("clears-set", "five-skip.clears"),
        table(".5{3} ..{2}"),
        then="{0} {1} {2}",
        players=(4, 5),
    ),
    drill("nine-reverse", Turn(events="nine-reverse"), table(".9{2} ..{2}"), then=("{0}", "{0} {1}")),
    drill(
        "nine-reverse",
        Turn(events="nine-reverse"),
        table(".9 ..{3}", anticlockwise=True),
        then="{0}",
        keep="badge.anticlockwise",
    ),
    drill(
        "seven-give.wrong",
        Allowed("give {2}|give {2} {3}"),
        table(".7{2} ..{3}"),
        ("{0}", "{0} {1}"),
        near="seven-give.gave",
    ),
    drill("seven-give", who("taker", "seven-give.due", "other"), table(".7 ..{3}"), then="{0}"),
    drill(
        "ten-discard.wrong",
        Allowed("discard {2}|discard {2} {3}"),
        table(".T{2} ..{3}"),
        ("{0}", "{0} {1}"),
        near="ten-discard.discarded",
    ),
    drill(
        "ten-discard",
        Playable(),
        table(".T .[A2] ..{2}", ".[4-9] .[JQK] .[KA] .."),
        "{0}, discard {1}",
        under={"strength.beat": "ten-discard"},
        story="lead.led ten-discard.discarded",
    ),
    drill(
        "queen-bomber",
        Value("bombs", "queen-bomber.due", slips=[Slip("queen-bomber", "one-bomb", lambda f: 1)]),
        table(".Q{3} ..{2}"),
        then=("{0} {1}", "{0} {1} {2}"),
    ),
    drill(
        "queen-bomber",
        Value("bombed", "queen-bomber.hit", lambda f: len(f["cards"]), [Slip("queen-bomber", "spared", lambda f: 0)]),
        table(".Q .4{1,3} .[^4]{2}"),
        "{0}",
        then="bomb 4",
    ),
]
