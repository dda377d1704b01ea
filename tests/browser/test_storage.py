"""Progress in the browser's storage, shared by two tabs and sometimes refused. The modules run with no kernel."""

import pytest

from tests.support.modules import open_modules

pytestmark = pytest.mark.browser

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
