"""Slapping with no clock."""

import cardlib
from tests.support.screens import Screen


def test_untimed_slaps_are_buttons_and_the_person_who_slaps_is_first():
    screen = Screen(cardlib.play("ikkyu_san", seed=1).presenter)
    screen.do("panel:settings")
    screen.do("set:timed", 0)
    screen.do("open", cardlib.new("ikkyu_san", 2, position={"pile": "S2 DK", "stock": "H9"}).record().encode())
    screen.press("move:draw")
    while screen.frame["tick"] is not None:
        screen.press("tick")
    assert not screen.frame.get("race") and not screen.frame["felt"].get("pads")
    assert {"move:slap", "move:wait"} <= set(screen.keys)
    screen.do("move:slap")
    mine, theirs = screen.frame["felt"]["slaps"]
    assert (mine["name"], mine["text"], mine["loses"], theirs["loses"]) == ("You", "slapped", False, True)
