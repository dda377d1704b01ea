"""Slapping, with the page's real clocks.

Nothing here depends on how quick the test or the machine is. A slap that must win is made by the page itself in the
frame that starts the race, and one that must be timed is checked against the page's own clock.
"""

from contextlib import contextmanager

import pytest

import cardlib
from tests.support.visitor import DESKTOP, PHONE, Visitor, expect

pytestmark = pytest.mark.browser

WATCH = """{
  // Notes when each race starts and each input comes, and can hold a race open or slap as it starts.
  window.race = { start: 0, inputs: [], open: false, reflex: null };
  const wait = setTimeout;
  setTimeout = (act, ms, ...rest) => wait(act, race.open && act.name === "finishRace" ? 600000 : ms, ...rest);
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, (e) => race.inputs.push(e.timeStamp), true);
  const now = performance.now.bind(performance), set = Element.prototype.setAttribute;
  let latest = 0;
  performance.now = () => (latest = now());
  Element.prototype.setAttribute = function (name, value) {
    set.call(this, name, value);
    if (name !== "data-racing") return;
    Object.assign(race, { start: latest, inputs: [] });
    const target = race.reflex && this.querySelector(race.reflex);
    if (!target) return;
    const slap = new PointerEvent("pointerdown", { bubbles: true });
    Object.defineProperty(slap, "timeStamp", { value: latest + 100 });
    queueMicrotask(() => target.dispatchEvent(slap));
  };
}"""


class Slapper(Visitor):
    def __init__(self, browser, host, folder, viewport=DESKTOP, **settings):
        super().__init__(browser, viewport=viewport, hurry=False, **settings)
        self.folder = folder
        self.context.add_init_script(WATCH)
        others = host.kernels()
        self.open(host.page("en/ikkyu_san#play"))
        self.host, self.others = host, others

    def sit(self, stock, players=2, people=1):
        """Open a record in which seat 0 is about to draw these cards onto a pile of two."""
        self.do("panel:settings")
        self.choose("set:people", str(people))
        self.do("start")
        self.do("panel:settings")
        path = self.folder / "record.json"
        path.write_text(cardlib.new("ikkyu_san", players, position={"pile": "S2 DK", "stock": stock}).record())
        self.control("open").set_input_files(path)
        expect(self.table.locator('.ck-zone [data-card="DK"]')).to_be_visible()
        self.settle()

    def races(self, open=False, reflex=None):
        self.page.evaluate("how => Object.assign(race, how)", {"open": open, "reflex": reflex})

    def await_race(self):
        self.page.locator(".ck[data-racing]").wait_for()

    def hands(self):
        """The pile of hands, quickest first: each name and time, and whether it loses."""
        self.table.locator(".ck-slaps").wait_for()
        rows = self.table.locator(".ck-slaps li").evaluate_all(
            "rows => rows.map(row => [row.children[1].textContent, row.children[2].textContent, !!row.dataset.loses])"
        )
        return [tuple(row) for row in rows]

    def clocked(self):
        """When each key or pad went down, in seconds from the start of the race, by the page's clock."""
        return self.page.evaluate("race.inputs.map(at => (at - race.start) / 1000)")

    @contextmanager
    def kernel_suspended(self):
        """Stop the kernels that the test's own server has started since this visitor came."""
        kernels = [kernel for kernel in self.host.kernels() if kernel not in self.others]
        assert kernels
        try:
            for kernel in kernels:
                kernel.suspend()
            yield
        finally:
            for kernel in kernels:
                kernel.resume()


def seconds(text):
    return float(text.removesuffix(" s"))


def test_winning_losing_and_fouling_against_a_bot(host, browser, tmp_path):
    with Slapper(browser, host, tmp_path, PHONE) as visitor:
        visitor.sit("H9 SA C8")
        visitor.races(reflex=".ck-pad")  # 100 ms: no bot is as quick
        visitor.press("move:draw")
        mine, theirs = visitor.hands()
        assert (mine, theirs[::2]) == (("You", "0.100 s", False), ("Haru", True))
        assert "takes 3 cards" in visitor.said()
        assert (visitor.layout_faults(), visitor.axe()) == ([], [])

        # The bot draws an ace. As the drawer it is the quicker, even if it misses too.
        visitor.races()
        visitor.do("next")
        assert visitor.hands()[-1] == ("You", "waited", True)

        # A plain card. Slapping the pile itself counts.
        visitor.do("next")
        visitor.races(reflex=".ck-zone")
        visitor.press("move:draw")
        expect(visitor.table.locator(".ck-say")).to_contain_text("Foul! ♣\ufe0e8 is not A, 9 or 3.")
        assert visitor.hands()[0] == ("You", "0.100 s", True)
        assert visitor.errors == []


