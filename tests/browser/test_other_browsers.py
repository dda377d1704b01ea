"""One short journey in WebKit and in Firefox, under Voila, on the site and in a class."""

import os

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from tests.support.other_browsers import BROWSERS, missing
from tests.support.room import Room, deal
from tests.support.visitor import DESKTOP, HURRY, PHONE
from tests.support.wire import ClassServer

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")]

STEP = built_in(cardlib.GAMES["hearts"]).find("follow-suit")


@pytest.fixture(scope="module", params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in BROWSERS])
def visitor(request, tmp_path_factory):
    if lacking := missing(request.param):
        assert not os.environ.get("CI"), f"CI must have {lacking}"
        pytest.skip(f"not on PATH: {', '.join(lacking)}")
    with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as visitor:
        yield visitor


def test_a_step_and_a_game_that_survives_a_reload(visitor, host):
    visitor.resize(PHONE)
    visitor.open(host.page("ja/index"))
    assert visitor.layout_faults() == []
    visitor.go(visitor.press, '[data-id="hearts"] a')
    visitor.driver.execute_script(HURRY)
    visitor.step(STEP.id)
    for answer, words in ((STEP.mistakes[0].answer, STEP.mistakes[0].text), (STEP.solution, STEP.done)):
        visitor.answer(STEP, answer)
        assert Voice("ja").plain(words) in visitor.said()
        assert visitor.layout_faults() == []

    visitor.tab("play")
    for _ in range(2):
        visitor.follow_the_hint()
    hand = visitor.hand()
    assert (len(hand), visitor.layout_faults()) == (11, [])
    visitor.resize(DESKTOP)
    visitor.go(visitor.call, "() => location.reload()")  # geckodriver's own would bypass the service worker
    assert (visitor.hand(), visitor.layout_faults()) == (hand, [])
    assert visitor.find(".ck-held .ck-card").size["width"] > 90  # a felt that is measured wrongly gets small cards

    visitor.go(
        visitor.call, "() => history.go(-3)"
    )  # past the two steps, to a home page that knows of the one finished
    visitor.find('[data-id="hearts"] .ck-stars')
    assert visitor.errors == []


def test_a_pupil_joins_a_class_and_slaps(visitor, tmp_path):
    room = Room(tmp_path, ["はる"])
    position = {"hands": ["", ""], "pile": "D7", "stock": "H9 C5", "turn": 0}
    deal(room, cardlib.new("ikkyu_san", 2, position=position, seed=1))
    room.store.run("UPDATE tables SET pace = 'slow'")
    room.live.release_all()
    room.store.close()
    with ClassServer(tmp_path) as server:
        visitor.resize(PHONE)
        visitor.driver.get(f"{server.url}?lang=ja&c={server.setting('code')}")
        visitor.go(visitor.find("[name=nickname]").send_keys, "はる\ue007")
        assert visitor.layout_faults() == []
        visitor.press('[data-key="move:draw"]')
        visitor.press("[data-racing] .ck-pad")
        visitor.find(".ck-slaps")
        assert server.read("SELECT text FROM entries WHERE seat = 0 AND NOT by_bot")[-1][0].startswith("slap ")
        assert (visitor.layout_faults(), visitor.errors) == ([], [])
        visitor.driver.get("about:blank")  # it would go on looking for the server
