"""A host with nothing but the standard library: it opens every screen in one process, and presses what is offered.

Run it with ``python -S``, which leaves out every installed package.
"""

import json
import sys
from pathlib import Path
from random import Random

from cardlib import GAMES
from cardlib.classroom import roster
from cardlib.classroom.room import Room
from cardlib.classroom.store import Store
from cardlib.lessons.reader import built_in
from cardlib.screens.classroom.big_screen import BigScreen
from cardlib.screens.classroom.pupil import PupilPage
from cardlib.screens.classroom.teacher import TeacherPage
from cardlib.screens.deferred import open_explore, open_practice
from cardlib.screens.home import Home
from cardlib.screens.learn.projector import Projector
from cardlib.screens.learn.tables import open_step
from cardlib.screens.play.opening import open_review, open_table
from tests.support.person import keys_in
from tests.support.shapes import misfits


class Kept:
    saved = None

    def read(self):
        return self.saved

    def write(self, saved):
        self.saved = saved


def drive(screen, rng, presses, *first):
    """Returns the kind of its frames."""
    screen.storage = lambda device, name: Kept()
    message, first = {"key": "hello", "device": "d" * 16}, list(first)
    for _ in range(presses):
        frame = screen.handle(message)
        assert not (wrong := misfits(frame)), wrong
        frame = json.loads(json.dumps(frame))
        assert frame["kind"] != "fault"
        keys = [key for key in keys_in(frame) if key != "page:really"] + ["tick"] * 20 * (frame.get("tick") is not None)
        message = {"key": first.pop(0) if first else rng.choice(keys), "token": frame["token"], "value": 1}
    return frame["kind"]


def main(class_file):
    rng, kinds = Random(1), set()
    for info in GAMES.values():
        table = open_table(info.id, "ja", None, None, "strong", {})
        kinds.add(drive(table, rng, 20))
        kinds.add(drive(open_review(table.match.game, "en", 0, "book"), rng, 6))
        kinds.add(drive(open_step(built_in(info), built_in(info).steps[0], "en"), rng, 4))
        kinds.add(drive(open_practice(info, "ja", check=True), rng, 4))
        kinds.add(drive(open_explore(info, "en"), rng, 4, "predict:above", "run:10", "tick"))
    kinds |= {drive(Home(None), rng, 4), drive(Projector("en"), rng, 12, "page:put", "page:show")}
    room = Room(store := Store(class_file))
    store.set("address", "http://127.0.0.1:1/"), store.set("most", 9)
    pupils = [PupilPage(room, roster.join(store, name, 9), "en") for name in "ab"]
    teacher, projector = TeacherPage(room, "en"), BigScreen(room, "ja")
    for tab, order in {"lesson": "send", "vote": "put", "tables": "form", "results": "collect"}.items():
        drive(teacher, rng, 3, f"page:tab:{tab}", f"page:{order}")
        assert store.activity.kind == tab
        room.tick()
        for page in pupils:
            drive(page, rng, 6)
        drive(projector, rng, 1)
    print(*sorted(kinds))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
