"""The table of a question. It is the game's own scene, with nothing left on it that the drill has not asked to keep."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardlib.authoring.drills import Drill, Facts, cites, say
from cardlib.core.game import Game
from cardlib.core.options import LENGTH
from cardlib.core.ours import FEW, Ours
from cardlib.core.scene import Face, Place, Scene, Zone
from cardlib.core.view import View
from cardlib.text.words import Words


def _bare(face: Face) -> Face:
    return Face(face.card, led=face.led)


def stage(drill: Drill, facts: Facts, view: View, contested: Sequence[tuple[int, Face]]) -> Scene:
    full = view.info.scene(view, held=drill.after)

    def kept(words: Words | None) -> Words | None:
        return words if words and cites(words.key, drill.keep) else None

    def place(seat: int, its: Place) -> Place:
        played = [face for owner, face in contested if owner == seat] if contested else its.played
        return Place(
            kept(its.role),
            kept(its.says),
            [*filter(kept, its.notes), *([drill.note(facts, seat)] if drill.note else [])],
            [] if drill.rows else [_bare(face) for face in played],
            its.shown if cites("shown", drill.keep) else [],
            [slot._replace(face=_bare(slot.face)) for slot in its.slots if seat == view.seat],
        )

    def zone(its: Zone) -> Zone:
        label = say("zone.cards") if cites(its.label.key, drill.hide) else its.label
        suit = "" if cites("suit", drill.hide) else its.suit
        return Zone(its.id, label, [_bare(face) for face in its.cards], its.stacked, suit=suit)

    places = [place(seat, its) for seat, its in enumerate(full.places)]
    return Scene(
        places,
        badges=[*filter(kept, full.badges), *(drill.badges(facts) if drill.badges else ())],
        zones=[each for each in drill.rows(facts) if each.cards] if drill.rows else [*map(zone, full.zones)],
        seating=full.seating,
        turning=0 if drill.rows else full.turning,
        plays=full.plays and not drill.rows,
        roster=full.roster or bool(drill.rows),
        handless=full.handless and not drill.rows,
        banner=kept(full.banner),
        ring=None if drill.rows or full.slaps or not full.ring else full.ring._replace(move=None),
        slaps=[slap._replace(loses=False) for slap in sorted(full.slaps)] if cites("slaps", drill.keep) else [],
    )


def solved(scene: Scene, answer: Sequence[str], given: Sequence[str], tappable: bool) -> Scene:
    """The same, with the winning card marked, and one that was wrongly picked. A card with a `why` can be tapped."""

    def marked(face: Face) -> Face:
        if face.card in answer:
            return replace(face, mark="best", tag=say("ui.tag-wins"))
        tag = say("ui.tag-yours") if face.card in given else None
        return replace(face, tag=tag, why=say("ask.winning-card") if tappable else None)

    return replace(scene, places=[replace(place, played=[*map(marked, place.played)]) for place in scene.places])


def options_said(game: Game, ours: Ours) -> Iterator[Words]:
    """A sentence for each option that is not as usual, or one for all of ours if they are many."""
    if len(ours.changes) > FEW:
        yield say("option.preset", name=ours.preset.name) if ours.preset else say("option.ours")
    else:
        yield from other_options(game, Ours(game.info))


def other_options(game: Game, ours: Ours) -> Iterator[Words]:
    """A sentence for each that is not as ours. The length of a match is no part of any answer."""
    for name, value in game.options.items():
        if value != ours.settled[name] and name != LENGTH:
            label = game.info.options[name].label
            if isinstance(value, bool):
                yield say("option.on" if value else "option.off", label=label)
            else:
                yield say("option.set", label=label, value=ours.value_words(name, value))
