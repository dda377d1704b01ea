"""The calls that give a widget. All that one shows without a browser is its repr."""

import re

import ipywidgets
import pytest

import cardlib
from tests.released import DATA, sample

OWN = DATA / "own" / "my-lesson.toml"


def begun():
    game = cardlib.new("gops", 3, seed=1)
    game.play(0, "S7")
    return game


def lowest(view, rng):
    return view.legal_moves[0]


def row():
    return {"seat": 1, "replay": sample("replays-v1.json")["nap"]["replay"]}


CALLS = {
    "play": (lambda: cardlib.play("hearts"), "hearts en 4"),
    "play, set up": (lambda: cardlib.play("nap", "ja", players=5, seed=1, level="random", deals=2), "nap ja 5"),
    "play on": (lambda: cardlib.play(begun(), lang="ja"), "gops ja 3 1"),
    "play a bot": (lambda: cardlib.play(begun(), "en", bot=lowest, again=begun), "gops en 3"),
    "review": (lambda: cardlib.review(begun(), "ja", seat=2, level="random"), "gops ja"),
    "review a row": (lambda: cardlib.review(row(), lang="en"), "nap en"),
    "step": (lambda: cardlib.lesson("hearts", "ja").step("trick"), "hearts ja trick"),
    "check": (lambda: cardlib.lesson("hearts", lang="en", prose=False).check(), "hearts en"),
    "own step": (lambda: cardlib.lesson(str(OWN), "ja").step("aim"), "hearts ja aim"),
    "own step, by path": (lambda: cardlib.lesson(OWN, "en", of="hearts").step("aim"), "hearts en aim"),
    "practice": (lambda: cardlib.practice("hearts", "en", rule=None, seed=None), "hearts en"),
    "practice a rule": (lambda: cardlib.practice("hearts", lang="ja", rule="hearts.trick", seed=1), "trick ja"),
    "explore": (lambda: cardlib.explore("frog", "ja", seed=1), "frog ja"),
    "projector": (lambda: cardlib.projector("frog", "ja"), "frog ja"),
    "projector, any game": (lambda: cardlib.projector(lang="en"), "en"),
    "home": (lambda: cardlib.home("ja"), "ja"),
    "home, any language": (cardlib.home, "Home"),
}


@pytest.mark.parametrize("call", CALLS)
def test_a_widget_is_of_what_was_asked_for(call):
    make, words = CALLS[call]
    widget = make()
    assert isinstance(widget, ipywidgets.Widget)
    assert set(words.split()) <= set(re.findall(r"\w+", repr(widget)))
    widget.close()
    assert widget.comm is None


@pytest.mark.parametrize(
    "call",
    [
        lambda: cardlib.play("hearts", level="genius"),
        lambda: cardlib.play("hearts", deals=0),
        lambda: cardlib.play("hearts", bot=3),
        lambda: cardlib.play("hearts", again=3),
        lambda: cardlib.review(begun(), seat=3),
        lambda: cardlib.review(begun(), level="genius"),
        lambda: cardlib.practice("hearts", rule="no-such-rule"),
        lambda: cardlib.lesson("hearts").step("no-such-step"),
        lambda: cardlib.lesson(OWN, of="gops"),
        lambda: cardlib.explore("hearts", "fr"),
    ],
)
def test_an_argument_is_heeded(call):
    with pytest.raises(cardlib.CardlibError):
        call()
