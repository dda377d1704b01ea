"""Progress in the browser's storage, shared by two tabs and sometimes refused; and browsers that fall short."""

from urllib.parse import quote

import pytest
from jinja2 import Environment, FileSystemLoader

import cardlib
from cardlib.lessons.reader import built_in
from tests.support import ROOT
from tests.support.modules import open_modules
from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser

TEMPLATE = ROOT / "cardlib/publish/jupyter/voila/templates/cardlib"
PAGE = """<script type="module">
  const store = Storage.prototype.setItem;
  window.writes = 0;
  Storage.prototype.setItem = function (...entry) {
    if (window.full) throw new DOMException("full", "QuotaExceededError");
    writes++;
    store.apply(this, entry);
  };
  Object.assign(window, await import("./shared/storage.js"), await import("./practice/mastery.js"));
</script>"""


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield lambda: open_modules(context.new_page(), PAGE, "recall")


def test_an_older_tab_adds_to_newer_progress_and_only_looking_writes_nothing(tab):
    older, newer = tab(), tab()
    newer.evaluate("finish('war', 'a'), keep({x: 0})")
    older.wait_for_function("recall().x === 0")
    assert older.evaluate("[device(), finished('war'), writes]") == [newer.evaluate("device()"), ["a"], 0]
    older.evaluate("finish('war', 'b'), keep({y: 2})")
    newer.wait_for_function("recall().y === 2")
    assert newer.evaluate("[finished('war'), recall()]") == [["a", "b"], {"x": 0, "y": 2}]


def test_what_could_not_be_stored_is_stored_later_but_never_over_a_newer_answer(tab):
    older, newer = tab(), tab()
    assert older.evaluate("full = true, device()") == ""
    newer.evaluate("device()")
    older.wait_for_function("device()")
    assert older.evaluate("finish('war', 'a'), keep({x: 2, y: 1}), finished('war')") == ["a"]
    newer.evaluate("keep({x: 0})")
    older.wait_for_function("localStorage['cardlib.practice']")
    older.evaluate("full = false, finish('war', 'b'), keep({z: 0})")
    newer.wait_for_function("recall().z === 0")
    assert newer.evaluate("[finished('war'), recall()]") == [["a", "b"], {"x": 0, "y": 1, "z": 0}]


def test_the_browser_is_asked_to_keep_its_storage_once_there_is_work_and_never_again(tab):
    first, second, plain_http = tab(), tab(), tab()
    plain_http.evaluate("delete Navigator.prototype.storage, finish('war', 'a')")
    for page in (first, second):
        page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => asked++ }")
    assert first.evaluate("device(), store('game', {version: 1, played: false}), keep({}), asked") == 0
    assert first.evaluate("finish('war', 'b'), finish('war', 'c'), asked") == 1
    second.wait_for_function("finished('war').includes('c')")
    assert second.evaluate("keep({x: 0}), asked") == 0


BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
}"""


def test_a_full_store_is_a_refusal_until_there_is_room_and_its_steps_are_still_there_to_save(tab):
    page = tab()
    page.evaluate("device()"), page.evaluate(FILL)
    assert page.evaluate("finish('war', 'a'), [refusal(), everyFinished()]") == ["unstored", {"war": ["a"]}]
    assert page.evaluate("localStorage.removeItem(0), finish('war', 'b'), refusal()") is None


def test_what_cannot_be_stored_is_told_once_and_goes_by_file_to_another_browser(host, browser):
    with Visitor(browser, "ja", PHONE) as visitor, Visitor(browser) as other:
        notice = visitor.page.locator(".ck-unstored")
        visitor.context.add_init_script(BLOCKED)
        visitor.open(host.page("ja/gops#play"))
        visitor.play_one()
        expect(visitor.page.locator(".ck-unstored:visible, .ck-keeping")).to_have_count(1)
        visitor.tab("learn")
        for move in built_in(cardlib.GAMES["gops"]).steps[0].solution:
            visitor.make(move)
        expect(notice).to_contain_text("のこせません")
        assert visitor.layout_faults() == []
        with visitor.page.expect_download() as saved:
            notice.get_by_role("button", name="ファイルに ほぞん").click()
        notice.get_by_role("button", name="とじる").click()
        visitor.press(visitor.page.locator("[data-sound]"))
        expect(notice).to_have_count(0)

        other.open(host.page("en/index"))
        for said in ("The file added 1 finished step and 1 game in progress.", "Everything in this file is already"):
            other.control("open").set_input_files(saved.value.path())
            expect(other.table.locator(".ck-transfer [role=status]")).to_contain_text(said)
        expect(other.table.locator('[data-id="gops"] .ck-stars')).to_be_visible()
        expect(other.table.locator(".ck-carry-on")).to_contain_text("GOPS")
        assert visitor.errors + other.errors == []


def test_a_browser_that_is_too_old_or_has_no_script_is_told_so(browser):
    template = Environment(loader=FileSystemLoader(TEMPLATE)).get_template("too-old.html.j2")

    def shown(before="", script=True, **given):
        with browser.new_context(java_script_enabled=script) as context:
            page = context.new_page()
            html = f"<script>{before}</script><body>{template.render(page={'lang': 'en'}, **given)}"
            page.goto(f"data:text/html;charset=utf-8,{quote(html)}")
            return page.inner_text("body")[:23], page.get_attribute("html", "data-too-old")

    assert shown() == ("", None)
    assert shown("CSS.supports = () => false") == shown(needs="Missing.thing") == ("This browser is too old", "")
    assert shown(script=False) == ("The games need JavaScri", None)
