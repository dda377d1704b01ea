"""The static site with its server stopped, across a second build and a broken one, and with no service worker."""

import os
import re
import shutil

import nbformat
import pytest

from cardlib.games import GAMES
from cardlib.hosts.browser.site import build
from cardlib.lessons.reader import built_in
from tests.support import ROOT, harness
from tests.support.visitor import Visitor, expect

pytestmark = pytest.mark.browser

LAB = "en/lab/solutions/1_big_or_small", "en/lab/solutions/2_high_and_low"
OWN = "じぶんの ページ"
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!["activated", "redundant"].includes(installing.state)) await new Promise(on => installing.onstatechange = on);
  return installing.state;
}"""


@pytest.fixture(scope="module")
def builds(browser, tmp_path_factory):
    """They differ in a page, and in a file that it reads, which gives the second a folder of code of its own."""
    home = tmp_path_factory.mktemp("builds")
    notebooks = home / "notebooks"
    (notebooks / LAB[0]).parent.mkdir(parents=True)
    for name in ("en/index", "en/war", *LAB):
        shutil.copy(ROOT / "notebooks" / f"{name}.ipynb", notebooks / f"{name}.ipynb")
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("print(open('words.txt').read())")])
    nbformat.write(book, notebooks / f"{OWN}.ipynb")
    for name in ("first", "second"):
        (notebooks / "words.txt").write_text(f"the {name} build")
        build(home / name, notebooks, [], None)
    return home


def publish(site, folder, spoil=None):
    """Its files are dated now, since the server goes by their dates."""
    ready = shutil.copytree(site, folder.with_name("ready"), copy_function=shutil.copyfile)
    if spoil:
        spoil(ready)
    shutil.rmtree(folder, ignore_errors=True)
    ready.rename(folder)


def asked_for(server, name):
    return len(re.findall(rf'GET \S*{name} HTTP/1.1" 200', server.log()))


def finish_a_step(visitor):
    step = built_in(GAMES["war"]).steps[0]
    visitor.answer(step, step.solution)
    expect(visitor.page.locator("[data-dot][data-done]")).to_have_count(1)


def test_after_one_visit_everything_works_with_the_server_stopped(browser, builds, tmp_path):
    publish(builds / "first", tmp_path / "cards")
    server = harness.file_server(tmp_path)
    site = f"{server.url}cards/"
    with Visitor(browser, service_workers="allow") as visitor:
        page = visitor.page
        with server:
            page.goto(site)
            page.wait_for_url("**/en/index.html")
            page.wait_for_function(CONTROLLED)
            app = visitor.context.new_cdp_session(page).send("Page.getAppManifest")
            assert (app["errors"], app["manifest"]["startUrl"], app["manifest"]["scope"]) == ([], site, site)
            assert page.evaluate("address => fetch(address).then(answer => answer.ok)", f"{site}{LAB[0]}.html")
        large = ("wasm.bin", "python.bin", r"offline-\w+.bin", "stdlib.bin", "war.html", f"{LAB[1]}.html")
        assert [asked_for(server, name) for name in large] == [1, 1, 1, 0, 0, 0]

        visitor.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(f"{site}{OWN}.html?from=a-letter")
        expect(page.locator("main")).to_contain_text("the first build")
        page.goto(f"{site}{LAB[0]}.html")
        expect(page.locator("main h1")).to_contain_text("Big or Small")
        page.goto(f"{site}{LAB[1]}.html")
        expect(page.locator("main")).to_contain_text("not on this device yet")
        page.get_by_role("link", name="Home").click()
        page.wait_for_url(f"{site}en/index.html")
        visitor.open(f"{site}en/war")
        finish_a_step(visitor)
        visitor.tab("explore")
        expect(visitor.table.locator("[data-key]").first).to_be_visible()
        icons = [icon["url"] for icon in app["manifest"]["icons"]]
        width = "async address => (await createImageBitmap(await (await fetch(address)).blob())).width"
        assert [page.evaluate(width, icon) for icon in icons] == [512, 512]
        assert (visitor.errors, visitor.outside) == ([], [])


def test_a_visit_to_a_page_with_no_table_keeps_the_games_too(browser, builds, tmp_path):
    publish(builds / "first", tmp_path / "first")
    with Visitor(browser, service_workers="allow") as visitor:
        with harness.file_server(tmp_path) as server:
            visitor.page.goto(f"{server.url}first/{LAB[0]}.html")
            visitor.page.wait_for_function(CONTROLLED)
        visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
        visitor.open(f"{server.url}first/en/war.html")
        finish_a_step(visitor)
        assert visitor.errors == []


def test_a_new_build_replaces_the_old_whole_or_not_at_all(browser, builds, tmp_path):
    folder = tmp_path / "cards"
    publish(builds / "first", folder)
    publish(builds / "first", folder / "other")
    old, new = (next((builds / name).glob("kit-*")).name for name in ("first", "second"))
    with Visitor(browser, service_workers="allow") as visitor, harness.file_server(tmp_path) as server:
        site, game = f"{server.url}cards/", visitor.page

        def kept():
            return sorted(tuple(name.split()[1:3]) for name in tab.evaluate("caches.keys()"))

        tab = visitor.new_tab()
        tab.goto(f"{site}other/{OWN}.html")
        tab.wait_for_function(CONTROLLED)
        visitor.open(f"{site}en/war.html")
        game.wait_for_function(CONTROLLED)
        finish_a_step(visitor)
        tab.goto(f"{site}{OWN}.html")

        for spoil in (
            lambda copy: (copy / new / "python.bin").unlink(),
            lambda copy: os.truncate(copy / new / "python.bin", 100_000),
            lambda copy: next(copy.glob("offline-*.bin")).write_text("<h1>Sign in to use the Wi-Fi</h1>"),
        ):
            publish(builds / "second", folder, spoil)
            visitor.context.new_cdp_session(tab).send("Network.clearBrowserCache")
            assert game.evaluate(UPDATE) == "redundant"
        tab.reload()
        expect(tab.locator("main")).to_contain_text("the first build")
        assert kept() == [(site, old), (f"{site}other/", old)]

        assert tab.evaluate(UPDATE) == "redundant"
        publish(builds / "second", folder)
        tab.reload()
        expect(tab.locator("main")).to_contain_text("the second build")
        assert asked_for(server, r"cards/pyodide-\w+/wasm.bin") == 1

        # The game's page is still open on the first build, whose code the server no longer has.
        tab.evaluate("name => caches.open(name)", f"cardlib {site} kit-unused build")
        tab.evaluate("navigator.serviceWorker.controller.postMessage('tidy')")
        in_use = sorted([(site, old), (site, new), (f"{site}other/", old)])
        harness.wait_until(lambda: kept() == in_use, what="only the unused build to go")
        visitor.tab("explore")
        expect(visitor.table.locator("[data-key]").first).to_be_visible()

        game.locator(".page-home").click()
        game.locator(f'script[src*="{new}"]').first.wait_for(state="attached")
        visitor.open(f"{site}en/war.html#learn")
        expect(game.locator("[data-dot][data-done]")).to_have_count(1)
        harness.wait_until(lambda: kept() == [(site, new), (f"{site}other/", old)], what="the old build to go")
        assert visitor.errors == []


def test_it_works_online_with_what_plain_http_lacks_taken_away(browser, builds):
    with Visitor(browser, service_workers="allow") as visitor, harness.file_server(builds) as server:
        visitor.context.add_init_script(
            "for (const name of ['serviceWorker', 'locks', 'storage']) delete Navigator.prototype[name]"
        )
        visitor.open(f"{server.url}first/en/war.html")
        finish_a_step(visitor)
        assert (visitor.errors, asked_for(server, "service-worker.js")) == ([], 0)
