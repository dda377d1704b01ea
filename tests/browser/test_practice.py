"""A wrong answer is diagnosed, the check is finished, and what it showed is there after a reload."""

import pytest

import cardlib
from cardlib.core.cards import CARDS
from cardlib.lessons.practice.mastery import to_learn
from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser


def listed(visitor, standing):
    buttons = visitor.table.locator(f'.ck-standing[data-id="{standing}"] button')
    return buttons.evaluate_all("found => found.map(each => each.dataset.key)")


def test_a_wrong_answer_is_diagnosed_and_mastery_is_kept(host, browser):
    rule = cardlib.GAMES["hearts"].rules["hearts.trick"]
    with Visitor(browser, viewport=PHONE) as visitor:
        visitor.open(host.page("en/hearts#learn/_check"))
        while "again" not in (keys := visitor.keys):
            if "more" in keys:
                visitor.do("more")
                continue
            visitor.do(next(key for key in keys if key.startswith(("answer:", "played:", "check"))))
            expect(visitor.control("next")).to_be_focused()
            visitor.page.keyboard.press("Enter")
            visitor.settle()
        learnt, rules = len(listed(visitor, "learnt")), len(to_learn(cardlib.GAMES["hearts"]))
        expect(visitor.table.locator(".ck-report")).to_contain_text(f"{learnt} of {rules} right")
        expect(visitor.table.locator(".ck-report")).to_contain_text(f"{learnt} of {rules} rules learnt")
        expect(visitor.page.locator('[data-dot="_check"]')).to_have_attribute("data-done", "")
        assert not listed(visitor, "unasked") and (visitor.layout_faults(), visitor.axe()) == ([], [])

        visitor.tab("practice")
        visitor.choose("topic", rule.title())

        def trick():
            cards = visitor.table.locator(".ck-played .ck-card")
            played = cards.evaluate_all("found => found.map(each => each.dataset.card)")
            led = visitor.table.locator(".ck-card:has(.ck-led)").get_attribute("data-card")
            high = {card: CARDS[card].high for card in played}
            following = [card for card in played if card[0] == led[0]]
            return max(following, key=high.get), max(set(played) - set(following), key=high.get)

        _, tempting = trick()
        visitor.do(visitor.played_key(tempting))
        assert f"{CARDS[tempting].label} does not win." in visitor.said()
        expect(visitor.table.locator(".ck-missed")).to_contain_text(f"The rule that you missed: {rule.title()}")
        expect(visitor.table.locator(".ck-missed .ck-statement")).to_be_visible()
        assert (visitor.layout_faults(), visitor.axe()) == ([], [])
        visitor.do("report")
        assert "rule:hearts.trick" in listed(visitor, "missed")
        expect(visitor.control("rule:hearts.trick")).to_be_in_viewport(ratio=1)
        for _ in range(2):
            visitor.do("next")
            visitor.do(visitor.played_key(trick()[0]))
        visitor.do("report")
        before = [listed(visitor, standing) for standing in ("learnt", "missed", "unasked")]
        assert "rule:hearts.trick" in before[0]
        visitor.tab("learn")
        assert [listed(visitor, standing) for standing in ("learnt", "missed", "unasked")] == before
        visitor.tab("practice")

        visitor.page.reload()
        visitor.settle()
        visitor.do("report")
        assert [listed(visitor, standing) for standing in ("learnt", "missed", "unasked")] == before
        assert (visitor.errors, visitor.outside) == ([], [])
