"""Where to look for practice questions on Frog."""

from functools import partial

from cardlib.authoring.common_drills import tricks, winner
from cardlib.authoring.drills import Drill, Slip, Turn, Value, row, say, who
from cardlib.core.cards import CARDS
from cardlib.games.frog.engine import POINTS, SPADE_JACK, worth

drill = partial(Drill, players=4, without="[CD]2")
finished = partial(drill, then="**", after=True, hide="zone.frog-goes")

TRICK = Value(
    "trick-points",
    "points spade-jack",
    slips=[
        Slip(
            "spade-jack",
            "plain-jack",
            lambda f: worth([CARDS["HJ"] if card is SPADE_JACK else card for card in f["cards"]]),
        ),
        Slip("spade-jack", "no-jack", lambda f: worth([card for card in f["cards"] if card is not SPADE_JACK])),
        Slip("points", "pips", lambda f: sum(card.number if POINTS[card] > 0 else POINTS[card] for card in f["cards"])),
        Slip(
            "points", "plain-cards", lambda f: f["n"] + sum(c.number for c in f.after.last_trick.cards if not POINTS[c])
        ),
    ],
)
TOTAL = Value(
    "points",
    "unseen.shown",
    lambda f: f.points,
    [
        Slip("unseen", "no-frog", lambda f: f.after.trick_points[f.seat]),
        Slip("unseen", "only-frog", lambda f: f["n"]),
    ],
    sheet=True,
)
ENDING = {"hands": ["a[KA]", "a[3-9]"], "leader": 0, "frog": ".[5TJQK]"}

DRILLS = [
    *tricks(drill, {}, {}, winner_leads=False),
    finished("points", TRICK, {"hands": ["a[5TQKA]", "a.", "[ab][5TJQKA]", ".."]}, mix=0),
    finished("spade-jack", TRICK, {"hands": ["SJ", ".[5TJQKA]", "S.", ".."]}, mix=0),
    finished("~spade-jack", TRICK, {"hands": ["[^S]J", ".[5TQKA]", ".[3-9]"]}, mix=0, near="points"),
    finished(
        "frog",
        who("frog", "frog.caught", slips=[Slip("frog", "next-leader", lambda f: f.after.to_act[0])]),
        {"hands": ["..{4}"]},
        tell="trick",
    ),
    finished("left-leads", Turn("leads", "left-leads"), {"hands": ["..{4}"]}, tell="trick"),
    finished(
        "unseen",
        TOTAL,
        ENDING,
        seat=0,
        rows=lambda f: [row(say("zone.tricks"), f.after.taken[0]), row(say("zone.caught"), f.after.caught[0])],
    ),
    winner(),
]
