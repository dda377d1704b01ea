"""Progress files, and the home page that saves and opens them. Each device stands for a browser at some host."""

import json
from copy import deepcopy

from cardlib.screens.home import Home
from cardlib.screens.play.opening import open_table
from cardlib.session import progress
from tests.support import DATA
from tests.support.screens import Screen, one_move, plain
from tests.support.shapes import misfits

HERE, THERE = "h" * 16, "t" * 16
SAMPLE = (DATA / "progress-v1.json").read_text("utf-8")


def table(device, game="gops", moves=0, players=None, **hello):
    screen = Screen(open_table(game, "en", players, None, "book", {}), device, **hello)
    for _ in range(moves):
        one_move(screen)
    return screen


class Page:
    def __init__(self, device, lang="en", mastery=None, **kept):
        self.screen, self.has = Screen(Home(lang)), {"device": device, "kept": kept, "mastery": mastery or {}}

    def press(self, key, value=None):
        frame = self.screen.presenter.handle(
            {"key": key, "token": self.screen.frame["token"], "value": value} | self.has
        )
        assert misfits(frame) == []
        self.transfer = frame["transfer"]
        return " ".join(map(plain, self.transfer["said"]))

    def save(self):
        self.press("save")
        return self.transfer["download"]["text"]

    def open(self, data):
        return self.press("open", data.encode() if isinstance(data, str) else data)


def changed(**parts):
    return json.dumps(json.loads(SAMPLE) | parts)


def with_table(**changes):
    tables = deepcopy(json.loads(SAMPLE)["tables"])
    next(saved for saved in tables.values() if "record" in saved).update(changes)
    return changed(tables=tables)


WRONG = {
    "record of one game": (DATA / "gops-v2.json").read_bytes(),
    "is a notebook": (DATA / "released" / "index.ipynb").read_bytes(),
    "is empty": b"",
    "not a cardlib progress": b"\x89PNG\r\n\x1a\n\0\0",
    "not a cardlib progress file": "[" * 100_000,
    "from line": SAMPLE[:200],
    "newer cardlib": changed(version=progress.VERSION + 1),
    "“version”": changed(version="1"),
    "“done”": changed(done={"__proto__": ["x"]}),
    "“places”": changed(places={"gops": "\ud800"}),
    "“due”": changed(due={"gops.prize": True}),
    "“chosen”": changed(chosen={"en gops": {"rules": [], "line": [1]}}),
    "same name": SAMPLE.replace('"due"', '"done"'),
    "GOPS cannot be carried on": with_table(people=9),
    "of GOPS cannot": changed(tables={"gops ../../x": {"record": "{}"}}),
    "more steps or games": changed(tables={f"gops {n}": {} for n in range(progress.MAX_TABLES + 1)}),
    "holds more": with_table(padding="x" * progress.MAX_TABLE),
    "than a progress file may": changed(done={"gops": ["x" * 1000] * 501}),
    "limit is 8 MB": b" " * (progress.MAX_SIZE + 1),
}
