"""The channel between a kernel and its page."""

import ipywidgets
import pytest

import cardlib
from cardlib.widgets.channel import channel


def ask(message):
    answers = []
    channel().receive(message, [], answers.append)
    (answer,) = answers
    return answer


def name_of(screen):
    return next(name for name, each in channel().screens.items() if each is screen)


def test_screens_share_one_front_end_and_each_gets_its_own_messages():
    table, home = cardlib.play("war", seed=1), cardlib.home("ja")
    assert table.children == home.children == (channel().front_end,)
    for screen, kind in ((table, "table"), (home, "home")):
        answer = ask({"key": "hello", "screen": name_of(screen)})
        assert (answer["kind"], answer["screen"]) == (kind, name_of(screen))


@pytest.mark.parametrize("junk", [None, [], "hello", {}, {"key": "hello"}, {"key": "hello", "screen": ["0"]}])
def test_a_message_for_no_screen_is_only_acknowledged(junk):
    assert ask(junk) == {"kind": "pong"}


def test_a_closed_screen_is_forgotten_and_closing_every_widget_spoils_no_later_one():
    table = cardlib.play("war", seed=1)
    name = name_of(table)
    table.close()
    assert ask({"key": "hello", "screen": name}) == {"kind": "pong"}
    ipywidgets.Widget.close_all()
    step = cardlib.lesson("hearts").step("aim")
    assert None not in (step.layout.comm, step.children[0].comm, channel().line.comm)
