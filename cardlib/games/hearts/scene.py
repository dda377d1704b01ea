"""The Hearts table: the trick, the hearts that each player has taken, and the pot."""

from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.games.families.tricks import trick_scene
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    table = trick_scene(view, held)
    for place, hearts in zip(table.places, view.hearts, strict=True):
        place.notes.append(Words("note.hearts", n=hearts))
    table.badges.append(Words("badge.pot", n=view.pot))
    return table
