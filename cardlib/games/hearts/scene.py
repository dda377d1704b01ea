"""The Hearts table: the trick, the hearts that each player has taken, and the pot."""

from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.core.words import Words
from cardlib.games.tricks import trick_scene


def scene(view: View, held: bool) -> Scene:
    table = trick_scene(view, held)
    for place, hearts in zip(table.places, view.hearts, strict=True):
        place.notes.append(Words("note.hearts", n=hearts))
    table.badges.append(Words("badge.pot", n=view.pot))
    return table
