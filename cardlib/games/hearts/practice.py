"""Where to look for practice questions on Hearts."""

from functools import partial

from cardlib.authoring.common_drills import ROUND, nothing, player_count, tricks, winner
from cardlib.authoring.drills import Drill, Facts, Slip, Value, Which, say
from cardlib.text.words import Words

drill = partial(Drill, players=4)
scoring = partial(
    drill,
    position={"hands": ["..{13}"], "pot": (0, 0, 1, 2, 3, 13)},
    then="...",
    after=True,
    keep="note.hearts",
    rows=nothing,
)


def carried(f: Facts) -> list[Words]:
    last = f.after.options["deals"] == 1
    return [say("carried", n=f.before.pot), say("last-deal" if last else "more-deals")]


def pot(f: Facts) -> int:
    """All the chips, before any are won."""
    paid = f.first("hearts-cost.paid")
    assert paid
    return int(paid.data["pot"])


COST = Value(
    "cost",
    "hearts-cost.taken",
    slips=[
        Slip("hearts-cost", "every-card", lambda f: f.after.players),
        Slip("hearts-cost", "once", lambda f: 1),
        Slip(
            "hearts-cost", "pips", lambda f: sum(card.number for card in f.after.last_trick.cards if card.suit == "H")
        ),
    ],
)
SHARE = Value(
    "share",
    "pot",
    "share",
    [
        Slip("pot", "unshared", pot),
        Slip("pot", "everyone", lambda f: pot(f) // f.after.players),
        Slip("carry-over", "carried", lambda f: (pot(f) - f.before.pot) // len(f["seats"])),
    ],
)
STAYS = Value(
    "stays",
    "carry-over.stays",
    "pot",
    [
        Slip("carry-over", "none-stay", lambda f: 0),
        Slip("carry-over", "carried", lambda f: max(0, f["pot"] - f.before.pot)),
        Slip("pot", "all-stay", pot),
    ],
)
LEFT_OVER = Which("left-over", {"stay": "carry-over.stays", "lost": "last-pot"})
MORE = Value(
    "more",
    "deals.more",
    slips=[Slip("deals", "all-deals", lambda f: f.after.players), Slip("deals", "one-deal", lambda f: 0)],
)

DRILLS = [
    *tricks(drill, {}, {}),
    drill("hearts-cost", COST, {"hands": ["[HS].", "H.", ".."]}, then=ROUND, mix=0, after=True),
    scoring("pot", SHARE, badges=carried, tell="hearts-cost.paid"),
    scoring("carry-over", STAYS, badges=carried, tell="hearts-cost.paid pot carry-over"),
    scoring("last-pot", LEFT_OVER, options={"deals": (1, 2)}, near="carry-over", badges=carried, tell="pot carry-over"),
    Drill(
        "deals",
        MORE,
        {"hands": [".[3-9TJQKA]"]},
        then=ROUND,
        players=(3, 4, 5, 6),
        rows=nothing,
        after=True,
        badges=player_count,
    ),
    winner(options={"deals": 1}),
]
