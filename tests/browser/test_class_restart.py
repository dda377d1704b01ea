"""Pages come back by themselves, to the same place, whatever cut them off."""

import pytest

from tests.support import faults
from tests.support.visitor import HIDDEN, PHONE, Visitor, expect
from tests.support.wire import ClassServer, Wire

pytestmark = pytest.mark.browser


def test_after_a_kill_a_dead_line_a_sleep_and_a_second_window(browser, tmp_path):
    with ClassServer(tmp_path) as server, Visitor(browser, "en", PHONE) as ann, Visitor(browser) as bo:
        teacher = Wire(server).open(server.teachers_link)
        pupils = ann, bo
        for pupil, name in zip(pupils, ("Ann", "Bo"), strict=True):
            pupil.context.add_init_script(faults.LINE)
            pupil.page.goto(f"{server.url}?c={server.setting('code')}")
            pupil.page.locator("[name=nickname]").fill(name)
            pupil.page.keyboard.press("Enter")
            pupil.settle()
        teacher.pick_from("course", "GOPS")
        teacher.click("tab:tables")
        teacher.click("form")
        teacher.close()
        for pupil in pupils:
            expect(pupil.table.locator(".ck-held")).to_have_count(13)
        hands, alarm = [pupil.hand() for pupil in pupils], ann.page.locator("[role=alert]:visible")

        # The server is killed, while Bo's page has got its HTML and not its code.
        bo.page.route("**/files.json", lambda route: None, times=1)
        bo.page.reload(wait_until="commit")
        bo.page.wait_for_function("document.querySelector('.ck-place') && line.sockets[0]?.readyState === 1")
        server.kill()
        expect(alarm).to_contain_text("lost its connection", use_inner_text=True)
        server.__enter__()
        expect(alarm).to_have_count(0)
        expect(bo.table.locator(".ck-held")).to_have_count(13)
        assert [pupil.hand() for pupil in pupils] == hands

        # Ann's line dies without closing, and the round goes on. Bo's tablet sleeps through it.
        ann.page.evaluate("{ const old = line.sockets.length; line.holds = () => line.sockets.length == old && 1 / 0 }")
        bo.do(f"hand:{hands[1][0]}")
        bo.page.evaluate(HIDDEN, True)
        bo.page.evaluate("line.sockets.at(-1).close()")
        ann.press(f"hand:{hands[0][0]}")
        expect(ann.table.locator(".ck-held")).to_have_count(12)
        sockets = bo.page.evaluate("line.sockets.map((each) => each.readyState)")
        bo.page.evaluate(HIDDEN, False)
        expect(
            bo.table.locator(f'.ck-played [data-card="{hands[0][0]}"], [data-key=hint]:not([aria-disabled])')
        ).to_be_visible()
        assert set(sockets) == {3}
        assert server.read("SELECT by_bot FROM entries WHERE kind = 'move'") == [(0,), (0,)]

        first, ann.page = ann.page, ann.new_tab()
        ann.scope = ann.page
        ann.open(server.url)
        expect(alarm).to_contain_text("another window", use_inner_text=True)
        alarm.get_by_role("button").click()
        expect(ann.page.locator("[role=alert]:visible")).to_be_visible()
        expect(first.locator(".ck-held")).to_have_count(12)
