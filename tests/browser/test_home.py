"""The home page."""

import json
import re
import sys

import pytest

import cardlib
from cardlib.lessons.practice.mastery import to_learn
from cardlib.lessons.reader import built_in
from tests.released import sample
from tests.support.harness import Server, wait_until
from tests.support.visitor import PHONE, SIZES, Visitor, expect

pytestmark = pytest.mark.browser

UNREAD = """() => {
  const copy = document.body.cloneNode(true);
  for (const read of copy.querySelectorAll("script, [hidden], ruby:has(rt:not(:empty))")) read.remove();
  const labels = [...copy.querySelectorAll("[placeholder], [data-loading]")];
  const words = copy.textContent + labels.map((each) => each.placeholder ?? each.dataset.loading);
  return words.match(/\\p{Script=Han}+/gu) ?? [];
}"""

SPILT = """() => [...document.querySelectorAll("html, .ck-carry-on, .ck-where, .ck-about, .ck-pick .ck-button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.slice(0, 40))"""


def having(visitor, storage):
    visitor.context.add_init_script(
        f"if (location.port && !localStorage.length) Object.assign(localStorage, {json.dumps(storage)})"
    )


def all_begun():
    """What is stored for one who has begun every game, and learnt Pig's Tail."""
    done = {name: built_in(info).ids[:2] for name, info in cardlib.GAMES.items()}
    due = {to_learn(info)[0]: 0 for info in cardlib.GAMES.values()}
    due |= dict.fromkeys(to_learn(cardlib.GAMES["pigs_tail"]), 0)
    return {
        "cardlib.progress": json.dumps({"version": 1, "device": "d" * 32, "done": done}),
        "cardlib.practice": json.dumps({"version": 1, "due": due}),
    }


def test_the_home_page_finds_games_and_switches_language(host, browser):
    with Visitor(browser, "ja", PHONE) as visitor:
        visitor.open(host.url)
        expect(visitor.page.locator("h1")).to_contain_text("あそんで、おぼえるトランプ")
        assert (visitor.layout_faults(), visitor.axe()) == ([], [])
        links = visitor.table.locator("a[href]:visible").evaluate_all("links => links.map(link => link.href)")
        assert set(links) == {host.page(f"ja/{name}") for name in cardlib.GAMES}
        visitor.control("search").press_sequentially("crazy ei")
        expect(visitor.table.locator(".ck-game")).to_have_count(1)
        expect(visitor.control("search")).to_have_value("crazy ei")
        visitor.page.get_by_role("link", name="English").click()
        expect(visitor.page.locator("h1")).to_contain_text("Learn a card game by playing it")
        visitor.settle()
        assert (visitor.errors, visitor.outside) == ([], [])


def test_carry_on_opens_the_step_that_was_left(host, browser):
    with Visitor(browser) as visitor:
        visitor.open(host.page("en/index"))
        expect(visitor.table.locator(".ck-carry-on, .ck-stars")).to_have_count(0)
        visitor.press(visitor.table.locator('[data-id="hearts"] a'))
        visitor.page.wait_for_url(re.compile(f"hearts{host.suffix}"))
        step = built_in(cardlib.GAMES["hearts"]).ids[4]
        visitor.step(step)
        visitor.page.get_by_role("link", name="Home").click()
        visitor.press(visitor.page.get_by_role("link", name="Back to Hearts"))
        expect(visitor.page.locator("[data-dot][aria-current]")).to_have_attribute("data-dot", step)
        assert visitor.errors == []


def test_home_shows_a_step_that_was_finished(static, browser):
    with Visitor(browser) as visitor:
        visitor.open(static.page("en/hearts"))
        for move in built_in(cardlib.GAMES["hearts"]).steps[0].solution:
            visitor.make(move)
        visitor.page.get_by_role("link", name="Home").click()
        tile = visitor.page.locator('[data-id="hearts"]')
        expect(tile.locator(".ck-stars")).to_have_attribute("aria-label", re.compile("^1 of"))
        expect(tile.locator(".ck-learnt")).to_have_count(0)


