"""Three pupils at one table, each with a page, a pointer and real time: slap races, Dobon and latecomers."""

import time
from contextlib import ExitStack, contextmanager

import pytest

import cardlib
from cardlib.session import progress
from tests.support import DATA, faults
from tests.support.room import Room, deal
from tests.support.visitor import DESKTOP, HIDDEN, PHONE, Visitor, expect
from tests.support.wire import ClassServer, Wire

pytestmark = pytest.mark.browser

NAMES = ("Ann", "はる", "Cy")

LOSE_ALL_SENT = "() => { line.sockets.at(-1).send = () => {} }"
LISTEN = """() => { line.frames = 0; line.holds = (text) => void (line.frames += !text.includes('"pong"')) }"""

# No pointer that a test steers is sure to be so quick.
TAP_AS_IT_COMES = """(table, key) => new Promise((resolve) => new MutationObserver((_, observer) => {
  const button = table.querySelector(`.ck-main [data-key="${key}"]`);
  if (button) resolve(observer.disconnect() ?? button.click());
}).observe(table, { attributeFilter: ["aria-busy"] }))"""


@contextmanager
def table_of(browser, home, game, seated=3, pace="normal"):
    """The server, and three pages, of which the first `seated` have joined. The table waits for them all."""
    room = Room(home, NAMES[:seated])
    deal(room, game)
    room.store.run("UPDATE tables SET pace = ?", pace)
    room.store.run("UPDATE pupils SET token = NULL")
    room.store.close()
    with ClassServer(home) as server, ExitStack() as stack:
        pages = (("en", DESKTOP), ("ja", PHONE), ("en", PHONE))
        pupils = [stack.enter_context(Visitor(browser, *each, hurry=False, has_touch=True)) for each in pages]
        for pupil in pupils:
            pupil.context.add_init_script(faults.LINE)
        for pupil, name in zip(pupils[:seated], NAMES, strict=False):
            join(server, pupil, name)
        yield server, pupils
        assert [pupil.errors for pupil in pupils] == [[]] * 3


def join(server, pupil, name):
    pupil.page.goto(f"{server.url}?c={server.setting('code')}&lang={'en' if name.isascii() else 'ja'}")
    pupil.page.locator("[name=nickname]").fill(name)
    pupil.page.keyboard.press("Enter")
    pupil.settle()


def slap(pupil):
    pupil.page.wait_for_selector("[data-racing]")
    pupil.table.locator(".ck-pad").tap()


def reactions(server):
    """Those of the latest race, by seat: the milliseconds, or None for no slap."""
    rows = server.read("SELECT seat, text, by_bot FROM entries WHERE kind = 'move' ORDER BY number DESC LIMIT 3")
    assert not any(by_bot for *_, by_bot in rows)
    return [None if text == "wait" else int(text.split()[1]) for _, text, _ in sorted(rows)]


def test_slap_races(browser, tmp_path):
    position = {"hands": [""] * 3, "pile": "D7", "stock": "H9 C5 SA D4", "turn": 0}
    with table_of(browser, tmp_path, cardlib.new("ikkyu_san", 3, position=position, seed=1)) as (server, pupils):
        ann, haru, cy = pupils

        # A 9. Haru has the scores open, and Cy does not slap.
        haru.do("panel:sheet")
        ann.press("move:draw")
        slap(ann), slap(haru)
        expect(ann.table).to_contain_text("No slap: Cy takes 2 cards")
        first, second, none = reactions(server)
        assert (0 < first < 1800, 0 < second < 1800, none) == (True, True, None)
        for pupil in pupils:
            expect(pupil.table.locator(".ck-slaps")).to_contain_text(f"{second / 1000:.3f}")
            assert pupil.layout_faults() == []

        # A 5. Ann slaps it, and her report is lost. Cy's tab is hidden as it is drawn.
        cy.page.evaluate(HIDDEN, True)
        ann.page.evaluate(LOSE_ALL_SENT)
        haru.press("move:draw")
        slap(ann)
        ann.page.reload()
        expect(ann.table).to_contain_text("You slapped in")
        assert cy.table.get_attribute("data-racing") is None
        cy.page.evaluate(HIDDEN, False)
        expect(cy.table).to_contain_text("Foul! Ann takes 1 card")
        assert reactions(server)[1:] == [None, None]

        # An ace. Haru sees it, and reloads to be ready for it.
        cy.press("move:draw")
        slap(cy), slap(ann)
        haru.page.wait_for_selector("[data-racing]")
        seen = time.monotonic()
        haru.page.reload()
        away = (time.monotonic() - seen) * 1000
        slap(haru)
        expect(ann.table).to_contain_text("Slowest: はる takes 1 card")
        assert reactions(server)[1] > away


