"""Our rules in a browser: choosing them, and a guest's opening the link."""

import pytest

from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def test_a_choice_holds_in_every_tab_and_language_and_travels_as_a_link(host, browser):
    with Visitor(browser, "en", PHONE) as visitor:
        page = visitor.page
        visitor.open(host.page("en/chofugo#learn/joker"))
        expect(page.locator('[data-chapter="diamond-three"]')).to_have_count(0)
        visitor.tab("ours")
        visitor.do("page:preset:common")
        visitor.do("page:share")
        expect(page.locator(".ck-qr svg")).to_be_visible()
        link = page.locator(".ck-copy input").input_value()
        assert visitor.axe() == []
        visitor.tab("learn")
        expect(page.locator("[data-dot][aria-current]")).not_to_have_attribute("data-dot", "joker")
        visitor.step("joker")
        expect(visitor.table.locator(".ck-keeping")).to_contain_text("other rules")

        visitor.open(host.page("ja/chofugo#learn/joker-high"))
        expect(page.locator("#page-chapters")).to_contain_text("うちの ルール")
        expect(visitor.table.locator("h3")).to_contain_text("8. ")
        visitor.tab("rules")
        expect(page.locator('[data-rule="diamond-three"]')).to_contain_text("ローカルルール")
        expect(page.locator('[data-rule="diamond-three"]')).to_be_visible()
        expect(page.locator('[data-rule="five-skip"]')).to_be_hidden()

        page.evaluate("localStorage.clear()")
        visitor.open(link[:-2])
        expect(visitor.table.get_by_role("alert").last).to_contain_text("damaged")
        page.evaluate("link => { location.href = link }", link)
        expect(visitor.table).to_contain_text("what differs")
        visitor.do("page:take")
        expect(page).to_have_url(host.page("en/chofugo#ours"))
        visitor.tab("real")
        expect(page.locator(".page-chosen b")).to_contain_text("Common rules")
        assert (visitor.errors, visitor.outside) == ([], [])
