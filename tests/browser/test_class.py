"""A teacher and four pupils, each in a browser: joining, a vote, a step, a whole deal of Nobunaga, and the export."""

import csv
import io
from contextlib import ExitStack

import pytest

import cardlib
from cardlib.lessons.reader import built_in
from tests.support.visitor import DESKTOP, OTHER_SIZES, PHONE, SIZES, TABLE, Visitor, expect
from tests.support.wire import ClassServer

pytestmark = pytest.mark.browser

NAMES = ["はる", "<img src=x>", "=1+1", "Ann"]
STEP = built_in(cardlib.GAMES["nobunaga"]).steps[0]
TABLET = {"width": 820, "height": 1100}

# One tap of whatever the table allows: a card, or else a pass or the first choice in a menu.
TAP = """table => {
  if (table.querySelector(".ck-result")) return "over";
  if (table.ariaBusy === "true" || table.querySelector("[data-key=hint]").ariaDisabled) return "waiting";
  const open = ":not([data-dim])";
  const kinds = ['[data-key^="move:"]:not([data-key="move:pass"])', '[data-key^="menu:"]', ".ck-held"];
  const choices = ['[data-key="move:pass"]', ...kinds.map((kind) => kind + open)];
  return choices.slice(table.dataset.bids ? 1 : 0).map((each) => table.querySelector(each)).find(Boolean).dataset.key;
}"""


def join(pupil, address, code, name):
    pupil.page.goto(address)
    if code:
        pupil.page.locator("[name=code]").fill(code)
    pupil.page.locator("[name=nickname]").fill(name)
    pupil.page.keyboard.press("Enter")


def test_a_whole_lesson(browser, tmp_path):
    with ClassServer(tmp_path) as server, ExitStack() as stack:
        teacher = stack.enter_context(Visitor(browser, "en", DESKTOP))
        pupils = [
            stack.enter_context(Visitor(browser, "en", size, brisk=True)) for size in (PHONE, TABLET, PHONE, PHONE)
        ]
        teacher.open(server.teachers_link)
        code = teacher.table.locator('[data-style="code"]').inner_text()
        expect(teacher.table.locator(".ck-qr svg")).to_be_visible()
        join(pupils[0], f"{server.url}?lang=ja&c={code.replace(' ', '')}", "", NAMES[0])
        for pupil, name in zip(pupils[1:], NAMES[1:], strict=True):
            join(pupil, server.url, code, name)
        for pupil, name in zip(pupils, NAMES, strict=True):
            expect(pupil.table).to_contain_text(name)
            expect(teacher.table.locator('[data-id="pupils"]')).to_contain_text(name)
        expect(teacher.table).to_contain_text("4 here now")

        teacher.choose("page:course", "Nobunaga")
        teacher.do("page:tab:vote")
        teacher.choose("page:rule", cardlib.GAMES["nobunaga"].rules["nobunaga.spade-ace"].title("en"))
        teacher.do("page:put")
        for at, pupil in enumerate(pupils):
            pupil.do(pupil.table.locator(".ck-played button").nth(at))
        expect(teacher.table).to_contain_text("4 of 4 have voted")
        teacher.do("page:reveal")
        for pupil in pupils:
            expect(pupil.table.locator(".ck-missed .ck-statement")).to_be_visible()
        assert teacher.axe() == []

        teacher.do("page:tab:lesson")
        teacher.do("page:send")
        for pupil in pupils:
            expect(pupil.table.locator(".ck-lead h2")).to_be_visible()
            pupil.settle()
        pupils[0].answer(STEP, STEP.solution)
        assert (pupils[0].layout_faults(), pupils[0].axe()) == ([], [])
        pupils[0].do(pupils[0].table.locator("[data-onward]"))
        expect(teacher.table.locator('[data-id="pupils"] tbody tr', has_text="はる")).to_contain_text("1 / ")

        teacher.do("page:tab:tables")
        teacher.choose("page:size", "4")
        teacher.choose("page:pace", "Fast")
        teacher.do("page:form")
        for pupil in pupils:
            expect(pupil.table.locator(".ck-held")).to_have_count(12)
        assert len({card for pupil in pupils for card in pupil.hand()} - {"JK"}) >= 46
        pupils[3].table.evaluate("table => { table.dataset.bids = true }")
        playing, taps = list(pupils), 0
        while playing:
            for pupil in list(playing):
                if (key := pupil.page.evaluate(f"({TAP})({TABLE})")) == "over":
                    playing.remove(pupil)
                elif key != "waiting":
                    pupil.do(key)
                    taps += 1
                    if taps == 20:
                        hand = pupil.hand()
                        pupil.page.reload()
                        pupil.settle()
                        assert pupil.hand() == hand
            teacher.page.wait_for_timeout(80)
        assert server.read("SELECT count(*), sum(by_bot) FROM entries WHERE kind = 'move'")[0] == (4 + 1 + 13 * 4, 0)
        expect(pupils[3].table.locator(".ck-result")).to_contain_text("<img src=x>")
        expect(teacher.table).to_contain_text("Finished")

        with teacher.page.expect_download() as download:
            teacher.page.get_by_text("Export a CSV").click()
        rows = list(csv.DictReader(io.StringIO(download.value.path().read_bytes().decode("utf-8-sig"))))
        assert {row["Nickname"] for row in rows} == {"はる", "<img src=x>", "'=1+1", "Ann"}
        assert {(row["Votes cast"], row["Games played"]) for row in rows} == {("1", "1")}
        assert sum(int(row["Steps finished"]) for row in rows) == 1
        assert [(each.errors, each.outside) for each in (teacher, *pupils)] == [([], [])] * 5

        teacher.do("page:delete")
        teacher.do("page:really")
        expect(pupils[0].page.locator("[name=code]")).to_be_visible()


def test_the_projector_works_alone_by_the_arrow_keys(voila, browser):
    steps = built_in(cardlib.GAMES["hearts"]).steps
    with Visitor(browser, "en", DESKTOP) as visitor:
        visitor.open(voila.page("en/projector"))
        visitor.choose("page:course", "Hearts")
        visitor.page.keyboard.press("ArrowRight")
        title = visitor.table.locator(".ck-lead h2")
        expect(title).to_have_text(steps[1].title["en"])
        assert title.evaluate("el => parseFloat(getComputedStyle(el).fontSize)") >= 28
        assert visitor.at_each_size(SIZES | OTHER_SIZES)[0] == []
        visitor.do("show")
        visitor.do(visitor.table.locator("[data-onward]"))
        expect(title).to_have_text(steps[2].title["en"])
        visitor.do("page:put")
        assert "Hands up" in visitor.said()
        visitor.page.keyboard.press("ArrowDown")
        expect(visitor.table.locator(".ck-missed .ck-statement")).to_be_visible()
        assert (visitor.at_each_size(SIZES | OTHER_SIZES)[0], visitor.axe(), visitor.errors) == ([], [], [])
        visitor.do("page:onward")
        expect(title).to_have_text(steps[3].title["en"])
        visitor.press(visitor.table.locator("[data-id=options] summary"))
        visitor.press(visitor.table.locator("a[hreflang=ja]"))
        expect(visitor.page.locator(".ck #furigana")).to_be_attached()
