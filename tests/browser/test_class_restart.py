"""Pupils' pages come back by themselves when the server is killed and started again."""

import pytest

from tests.support import faults
from tests.support.visitor import PHONE, Visitor, expect
from tests.support.wire import ClassServer, Wire

pytestmark = pytest.mark.browser


def test_a_slow_page_and_one_that_was_cut_off_while_loading_both_return_to_their_cards(browser, tmp_path):
    with ClassServer(tmp_path) as server, Visitor(browser, "en", PHONE) as slow, Visitor(browser) as loading:
        teacher = Wire(server).open(server.teachers_link)
        pupils = slow, loading
        for pupil, name in zip(pupils, ("Ann", "Bo"), strict=True):
            pupil.page.goto(f"{server.url}?c={server.setting('code')}")
            pupil.page.locator("[name=nickname]").fill(name)
            pupil.page.keyboard.press("Enter")
        for pupil in pupils:
            pupil.settle()
        teacher.pick_from("course", "Hearts")
        teacher.click("tab:tables")
        teacher.click("form")
        for pupil in pupils:
            expect(pupil.table.locator(".ck-held")).to_have_count(13)
        hands = [pupil.hand() for pupil in pupils]

        slow.context.add_init_script(faults.LINE + """line.holds = (text) => /"pong"|"felt"/.test(text) && 3000""")
        loading.page.reload(wait_until="commit")
        loading.page.wait_for_function("'voila_heartbeat' in window")  # and its kernel is still starting
        server.process.kill()
        server.process.wait()
        alarm = slow.page.locator("[role=alert]:visible")
        expect(alarm).to_contain_text("lost its connection", use_inner_text=True)
        alarm.get_by_role("button").click()  # which must not leave for the browser's own error page
        with slow.page.expect_navigation(timeout=60_000):
            server.__enter__()
        for pupil in pupils:
            expect(pupil.table.locator(".ck-held")).to_have_count(13, timeout=60_000)
        assert [pupil.hand() for pupil in pupils] == hands
        expect(alarm).to_have_count(0)