def test_the_search_and_choices_are_there_after_back_with_their_ticks(host, browser):
    with Visitor(browser, "ja", PHONE, has_touch=True) as visitor:
        having(visitor, all_begun())
        visitor.open(host.page("ja/index"))
        for key in ("players:4", "kind:speed"):
            visitor.control(key).tap()
            expect(visitor.control(key)).to_have_attribute("aria-pressed", "true")
        visitor.control("search").fill("ぶた")
        games = visitor.table.locator(".ck-game")
        expect(games).to_have_count(1)
        games.tap()
        visitor.page.wait_for_url(re.compile(f"pigs_tail{host.suffix}"))
        visitor.settle()
        visitor.page.go_back()
        expect(visitor.control("search")).to_have_value("ぶた")
        assert visitor.table.locator(".ck-pick [aria-pressed=true]").all_inner_texts() == ["4", "はやさ"]
        assert games.locator(".ck-learnt").all_inner_texts() == ["✓ おぼえた"]
        visitor.do("clear")
        expect(games).to_have_count(len(cardlib.GAMES))
        expect(visitor.control("search")).to_have_value("")
        assert visitor.errors == []


@pytest.mark.parametrize(("host", "lang"), [("static", "ja"), ("voila", "en")], indirect=["host"])
def test_a_full_home_is_whole_at_each_size(host, browser, lang):
    with Visitor(browser, lang) as visitor:
        having(visitor, all_begun())
        visitor.open(host.page(f"{lang}/index"))
        drawn = visitor.table.locator(".ck-game img").evaluate_all(
            "all => Promise.all(all.map((each) => each.decode().then(() => each.naturalWidth > 0)))"
        )
        assert drawn == [True] * len(cardlib.GAMES)
        for size in SIZES.values():
            visitor.page.set_viewport_size(size)
            assert (visitor.page.evaluate(SPILT), visitor.axe()) == ([], [])
            for first in (".ck-carry-on", ".ck-finder", ".ck-picture"):
                expect(visitor.table.locator(first).first).to_be_in_viewport(ratio=0.99)


def test_furigana_reach_every_word_and_the_switch_hides_them_all(static, browser):
    with Visitor(browser, "ja") as visitor:
        having(visitor, all_begun())
        visitor.open(static.page("ja/index"))
        expect(visitor.page.locator(f'a[href="projector{static.suffix}"] rt')).to_be_visible()
        assert visitor.page.evaluate(UNREAD) == []
        visitor.page.get_by_role("button", name="ふりがな").click()
        assert visitor.page.locator("rt").count() > visitor.page.locator("rt:visible").count() == 0
        visitor.page.locator("ruby rt").first.evaluate("reading => reading.remove()")
        assert len(visitor.page.evaluate(UNREAD)) == 1


def test_home_in_jupyterlab_shows_what_the_first_release_stored_and_opens_its_game(browser, tmp_path):
    command = [sys.executable, "-m", "cardlib", "lab", "--port", "{port}", "--no-browser"]
    with Server(command, tmp_path, {"JUPYTER_TOKEN": "test"}) as lab, Visitor(browser) as visitor:
        having(visitor, sample("browser-storage-v1.json"))
        tab = visitor.page
        tab.goto(f"{lab.url}lab/tree/index.ipynb?token=test")
        tab.get_by_text("| Idle").wait_for()
        tab.get_by_role("menuitem", name="Run", exact=True).click()
        tab.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        wait_until(visitor.table.count, 60, "the games")
        visitor.settle()
        visitor.do("kind:guessing")
        expect(visitor.table.locator(".ck-game")).to_have_count(3)
        expect(visitor.table.locator('[data-id="gops"] .ck-learnt')).to_contain_text("2 of")
        assert visitor.axe(".ck") == []
        visitor.press(tab.get_by_role("link", name="Back to GOPS"))
        expect(tab.locator(".jp-CodeCell", has_text='cardlib.lesson("gops", lang="en"')).to_be_visible()
