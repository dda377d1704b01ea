"""The rules page and the glossary."""

import re

import pytest

import cardlib
from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def sheets(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_the_rules_follow_the_options_chosen_even_after_a_reload(host, browser):
    with Visitor(browser) as visitor:
        page = visitor.page
        visitor.open(host.page("en/gops#play"))
        visitor.tab("rules")
        expect(page.locator('[data-rule="upset"]')).to_be_hidden()
        visitor.tab("play")
        visitor.do("panel:settings")
        visitor.do("set:option:upset")
        visitor.do("start")
        visitor.tab("rules")
        page.reload()
        expect(page.locator('[data-rule="upset"]')).to_be_visible()
        expect(page.locator('[data-rule="ace-high"]')).to_be_hidden()
        expect(page.locator(".page-chosen b")).to_have_text("Our rules: Upset: the weakest beats the strongest")
        page.get_by_label("Show the options not chosen").check()
        expect(page.locator('[data-rule="ace-high"]')).to_be_visible()


@pytest.mark.parametrize(("host", "lang"), [("static", "ja"), ("voila", "en")], indirect=["host"])
def test_the_longest_rules_print_on_one_page_with_every_option(host, browser, lang):
    info = max(cardlib.GAMES.values(), key=lambda info: sum(len(rule.text(lang)) for rule in info.rules.values()))
    with Visitor(browser, lang, PHONE) as visitor:
        visitor.page.goto(host.page(f"{lang}/{info.id}#rules"))
        visitor.page.locator(".page-chosen input").check()
        expect(visitor.page.locator("[data-rule]:visible")).to_have_count(len(info.rules))
        assert (sheets(visitor.page, "A4"), sheets(visitor.page, "Letter")) == (1, 1)


def test_a_game_word_is_one_tap_from_its_meaning(host, browser):
    with Visitor(browser, "ja", PHONE) as visitor:
        page = visitor.page
        visitor.open(host.page("ja/hearts#learn/follow-suit"))
        for place in (".page-markdown:visible", ".ck-prompt:visible"):
            page.locator(f'{place} [data-term="lead"]').click()
            expect(page.get_by_role("dialog", name="台札")).to_contain_text("lead")
            assert visitor.axe() == []
            page.get_by_role("button", name="とじる").click()
            expect(page.get_by_role("dialog")).to_have_count(0)
        visitor.press(page.locator(".page-tabs [data-words]"))
        words = page.get_by_role("dialog").locator("dt")
        assert words.evaluate_all("all => all.map(each => each.id)") == list(cardlib.GAMES["hearts"].glossary.terms)
        assert page.url == host.page("ja/hearts#learn/follow-suit")
        assert (visitor.axe(), visitor.errors, visitor.outside) == ([], [], [])