def test_dobon(browser, tmp_path):
    position = {"hands": ["H5 C6 CA", "H7 D4 DK", "S3 S4"], "pile": "H4", "turn": 0}
    game = cardlib.new("neko_no_me", 3, position=position, seed=1)
    with table_of(browser, tmp_path, game, pace="slow") as (server, pupils):
        ann, haru, cy = pupils

        # Nobody can call on the 5. Cy does, and Haru taps just as the chance closes and "Draw" takes its place.
        ann.press("hand:H5")
        cy.press("interject:2")
        expect(cy.table).to_contain_text("That is no Dobon")
        haru.table.evaluate(TAP_AS_IT_COMES, "move:draw")
        expect(cy.table).to_contain_text("はる to play")
        assert "That is no Dobon" in cy.said()
        assert server.read("SELECT rule FROM misses") == [("neko_no_me.dobon",)]  # Haru may not draw

        # Ann and Cy both make 7. The dealer, Ann, is the slower.
        haru.press("hand:H7")
        expect(haru.table).to_contain_text("ドボンはありませんか")
        haru.page.evaluate(LISTEN)
        for seat in (2, 0):
            pupils[seat].press(f"interject:{seat}")
            expect(pupils[seat].table).to_contain_text("You called Dobon!")
        assert haru.page.evaluate("line.frames") == 0
        expect(cy.table).to_contain_text("Ann comes first")
        for pupil in pupils:
            expect(pupil.table.locator('.ck-zones [data-card="H7"]')).to_be_visible()
            expect(pupil.table.locator(".ck-felt")).to_contain_text("6 + 1 = 7")
            assert pupil.layout_faults() == []
        assert haru.page.evaluate("line.frames") > 0


def play(pupil, card):
    pupil.table.locator("[data-key=hint]:not([aria-disabled])").wait_for()
    pupil.do(f"hand:{card}")


def test_latecomers_and_a_file_from_home(browser, tmp_path):
    position = {"hands": ["SK HK D3 D4 D5", "S2 H2 D9 C6 C7"], "leader": 0}
    game = cardlib.new("page_one", 2, position=position, seed=1)
    with table_of(browser, tmp_path, game, seated=1, pace="fast") as (server, (ann, haru, cy)):
        play(ann, "SK")
        expect(ann.table.locator('.ck-played [data-card="S2"]')).to_be_visible()
        expect(ann.table.locator(".ck-felt")).to_contain_text("Bot 2")

        join(server, haru, "はる")
        assert "ボットの つづき" in haru.said()
        expect(ann.table).to_contain_text("はる takes over from a bot")
        expect(ann.table.locator(".ck-felt")).to_contain_text("はる")
        play(ann, "HK"), play(haru, "H2")
        assert (set(haru.hand()), haru.layout_faults()) == ({"D9", "C6", "C7"}, [])

        join(server, cy, "Cy")
        expect(cy.table).to_contain_text("No seat yet")
        cy.follow_the_hint()
        teacher = Wire(server).open(server.teachers_link)
        for key in ("pupil:2", "remove:2", "really"):
            teacher.click(key)
        teacher.close()
        expect(haru.page.locator("[name=code]")).to_be_visible()
        expect(cy.table).to_contain_text("You take over from a bot")
        expect(ann.table.locator(".ck-felt")).to_contain_text("Cy")
        play(ann, "D3"), play(cy, "D9")
        moves = server.read("SELECT text, by_bot FROM entries WHERE kind = 'move' AND seat = 1")
        assert moves == [("S2", 1), ("H2", 0), ("D9", 0)]

        menu = cy.table.locator("[data-id=options] summary")
        cy.press(menu)
        with cy.page.expect_file_chooser() as chooser:
            cy.table.get_by_text("Open a file").click()
        chooser.value.set_files(DATA / "progress-v1.json")
        cy.press("page:file:ok")
        cy.press(menu)
        with cy.page.expect_download() as download:
            cy.press("page:file:save")
        assert "carry-over" in progress.read(download.value.path().read_bytes()).done["gops"]


def test_forty_long_nicknames_fit_a_phone(browser, tmp_path):
    room = Room(tmp_path, ["Ann", *(f"ながいなまえのこども{number}" for number in range(39))])
    deal(room, cardlib.new("big_or_small", 40, seed=1))
    room.store.run("UPDATE pupils SET token = NULL")
    room.store.close()
    with ClassServer(tmp_path) as server, Visitor(browser, "en", PHONE) as ann:
        join(server, ann, "Ann")
        expect(ann.table.locator(".ck-seat")).to_have_count(40)
        assert ann.at_each_size()[0] == []
