"""A dashboard opens and goes on, however slow the device or the line, and says so once if its kernel has gone."""

import shutil
import sys
from pathlib import Path

import nbformat
import pytest

from cardlib.publish.kernel_ports import PORTS
from tests.support import faults
from tests.support.harness import DIRECT, Server, wait_until
from tests.support.visitor import PHONE, Visitor, expect

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("opening")]

OWN = {
    "mixed": [
        "import cardlib, ipywidgets",
        "ipywidgets.VBox([ipywidgets.IntSlider(), cardlib.play('gops', seed=1)])",
        "cardlib.new('gops', seed=1).view(0).hand",
    ],
    "failing": ["import cardlib\ncardlib.play('gops', seed=1)", "1 / 0"],
}


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """A user's folder: the released notebooks, and two of their own."""
    home = tmp_path_factory.mktemp("opening")
    folder = shutil.copytree(Path(__file__).parents[1] / "data" / "released", home / "notebooks")
    for name, sources in OWN.items():
        book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
        book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(book, folder / f"{name}.ipynb")
    serve = "from cardlib.publish.servers import *; serve({port}, False, print, folder=Path('notebooks'))"
    with Server([sys.executable, "-c", serve], home) as server:
        yield server


def page(site, path):
    return f"{site.url}voila/render/{path}"


def alarms(visitor):
    return visitor.page.locator("[role=alert]:visible")


def test_a_released_notebook_opens_in_an_old_browser_with_one_channel_and_no_more_than_it_needs(site, browser):
    with Visitor(browser, viewport=PHONE) as visitor:
        visitor.context.add_init_script(faults.LINE + faults.SAFARI_16_4)
        files = []
        visitor.page.on("response", lambda response: files.append(response))
        visitor.open(page(site, "en/gops.ipynb"))
        for tab in ("practice", "explore", "play"):
            visitor.tab(tab)
        visitor.do("hand:S7")
        assert len(visitor.hand()) == 12
        assert visitor.page.evaluate("line.sockets.length") == 1
        assert "deflate" in visitor.page.evaluate("line.sockets[0].extensions")
        assert (alarms(visitor).count(), visitor.errors) == (0, [])
        html, *others = files
        modules = [each for each in others if "/voila/templates/cardlib/" not in each.url]
        assert len({each.url.split("/")[4] for each in modules}) == 1  # one version, and none of them the kernel's
        assert {each.url.rpartition("/")[2] for each in modules} & {"explore.js", "page.js"} == {"explore.js"}
        assert {each.headers["content-encoding"] for each in (html, *modules)} == {"gzip"}
        assert all("max-age" in each.headers["cache-control"] for each in others)


def test_if_a_module_stalls_the_kernel_sends_them_all(site, browser):
    with Visitor(browser) as visitor:
        visitor.page.route("**/felt.js", lambda route: None)
        visitor.page.goto(page(site, "en/gops.ipynb#play"), wait_until="commit")
        visitor.do("hand:S7")
        assert len(visitor.hand()) == 12
        visitor.tab("explore")
        expect(visitor.table.locator(".ck-settling-plot")).to_have_css("position", "relative")
        assert alarms(visitor).count() == 0


def test_a_table_among_other_widgets_opens_late_in_an_old_browser_that_loses_a_module(site, browser):
    with Visitor(browser) as visitor:
        visitor.context.add_init_script(faults.LATE_CODE + faults.LATE_MODELS + faults.SAFARI_16_4)
        visitor.page.route("**/felt.js", lambda route: route.abort())  # so the kernel sends the code, late too
        visitor.open(page(site, "mixed.ipynb"))
        visitor.do("hand:S7")
        assert len(visitor.hand()) == 12
        expect(visitor.page.get_by_role("slider")).to_be_visible()
        expect(visitor.page.locator(".page-output").last.locator("img")).to_be_visible()
        assert visitor.page.evaluate("[lateCode, line.held > 0, line.sockets.length]") == [2, True, 2]
        assert alarms(visitor).count() == 0


def test_a_lost_answer_a_cut_line_and_a_stalled_kernel_all_mend_themselves(site, browser):
    with Visitor(browser) as visitor:
        visitor.context.add_init_script(faults.LINE)
        others = site.kernels()
        visitor.open(page(site, "en/gops.ipynb#play"))
        visitor.page.evaluate("""() => { line.holds = (text) => !line.held && /"felt"/.test(text) && Infinity }""")
        visitor.do("hand:S7")
        assert (visitor.page.evaluate("line.held"), len(visitor.hand())) == (1, 12)

        visitor.page.evaluate("line.sockets[0].close()")
        visitor.do("next")
        visitor.do("hand:S8")
        assert (visitor.page.evaluate("line.sockets.length"), len(visitor.hand())) == (2, 11)

        (kernel,) = set(site.kernels()) - set(others)
        assert sum(each.laddr.port in PORTS for each in kernel.net_connections() if each.status == "LISTEN") == 5
        kernel.suspend()
        try:
            visitor.press("undo")
            expect(alarms(visitor)).to_have_text("This is taking a little while. Please wait.", use_inner_text=True)
        finally:
            kernel.resume()
        visitor.settle()
        expect(alarms(visitor)).to_have_count(0)
        assert "S8" in visitor.hand()


def test_a_lost_kernel_raises_one_alarm_with_a_way_back_and_a_closed_tab_leaves_none(site, browser):
    wait_until(lambda: not site.kernels(), what="earlier kernels to go")
    with Visitor(browser, "ja", PHONE) as visitor:
        visitor.open(page(site, "ja/hearts.ipynb#play"))
        visitor.play_one()
        hand = visitor.hand()
        (kernel,) = site.kernels()
        kernel.kill()
        expect(alarms(visitor)).to_contain_text("テーブルが とまりました", use_inner_text=True)
        expect(button := alarms(visitor).get_by_role("button")).to_be_in_viewport(ratio=1)
        assert visitor.axe(".page-alarm") == []
        with visitor.page.expect_navigation():
            button.click()
        visitor.settle()
        assert visitor.hand() == hand
        other = visitor.new_tab()
        other.goto(page(site, "en/index.ipynb"))
        other.locator(".ck-game").first.wait_for()
        wait_until(lambda: len(site.kernels()) == 2, what="the lost kernel to be shut down")
        visitor.page.close(run_before_unload=True)
        wait_until(lambda: len(site.kernels()) == 1, what="the closed tab's kernel to be shut down")
        other.close()  # as a tablet does, with no beforeunload
        wait_until(lambda: not site.kernels(), what="the last kernel to be shut down")


def test_a_cell_that_fails_is_owned_up_to_without_its_traceback(site, browser):
    with Visitor(browser) as visitor:
        visitor.open(page(site, "failing.ipynb"))
        expect(alarms(visitor)).to_contain_text("could not be set up", use_inner_text=True)
        assert "ZeroDivision" not in visitor.page.content()


def test_a_widgets_front_end_is_cached(site):
    with DIRECT.open(f"{site.url}voila/labextensions/anywidget/package.json") as answer:
        assert "immutable" in answer.headers["Cache-Control"]
