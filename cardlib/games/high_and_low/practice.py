"""Where to look for practice questions on High and Low."""

from functools import partial
from typing import Any

from cardlib.authoring.common_drills import winner
from cardlib.authoring.drills import Drill, Turn, Which, whether

drill = partial(Drill, ranks="23456789TJQK", then="high|low", after=True, keep="role.dealer")
guessed = partial(drill, keep="role.dealer says.high says.low")

HEIGHT = Which(
    "height",
    {
        "low": "guess.low ace-high.low tie-suit.low",
        "neither": "tie-miss tie-split.equal jokers.dealer jokers.both",
        "high": "guess.high ace-high.high tie-suit.high",
    },
)
WITH_JOKERS = Which("height", {**HEIGHT.choices, "either": "jokers.guesser"})
TAKER = Which(
    "taker", {"guesser": "take.right", "dealer": "take.wrong", "each": "tie-split.shared", "nobody": "discard"}
)
WHY = "guess.high guess.low tie-miss tie-split.equal"


def pair(shown: str, turned: str) -> dict[str, Any]:
    return {"hands": [f"{shown} ..", f"{turned} .."]}


def height(rules: str, shown: str, turned: str, ask: Which = HEIGHT, **more: Any) -> Drill:
    return drill(rules, ask, pair(shown, turned), seat=1, **more)


DRILLS = [
    height("guess.high guess.low", "..", ".."),
    height("guess.high guess.low", ".[AK]", ".[A2Q]"),
    guessed("take.right take.wrong", TAKER, pair(".[^A]", ".[^A]"), tell=WHY),
    drill(
        "turn",
        Turn("guesses"),
        {"hands": ["..{2}"], "dealer": (0, 1, 2)},
        players=3,
        keep="role.dealer says.high says.low",
    ),
    winner({"hands": [".."], "points": [tuple(range(14, 26, 2))]}),
    height("tie-miss", ".x", ".[xy]", near="guess"),
    guessed("tie-split", TAKER, pair(".x", ".[xy]"), options={"ties": "split"}, near="take", tell=WHY),
    height("tie-suit.high tie-suit.low", ".x", ".[xy]", options={"ties": "suit"}, near="guess"),
    guessed(
        "solo.right solo.wrong",
        whether("scores", "solo.right", "solo.wrong"),
        {"hands": ["..{4}"]},
        players=1,
        tell=WHY,
    ),
    height("ace-high.high ace-high.low", ".[A2K]", ".[A5Q]"),
    guessed("discard", TAKER, pair(".[^A]", ".[^A]"), near="take", tell=WHY),
    height("jokers.guesser jokers.dealer", ".x|JK", ".y|JK", WITH_JOKERS),
]
