"""The Page One table: the trick, the stock, and a call switch that never tells whether a call is due."""

from cardlib.core.cards import DRAW, JOKER
from cardlib.core.scene import Face, Place, Recap, Scene
from cardlib.core.view import View
from cardlib.games.families.stock import stock_zone
from cardlib.games.families.tricks import Trick, strength_strip, trick_faces
from cardlib.games.page_one.ranking import RANKING
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    table = Scene([Place() for _ in range(view.players)], zones=[stock_zone(view.stock_size)], drawn_from="stock")
    for place, called, size in zip(table.places, view.called, view.hand_sizes, strict=True):
        place.says = Words("said.page-one" if size else "said.stop") if called else None
    if view.last_trick:
        table.recap = Recap(Words("last-trick"), faces(view.last_trick, view.last_suit, True))
        for _, face in table.recap.plays:
            face.target = view.picked_up_by
            if face.mark == "best" and view.picked_up_by is not None:
                face.tag = Words("tag.leads")
    finished = held and not view.trick.cards
    for seat, face in table.recap.plays if table.recap and finished else faces(view.trick, view.suit, False):
        table.places[seat].played.append(face)
    trick = view.last_trick if view.last_trick and finished else view.trick
    table.strips.append(strength_strip(RANKING, trick.cards))
    if view.suit and view.to_act:
        table.badges.append(Words("badge.named" if view.trick.cards[0] is JOKER else "badge.suit", suit=view.suit))
    if not view.stock_size:
        table.badges.append(Words("badge.discards", n=view.discards_size))

    table.call = Words("call.stop" if len(view.hand) == 1 else "call.page-one")
    if view.opening:
        table.picks = ""
    else:
        table.buttons.append(DRAW)
    if finished and view.picked_up_by is not None:
        table.prompt = Words("prompt.picked-up", seat=view.picked_up_by)
    elif finished and view.last_trick:
        table.prompt = Words("prompt.won", seat=view.last_trick.seats[view.last_trick.best])
    elif held and view.to_act:
        table.prompt = Words("prompt.penalty")
    elif view.legal_moves:
        table.prompt = Words(f"prompt.{task(view)}", led=view.suit)
    return table


def faces(trick: Trick, suit: str, finished: bool) -> list[tuple[int, Face]]:
    """The cards of a trick. A joker that was led, and so cannot be beaten, wears the suit that it named."""
    plays = trick_faces(trick, RANKING, finished)
    if plays and trick.cards[0] is JOKER:
        joker = plays[0][1]
        joker.tag = Words("tag.named", suit=suit, tag=joker.tag or Words("tag.winning"))
        joker.mark, joker.why = "best", Words("joker-lead.wins", suit=suit)
    return plays


def task(view: View) -> str:
    spare = view.stock_size or view.discards_size
    if view.opening:
        return "open"
    if DRAW not in view.legal_moves:
        return "follow" if view.suit else "lead"
    if not view.suit:
        return "lone-joker" if spare else "pass-lead"
    if JOKER in view.legal_moves:
        return "draw-or-joker" if spare else "pick-up-or-joker"
    return "draw" if spare else "pick-up"
