"""A practice question that is put to a class."""

import pytest

from cardlib.lessons.practice import ask
from cardlib.screens.practice.poll import PollTable
from cardlib.text.words import LANGUAGES
from tests.support.screens import Screen, plain


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_vote_names_the_button_that_is_there(lang):
    question = next(each for seed in range(50) if (each := ask("hearts", "hearts.follow-suit", seed)).several)
    pupil, projector = (Screen(PollTable(question, lang, cast)).frame["table"] for cast in (print, None))
    (button,) = pupil["choices"]
    assert plain(button["label"]) in plain(pupil["prompt"])
    assert projector["choices"] == []
    assert not any(word in plain(projector["prompt"]) for word in ("press", "押"))
