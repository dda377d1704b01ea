"""The table of Ikkyu-san: the chant over the ring, and a button for each when there are several."""

from cardlib.core.events import Phrasebook
from cardlib.core.scene import Ring, Scene
from cardlib.core.view import View
from cardlib.games.families.ring.scene import ring_scene
from cardlib.games.ikkyu_san.engine import chants, draws, ranks
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    table, option = ring_scene(view, held, compared=False), view.options["chant"]
    table.banner = Words("banner", shout=shout(view.info, view.chant), ranks=ranks(view.chant))
    if len(draws(option)) > 1 and view.stage == "draw" and view.legal_moves and not held:
        table.ring = Ring(view.pack_size, view.stock_size, None)
        table.buttons = list(draws(option))
        table.labels = {
            draw: shout(view.info, chant) for draw, chant in zip(draws(option), chants(option), strict=True)
        }
        table.prompt = Words("prompt.chant-or-lay" if any(each.cards for each in view.legal_moves) else "prompt.chant")
    return table


def shout(info: Phrasebook, chant: int) -> Words:
    """The words of a chant that we know, and the digits of any other."""
    known = f"shout.{chant}"
    return Words(known) if known in info.phrases else Words("shout.other", digits=tuple(str(chant)))
