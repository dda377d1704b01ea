"""How long a table waits."""

from typing import NamedTuple

from cardlib.session.board import Phase


class Pace(NamedTuple):
    """In milliseconds."""

    stay: dict[Phase, int]  #: before a bot moves, and on a chance to call, a finished trick or the scores
    slap: int  #: how long there is to slap
    tapped: tuple[Phase, ...]  #: where a table that is all at one device waits for a tap instead


PACES = {
    "slow": Pace({"live": 1400, "chance": 4000, "held": 4000, "sheet": 12_000}, 3000, ("chance", "held", "sheet")),
    "normal": Pace({"live": 700, "chance": 3000, "held": 2500, "sheet": 8000}, 1800, ("held", "sheet")),
    "fast": Pace({"live": 200, "chance": 1500, "held": 1500, "sheet": 4000}, 1300, ("sheet",)),
}
