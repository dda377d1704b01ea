"""A teacher's lesson, from a file as Notepad saves it to a page that is played."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.support.harness import DIRECT, Server, wait_until
from tests.support.lesson_files import AWKWARD, write_awkward
from tests.support.visitor import PHONE, Visitor

pytestmark = pytest.mark.browser


def play(pupil, host):
    """Returns the pages that it links to."""
    page = pupil.page
    expect(page.locator("h1")).to_have_text(AWKWARD)
    pupil.do("hand:C6")
    assert AWKWARD in pupil.said()
    expect(page.locator('[data-dot="aim"]')).to_have_attribute("data-done", "")
    ((key, steps),) = page.evaluate("JSON.parse(localStorage['cardlib.progress']).done").items()
    assert (key[:11], steps) == ("own-hearts-", ["aim"])

    pupil.do(pupil.table.locator("[data-onward]"))
    expect(page.locator('.page-markdown[data-step="who"] p')).to_have_text(AWKWARD)
    assert page.locator("mjx-container, .MathJax, main img").count() == 0
    assert pupil.layout_faults() == []

    links = page.eval_on_selector_all("a[href]", "all => all.map(a => a.href.split('#')[0])")
    paths = ["ja/index", "ja/glossary", f"ja/{key}", f"en/{key}"]
    assert set(links) == set(map(host.page, paths))
    assert (pupil.errors, pupil.outside) == ([], [])
    return paths


def test_a_teachers_lesson_is_played_on_its_dashboard(browser, tmp_path):
    command = [sys.executable, "-m", "cardlib", "lesson", write_awkward(tmp_path), "--port", "{port}", "--no-browser"]
    with Server(command, tmp_path) as voila, Visitor(browser, "ja", PHONE) as pupil:
        assert (tmp_path / "先生's {授業} #1.ja.ipynb").exists()
        wait_until(lambda: "http" in voila.log(), what="the address")
        pupil.open(re.search(r"http://\S+", voila.log())[0])
        for path in play(pupil, voila):
            about = DIRECT.open(f"{voila.url}voila/api/contents/{path}.ipynb?content=0")
            assert json.load(about)["type"] == "notebook"


def test_a_teachers_lesson_is_played_on_the_site_from_its_home_page(teachers_site, browser):
    with Visitor(browser, "ja", PHONE) as pupil:
        pupil.open(teachers_site.url)
        pupil.follow(pupil.page.get_by_role("link", name=AWKWARD.strip()))
        for path in play(pupil, teachers_site):
            assert DIRECT.open(teachers_site.page(path)).status == 200
        assert "stdlib.bin" not in pupil.asked
