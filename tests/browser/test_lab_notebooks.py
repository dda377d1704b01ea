"""A lab notebook under Voila: a page to read, with its code, and a table at which to play the solution."""

import pytest

from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def test_a_lab_is_a_readable_page(voila, browser):
    with Visitor(browser, viewport=PHONE) as visitor:
        page = visitor.page
        page.goto(voila.page("en/lab/5_gops"), timeout=90_000)
        visitor.settle()
        expect(page.locator(".page-note")).to_contain_text("JupyterLab")
        expect(page.locator(".page-source", has_text="def matcher")).to_be_visible()
        expect(page.locator(".page-output img[alt]")).to_have_count(4)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        visitor.play_to_the_end()
        visitor.do("again")
        assert visitor.hand() == ["SA", "S2", "S3", "S4", "S5"]
        page.get_by_role("link", name="Solutions").click()
        expect(page.locator("h2")).to_have_count(3)
        assert (visitor.errors, visitor.outside) == ([], [])
