"""The home page."""

import pytest

import cardlib
from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def page(site, path):
    return f"{site.url}voila/render/{path}"


def test_the_home_page_finds_games_and_switches_language(site, browser):
    with Visitor(browser, "ja", PHONE) as visitor:
        visitor.open(site.url)
        expect(visitor.page.locator("h1")).to_contain_text("あそんで、おぼえるトランプ")
        assert (visitor.layout_faults(), visitor.axe()) == ([], [])
        links = visitor.table.locator("a[href]:visible").evaluate_all("links => links.map(link => link.href)")
        assert set(links) == {page(site, f"ja/{name}.ipynb") for name in cardlib.GAMES}
        visitor.control("search").press_sequentially("crazy ei")
        expect(visitor.table.locator(".ck-game")).to_have_count(1)
        expect(visitor.control("search")).to_have_value("crazy ei")
        visitor.page.get_by_role("link", name="English").click()
        expect(visitor.page.locator("h1")).to_contain_text("Learn a card game by playing it")
        visitor.settle()
        assert (visitor.errors, visitor.outside) == ([], [])


def test_home_shows_a_step_that_was_finished(site, browser):
    with Visitor(browser) as visitor:
        visitor.open(page(site, "en/hearts.ipynb"))
        visitor.do("hand:C7")
        visitor.page.get_by_role("link", name="Home").click()
        expect(visitor.page.locator('[data-id="hearts"] progress')).to_have_attribute("value", "1")
