"""Double taps. The module runs with no kernel."""

import pytest

from tests.support.modules import open_modules
from tests.support.visitor import Visitor

pytestmark = pytest.mark.browser

BUTTONS = """<p data-style="typing"><button data-key="2">2</button>
<p style="margin-top: 5em" id="table"><button data-key="draw">Draw</button>
<script type="module">
import { listen } from "./shared/input.js";
window.pressed = [];
listen(document.body, (key) => {
  pressed.push(key);
  table.innerHTML += "";  // as a table that has answered the first tap is drawn anew under the second
});
</script>"""


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_two_quick_taps_are_two_digits_on_the_keypad_and_one_press_elsewhere(browser, touch):
    with Visitor(browser, has_touch=touch) as visitor:
        page = open_modules(visitor.page, BUTTONS, "pressed")
        session = visitor.context.new_cdp_session(page)
        for key in ("2", "draw"):
            box, now = page.locator(f'[data-key="{key}"]').bounding_box(), page.evaluate("Date.now() / 1000")
            spot = {"x": box["x"] + 5, "y": box["y"] + 5}
            for count in (1, 2):
                if touch:
                    for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                        event = {"type": kind, "touchPoints": points, "timestamp": now + count / 10}
                        session.send("Input.dispatchTouchEvent", event)
                else:
                    page.mouse.move(**spot)
                    page.mouse.down(click_count=count)
                    page.mouse.up(click_count=count)
        page.locator('[data-key="2"]').click()  # which comes after whatever the taps have caused
        assert page.evaluate("pressed") == ["2", "2", "draw", "2"]
