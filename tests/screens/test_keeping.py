"""Nothing is lost to a reload, a second tab or a failing disk. Each `tab()` stands for a page with its own kernel."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.screens.deferred import open_practice
from cardlib.screens.play.opening import open_table
from cardlib.screens.wording import seat_names, table_phrases
from cardlib.session.saves import Overtaken
from cardlib.text.words import LANGUAGES, Words
from cardlib.widgets import save_files
from tests.support import DATA
from tests.support.answering import give, wrong_answers
from tests.support.screens import DEVICE, Screen, finish, one_move, plain, with_people
from tests.support.texts import FAMILY, bare


def tab(game="gops", lang="en", device=DEVICE, seed=None):
    return Screen(open_table(game, lang, None, seed, "book", {}), device)


def notice(screen):
    return " ".join(map(plain, (screen.frame["notice"] or {}).get("lines", ())))


def the_file():
    (path,) = save_files.folder().iterdir()
    return path


def play(screen, count):
    for _ in range(count):
        one_move(screen)


@contextmanager
def failing(method):
    """The disk fails at every call of this method of Path."""

    def fail(*_):
        raise OSError("out of order")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, method, fail)
        yield


# A reload.


def test_a_game_survives_a_reload_even_in_the_other_language():
    screen = tab("hearts")
    one_move(screen)
    again = tab("hearts", "ja")
    assert (again.game.record(), notice(again)) == (screen.game.record(), "")
    assert "next" in again.keys
    assert tab("hearts", device="e" * 16).game.record() != screen.game.record()
    assert not tab("hearts", seed=7).game.moves


def test_a_game_saved_by_the_first_release_goes_on():
    save_files.folder().mkdir(parents=True)
    shutil.copy(DATA / "gops-in-progress-v1.json", save_files.folder() / "a853da293feaa4142a0cad0c605208fd.json")
    screen = tab(device="d" * 16)
    assert (screen.game.moves, screen.prompt, notice(screen)) == (((0, "S7"),), "Pass the device to Haru.", "")


def reviewed():
    screen = tab("nap")
    finish(screen)
    screen.do("review")
    screen.press("review:at", "5")
    return screen


def test_playing_on_keeps_the_finished_game_and_its_review():
    screen = reviewed()
    finished, review = screen.game.record(), screen.frame
    screen.press("review:play")
    again = tab("nap")
    assert len(again.game.moves) == 5
    again.do("review:return")
    assert again.presenter.review.game.record() == finished
    assert again.frame | {"token": ""} == review | {"token": ""}


def test_a_reload_returns_to_the_same_place_in_the_review():
    screen = reviewed()
    screen.press("set:eyes", 2)
    screen.press("review:forward")
    presenter = open_table("nap", "en", None, None, "book", {})
    presenter.storage = save_files.Slot
    assert presenter.handle({"key": "hello", "device": DEVICE})["glossary"]
    again = Screen(presenter)
    again.wait()
    assert again.frame | {"token": ""} == screen.frame | {"token": ""}
    again.press("review:close")
    assert "again" in tab("nap").keys


def test_playing_on_gives_two_people_their_seats_back():
    screen = tab("hearts")
    with_people(screen, 2)
    screen.do("uncover")
    screen.do(next(card["key"] for card in screen.frame["felt"]["hand"] if not card["dim"]))
    screen.presenter.open_review()
    screen.send({})
    screen.press("set:eyes", 4)
    screen.press("review:play")
    again = tab("hearts")
    assert again.game.people == (3,)
    again.press("review:return")
    again.press("set:eyes", 1)
    again.press("review:play")
    assert again.game.people == (0, 1)


# Two tabs.


@pytest.mark.parametrize(
    ("key", "value"),
    [("hand:SK", None), ("undo", None), ("set:speed", 2), ("start", None), ("hello", None), ("unknown", None)],
)
def test_an_older_tab_takes_up_the_newer_game(key, value):
    older = tab()
    older.do("hand:SA")
    older.go_on()
    older.press("panel:settings")
    newer = tab(lang="ja")
    play(newer, 3)
    kept = the_file().read_bytes()
    older.send({"key": key, "token": older.frame["token"], "value": value})
    assert the_file().read_bytes() == kept
    assert older.game.record() == newer.game.record()
    assert "went on in another tab" in notice(older)
    older.press("panel:settings")
    one_move(older)
    assert (notice(older), len(tab().game.moves)) == ("", 10)


def test_opening_a_game_does_not_disturb_the_tab_that_is_playing_it():
    first = tab()
    tab()
    first.do("hand:S7")
    assert (len(first.game.moves), notice(first)) == (2, "")


def test_bots_play_in_one_tab_at_a_time_and_a_person_chooses_which():
    first, second = tab("war"), tab("war")
    first.press("auto")
    first.press("tick")
    second.send({})
    assert second.frame["tick"] is None
    for _ in range(5):
        first.press("tick")
    second.press("keeping:go-on")
    first.press("tick")
    assert (first.frame["tick"], notice(second)) == (None, "")
    assert "another tab" in notice(first)
    assert first.game.record() == second.game.record()


def test_a_bot_in_an_older_tab_does_not_move():
    older, newer = tab("hearts"), tab("hearts")
    newer.press("tick")
    older.press("tick")
    assert older.game.record() == newer.game.record() == tab("hearts").game.record()
    assert older.frame["tick"] is None
    older.press("keeping:go-on")
    assert older.frame["tick"] is not None


def test_a_game_kept_while_this_tab_was_writing_wins(monkeypatch):
    slow, quick = tab(), tab()

    def overtake(_):
        monkeypatch.setattr(save_files.os, "fsync", lambda _: None)
        play(quick, 2)

    monkeypatch.setattr(save_files.os, "fsync", overtake)
    slow.press("hand:S7")
    assert slow.game.record() == quick.game.record() == tab().game.record()
    assert len(slow.game.moves) == 4


def test_writers_at_the_same_moment_lose_nothing():
    def count(_):
        slot, written = save_files.Slot(DEVICE, "count"), 0
        while written < 25:
            with suppress(Overtaken):
                slot.write({"n": (slot.read() or {"n": 0})["n"] + 1})
                written += 1

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(4)))
    assert json.loads(the_file().read_text())["n"] == 100


def test_a_lock_left_by_a_killed_kernel_is_broken(monkeypatch):
    monkeypatch.setattr(save_files, "LOCK_SECONDS", 0.01)
    screen = tab()
    the_file().with_suffix(".lock").touch()
    screen.do("hand:S7")
    assert len(tab().game.moves) == 2


# A failing disk.


def test_the_warning_stays_until_a_write_succeeds():
    screen = tab("hearts")
    with failing("replace"):
        while screen.frame["tick"] is not None:
            screen.press("tick")
            assert "not saved" in notice(screen)
        screen.press("panel:log")
        assert "not saved" in notice(screen)
    assert the_file().suffix == ".json"
    one_move(screen)
    assert (notice(screen), tab("hearts").game.record()) == ("", screen.game.record())


def test_the_warning_is_in_the_review_too_and_a_write_can_be_asked_for():
    screen = reviewed()
    with failing("replace"):
        screen.press("review:forward")
        screen.press("keeping:go-on")
        assert "not saved" in notice(screen)
    screen.press("keeping:go-on")
    assert (notice(screen), tab("nap").frame["bar"]) == ("", screen.frame["bar"])


def test_play_goes_on_where_nothing_can_be_stored(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CARDLIB_HOME", str(tmp_path / "file"))
    for screen in (tab(), tab(device="")):
        screen.do("hand:S7")
        assert len(screen.game.moves) == 2
        assert "a reload would lose" in notice(screen)


def test_a_game_that_cannot_be_read_for_a_while_comes_back():
    first = tab()
    play(first, 3)
    with failing("read_bytes"):
        screen = tab()
        screen.do("hand:S7")
        assert "cannot be read just now" in notice(screen)
    screen.press("keeping:go-on")
    assert screen.game.record() == first.game.record() == tab().game.record()


def test_unsaved_moves_that_give_way_to_another_tab_can_be_had_back():
    screen, other = tab(), tab()
    with failing("replace"):
        play(screen, 3)
    unsaved = screen.game.record()
    play(other, 1)
    screen.press("panel:log")
    assert (len(screen.game.moves), len(tab().game.moves)) == (2, 2)
    assert "had not been saved" in notice(screen)
    screen.press("keeping:take-back")
    assert (screen.game.record(), tab().game.record(), notice(screen)) == (unsaved, unsaved, "")


@pytest.mark.parametrize(
    "damage",
    ["{", "[" * 100_000, '{"version": 2}', '{"version": 1}', '{"version": 1, "record": "{}"}'],
    ids=lambda text: text[:20],
)
def test_a_save_that_cannot_be_read_is_set_aside(damage):
    tab("hearts")
    the_file().write_text(damage)
    screen = tab("hearts")
    screen.wait()
    assert "set aside" in notice(screen)
    assert [aside.read_text() for aside in save_files.folder().glob("*.unreadable")] == [damage]
    screen.press("keeping:go-on")
    assert notice(screen) == ""


def test_a_save_that_cannot_be_set_aside_is_not_written_over(monkeypatch):
    tab()
    the_file().write_text('{"version": 2}')
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda old, new: replace(old, new if new.suffix == ".json" else new / "x"))
    tab().do("hand:S7")
    assert the_file().read_text() == '{"version": 2}'


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("{")], ids=["deleted", "damaged"])
def test_an_open_game_is_saved_again_if_its_file_is_lost(damage):
    screen = tab()
    play(screen, 1)
    damage(the_file())
    screen.send({})
    assert (notice(screen), tab().game.record()) == ("", screen.game.record())


def test_room_is_made_only_from_games_that_nobody_played(monkeypatch):
    monkeypatch.setattr(save_files, "MAX_SAVES", 3)
    played = tab()
    play(played, 1)
    for count in range(5):
        tab(device=str(count) * 16)
    assert len(list(save_files.folder().iterdir())) == 4
    monkeypatch.setattr(save_files, "MAX_BYTES", 1)
    assert "not saved" in notice(tab("war"))
    play(played, 1)
    assert len(tab().game.moves) == 4


def test_children_can_read_every_notice():
    keys = [key for key in table_phrases() if key.startswith(("ui.keeping.", "ui.seating."))]
    voice = Voice("ja", FAMILY[0].phrases, table_phrases(), names=seat_names("ja"))
    assert keys and bare([voice.spans(Words(key, seat=0, seats=(1,))) for key in keys]) == []


# The check.


def check(game="hearts", lang="en", seed=None):
    return Screen(open_practice(cardlib.GAMES[game], lang, seed=seed, check=True))


def session(screen):
    return screen.presenter.made.session


def answer(screen, right=True):
    question = session(screen).question
    give(screen, (question.answer if question.several else question.answer[0]) if right else wrong_answers(question)[0])


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_the_check_resumes_at_its_question_or_verdict_in_either_language(name):
    screen = check(name)
    answer(screen, right=False)
    again = check(name)
    assert (again.frame["table"]["lines"], again.frame["keep"]) == (screen.frame["table"]["lines"], None)
    again.press("next")
    for lang in LANGUAGES:
        resumed = session(check(name, lang))
        assert (resumed.question.text(), resumed.asked, resumed.verdict) == (session(again).question.text(), 1, None)
    assert session(check(name, seed=1)).asked == 0


def test_a_finished_check_reopens_at_its_result_and_can_be_taken_again():
    rules = []
    while not (screen := check()).frame["done"]:
        if not session(screen).question:
            assert len(rules) == 6
            screen.press("more")
        rules.append(session(screen).question.rule)
        answer(screen, right=len(rules) > 1)
        screen.press("next")
    assert tuple(rules) == session(screen).usual
    screen.press("practise")
    answer(screen)
    screen = check()
    assert (plain(screen.frame["report"]["tally"]), screen.frame["done"]) == (
        f"{len(rules) - 1} of {len(rules)} right",
        "hearts",
    )
    screen.press("again")
    assert (session(check()).asked, check().frame["report"]) == (0, None)


@pytest.mark.parametrize("seed", [7, None], ids=["at a question", "at its result"])
def test_a_check_of_eight_from_the_first_release_goes_on_with_the_rules_that_it_left_out(seed):
    answer(check("nobunaga"))
    covered = [f"nobunaga.{rule}" for rule in ("same-two", "first-trick", "trump-queen")]
    saved = {name: value for name, value in json.loads(the_file().read_text()).items() if name != "whole"}
    the_file().write_text(
        json.dumps(
            saved | {"asked": 8 if seed is None else 2, "right": 2, "covered": covered, "seed": seed, "given": None}
        )
    )
    screen = check("nobunaga")
    if seed is None:
        assert plain(screen.frame["report"]["tally"]) == "2 of 8 right"
        screen.press("more")
    else:
        assert (session(screen).question.rule, session(screen).question.seed) == (covered[-1], seed)
    answer(screen)
    assert (session(screen).right, notice(screen)) == (3, "")
    assert session(screen).waiting and not set(session(screen).waiting) & set(covered)


def test_an_older_tab_takes_up_the_newer_check():
    older, newer = check(), check()
    for _ in range(2):
        answer(newer)
        newer.press("next")
    answer(older, right=False)
    assert (session(older).asked, session(check()).right, older.frame["keep"]) == (2, 2, None)
    assert "check went on in another tab" in notice(older)


@pytest.mark.parametrize(
    ("change", "asked"),
    [
        ({"given": ["no such choice"]}, 1),
        ({"covered": ["hearts.no-such-rule"]}, 1),
        ({"asked": "1"}, 0),
        ({"covered": []}, 0),
        ({"seed": 10**200}, 0),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_check_from_another_release_goes_on_and_a_damaged_one_starts_again(change, asked):
    answer(check())
    the_file().write_text(json.dumps(json.loads(the_file().read_text()) | change))
    screen = check()
    assert (session(screen).asked, "set aside" in notice(screen)) == (asked, not asked)
    answer(screen)
