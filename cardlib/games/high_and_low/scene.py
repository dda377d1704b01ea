"""The High and Low table: the card shown, and beside it the card to be guessed."""

from cardlib.authoring.advice import Odds
from cardlib.core.cards import JOKER
from cardlib.core.scene import Face, Place, Scene, Study, Zone
from cardlib.core.view import View
from cardlib.games.families.guessing import ladder, odds_panel
from cardlib.games.high_and_low.engine import HIGH, LOW, Round, judge
from cardlib.games.high_and_low.tips import odds, odds_against
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    note = "note.points" if view.players == 1 else "note.cards"
    places = [Place(notes=[Words(note, n=points)]) for points in view.points]
    table = Scene(places, buttons=[LOW, HIGH], plays=False, roster=True, handless=True)
    if view.players == 1:
        alone(table, view)
    elif view.last_round and (held or not view.shown):
        settled(table, view, view.last_round)
    else:
        guessing(table, view)
    if view.options["ties"] == "suit":
        table.badges.append(Words("badge.suits"))
    return table


def guessing(table: Scene, view: View) -> None:
    (guesser,) = view.to_act
    table.places[view.dealer].role = Words("role.dealer")
    table.places[guesser].says = Words("says.thinking")
    table.zones = [
        Zone("shown", Words("zone.whose", seat=view.dealer), [Face(view.shown, source=view.dealer)]),
        Zone("turned", Words("zone.whose", seat=guesser), [Face(None, source=guesser)]),
    ]
    table.prompt = Words("prompt.guess" if view.legal_moves else "prompt.wait", seat=guesser, card=view.shown)
    table.strips = [ladder(view.options, view.shown.rank)]
    table.study = study(view, odds(view))


def settled(table: Scene, view: View, last: Round) -> None:
    """The engine has already shown the next card, which neither the table nor the odds may give away."""
    table.places[view.dealer].to_come = int(bool(view.shown))
    table.places[last.dealer].role = Words("role.dealer")
    table.places[last.guesser].says = Words(f"says.{last.guess}")
    table.banner, table.prompt = result(view, last)
    shown = Face(last.shown, target=last.takers[0])
    turned = Face(last.card, why=table.prompt, target=last.takers[1], suspense=True)
    table.zones = [
        Zone("shown", Words("zone.whose", seat=last.dealer), [shown]),
        Zone("turned", Words("zone.whose", seat=last.guesser), [turned]),
    ]
    table.strips = [ladder(view.options, last.shown.rank)]
    table.study = study(view, odds_against(view, last.shown, view.seen[:-2]), Words("odds.before", card=last.card))


def alone(table: Scene, view: View) -> None:
    """The card just turned is the one to guess against, so nothing waits and one tap is one round."""
    last: Round | None = view.last_round
    face = Face(view.shown, suspense=bool(last))
    table.zones = [Zone("shown", Words("zone.now"), [face])]
    table.places[0].says = Words(f"says.{last.guess}" if last else "says.thinking")
    if last:
        table.banner, face.why = result(view, last)
        table.zones.insert(0, Zone("before", Words("zone.before"), [Face(last.shown)]))
    if view.to_act:
        table.zones.append(Zone("turned", Words("zone.next"), [Face(None)]))
    table.prompt = Words("prompt.alone", card=view.shown) if view.to_act else face.why
    table.strips = [ladder(view.options, view.shown.rank)]
    table.study = study(view, odds(view))


def result(view: View, last: Round) -> tuple[Words, Words]:
    """The banner, and the reason."""
    compared = judge(last.shown, last.card, view.options)
    banner = "right" if last.guess in compared.right else "draw" if compared.split else "wrong"
    return Words(f"banner.{banner}", seat=last.guesser), Words(compared.why, card=last.card, shown=last.shown)


def study(view: View, chances: Odds, *after: Words) -> Study:
    notes = []
    if view.aside_size:
        notes.append(Words("odds.aside", n=view.aside_size))
    if JOKER in chances.cards and chances.neither < len(chances.cards):
        notes.append(Words("odds.jokers"))
    return odds_panel(chances, Words("odds.neither"), [*notes, *after])
