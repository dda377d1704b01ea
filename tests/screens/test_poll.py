"""A practice question that is put to a class."""

import re
from itertools import product

import pytest

from cardlib.games import GAMES
from cardlib.lessons.practice import ask, askable
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.wording import seat_names
from cardlib.text.words import LANGUAGES
from tests.support.screens import Screen, plain
from tests.support.texts import bare

SOLO = "Check|Not this time|you missed|答え合わせ|こたえあわせ|ちがいます。|見落とした|おもいだそう"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_vote_names_the_button_that_is_there(lang):
    question = next(each for seed in range(50) if (each := ask("hearts", "hearts.follow-suit", seed)).several)
    pupil, projector = (Screen(PollTable(question, lang, cast)).frame["table"] for cast in (print, None))
    (button,) = pupil["choices"]
    assert plain(button["label"]) in plain(pupil["prompt"])
    assert projector["choices"] == []
    assert not any(word in plain(projector["prompt"]) for word in ("press", "押"))


def seen(question, lang, voted=None, cast=print, revealed=True):
    table = PollTable(question, lang, cast)
    table.voted = voted
    if revealed:
        table.reveal()
    assert table.question is question  # by which a page knows that it need not make another
    return Screen(table).frame["table"]


def lines(table):
    return [plain(line["text"]) for line in table["lines"]]


@pytest.mark.parametrize("name", GAMES)
def test_every_question_is_worded_for_a_vote(name):
    asked = [ask(name, rule, 1) for rule in askable(name)]
    for question, lang in product({each.prompt.key: each for each in asked}.values(), LANGUAGES):
        say = question.voice(lang, seat_names(lang)).plain
        labels = {choice: say(label).lower() for choice, label in question.choices}
        mistake = next(choice for choice in labels if (choice,) != question.answer)
        right, wrong, silent = (seen(question, lang, voted) for voted in (question.answer, (mistake,), None))
        voted, shown = seen(question, lang, (mistake,), revealed=False), seen(question, lang, cast=None, revealed=False)
        projected = seen(question, lang, cast=None)

        assert labels[mistake] in lines(voted)[0].lower()
        assert "✓" not in lines(voted)[0]  # which would pass for "right"
        assert [each["tone"] for each in (right, wrong, silent)] == ["right", "wrong", "hint"]
        assert labels[mistake] in lines(wrong)[0].lower()
        assert lines(wrong)[1:]
        assert set(map(say, question.judge(mistake).sayings)) <= set(lines(wrong))
        for table in (wrong, silent, projected):
            if question.several:
                assert say(question.working[0]) in lines(table)
            else:
                told = lines(wrong)[0] if table is wrong else plain(table["verdict"])
                assert labels[question.answer[0]] in told.lower()
        for table in (right, wrong, silent, shown, projected):
            assert not re.search("(?i)tap|press|タップ|押|おして", plain(table["prompt"]))
        for table in (voted, right, wrong, silent, projected):
            words = [table["prompt"], table["verdict"] or [], table["missed"]["text"] if table["missed"] else []]
            assert not re.search(SOLO, " ".join([*map(plain, words), *lines(table)]))
            assert not (GAMES[name].for_children and bare(table))


def test_what_a_wrong_vote_is_told():
    table = seen(ask("takoyaki", "place", 1), "en", ("discard",))
    assert [plain(table["verdict"]), *lines(table)] == [
        "Let’s look at it together.",
        "The answer is “Place 1”. You chose “Discard”.",
        "Wait, you can use ♥A! Slot 1 is still face down.",
        "♥A goes in slot 1, and out comes ♣9.",
    ]


def test_a_vote_for_no_card_is_named():
    question = next(each for seed in range(50) if (each := ask("hearts", "hearts.follow-suit", seed)).several)
    assert lines(seen(question, "en", (), revealed=False))[0].startswith("Your vote is in: “No card”.")
    assert lines(seen(question, "ja", ()))[0] == "えらんだのは「カードなし」でした。"
