"""The War table: each player's flipped cards, which stay until the next round begins, and a chart of who holds what."""

from collections.abc import Mapping

from cardlib.core.cards import JOKER, Card
from cardlib.core.options import Value
from cardlib.core.scene import Chart, Chip, Face, Place, Scene, Strip
from cardlib.core.view import View
from cardlib.games.war.engine import FLIP
from cardlib.games.war.ranking import Flip
from cardlib.text.words import Words

LETTERS = ("A", "K", "Q", "J")


def scene(view: View, held: bool) -> Scene:
    table = Scene([Place() for _ in range(view.players)], roster=True, handless=True, buttons=[FLIP])
    for seat, place in enumerate(table.places):
        if seat in view.out:
            place.role = Words("role.out")
        elif not view.options["winnings_under"]:
            place.notes.append(Words("note.won", n=view.won_sizes[seat]))
    flips = view.flips if view.at_stake or not view.ready else ()
    table.strips = [strength(view.options, flips[-1] if flips else None)]
    for flip in flips:
        for seat, card in zip(flip.seats, flip.cards, strict=True):
            table.places[seat].played.append(flipped(view, flip, seat, card))
    for seat in (*view.ready, *view.to_act) if view.ready else ():  # once one is ready, all hold out a card
        table.places[seat].played.append(Face(None, source=seat))
    if view.at_stake:
        table.banner = Words("banner.war")
    if view.rounds > 1:  # one round makes no line worth drawing
        table.chart = Chart(Words("chart", n=view.rounds), view.counts)
    table.prompt = prompt(view, held)
    return table


def strength(options: Mapping[str, Value], flip: Flip | None) -> Strip:
    """The order of strength, with the cards of the latest flip on it."""
    rungs = {rank: Chip(Words("rung.rank", rank=rank)) for rank in LETTERS} | {"numbers": Chip(Words("rung.numbers"))}
    if options["jokers"]:
        rungs = {"joker": Chip(Words("rung.joker"))} | rungs
    if options["upset"] != "none":
        rungs = {"upset": Chip(Words("rung.upset"))} | rungs
    if flip:
        for card in sorted(flip.cards, key=lambda card: (card not in flip.best, -card.high)):
            rung = "joker" if card is JOKER else card.rank if card.rank in LETTERS else "numbers"
            if flip.rule == "upset" and card.rank == options["upset"]:
                rung = "upset"
            chip = rungs[rung]
            rungs[rung] = chip._replace(state="now" if card in flip.best else chip.state, cards=(*chip.cards, card))
    return Strip(Words("strip.strength"), list(rungs.values()), ordered=True)


def beaten(flip: Flip, card: Card) -> Words:
    best = flip.best[0]
    rule = "suit-ties" if card.rank == best.rank else "highest" if flip.rule == "suit-ties" else flip.rule
    return Words(f"{rule}.beaten", card=card, best=best)


def flipped(view: View, flip: Flip, seat: int, card: Card) -> Face:
    face, latest = Face(card, source=seat, target=view.taker), flip is view.flips[-1]
    if card not in flip.best:
        face.why = beaten(flip, card)
        face.mark = "out" if len(flip.best) > 1 else ""
    elif latest and seat == view.taker:
        face.mark, face.tag = "best", Words("tag.wins")
        face.why = Words(f"{flip.rule}.best" if len(flip.best) == 1 else "tie-empty.best", card=card)
    elif latest and seat not in (view.to_act + view.ready if view.at_stake else ()):
        face.mark, face.why = "out", Words("tie-empty.beaten", card=card)
    else:
        face.why = Words("tie.tied", card=card)
    return face


def prompt(view: View, held: bool) -> Words:
    if held:
        return Words("prompt.out", seats=view.out or tuple(seat for seat, n in enumerate(view.counts[-1]) if not n))
    if view.ready and not view.legal_moves:
        return Words("turn.call")
    if view.at_stake:
        return Words("prompt.war" if view.legal_moves else "prompt.watch", n=view.at_stake)
    if view.taker is not None and not view.ready:
        took = Words("prompt.took", seat=view.taker, n=sum(len(flip.cards) for flip in view.flips))
        return Words("prompt.next", took=took) if view.legal_moves else took
    return Words("prompt.flip" if view.legal_moves else "turn.call")
