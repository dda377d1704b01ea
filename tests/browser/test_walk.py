"""From the home page, through every lesson step, to the score sheet of a game."""

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.step import StepTable
from cardlib.text.words import LANGUAGES
from tests.support.screens import Screen
from tests.support.visitor import DESKTOP, PHONE, Visitor, expect

pytestmark = pytest.mark.browser

# The games take turns at each language and each width. tests/screens/test_steps.py does every step in both languages.
WALKS = [
    pytest.param(name, LANGUAGES[count % 2], (PHONE, DESKTOP)[count // 2 % 2], id=name)
    for count, name in enumerate(cardlib.GAMES)
]


def wrong_card(info, step):
    """A listed mistake of one card that the table answers at once."""
    for mistake in step.mistakes if step.task in ("play", "winner") else ():
        verdict = give(Attempt(info, step), mistake.answer)
        if len(mistake.answer) == 1 and verdict and verdict.reason:
            return mistake, info.rule_behind(verdict.reason)
    return None


def wrong_guess(info, step):
    """A listed mistake of one legal move, and the first rule that the table shows with its answer."""
    for mistake in step.mistakes if step.task == "play" else ():
        if len(mistake.answer) == 1:
            screen = Screen(StepTable(info, step, "en", prose=True))
            screen.wait()
            screen.answer(step, mistake.answer)
            rules = [line["rule"]["id"] for line in screen.frame["lines"] if line["rule"]]
            if screen.frame["tone"] == "wrong" and rules:
                return mistake, info.rules[rules[0]]
    return None


def learn(visitor, info, lang):
    explained = False
    refuses = any(wrong_card(info, step) for step in built_in(info).steps)
    find_wrong = wrong_card if refuses else wrong_guess
    for step in built_in(info).steps:
        expect(visitor.page.locator("[data-dot][aria-current]")).to_have_attribute("data-dot", step.id)
        visitor.settle()
        assert visitor.layout_faults() == [], step.id
        if not explained and (wrong := find_wrong(info, step)):
            explained, (mistake, rule) = True, wrong
            visitor.answer(step, mistake.answer)
            assert Voice(lang).plain(mistake.text) in visitor.said()
            visitor.press(visitor.table.locator(".ck-rule summary").first)
            assert rule.text(lang) in visitor.said()
            assert visitor.axe() == []
            visitor.do("retry")
        visitor.answer(step, step.solution)
        assert Voice(lang).plain(step.done) in visitor.said(), step.id
        visitor.press(visitor.table.locator("[data-onward]"))
    assert explained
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
        assert visitor.axe(".ck-panel") == []
        visitor.do("start")
    assert (visitor.layout_faults(), visitor.axe()) == ([], [])
    visitor.play_to_the_end()
    expect(visitor.table.locator(".ck-result tbody tr")).to_have_count(info.default_players)
    assert visitor.table.locator(".ck-winner").count() >= 1
    assert (visitor.layout_faults(), visitor.axe()) == ([], [])


@pytest.fixture(scope="session")
def links(site, browser):
    """In each language, where the home page's link to each game leads."""
    found = {}
    for lang in LANGUAGES:
        with Visitor(browser, lang) as visitor:
            visitor.open(site.url)
            shown = visitor.table.locator("a[href]:visible").evaluate_all("links => links.map(link => link.href)")
            found[lang] = {href.rpartition("/")[2].removesuffix(".ipynb"): href for href in shown}
            assert (visitor.errors, visitor.outside) == ([], [])
    return found


@pytest.mark.parametrize(("name", "lang", "viewport"), WALKS)
def test_learning_and_playing(links, browser, name, lang, viewport):
    info = cardlib.GAMES[name]
    with Visitor(browser, lang, viewport, brisk=True) as visitor:
        visitor.page.goto(links[lang][name])
        expect(visitor.page).to_have_title(f"{info.title(lang)} · cardlib")
        learn(visitor, info, lang)
        play_a_game(visitor, info)
        visitor.tab("rules")
        _, usual = info.settle(None, {})
        expect(visitor.page.locator("[data-rule]:visible")).to_have_count(
            sum(rule.in_force(usual) for rule in info.rules.values())
        )
        assert visitor.axe() == []
        assert "import" not in visitor.page.locator("main").inner_text()
        assert (visitor.errors, visitor.outside) == ([], [])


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
        assert (visitor.errors, visitor.outside) == ([], [])
