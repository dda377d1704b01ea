"""The Real cards tab in a browser. What it says is tested in tests/real/."""

import pytest
from playwright.sync_api import expect

import cardlib
from tests.support.real import tour
from tests.support.visitor import EVERY_SIZE, PHONE, Visitor

pytestmark = pytest.mark.browser


def test_a_trick_is_settled_and_a_deal_is_scored_and_kept(host, browser):
    with Visitor(browser, "en", viewport=PHONE, has_touch=True) as visitor:
        page = visitor.page
        visitor.open(host.page("en/nobunaga") + "#real")
        visitor.do("trumps=H")
        for card in ("S9", "SA", "HQ", "SK", "S2"):  # as fast as a finger goes, without waiting for each answer
            visitor.control(f"card:{card}").tap()
        expect(visitor.table.locator('[data-mark="best"]')).to_have_attribute("data-card", "HQ")
        expect(visitor.table.locator(".ck-row .ck-card")).to_have_count(5)
        assert (visitor.layout_faults(), visitor.axe()) == ([], [])

        visitor.do("tab:scores")
        visitor.control("name:1").press_sequentially("<i>Mei Li")
        for key in ("pad:add", "nobunaga=1", "bid=13", "ieyasu=3", "took=14", "others=6", "pad:write"):
            visitor.do(key)
        page.reload()
        visitor.settle()
        expect(visitor.table.locator("tr[data-ahead]").first).to_have_text("<i>Mei Li1+1")
        assert visitor.axe() == []

        visitor.do("tab:card")
        page.evaluate("window.print = () => {}")
        visitor.table.get_by_role("button", name="Print").click()
        page.emulate_media(media="print")
        printed = page.locator("body").inner_text()
        assert printed.startswith("Nobunaga") and "Trump queen" in printed and "Referee" not in printed
        assert page.pdf().count(b"/Type /Page\n") == 1
        assert (visitor.errors, visitor.outside) == ([], [])


@pytest.mark.parametrize(("game", "lang"), [("nobunaga", "ja"), ("chofugo", "en")])
def test_every_page_fits(static, browser, game, lang):
    with Visitor(browser, lang) as visitor:
        visitor.open(static.page(f"{lang}/{game}") + "#real")
        places = tour(visitor, cardlib.GAMES[game])
        assert [f"{place} {fault}" for place in places for fault in visitor.at_each_size(EVERY_SIZE)[0]] == []
