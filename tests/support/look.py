"""Contact sheets of one game, for a person to look at:  python -m tests.support.look GAME LANG FOLDER [WHAT ...]

WHAT is learn, play, practice, real or the ids of steps; by default all four.
A size such as 640x360 replaces the usual two. It prints every fault of layout that it finds.
"""

import io
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image

import cardlib
from tests.support import real, walking
from tests.support.harness import chromium, dashboards
from tests.support.visitor import Visitor

PARTS = ("learn", "play", "practice", "real")
SHEET = (1610, 1360)


def places(visitor, info, lang, wanted):
    steps = [each for each in wanted if each not in PARTS]
    if steps or "learn" in wanted:
        yield from (f"{step.id} {state}" for step, state in walking.lesson(visitor, info, lang, steps))
    if "play" in wanted:
        yield from walking.free_play(visitor, info)
    if "practice" in wanted:
        yield from walking.practice(visitor)
    if "real" in wanted:
        visitor.tab("real")
        yield from real.tour(visitor, info)


def save_sheets(shots, stem):
    """Shots are reduced, the wide ones most."""
    scale = min(2 / 3, 512 / shots[0].width)
    shots = [shot.resize([round(side * scale) for side in shot.size], Image.LANCZOS) for shot in shots]
    width, height = (side + 8 for side in shots[0].size)
    across, down = SHEET[0] // width, SHEET[1] // height
    for number, first in enumerate(range(0, len(shots), across * down)):
        some = shots[first : first + across * down]
        sheet = Image.new("RGB", (across * width, -(-len(some) // across) * height), "grey")
        for at, shot in enumerate(some):
            sheet.paste(shot, (at % across * width, at // across * height))
        sheet.save(f"{stem}-{number}.png")


def look(browser, url, game, lang, folder, *wanted):
    named = [each for each in wanted if re.fullmatch(r"\d+x\d+", each)]
    sizes = {
        size: dict(zip(("width", "height"), map(int, size.split("x")), strict=True))
        for size in named or ("390x664", "1366x657")
    }
    shots = {size: [] for size in sizes}
    with Visitor(browser, lang, brisk=True) as visitor:
        visitor.open(f"{url}voila/render/{lang}/{game}.ipynb")
        parts = [each for each in wanted if each not in named] or PARTS
        for place in places(visitor, cardlib.GAMES[game], lang, parts):
            faults, _ = visitor.at_each_size(
                sizes, lambda size: shots[size].append(Image.open(io.BytesIO(visitor.page.screenshot())))
            )
            for fault in faults:
                print(game, lang, place, fault)
        print(*visitor.errors, *visitor.axe(), end="")
    for size, taken in shots.items():
        save_sheets(taken, Path(folder) / f"{game}-{lang}-{size}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, dashboards(home) as site, chromium() as browser:
        look(browser, site.url, *sys.argv[1:])
