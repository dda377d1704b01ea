"""The progress file, saved and opened on the home page. Each device stands for a browser at some host."""

import json
import re
from pathlib import Path

import pytest

import cardlib
from cardlib.screens.deferred import open_practice
from cardlib.screens.home import Home
from cardlib.screens.presenter import SAVE_PROGRESS
from cardlib.session import progress
from cardlib.text.words import LANGUAGES
from cardlib.widgets import save_files
from tests.support.answering import cast
from tests.support.carrying import HERE, SAMPLE, THERE, WRONG, Page, changed, table
from tests.support.screens import Screen, plain, with_people

NOTHING = {"done": {}, "due": {}, "places": {}, "ours": [], "switches": {}, "last": None}


def files():
    return {path: path.read_bytes() for path in save_files.folder().glob("*")}


def test_games_checks_and_options_go_to_another_host_and_come_back_further_on():
    begun, own_way = table(HERE, moves=2), table(HERE, "hearts", 1, players=3)
    with_people(table(HERE, "war"), 2)
    table(HERE, "nap")  # only looked at
    check = Screen(open_practice(cardlib.GAMES["gops"], "en", check=True), HERE)
    cast(check, question := check.presenter.made.session.question, question.answer)
    file = Page(HERE, done={"own-gops-0123456789": ["はじめ"]}, mastery={"gops.prize": 0, "gops.winner": 2}).save()
    assert len(json.loads(file)["tables"]) == 4

    table(THERE), table(THERE, "war")
    said = Page(THERE).open(file)
    assert said == "The file added 1 finished step, 1 rule learnt, 2 games in progress and 1 check in progress."
    assert table(THERE, "hearts", players=3).game.record() == own_way.game.record()
    assert len(table(THERE, "war").presenter.seats) == 2
    assert Screen(open_practice(cardlib.GAMES["gops"], "en", check=True), THERE).presenter.made.session.asked == 1
    further = table(THERE, moves=2).game
    assert further.moves[: len(begun.game.moves)] == begun.game.moves

    assert Page(HERE).open(Page(THERE).save()) == "The file added 1 game in progress."
    assert table(HERE).game.record() == further.record()
    before = files()
    Page(HERE).open(file)
    assert files() == before


def test_a_different_game_here_is_replaced_only_when_somebody_asks():
    mine, page = table(HERE, moves=1).game.record(), Page(HERE)
    assert "For GOPS, a different game or check is under way here" in page.open(SAMPLE)
    assert table(HERE).game.record() == mine
    assert page.press("swap") == "The file added 1 game in progress."
    assert (table(HERE).game.moves, page.transfer["swap"]) == (((0, "S7"),), None)


def test_a_file_only_adds_to_what_the_browser_has_and_a_second_time_adds_nothing():
    page = Page(HERE, "en", {"gops.highest": 0, "gops.winner": 2}, done={"gops": ["aim", "other"]}, last="war")
    page.has["kept"]["places"] = {"gops": "other"}
    page.open(SAMPLE)
    brought = page.transfer["brought"]
    assert (brought["done"]["gops"], brought["due"]) == (["carry-over"], {"gops.winner": 1, "gops.prize": 2})
    assert (brought["places"], brought["last"]) == ({}, None)

    behind = Page(HERE, done={"gops": ["aim"]}, places={"gops": "aim"}, last="war")
    behind.open(SAMPLE)
    assert (behind.transfer["brought"]["places"], behind.transfer["brought"]["last"]) == (
        {"gops": "carry-over"},
        "gops",
    )

    fields, before = json.loads(SAMPLE), files()
    same = Page(HERE, "en", fields["due"], **fields, ours={"gops": {"options": {"ace_high": True}}})
    assert same.open(SAMPLE) == "Everything in this file is already here."
    assert (same.transfer["brought"], files()) == (NOTHING, before)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_that_an_editor_has_saved_again_is_the_same(encoding):
    assert progress.read(SAMPLE.replace("\n", "\r\n").encode(encoding)) == progress.read(SAMPLE)


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(cause):
    for lang in LANGUAGES:
        said = (page := Page(HERE, lang)).open(WRONG[cause])
        assert cause in said if lang == "en" else not re.search("[一-鿿々]", said)
        assert (page.transfer["brought"], page.transfer["warns"], files()) == (None, True, {})


def test_games_that_cannot_be_kept_here_are_counted_and_the_rest_comes_in():
    assert "1 game in progress could not be added" in Page(HERE).open(changed(tables={"sevens 4 [] book": {}}))
    assert "3 finished steps and 2 rules learnt. 2 games in progress could not" in Page("").open(SAMPLE)


def test_any_screen_saves_a_game_that_could_not_be_stored_but_only_for_its_own_page():
    def saved(visit):
        asked = {"key": SAVE_PROGRESS, "device": "", "visit": visit, "kept": {"done": {"war": ["a"], "nap": 1}}}
        return progress.read(Home("en").handle(asked)["text"])

    nameless = table("", moves=1, visit="mine")
    assert (saved("mine").done, saved("another's").tables) == ({"war": ["a"]}, {})
    Page(THERE).open(saved("mine").write())
    assert table(THERE).game.record() == nameless.game.record()


def test_a_saved_file_says_what_it_lacks_and_still_opens():
    table(HERE, moves=1)
    Path(*files()).write_text("{")
    file = (page := Page(HERE)).save()
    assert "It lacks 1 game" in plain(page.transfer["said"][1])
    assert progress.read(file).tables == {}


def test_files_set_aside_count_towards_the_limit_of_the_folder(monkeypatch):
    monkeypatch.setattr(save_files, "MAX_BYTES", 10)
    save_files.folder().mkdir(parents=True)
    (save_files.folder() / "a.unreadable").write_text("x" * 11)
    assert "2 games in progress could not be added" in Page(HERE).open(SAMPLE)
