"""The picture that stands for a screen in a saved notebook."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import cardlib
from cardlib.core.picture import Picture
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.tables import open_step
from cardlib.screens.still import step_picture
from cardlib.text.markup import to_plain
from cardlib.widgets import screen
from tests.support.lesson_files import AWKWARD


def cards(picture):
    at_seats = [each for seat in picture.seats for each in (*seat.played, *seat.slots, *seat.hand, *seat.shown)]
    lying = [*picture.hand, *at_seats, *(each for pile in picture.piles for each in pile.cards)]
    return {str(each.card) for each in lying if each.card}


@pytest.mark.parametrize("info", cardlib.GAMES.values(), ids=lambda info: info.id)
def test_a_picture_shows_the_question_and_the_hand_and_no_card_that_the_table_hides(info):
    lesson = built_in(info)
    for step in lesson.steps:
        table = open_step(lesson, step, "en")
        picture, frame = step_picture(table), table.handle({"key": "hello"})
        assert {held["card"] for held in frame["felt"]["hand"]} <= cards(picture)
        assert cards(picture) <= set(re.findall(r"'card': '(\w+)'", repr(frame["felt"])))
        assert picture.alt.startswith(to_plain(frame["prompt"]))
        assert len(picture.img()) < 40_000
        drawing = ElementTree.fromstring(picture.svg())
        assert {each.get("href") for each in drawing.iter()} - {None} == {
            f"#{each.get('id')}" for each in drawing.iter() if each.get("id")
        }


def test_a_picture_follows_a_changed_step_and_keeps_its_words_as_text():
    lesson = built_in(cardlib.GAMES["hearts"])
    changed = replace(lesson.steps[0], ask={"en": "Is 2 < 3 & 4?", "ja": ""}, guide=())
    assert "Is 2 < 3 & 4?" in ElementTree.fromstring(step_picture(open_step(lesson, changed, "en")).svg()).itertext()
    awkward = Picture("en", f"{AWKWARD}\0", "")
    assert {each.tag.partition("}")[2] for each in ElementTree.fromstring(awkward.svg()).iter()} == {
        *("svg", "defs", "g", "rect", "path", "text")
    }
    assert awkward.img().count("<") == 1


@pytest.mark.parametrize("dashboard", [False, True])
def test_only_a_notebook_is_sent_the_picture(dashboard, monkeypatch):
    sent = []
    monkeypatch.setattr(screen, "publish_display_data", lambda data, *_, **__: sent.append(data))
    if dashboard:
        monkeypatch.setenv("VOILA_BASE_URL", "/")
    cardlib.lesson("hearts").step("aim")._ipython_display_()
    assert ["text/html" in data for data in sent] == ([False] if dashboard else [False, True])
