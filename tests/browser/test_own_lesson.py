"""``cardlib lesson``, from a file as Notepad saves it to a dashboard that is played."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.support.harness import DIRECT, Server, wait_until
from tests.support.lesson_files import AWKWARD, changed
from tests.support.visitor import PHONE, Visitor

pytestmark = pytest.mark.browser


def test_a_teachers_lesson_is_played_on_its_dashboard(browser, tmp_path):
    texts = ("３年２組のハート", "うまく負けました。", "同じマークで、いちばん強いカードが勝ちます。")
    text = changed(*((f'"{old}"', json.dumps(AWKWARD)) for old in texts)).replace(" = ", "　＝　")
    file = tmp_path / "先生's {授業} #1.txt"
    file.write_bytes(text.replace("\n", "\r\n").encode("cp932"))
    command = [sys.executable, "-m", "cardlib", "lesson", file, "--port", "{port}", "--no-browser"]
    with Server(command, tmp_path) as site, Visitor(browser, "ja", PHONE) as pupil:
        assert (tmp_path / "先生's {授業} #1.ja.ipynb").exists()
        wait_until(lambda: "http" in site.log(), what="the address")
        pupil.open(re.search(r"http://\S+", site.log())[0])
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
        paths = {link.partition("/voila/render/")[2] for link in links}
        assert paths == {"ja/index.ipynb", "ja/glossary.ipynb", f"ja/{key}.ipynb", f"en/{key}.ipynb"}
        for path in paths:
            assert json.load(DIRECT.open(f"{site.url}voila/api/contents/{path}?content=0"))["type"] == "notebook"
        assert (pupil.errors, pupil.outside) == ([], [])
