"""Short positions of Chofugo."""

import cardlib
from cardlib.screens.play.opening import open_table
from tests.support.screens import Screen

SPARE = ["D4 C4", "H4 S4", "D6 C6", "H6 S6"] * 2


def chofugo(hands, options="", players=4, deals=1, **position):
    """Hands are written "S3 H5/D9"; those left out hold two weak cards."""
    hands = hands.split("/")
    position["hands"] = hands + SPARE[: players - len(hands)]
    return cardlib.new(
        "chofugo", players, seed=1, deals=deals, position=position, **dict.fromkeys(options.split(), True)
    )


def table(game):
    return Screen(open_table(game, "en", None, None, "book", {}))
