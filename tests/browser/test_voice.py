"""Reading aloud, and sounds. A headless browser has neither a voice nor ears, so both are stood in for."""

import pytest

from tests.support.visitor import PHONE, Visitor, expect

pytestmark = pytest.mark.browser

VOICES = """window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => [{ lang: "ja-JP", localService: true }, { lang: "en-US", localService: false }];
speechSynthesis.speak = ({ text }) => heard.push(text);"""

EARS = """window.notes = [];
OscillatorNode.prototype.start = function () { notes.push(this.frequency.value) };
OscillatorNode.prototype.stop = () => {};"""


def test_a_step_and_its_answer_are_read_with_their_readings_by_a_voice_on_the_device(host, browser):
    with Visitor(browser, "ja", PHONE) as visitor:
        visitor.context.add_init_script(VOICES)

        def read():
            visitor.table.get_by_role("button", name="よみあげる").click()
            return visitor.page.evaluate("heard.splice(0).join('')")

        visitor.open(host.page("ja/hearts#learn/follow-suit"))
        heard = read()
        assert "同じマークを出す" in heard and "だいふだの クラブの9 と同じマーク" in heard
        assert "台札" not in heard and "スート" not in heard  # which is behind "More"
        visitor.do("hand:H5")
        assert read().startswith("ハートの5 は出せません。")
        assert (visitor.layout_faults(), visitor.errors) == ([], [])

        visitor.open(host.page("en/hearts"))
        expect(visitor.table.locator("[data-speak]")).to_be_hidden()


def test_a_card_a_trick_and_a_success_sound_different_until_sound_is_switched_off(voila, browser):
    with Visitor(browser) as visitor:
        visitor.context.add_init_script(EARS)

        def notes(key):
            visitor.do(key)
            return visitor.page.evaluate("notes.splice(0)")

        visitor.open(voila.page("en/hearts"))
        assert notes("hint") == []
        assert notes("hand:C7") == [523, 659, 784]
        visitor.step("first-deal")
        visitor.follow_the_hint()
        assert visitor.page.evaluate("notes.splice(0)") == [392, 523]
        assert set(notes("next")) == {220}

        visitor.page.get_by_role("button", name="Sound").click()
        visitor.page.reload()
        visitor.settle()
        visitor.step("aim")
        assert notes("hint") + notes("hand:C7") == []
        assert visitor.errors == []
