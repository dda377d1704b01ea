"""What only the static site does: starting Python, and going from page to page without starting it again."""

import re

import pytest

import cardlib
from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser

TIMERS = """{ window.running = new Set();
  const [start, stop] = [setInterval, clearInterval];
  setInterval = (...how) => { const timer = start(...how); running.add(timer); return timer };
  clearInterval = (timer) => { running.delete(timer); stop(timer) };
  const post = Worker.prototype.postMessage;
  window.orders = 0;
  Worker.prototype.postMessage = function (...what) { orders++; post.apply(this, what) };
}"""
LISTENERS = """[window, document, speechSynthesis].map((each) => Object.values(getEventListeners(each)).flat().length)
  .concat(running.size)"""
DRAWN = """async (still) => {
  const image = Object.assign(new Image(), { src: JSON.parse(still.style.backgroundImage.slice(4, -1)) });
  await image.decode();
  return image.width;
}"""


def test_a_step_is_read_before_python_arrives_and_a_lost_download_can_be_tried_again(static, browser):
    with Visitor(browser, "ja", PHONE, service_workers="block") as visitor:
        page, held = visitor.page, []
        visitor.context.route("**/wasm.bin", lambda route: held.append(route))
        page.goto(static.page("ja/hearts#learn/follow-suit"))
        words, picture = page.locator(".page-markdown:visible p").first, page.locator(".site-still:visible")
        for shown in (words, picture):
            expect(shown).to_be_in_viewport(ratio=1)
        assert words.bounding_box()["y"] > picture.bounding_box()["y"] + picture.bounding_box()["height"]
        assert visitor.axe() == []
        assert picture.evaluate(DRAWN) > 0

        while not held:
            page.wait_for_timeout(50)
        held[0].abort()
        alarm = page.locator(".page-alarm")
        expect(alarm).to_contain_text("よういできませんでした", use_inner_text=True)
        expect(alarm.get_by_role("button")).to_be_in_viewport(ratio=1)
        visitor.context.unroute("**/wasm.bin")
        visitor.follow(alarm.get_by_role("button"))
        expect(alarm).to_be_hidden()
        expect(picture).to_have_count(0)
        visitor.do("hand:H5")
        assert "出せません" in visitor.said()
        assert visitor.outside == []


@pytest.mark.parametrize("name", ["data.bin", "snapshot.bin"])
def test_memory_that_arrives_in_part_is_not_run(static, browser, built_site, name):
    half = next(built_site.glob(f"*/{name}")).read_bytes()[:1_000_000]
    with Visitor(browser) as visitor:
        visitor.context.route(f"**/{name}", lambda route: route.fulfill(body=half))
        visitor.page.goto(static.page("en/war"))
        expect(visitor.page.locator(".page-alarm")).to_have_attribute("data-trouble", "failed")
        expect(visitor.page.locator(".ck-felt")).to_have_count(0)


def test_one_python_serves_page_after_page_and_nothing_of_the_last_is_left(static, browser):
    with Visitor(browser) as visitor:
        page, workers = visitor.page, []
        page.on("worker", lambda worker: workers.append(worker))
        visitor.context.add_init_script(TIMERS)
        tools = visitor.context.new_cdp_session(page)
        step = page.locator("[data-dot][aria-current]")

        def go(game):
            visitor.follow(page.get_by_role("link", name="Home"))
            visitor.follow(visitor.table.locator(f'[data-id="{game}"] a'))
            question = {"expression": LISTENERS, "includeCommandLineAPI": True, "returnByValue": True}
            return tools.send("Runtime.evaluate", question)["result"]["value"]

        def travel(by, title):
            page.evaluate("by => history.go(by)", by)
            expect(page).to_have_title(re.compile(title))
            visitor.settle()

        visitor.open(static.page("en/war"))
        listening = go("hearts")
        visitor.tab("play")
        visitor.play_one()
        visitor.go_on()
        hand = visitor.hand()
        go("gops")
        assert "Haru" in (text := page.locator("main").text_content()) and "trick" not in text
        visitor.step("score")

        travel(-4, "Hearts")  # to a step that GOPS has too
        expect(step).to_have_attribute("data-dot", "aim")
        assert page.evaluate("JSON.parse(localStorage['cardlib.page']).places.gops") == "score"
        travel(1, "Hearts")
        expect(page.locator('[data-tab="play"]')).to_have_attribute("aria-current", "page")
        visitor.settle()
        assert visitor.hand() == hand
        travel(3, "GOPS")
        expect(step).to_have_attribute("data-dot", "score")
        assert go("hearts") == listening

        # An experiment that is left running asks for no more.
        visitor.tab("explore")
        visitor.do(next(key for key in visitor.keys if key.startswith("predict:")))
        visitor.press("run:1000")
        expect(visitor.control("stop")).to_be_visible()
        visitor.follow(page.get_by_role("link", name="Home"))
        orders = page.evaluate("orders")
        page.wait_for_timeout(500)
        assert page.evaluate("orders") == orders
        assert (len(workers), visitor.errors, visitor.outside) == (1, [], [])


def test_two_tabs_on_one_game_take_up_each_others_moves(static, browser):
    with Visitor(browser) as visitor:
        visitor.open(static.page("en/gops#play"))
        visitor.do("hand:S7")
        first, second = visitor.page, visitor.new_tab()
        visitor.page = visitor.scope = second
        visitor.open(static.page("en/gops#play"))
        visitor.go_on()
        visitor.do("hand:S8")
        hand = visitor.hand()
        assert len(hand) == 11

        visitor.page = visitor.scope = first
        visitor.do("next")  # which was meant for the game as it stood
        expect(visitor.table.locator(".ck-keeping")).to_contain_text("another tab")
        assert (visitor.hand(), visitor.errors) == (hand, [])


def test_a_page_with_no_table_starts_no_python(static, browser):
    with Visitor(browser, viewport=PHONE) as visitor:
        page = visitor.page
        page.goto(static.page("en/glossary"))
        assert page.locator("dt").count() > len(cardlib.GAMES)
        page.goto(static.page("en/lab/5_gops"))
        expect(page.locator(".page-output img").first).to_be_visible()
        assert (visitor.layout_faults(), visitor.axe()) == ([], [])
        assert [name for name in visitor.asked if name.endswith((".bin", "worker.js"))] == []
        assert (visitor.errors, visitor.outside) == ([], [])
