"""The table of a ring game: the ring, the pile inside it, and after a slap the pile of hands."""

from cardlib.core.cards import DRAW, WAIT, Move
from cardlib.core.scene import Face, Place, Ring, Scene, Slap, Zone
from cardlib.core.view import View
from cardlib.games.families.ring.engine import REACTIONS, Outcome
from cardlib.text.words import Words


def ring_scene(view: View, held: bool, compared: bool) -> Scene:
    """With `compared`, the card beneath the top one matters, and lies open beside it."""
    shown: Outcome | None = view.outcome if held else None
    taker = shown.seat if shown and shown.taken else None
    pile = shown.pile if shown else view.pile
    faces = [Face(card, target=taker) for card in pile[-2 if compared else -3 :]]
    if faces:
        faces[-1].source = "ring" if view.laid_by is None else view.laid_by
    label = Words("zone.pile", n=len(pile)) if taker is None else Words("zone.taken", seat=taker)
    table = Scene(
        [Place() for _ in range(view.players)],
        zones=[Zone("pile", label, faces, stacked=not compared)],
        ring=Ring(view.pack_size, view.stock_size, DRAW),
        plays=False,
        roster=True,
        handless=True,
        pads=bool(view.options["slap"]),
    )
    if shown:
        table.prompt = Words(f"outcome.{shown.event}", seat=shown.seat, n=len(pile))
        table.slaps = [Slap(seat, timing(made), seat == taker, made != WAIT) for seat, made in shown.reactions]
    elif held or not view.to_act:
        table.prompt = Words("prompt.empty")
    elif view.stage == "react":
        table.prompt = Words("prompt.react" if view.legal_moves else "prompt.others")
        table.buttons = list(REACTIONS)
    elif view.stage == "top" and view.legal_moves:
        table.prompt, table.picks = Words("prompt.top"), "top"
    elif view.legal_moves:
        table.prompt = Words("prompt.draw-or-lay" if any(each.cards for each in view.legal_moves) else "prompt.draw")
    return table


def timing(reaction: Move) -> Words:
    if reaction.quantity is None:
        return Words(f"timing.{reaction.verb}")
    return Words("timing.seconds", seconds=f"{reaction.quantity / 1000:.3f}")
