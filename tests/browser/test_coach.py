"""A hint, a review, and playing on from a mistake against strong bots."""

import pytest

import cardlib
from tests.support.playing import SPADES_GONE
from tests.support.visitor import EVERY_SIZE, PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def test_hint_review_and_playing_on(host, browser, tmp_path):
    position = {"hands": ["S2 D3", "H4 D9", "H5 DK", "H6 C9"], "taken": SPADES_GONE, "leader": 0}
    (record := tmp_path / "game.json").write_text(cardlib.new("hearts", position=position, deals=1).record())
    with Visitor(browser, "en", PHONE) as visitor:
        visitor.open(host.page("en/hearts#play"))
        visitor.do("panel:settings")
        visitor.choose("set:level", "Strong")
        visitor.control("open").set_input_files(record)
        expect(visitor.table.locator(".ck-held")).to_have_count(2)
        visitor.do("hint")
        assert "The usual tips say ♠2, but ♦3 came out ahead" in visitor.said()
        for key in ("hand:S2", "next", "hand:D3", "next", "review"):
            visitor.do(key)
        expect(visitor.table.locator(".ck-open")).to_have_count(3)
        visitor.do("review:forward")
        visitor.choose("set:eyes", "What Haru saw")
        assert visitor.hand() == ["H4", "D9"]
        expect(visitor.table.locator(".ck-open")).to_have_count(0)
        visitor.control("review:at").press("End")
        expect(visitor.table.locator(".ck-slider")).to_contain_text("Move 8 of 8")
        visitor.do("mistake:0")
        assert "♦3 was better than your ♠2" in visitor.said()
        assert (visitor.at_each_size(EVERY_SIZE)[0], visitor.axe()) == ([], [])
        for key in ("review:better", "next", "hand:S2", "next"):
            visitor.do(key)
        expect(visitor.table.locator(".ck-result tr[data-won]").first).to_contain_text("You")
        assert (visitor.errors, visitor.outside) == ([], [])
