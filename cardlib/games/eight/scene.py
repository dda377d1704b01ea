"""The Eight table: the stock, the pile, and the suit that an 8 has named."""

from cardlib.core.cards import DRAW, PASS
from cardlib.core.scene import Face, Place, Scene, Zone
from cardlib.core.view import View
from cardlib.core.words import Words
from cardlib.games.stock import stock_zone


def scene(view: View, held: bool) -> Scene:
    wild = view.top.rank == "8"
    wanted = Words("wanted.suit", suit=view.suit) if wild else Words("wanted.either", top=view.top)
    faces = [Face(card) for card in view.pile[-3:]]
    faces[-1] = Face(view.top, why=Words("match.wanted", top=view.top, wanted=wanted), source=view.last_player)
    pile = Zone("pile", Words("zone.pile"), faces, stacked=True, suit=view.suit if wild and view.to_act else "")
    table = Scene(
        [Place(hand=hand) for hand in view.final_hands or [None] * view.players],
        zones=[stock_zone(view.stock_size), pile],
        plays=False,
        drawn_from="stock",
    )
    if view.to_act:
        table.badges.append(Words("badge.next", wanted=wanted))
        table.buttons.append(DRAW if view.stock_size else PASS)
    if view.legal_moves:
        stuck = view.legal_moves in ((DRAW,), (PASS,))
        table.prompt = Words(f"prompt.{view.legal_moves[0]}" if stuck else "prompt.play", wanted=wanted)
    return table
