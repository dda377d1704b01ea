"""The Eight table: the stock, the pile, and the suit that an 8 has named."""

from cardlib.core.cards import DRAW, PASS
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.games.families.matching import matching_scene
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    wild = view.top.rank == "8"
    wanted = Words("wanted.suit", suit=view.suit) if wild else Words("wanted.either", top=view.top)
    why = Words("match.wanted", top=view.top, wanted=wanted)
    table = matching_scene(view, why, view.suit if wild and view.to_act else "")
    if view.to_act:
        table.badges.append(Words("badge.next", wanted=wanted))
        table.buttons.append(DRAW if view.stock_size else PASS)
    if view.legal_moves:
        stuck = view.legal_moves in ((DRAW,), (PASS,))
        table.prompt = Words(f"prompt.{view.legal_moves[0]}" if stuck else "prompt.play", wanted=wanted)
    return table
