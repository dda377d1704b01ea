"""Each game's page, through every lesson step to the score sheet; and once, what is the same on all of them."""

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from cardlib.text.words import LANGUAGES
from tests.support.visitor import DESKTOP, PHONE, Visitor, expect

pytestmark = pytest.mark.browser

# The games take turns at each language and each width. tests/screens/test_steps.py does every step in both languages.
WALKS = [
    pytest.param(name, LANGUAGES[count % 2], (PHONE, DESKTOP)[count // 2 % 2], id=name)
    for count, name in enumerate(cardlib.GAMES)
]


def learn(visitor, info, lang):
    for step in built_in(info).steps:
        expect(visitor.page.locator("[data-dot][aria-current]")).to_have_attribute("data-dot", step.id)
        visitor.settle()
        assert visitor.layout_faults() == [], step.id
        visitor.answer(step, step.solution)
        assert Voice(lang).plain(step.done) in visitor.said(), step.id
        visitor.table.locator("[data-onward]").dispatch_event("click")
    expect(visitor.page.locator("[data-dot][aria-current]")).to_have_attribute("data-dot", "_check")
    expect(visitor.page.locator("[data-dot]:not([data-done]):not([aria-current])")).to_have_count(0)
    visitor.settle()
    assert (visitor.table.locator(".ck-question").count(), visitor.layout_faults()) == (1, [])
    visitor.press(visitor.page.locator("[rel=next]"))  # test_practice.py takes the check


def play_a_game(visitor, info):
    expect(visitor.page.locator('[data-tab="play"]')).to_have_attribute("aria-current", "page")
    visitor.settle()
    if "deals" in info.options:
        visitor.do("panel:settings")
        visitor.choose("set:option:deals", "1")
        visitor.do("start")
    assert (visitor.layout_faults(), visitor.axe("[data-part=play] .ck")) == ([], [])
    visitor.play_to_the_end()
    expect(visitor.table.locator(".ck-result tbody tr")).to_have_count(info.default_players)
    assert visitor.table.locator(".ck-winner").count() >= 1
    assert visitor.layout_faults() == []


@pytest.mark.parametrize(("name", "lang", "viewport"), WALKS)
def test_learning_and_playing(site, browser, name, lang, viewport):
    info = cardlib.GAMES[name]
    with Visitor(browser, lang, viewport, brisk=True) as visitor:
        visitor.page.goto(f"{site.url}voila/render/{lang}/{name}.ipynb")
        expect(visitor.page).to_have_title(f"{info.title(lang)} · cardlib")
        learn(visitor, info, lang)
        play_a_game(visitor, info)
        visitor.tab("rules")
        _, usual = info.settle(None, {})
        expect(visitor.page.locator("[data-rule]:visible")).to_have_count(
            sum(rule.in_force(usual) for rule in info.rules.values())
        )
        assert "import" not in visitor.page.locator("main").inner_text()
        assert (visitor.errors, visitor.outside) == ([], [])


def test_a_mistake_opens_its_rule_and_every_part_of_the_page_is_accessible(site, browser):
    info = cardlib.GAMES["hearts"]
    step = built_in(info).find("follow-suit")
    with Visitor(browser, "ja", PHONE, brisk=True) as visitor:
        visitor.open(f"{site.url}voila/render/ja/hearts.ipynb#learn/{step.id}")
        visitor.answer(step, step.mistakes[0].answer)
        assert Voice("ja").plain(step.mistakes[0].text) in visitor.said()
        visitor.press(visitor.table.locator(".ck-rule summary").first)
        assert info.rules["hearts.follow-suit"].text("ja") in visitor.said()
        assert visitor.axe() == []
        visitor.do("retry")
        visitor.answer(step, step.solution)
        visitor.press(visitor.table.locator("[data-onward]"))
        expect(visitor.page.locator(f'[data-dot="{step.id}"]')).not_to_have_attribute("aria-current", "step")
        visitor.tab("play")
        visitor.do("panel:settings")
        assert visitor.axe() == []
        visitor.tab("rules")
        assert visitor.axe() == []


def test_a_game_by_keyboard_alone(site, browser):
    with Visitor(browser, keyboard=True) as visitor:
        visitor.open(site.url)
        visitor.press(visitor.table.locator('a[href="eight.ipynb"]'))
        visitor.settle()
        visitor.answer(step := built_in(cardlib.GAMES["eight"]).steps[0], step.solution)
        expect(visitor.table.locator("[data-onward]")).to_be_focused()
        visitor.tab("play")
        first, second, *_ = visitor.table.locator(".ck-held").all()
        visitor.reach(first)
        visitor.page.keyboard.press("ArrowRight")
        expect(second).to_be_focused()
        while visitor.play_one():
            assert visitor.table.evaluate("table => table.contains(document.activeElement)")
        expect(visitor.control("again")).to_be_focused()
        assert (visitor.axe(), visitor.errors, visitor.outside) == ([], [], [])
