"""On a phone: predict, run, stop, and read the verdict."""

import pytest

from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def test_a_prediction_is_put_to_the_test(host, browser):
    with Visitor(browser, "ja", viewport=PHONE, keyboard=True) as visitor:
        page = visitor.page
        visitor.open(host.page("ja/big_or_small"))
        asked = []  # its module comes only when it is needed, and the first try is lost
        page.route(
            "**/explore.js*", lambda route: asked.append(route) or (route.continue_() if asked[1:] else route.abort())
        )
        visitor.press(page.locator('[data-tab="explore"]'))
        expect(visitor.control("run:10")).to_have_attribute("aria-disabled", "true")
        assert len(asked) == 2 and "ERR_FAILED" in visitor.errors.pop()
        visitor.do("predict:above")
        visitor.press("run:1000")
        expect(visitor.table.locator(".ck-explore-reading")).to_be_visible()
        visitor.do("stop")
        verdict = visitor.table.locator(".ck-explore-verdict")
        expect(verdict).to_contain_text("3.9")  # a stopped run is judged too, beside the exact answer

        visitor.press("again")  # an answer to the last tick may come first, so wait for what each press does
        expect(visitor.control("predict:above")).to_have_attribute("aria-pressed", "false")
        visitor.press("predict:above")
        expect(visitor.control("predict:above")).to_have_attribute("aria-pressed", "true")
        visitor.press("run:100")
        expect(verdict).to_have_attribute("data-book", "supports")
        expect(visitor.control("run:100")).to_be_focused()
        expect(visitor.table.get_by_role("status")).to_contain_text("あたり！")
        assert visitor.table.get_by_role("img").get_attribute("aria-label").startswith("100回の へいきんは")
        assert len(visitor.table.locator("polyline").get_attribute("points").split()) > 30
        assert (visitor.layout_faults(), visitor.axe(), visitor.errors, visitor.outside) == ([], [], [], [])