def test_two_people_by_keys_and_by_corners(static, browser, tmp_path):
    with Slapper(browser, static, tmp_path, has_touch=True) as visitor:
        visitor.sit("H9 C8 SA D3", people=2)
        left, right = visitor.table.locator(".ck-pad").all()
        visitor.races(open=True)
        visitor.page.keyboard.press("z")  # before the card, a key does nothing
        visitor.press("move:draw")
        visitor.await_race()
        visitor.page.keyboard.press("m")
        visitor.page.wait_for_timeout(20)
        visitor.page.keyboard.press("z")
        quick, slow = visitor.hands()
        names = [pad.locator("b").inner_text() for pad in (left, right)]
        assert [quick[::2], slow[::2]] == [(names[1], False), (names[0], True)]
        assert [seconds(quick[1]), seconds(slow[1])] == pytest.approx(visitor.clocked(), abs=0.002)

        # Nobody slaps a plain card, and play flows on.
        visitor.do("next")
        visitor.races()
        visitor.do("move:draw")
        assert "♣8 is not" in visitor.said()
        assert "next" not in visitor.keys

        visitor.races(open=True)
        visitor.press("move:draw")
        visitor.await_race()
        left.tap()
        right.tap()
        assert [hand[::2] for hand in visitor.hands()] == [(names[0], False), (names[1], True)]

        # A race that is let run out.
        visitor.do("next")
        visitor.races(reflex='[data-pad="1"]')
        visitor.press("move:draw")
        assert visitor.hands() == [(names[1], "0.100 s", False), (names[0], "waited", True)]
        assert visitor.errors == []


def test_a_slow_kernel_changes_no_time(voila, browser, tmp_path):
    with Slapper(browser, voila, tmp_path) as visitor:
        visitor.sit("H9")
        visitor.races(open=True)
        with visitor.kernel_suspended():  # the card is late
            visitor.press("move:draw")
            visitor.page.wait_for_timeout(1000)
            asked = visitor.page.evaluate("performance.now()")
            expect(visitor.page.locator(".ck[data-racing]")).to_have_count(0)
        visitor.await_race()
        assert visitor.page.evaluate("race.start") > asked
        with visitor.kernel_suspended():  # and so is the answer to the slap
            visitor.page.keyboard.press("Space")
            visitor.page.wait_for_timeout(1000)
            expect(visitor.table.locator(".ck-slaps")).to_have_count(0)
        (mine,) = (hand for hand in visitor.hands() if hand[0] == "You")
        assert [seconds(mine[1])] == pytest.approx(visitor.clocked(), abs=0.002)


def test_the_card_that_is_tapped_goes_and_space_slaps_after_a_tool_was_used(voila, browser, tmp_path):
    with Slapper(browser, voila, tmp_path) as visitor:
        visitor.sit("H9")
        gone = visitor.table.locator("[data-gone]")
        before = {each.get_attribute("data-place") for each in gone.all()}
        visitor.table.locator(".ck-ring").scroll_into_view_if_needed()
        ring, pad = (visitor.table.locator(part).bounding_box() for part in (".ck-ring", ".ck-pad"))
        spot = [ring["x"] + ring["width"] * 0.92, ring["y"] + ring["height"] / 2]
        while not (place := visitor.page.evaluate("at => document.elementFromPoint(...at).dataset.place", spot)):
            spot[1] += 4  # past a gap
        visitor.races(open=True)
        visitor.page.mouse.click(*spot)
        visitor.await_race()
        assert {each.get_attribute("data-place") for each in gone.all()} == before | {place}
        assert visitor.table.locator(".ck-pad").bounding_box() == pad
        visitor.control("panel:log").focus()
        visitor.page.keyboard.press("Space")
        assert any(name == "You" and text.endswith(" s") for name, text, _ in visitor.hands())
        assert visitor.table.locator(".ck-panel").count() == 0


def test_no_timer_runs_while_the_table_is_out_of_sight(voila, browser, tmp_path):
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with Slapper(browser, voila, tmp_path, PHONE) as visitor:
        page, table = visitor.page, visitor.page.locator("[data-part=play] .ck")
        scroll = "down => { document.body.style.translate = `0 ${-down}px` }"
        visitor.sit("C8 SA H9")
        visitor.races(open=True)
        visitor.press("move:draw")
        visitor.await_race()
        token = table.get_attribute("data-token")
        for leave, return_ in (
            (lambda: visitor.tab("rules"), lambda: visitor.press(page.locator("[data-tab=play]"))),
            (lambda: page.evaluate(hide, True), lambda: page.evaluate(hide, False)),
            (lambda: visitor.press(page.locator(".page-tabs [data-words]")), lambda: page.keyboard.press("Escape")),
            (lambda: page.evaluate(scroll, 2000), lambda: page.evaluate(scroll, 0)),  # as a notebook does
        ):
            leave()
            expect(table).not_to_have_attribute("data-racing", "")
            return_()
            visitor.await_race()
        assert table.get_attribute("data-token") == token

        # It is now the bot's turn, which comes only once somebody is looking.
        table.locator(".ck-pad").click()
        visitor.hands()
        token = table.get_attribute("data-token")
        visitor.control("next").evaluate("next => { next.click(); location.hash = 'rules' }")
        expect(table).not_to_have_attribute("data-token", token)
        expect(table).to_have_attribute("data-ticking", "")
        token = table.get_attribute("data-token")
        page.wait_for_timeout(2000)
        assert table.get_attribute("data-token") == token
        visitor.press(page.locator("[data-tab=play]"))
        expect(table).not_to_have_attribute("data-token", token)
