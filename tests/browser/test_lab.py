"""`cardlib lab`: a game played inside JupyterLab, where the widgets come later than it will wait."""

import sys

import pytest

from tests.support import faults
from tests.support.harness import Server, wait_until
from tests.support.visitor import Visitor, expect

pytestmark = pytest.mark.browser


def test_a_game_in_jupyterlab(browser, tmp_path):
    command = [sys.executable, "-m", "cardlib", "lab", "--port", "{port}", "--no-browser"]
    with Server(command, tmp_path, {"JUPYTER_TOKEN": "test"}) as lab, Visitor(browser) as visitor:
        page = visitor.page
        visitor.context.add_init_script(faults.LATE_CODE + faults.LINE)
        page.goto(f"{lab.url}lab/tree/en/gops.ipynb?token=test")
        page.get_by_text("| Idle").wait_for()
        assert page.locator("img.ck-still").first.evaluate("img => img.decode().then(() => img.naturalWidth)") > 0
        page.evaluate("""() => { line.holds = (text) => /"comm_open"/.test(text) && 3000 }""")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        visitor.scope = page.locator(".jp-CodeCell", has_text="cardlib.play(")
        # Lab lays out only the cells in view, and Run All may yet scroll to the end.
        wait_until(lambda: visitor.scope.scroll_into_view_if_needed() or visitor.table.count(), 60, "the table")
        visitor.settle()
        visitor.control("hand:S7").focus()
        page.keyboard.press("Enter")  # Lab must not take the key for itself
        expect(visitor.control("hand:S7")).to_have_count(0)
        visitor.settle()
        assert page.evaluate("lateCode > 0 && line.held > 10")

        # Now it is a widget that comes in time, in a browser that anywidget does not support.
        page.evaluate("() => { line.holds = () => 0; delete AbortSignal.any }")
        visitor.scope.locator(".jp-InputPrompt").click()
        page.keyboard.press("Control+Enter")
        visitor.scope.locator(".widget-box > .ck").wait_for()
        visitor.settle()
        assert len(visitor.hand()) == 12
        expect(visitor.scope.locator(".ck-still")).to_have_count(1)
        expect(visitor.scope.locator(".ck-still")).to_be_hidden()
        visitor.do("next")
        visitor.do("hand:S8")
        assert len(visitor.hand()) == 11
        assert visitor.axe(".widget-box > .ck:has([data-key=undo])") == []
        page.locator(".jp-CodeCell", has_text="cardlib.explore(").scroll_into_view_if_needed()
        expect(page.locator(".ck-settling-plot")).to_have_css("position", "relative")  # a rare screen, from a blob
        assert visitor.outside == []
        assert page.get_by_text("Jupyter news").count() == 0
        assert (tmp_path / "cardlib-notebooks" / "ja" / "hearts.ipynb").is_file()
