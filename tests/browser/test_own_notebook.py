"""A teacher's copy of a notebook with cells of their own, on the dashboard."""

import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.support import ROOT
from tests.support.harness import Server
from tests.support.visitor import Visitor, expect

pytestmark = pytest.mark.browser

STOCK = """
from ipywidgets import *
from cardlib.widgets import HandPicker, TrickDisplay
hand, trick, out = HandPicker("SA h10 3♦"), TrickDisplay(names=["Haru", "<i>Natsu"]), Output()
dlink((hand, "value"), (trick, "cards"))
hand.on_click(out.capture()(lambda card: print("tapped", card)))
buttons = [Button(description=name, icon="check") for name in ("Empty", "Other")]
buttons[0].on_click(lambda _: setattr(hand, "value", ""))
VBox([HBox(buttons), IntSlider(description="Size"), hand, trick, out])
"""
NARROW = 'HBox([cardlib.play("hearts", seed=1)], layout=Layout(width="360px"))'


def test_added_cells_belong_to_their_step_and_stock_widgets_work_with_ours(browser, tmp_path):
    book = nbformat.read(ROOT / "notebooks" / "en" / "hearts.ipynb", as_version=4)
    first, second, third = (step["id"] for step in book.metadata.cardlib.steps[:3])
    for after, cell in (
        (f"step-{second}", new_code_cell(STOCK)),
        (f"step-{second}", new_markdown_cell("Under the table")),
        (f"text-{second}", new_markdown_cell("With the words")),
        (f"step-{third}", new_code_cell(NARROW)),
        ("play-text", new_markdown_cell("Before we play")),
        ("python-view-0", new_code_cell("view.hand")),  # it would fail, as the cells round it are not run
    ):
        book.cells.insert([each.id for each in book.cells].index(after) + 1, cell)
    (tmp_path / "mine").mkdir()
    nbformat.write(book, tmp_path / "mine" / "hearts.ipynb")
    command = [sys.executable, "-m", "cardlib", "--folder", "mine", "--port", "{port}", "--no-browser"]
    with Server(command, tmp_path) as server, Visitor(browser, has_touch=True) as visitor:
        page = visitor.page
        visitor.open(f"{server.url}voila/render/hearts.ipynb#learn/{second}")
        expect(visitor.table.locator(".ck-lead")).to_contain_text("With the words")
        expect(page.locator("main > *", has_text="Under the table")).to_be_visible()

        hand, trick = page.locator(".ck-part").nth(0), page.locator(".ck-part").nth(1)
        hand.locator('[data-key="hand:H10"]').tap()
        expect(trick.locator('[data-card="H10"]')).to_be_visible()
        hand.locator('[data-key="hand:H10"]').focus()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Space")
        expect(trick.locator(".ck-seat", has_text="<i>Natsu").locator('[data-card="D3"]')).to_be_visible()
        expect(page.locator(".widget-output")).to_have_text("tapped H10 tapped D3")
        assert visitor.axe(".ck-part") == []

        empty, other = (page.get_by_role("button", name=name) for name in ("Empty", "Other"))
        assert empty.bounding_box()["y"] == other.bounding_box()["y"]
        expect(empty).to_have_css("background-color", "rgb(238, 238, 238)")
        assert page.locator(".widget-slider").bounding_box()["height"] < 40
        empty.click()
        expect(hand.locator('[aria-pressed="true"]')).to_have_count(0)
        expect(trick.locator("[data-card]")).to_have_count(0)

        visitor.step(third)
        narrow = page.locator(".widget-hbox .ck-screen")
        assert narrow.locator(".ck-room").bounding_box()["width"] > 350

        added = page.locator("main > *", has_text="Under the table").or_(empty).or_(page.get_by_text("Before we play"))
        visitor.step(first)
        expect(added.locator("visible=true")).to_have_count(0)
        assert visitor.layout_faults() == []
        visitor.tab("play")
        expect(added.locator("visible=true")).to_have_text("Before we play")
        visitor.tab("rules")
        expect(added.locator("visible=true")).to_have_count(0)
        expect(page.locator(".page-alarm")).to_be_hidden()
        assert visitor.errors == visitor.outside == []
