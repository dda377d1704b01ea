"""Each game's page on one screen, from its first step to the score sheet; and once, what is the same on all of them."""

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from cardlib.text.words import LANGUAGES
from tests.support import walking
from tests.support.visitor import EVERY_SIZE, PHONE, SIZES, Visitor, expect

pytestmark = pytest.mark.browser

# The games take turns at each language. tests/screens/test_steps.py does every step in both.
WALKS = [(name, LANGUAGES[count % 2]) for count, name in enumerate(cardlib.GAMES)]
SILENT = """if (location.port) localStorage["cardlib.sound"] = '{"version": 1, "on": false}'"""


class Watch:
    """Collects what is off screen, clipped or covered, and any button that has moved since it was last seen."""

    def __init__(self, visitor):
        self.visitor, self.faults, self.buttons = visitor, [], {}

    def look(self, place, sizes=SIZES):
        faults, buttons = self.visitor.at_each_size(sizes)
        faults += [f"{key} moved" for key, box in buttons.items() if self.buttons.setdefault(key, box) != box]
        self.faults += [f"{place}, {fault}" for fault in faults]


def learn(visitor, info, lang):
    watch = Watch(visitor)
    for step, state in walking.lesson(visitor, info, lang):
        watch.look(f"{step.id} {state}", EVERY_SIZE if step.id == "first-deal" else SIZES)
        assert state != "right" or Voice(lang).plain(step.done) in visitor.said(), step.id
    assert watch.faults == []
    visitor.press(visitor.table.locator("[data-onward]"))
    expect(visitor.page.locator("[data-dot][aria-current]")).to_have_attribute("data-dot", "_check")
    expect(visitor.page.locator("[data-dot]:not([data-done]):not([aria-current])")).to_have_count(0)
    visitor.settle()
    assert (visitor.table.locator('[data-kind="question"]').count(), visitor.at_each_size()[0]) == (1, [])


def practise_and_play(visitor, info):
    for walk in (walking.practice(visitor), walking.free_play(visitor, info)):
        watch = Watch(visitor)
        for place in walk:
            watch.look(place)
        assert watch.faults == []
    assert visitor.axe("[data-part=play] .ck") == []
    visitor.play_to_the_end()
    expect(visitor.table.locator(".ck-result tbody tr")).to_have_count(info.default_players)
    assert visitor.table.locator(".ck-winner").count() >= 1
    assert visitor.at_each_size()[0] == []


@pytest.fixture(scope="module")
def walker(static, browser):
    """One visitor to the site goes from game to game, so that Python starts once. Sound only takes time here."""
    with Visitor(browser, brisk=True) as visitor:
        visitor.context.add_init_script(SILENT)
        visitor.open(static.page("en/index"))
        yield visitor


@pytest.mark.parametrize(("name", "lang"), WALKS)
def test_learning_and_playing(static, walker, name, lang):
    info, page = cardlib.GAMES[name], walker.page
    walker.errors.clear()
    walker.follow(static.page(f"{lang}/{name}"))
    expect(page).to_have_title(f"{info.title(lang)} · cardlib")
    learn(walker, info, lang)
    practise_and_play(walker, info)
    walker.tab("rules")
    _, usual = info.settle(None, {})
    expect(page.locator("[data-rule]:visible")).to_have_count(sum(rule.in_force(usual) for rule in info.rules.values()))
    assert "import" not in page.locator("main").inner_text()
    assert (walker.errors, walker.outside, "stdlib.bin" in walker.asked) == ([], [], False)


def test_a_mistake_opens_its_rule_and_every_part_of_the_page_is_accessible(voila, browser):
    info = cardlib.GAMES["hearts"]
    step = built_in(info).find("follow-suit")
    with Visitor(browser, "ja", PHONE, brisk=True) as visitor:
        visitor.open(voila.page(f"ja/hearts#learn/{step.id}"))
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


def test_a_game_by_keyboard_alone(static, browser):
    with Visitor(browser, keyboard=True) as visitor:
        visitor.open(static.url)
        visitor.press(visitor.table.locator(f'a[href="eight{static.suffix}"]'))
        visitor.settle()
        visitor.answer(step := built_in(cardlib.GAMES["eight"]).steps[0], step.solution)
        expect(visitor.table.locator("[data-onward]")).to_be_focused()
        visitor.page.keyboard.press("Enter")
        visitor.settle()
        assert visitor.table.evaluate("table => table.closest('[data-part]').contains(document.activeElement)")
        visitor.tab("play")
        first, second, *_ = visitor.table.locator(".ck-held").all()
        visitor.reach(first)
        visitor.page.keyboard.press("ArrowRight")
        expect(second).to_be_focused()
        while visitor.play_one():
            assert visitor.table.evaluate("table => table.contains(document.activeElement)")
        expect(visitor.control("again")).to_be_focused()
        assert (visitor.axe(), visitor.errors, visitor.outside) == ([], [], [])
