"""Version 1 of what is stored. Records, lesson files and the class file have samples of their own in tests/data/."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardlib
from tests.released import DATA, sample
from tests.support import harness
from tests.support.visitor import Visitor, expect

REPLAYS = sample("replays-v1.json")
STORAGE = sample("browser-storage-v1.json")


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_is_the_same_game_with_the_same_events(name):
    """A replay holds only a seed and the choices, so this pins each game's shuffle, deal and forced moves too."""
    released = REPLAYS[name]
    game = cardlib.replay(released["replay"])
    assert (game.over, len(game.moves), list(game.scores)) == (True, released["moves"], released["scores"])
    told = {(event.key, value) for event in game.events for value in ("", *event.data)}
    assert {(key, value) for key, values in released["events"].items() for value in ("", *values)} - told == set()


def come_back(home):
    """The learner did one step of GOPS, looked at another, practised, and made three bids with the upset rule."""
    shutil.copytree(DATA / "home", home / "cardlib_home")
    with harness.chromium() as browser, harness.dashboards(home) as site, Visitor(browser, "ja") as visitor:
        page = visitor.page
        visitor.context.add_init_script(
            f"if (location.port && !localStorage.length) Object.assign(localStorage, {json.dumps(STORAGE)})"
        )
        visitor.open(f"{site.url}voila/render/ja/gops.ipynb")
        expect(page.locator("[data-dot][data-done]")).to_have_attribute("data-dot", "aim")
        expect(page.locator("[data-dot][aria-current]")).to_have_attribute("data-dot", "carry-over")

        visitor.tab("rules")
        expect(page.locator('[data-rule="upset"]')).to_be_visible()
        expect(page.locator('[data-rule="ace-high"]')).to_be_hidden()
        assert page.locator("rt").count() > page.locator("rt:visible").count() == 0

        visitor.tab("practice")
        visitor.do("report")
        expect(visitor.table.locator('[data-id="missed"] [data-key]')).to_have_attribute("data-key", "rule:gops.prize")

        visitor.tab("play")
        assert visitor.hand() == ["SA", "S3", "S4", "S5", "S6", "S8", "S9", "S10", "SJ", "SQ"]
        assert visitor.errors == []


@pytest.mark.browser
def test_a_learner_finds_their_progress_choices_and_game(tmp_path):
    if not harness.chromium_path():
        assert not os.environ.get("CI"), "CI must have Chromium"
        pytest.skip("no Chromium on PATH or in CARDLIB_CHROMIUM")
    with ThreadPoolExecutor(1) as thread:  # a thread can have one Playwright, and the browser tests may hold this one's
        thread.submit(come_back, tmp_path).result()
