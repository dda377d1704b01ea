"""Screenshots of one game, for a person to look at:  python -m tests.support.look GAME FOLDER [STEP ...]

With no steps named, it shows free play with the fewest, the usual and the most players. With steps, it shows each
before and after its solution. Every shot is taken on a phone in Japanese and on a desktop in English, or the other
way round with --swap.
"""

import sys
import tempfile
from pathlib import Path

import cardlib
from cardlib.lessons.reader import built_in
from tests.support.harness import chromium, dashboards
from tests.support.visitor import DESKTOP, PHONE, Visitor

MOVES_BETWEEN_SHOTS = 7


def free_play(visitor, info, shoot):
    visitor.tab("play")
    for players in sorted({info.players[0], info.default_players, info.players[-1]}):
        visitor.do("panel:settings")
        visitor.control("set:players").select_option(index=info.players.index(players))
        visitor.settle()
        visitor.do("start")
        shoot(f"{players}-players-a")
        for _ in range(MOVES_BETWEEN_SHOTS):
            visitor.play_one()
        shoot(f"{players}-players-b")


def lesson_steps(visitor, info, shoot, steps):
    for step in map(built_in(info).find, steps):
        visitor.page.locator(f'[data-dot="{step.id}"]').click()
        visitor.page.locator(f'[data-dot="{step.id}"][aria-current]').wait_for()
        visitor.settle()
        shoot(f"{step.id}-a")
        visitor.answer(step, step.solution)
        shoot(f"{step.id}-b")


def main(game, folder, *steps):
    info, languages = cardlib.GAMES[game], ("en", "ja") if "--swap" in steps else ("ja", "en")
    steps = [step for step in steps if step != "--swap"]
    with tempfile.TemporaryDirectory() as home, dashboards(home) as site, chromium() as browser:
        for lang, device, viewport in zip(languages, ("phone", "desktop"), (PHONE, DESKTOP), strict=True):
            with Visitor(browser, lang, viewport) as visitor:

                def shoot(name, visitor=visitor, device=device):
                    path = Path(folder) / f"{game}-{device}-{name}.png"
                    visitor.page.screenshot(path=path, full_page=True)
                    print(path, *visitor.layout_faults())

                visitor.open(f"{site.url}voila/render/{lang}/{game}.ipynb")
                lesson_steps(visitor, info, shoot, steps) if steps else free_play(visitor, info, shoot)
                print(*visitor.errors, *visitor.axe())


if __name__ == "__main__":
    main(*sys.argv[1:])
