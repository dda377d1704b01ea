"""The table of Pig's Tail: the top two cards side by side, and badges for what counts as a match."""

from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.games.families.ring.scene import ring_scene
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    table, options = ring_scene(view, held, compared=True), view.options
    table.badges.append(Words("badge.same_colour" if options["same_colour"] else "badge.same_suit"))
    for name in ("same_rank", "slap_rank", "multiples", "most_wins"):
        if options[name] not in (False, "none"):
            table.badges.append(Words(f"badge.{name}", value=options[name]))
    return table
