"""The page round the table."""

import json
import re
import urllib.error
import urllib.request

import psutil
import pytest

import cardlib
from cardlib.core import records
from cardlib.core.voice import Voice
from tests.support.harness import DIRECT
from tests.support.visitor import EVERY_SIZE, Visitor, expect

pytestmark = pytest.mark.browser


def test_steps_and_the_game_survive_a_reload_and_a_change_of_language(host, browser):
    with Visitor(browser, "ja") as visitor:
        visitor.open(host.page("ja/hearts"))
        visitor.do("hand:C7")
        visitor.page.locator("#furigana").click()
        visitor.tab("play")
        for _ in range(3):
            visitor.play_one()
        hand = visitor.hand()
        visitor.page.reload()
        visitor.settle()
        assert visitor.hand() == hand
        visitor.tab("rules")
        expect(visitor.page.locator("rt:visible")).to_have_count(0)
        visitor.tab("play")
        visitor.page.get_by_role("link", name="English").click()
        expect(visitor.page.locator("h1")).to_have_text("Hearts")
        visitor.settle()
        assert visitor.hand() == hand
        expect(visitor.page.locator("[data-done]")).to_have_attribute("data-dot", "aim")
        assert visitor.errors == []


def test_back_returns_to_the_step_where_the_page_was_opened(host, browser):
    with Visitor(browser) as visitor:
        current = visitor.page.locator("[data-dot][aria-current]")
        visitor.open(host.page("en/hearts"))
        visitor.do("hand:C7")
        visitor.press(visitor.table.locator("[data-onward]"))
        expect(current).to_have_attribute("data-dot", "follow-suit")
        visitor.page.go_back()
        expect(current).to_have_attribute("data-dot", "aim")


def test_settings_and_a_repeated_error_are_in_view_at_every_size(voila, browser):
    with Visitor(browser, brisk=True) as visitor:
        visitor.open(voila.page("en/pigs_tail#play"))
        for key in ("panel:settings", "set:option:multiples"):
            visitor.do(key)
        for _ in range(2):
            visitor.do("start")
            assert visitor.table.locator(".ck-say").get_attribute("data-tone") == "wrong"
            assert visitor.at_each_size(EVERY_SIZE)[0] == []


def test_no_hidden_card_reaches_the_browser(voila, browser):
    with Visitor(browser) as visitor:
        traffic = []
        visitor.page.on("websocket", lambda socket: socket.on("framereceived", lambda data: traffic.append(data)))
        visitor.open(voila.page("en/hearts#play"))
        visitor.play_one()
        visitor.do("panel:log")
        visitor.do("panel:settings")
        frames = [data if isinstance(data, str) else data.decode(errors="replace") for data in traffic]
        seen = " ".join(frame for frame in frames if not re.search(r'"kind": ?"assets"', frame))
        seen += visitor.page.evaluate("JSON.stringify(localStorage)")
        with visitor.page.expect_download() as download:
            visitor.do("save")
        game = cardlib.load(download.value.path().read_bytes())
        assert all(f'"{card}"' in seen for card in game.view(0).hand)
        hidden = [card for seat in (1, 2, 3) for card in game.view(seat).hand]
        for rule in game.info.rules.values():  # a rule's statement names cards without saying where they are
            for span in game.info.glossary.mark(Voice("en").spans(rule.statement)):
                if re.search("[♠♥♦♣]", span.text):
                    seen = seen.replace(span.text, "").replace(json.dumps(span.text), "")
        spellings = {card: (f'"{card}"', card.label, json.dumps(card.label)[1:-1]) for card in hidden}
        assert [card for card in hidden if any(spelling in seen for spelling in spellings[card])] == []
        assert visitor.errors == []


def test_records_come_and_go(host, browser, tmp_path):
    with Visitor(browser) as visitor:
        visitor.open(host.page("en/hearts#play"))
        visitor.do("panel:settings")
        for size, message in ((0, "damaged"), (records.MAX_SIZE + 1, "too large"), (9, "damaged")):
            (path := tmp_path / f"{size}.json").write_bytes(b"<" * size)
            visitor.control("open").set_input_files(path)
            expect(visitor.table.locator(".ck-say")).to_contain_text(message)
        other = cardlib.new("hearts", 6, seed=1)
        (path := tmp_path / "good.json").write_text(other.record(), encoding="utf-16")
        visitor.control("open").set_input_files(path)
        expect(visitor.table.locator(".ck-plate")).to_have_count(6)
        assert visitor.hand() == list(other.view(0).hand)
        visitor.do("panel:settings")
        with visitor.page.expect_download() as download:
            visitor.do("save")
        assert cardlib.load(download.value.path().read_bytes()).view(0).hand == other.view(0).hand
        assert visitor.errors == []


def test_cards_move_unless_motion_is_reduced(voila, browser):
    with Visitor(browser) as visitor:
        visitor.context.add_init_script(
            """const animate = Element.prototype.animate; window.moved = [];
               Element.prototype.animate = function (...how) {
                 moved.push(this.dataset.card);
                 return animate.apply(this, how);
               };"""
        )
        visitor.open(voila.page("en/hearts"))
        visitor.do("hand:C7")
        assert visitor.page.evaluate("moved") == []
        assert "Haru takes the trick" in visitor.table.get_by_role("status").text_content()
        visitor.page.emulate_media(reduced_motion="no-preference")
        visitor.do("retry")
        visitor.page.evaluate("moved = []")
        visitor.do("hand:C7")
        assert "C7" in visitor.page.evaluate("moved")


def test_the_server_is_for_this_computer_alone_and_a_wrong_address_leads_home(voila):
    listening = [
        each.laddr.ip for each in psutil.Process(voila.process.pid).net_connections() if each.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]
    with pytest.raises(urllib.error.HTTPError, match="403"):
        DIRECT.open(urllib.request.Request(voila.url, headers={"Host": "elsewhere.example"}))
    with pytest.raises(urllib.error.HTTPError, match="404") as missing:
        DIRECT.open(voila.page("en/poker"))
    text = missing.value.read().decode()
    assert "Home" in text
    assert "https://" not in text


def test_a_guess_is_turned_over_slowly_and_the_result_waits_for_it(voila, browser):
    with Visitor(browser, hurry=False) as visitor:
        visitor.context.add_init_script(
            """const animate = Element.prototype.animate;
               Element.prototype.animate = function (...how) {
                 const animation = animate.apply(this, how);
                 animation.pause();
                 return animation;
               };"""
        )
        visitor.open(voila.page("en/big_or_small#play"))
        visitor.do("move:big")
        expect(visitor.table.locator(".ck-veil")).to_have_css("opacity", "1")
        expect(visitor.table.locator(".ck-banner")).to_have_css("opacity", "0")
        expect(visitor.table.locator(".ck-note:visible")).to_have_count(0)
        visitor.page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        expect(visitor.table.locator(".ck-veil")).to_have_count(0)
        expect(visitor.table.locator(".ck-banner")).to_have_css("opacity", "1")
