"""The site that is written from a teacher's notebooks, which tests/support/teacher.py describes."""

import json
import tarfile
from urllib.parse import quote

import pytest

from cardlib.hosts.browser import runtime
from tests.support import anywhere, harness, teacher
from tests.support.visitor import Visitor, expect

pytestmark = pytest.mark.browser

PAINTS_WHILE_BUSY = """() => new Promise((resolve) => {
  let [paints, token] = [0, ""];
  (function paint() {
    const table = document.querySelector(".ck");
    paints = table.ariaBusy === "true" && table.dataset.token === token ? paints + 1 : 0;
    token = table.dataset.token;
    paints < 5 ? requestAnimationFrame(paint) : resolve();
  })();
})"""


def names(visitor):
    return visitor.table.locator(".ck-name").all_inner_texts()


def test_changed_released_and_added_notebooks_are_played(teachers_site, browser):
    with Visitor(browser) as visitor:
        page = visitor.page
        visitor.open(teachers_site.page("en/hearts#learn/follow-suit"))
        assert sorted(visitor.hand()) == ["C5", "H9", "S3"]
        widths = page.locator("main .page-markdown:visible img").evaluate_all(
            "all => Promise.all(all.map((each) => each.decode().then(() => each.naturalWidth)))"
        )
        assert widths == [11, 12]
        assert harness.DIRECT.open(page.get_by_role("link", name="Sheet").evaluate("a => a.href")).read() == b"%PDF"

        visitor.follow(page.get_by_role("link", name="Home"))  # this page and the next are the last release's
        visitor.follow(visitor.table.locator('[data-id="gops"] a'))
        visitor.tab("play")
        visitor.do("hand:S7")
        assert len(visitor.hand()) == 12

        visitor.follow(page.get_by_role("link", name="Home"))
        visitor.follow(visitor.table.locator('[data-id="sevens"] a'))
        visitor.tab("play")
        held = len(visitor.hand())
        while len(visitor.hand()) == held:
            assert visitor.play_one()
        assert "stdlib.bin" not in visitor.asked
        assert (visitor.errors, visitor.outside) == ([], [])


def test_a_teachers_own_code_runs_with_its_files_and_what_cannot_run_gives_way(teachers_site, browser):
    with Visitor(browser) as visitor:
        page = visitor.page
        visitor.open(f"{teachers_site.url}{quote(teacher.OWN)}.html")
        expect(page.locator("pre")).to_have_text("The mean is 3 <b>")
        assert sorted(names(visitor)) == ["Ann", "Ben", "さくら"]
        assert "stdlib.bin" in visitor.asked

        visitor.follow(page.get_by_role("link", name="Onward"))
        assert sorted(names(visitor)) == ["Cat", "Dan"]  # from another helper.py
        expect(page.locator(".site-saved i")).to_have_text("As it was saved")
        expect(page.get_by_text("This part works only in JupyterLab.")).to_have_count(len(teacher.UNFIT) - 1)
        expect(page.locator(".page-alarm")).to_be_hidden()

        page.go_back()
        expect(page.locator("h1")).to_contain_text("Our bot")
        visitor.settle()
        assert sorted(names(visitor)) == ["Ann", "Ben", "さくら"]
        visitor.follow(page.locator(".page-home"))  # its folder has no index
        assert page.url == teachers_site.page("en/index")
        assert [error for error in visitor.errors if "404" not in error] == []  # two pictures are missing


def test_seeded_games_are_those_of_cpython_and_no_screen_needs_the_rest_of_the_library(teachers_site, browser):
    with Visitor(browser) as visitor:
        with visitor.page.expect_console_message(
            lambda message: message.text.startswith("[{"), timeout=180_000
        ) as told:
            visitor.page.goto(teachers_site.page("anywhere"))
            expected = anywhere.records()
        records, kinds, fetched = json.loads(told.value.text)
        assert (len(records), records) == (16 * 3, expected)
        assert (kinds, fetched) == (["explore", "file", "home", "page", "practice", "table"], False)


def test_the_page_goes_on_painting_while_a_strong_bot_thinks(teachers_site, browser):
    with Visitor(browser) as visitor:
        visitor.page.goto(teachers_site.page("strong"))
        visitor.page.locator(".ck[data-ticking]").wait_for()
        visitor.page.wait_for_function(f"({PAINTS_WHILE_BUSY})().then(() => true)")
        assert visitor.errors == []


def test_with_no_node_an_archive_and_no_index_the_site_still_works(browser, tmp_path):
    runtime.pyodide()
    with tarfile.open(tmp_path / runtime.ARCHIVE, "w:bz2", compresslevel=1) as archive:
        for name in runtime.SHA256:
            archive.add(runtime.cache() / name, f"pyodide/{name}")
    teacher.write_notebook(tmp_path / f"mine/{teacher.OWN}.ipynb", "import cardlib\ncardlib.play('gops', seed=1)")
    options = ["--folder", tmp_path / "mine", "--pyodide", tmp_path / runtime.ARCHIVE]
    said = harness.build_site(tmp_path / "cards", *options, PATH="", CARDLIB_CACHE=str(tmp_path / "cache"))
    assert "the Python has gone in uncompiled" in said
    with harness.serving(tmp_path / "cards") as site, Visitor(browser) as visitor:
        visitor.page.goto(site.url)
        visitor.follow(visitor.page.get_by_role("link", name=teacher.OWN))
        visitor.do("hand:S7")
        assert (len(visitor.hand()), visitor.errors) == (12, [])
