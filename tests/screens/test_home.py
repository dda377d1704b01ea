"""The home page, as messages and frames."""

import json
import re
from xml.etree import ElementTree

import pytest

import cardlib
from cardlib.core.ours import Ours
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.practice.mastery import to_learn
from cardlib.screens.home import CHECK, CROWD, KINDS, Home
from tests.released import sample
from tests.support.screens import Screen, plain

GAMES = cardlib.GAMES
KANJI = re.compile("[一-鿿々]")


def home(lang="en", due=None, **kept):
    screen = Screen(Home(lang), mastery=due or {})
    recall(screen, kept)
    return screen


def recall(screen, kept):
    screen.send(
        {"key": screen.frame["recall"], "value": kept.get("choices") if isinstance(kept, dict) else kept, "kept": kept}
    )


def tiles(screen):
    return {tile["id"]: tile for tile in screen.frame["games"]}


def steps(game):
    return lesson_for(Ours(GAMES[game])).ids


def test_each_game_has_a_drawing_of_its_own():
    drawings = [tile["drawing"] for tile in home().frame["games"]]
    assert len(set(drawings)) == len(GAMES)
    for drawing in map(ElementTree.fromstring, drawings):
        assert drawing.tag == "{http://www.w3.org/2000/svg}svg"  # or an <img> shows nothing
        _, _, width, height = drawing.attrib["viewBox"].split()
        assert width == height


def test_a_game_with_no_drawing_has_a_tile_with_its_cards(monkeypatch, tmp_path):
    war = GAMES["war"]
    assert war.drawing
    monkeypatch.delitem(vars(war), "drawing")
    monkeypatch.setitem(vars(war), "folder", tmp_path)
    tile = tiles(home())["war"]
    assert (tile["drawing"], len(tile["picture"])) == (None, 3)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("crazy 　EIGHTS", "eight"),
        ("ごっぷ", "gops"),
        ("Ｇｏｏｆ", "gops"),
        ("ﾊｰﾂ", "hearts"),
        ("だいふごう", "chofugo"),
        ("<poker>", None),
    ],
)
def test_a_game_is_found_by_any_of_its_names(query, found):
    screen = home()
    screen.press("search", query)
    assert list(tiles(screen)) == ([found] if found else [])


@pytest.mark.parametrize("query", ["ナポレオン", "napoleon"])
def test_whoever_searches_for_napoleon_is_told_the_two_games_apart(query):
    screen = home("ja")
    screen.press("search", query)
    said = {name: plain(tile["summary"] + tile["notice"]) for name, tile in tiles(screen).items()}
    assert set(said) == {"nap", "nobunaga"}
    assert re.search("ヨーロッパ.*「織田信長」", said["nap"])
    assert re.search("日本.*「ナポレオン」", said["nobunaga"])


def test_a_family_goes_from_its_simplest_game():
    tricks = [name for name in tiles(home()) if GAMES[name].family == "tricks"]
    assert tricks[:2] + tricks[-1:] == ["hearts", "frog", "nobunaga"]


def test_choices_narrow_the_games_and_can_be_taken_back():
    screen = home()
    screen.press("players:4")
    assert set(GAMES) - set(tiles(screen)) == {"gops"}
    screen.press("kind:speed")
    assert (list(tiles(screen)), plain(screen.frame["count"])) == (["pigs_tail", "ikkyu_san"], "2 games found.")
    screen.press(f"players:{CROWD}")
    assert (tiles(screen), plain(screen.frame["count"])) == ({}, "No game fits.")
    screen.press("kind:speed")
    assert set(tiles(screen)) == {name for name, info in GAMES.items() if info.players[-1] >= CROWD}
    screen.press("clear")
    assert (set(tiles(screen)), screen.frame["count"]) == (set(GAMES), None)


def test_every_kind_has_games_and_every_game_a_kind():
    found = [set(tiles(home(choices={"kind": kind}))) for kind in KINDS]
    assert all(set() < each < set(GAMES) for each in found)
    assert set().union(*found) == set(GAMES)


@pytest.mark.parametrize(("kind", "found"), [("", ["high_and_low"]), ("speed", [])])
def test_one_player_is_told_of_the_bots(kind, found):
    screen = home(choices={"players": 1, "kind": kind})
    assert list(tiles(screen)) == found
    assert "With bots" in plain(screen.frame["count"])


def test_the_front_door_takes_the_browsers_language():
    frame = Screen(Home(None), language="ja-JP").frame
    assert frame["games"][0]["href"].startswith("ja/")
    assert frame["search"]["label"] == "なまえで さがす"


@pytest.mark.parametrize("name", GAMES)
def test_carry_on_opens_the_very_step(name):
    for step in (*steps(name), CHECK):
        screen = home(last=name, places={name: step, "other": "x"})
        assert screen.frame["carry_on"]["href"] == f"{name}.ipynb#learn/{step}"


def test_with_no_place_carry_on_opens_the_first_step_that_is_left():
    assert home().frame["carry_on"] is None
    first, second, *_ = steps("hearts")
    screen = home(last="own-hearts-1234", places={"hearts": "gone"}, done={"hearts": [first], "war": steps("war")})
    assert screen.frame["carry_on"]["href"] == f"hearts.ipynb#learn/{second}"


@pytest.mark.parametrize("name", GAMES)
def test_learnt_is_what_the_check_says_and_steps_are_only_stars(name):
    done, (first, *others) = {name: [*steps(name), CHECK]}, to_learn(GAMES[name])
    tile = tiles(home(done=done))[name]
    assert (tile["badge"], set(tile["stars"]["done"])) == (None, {1})
    for standing in ({}, {first: 2}):
        badge = tiles(home(done=done, due=dict.fromkeys(others, 0) | standing))[name]["badge"]
        assert (badge["learnt"], plain(badge["label"])) == (False, f"{len(others)} of {len(others) + 1} learnt")
    screen = home(due=dict.fromkeys(others, 0) | {first: 1})
    screen.press("search", name)
    screen.press(f"players:{GAMES[name].players[0]}")
    badge = tiles(screen)[name]["badge"]
    assert (badge["learnt"], plain(badge["label"])) == (True, "✓ Learnt")


def test_what_the_first_release_stored_still_shows():
    stored = {key: json.loads(value) for key, value in sample("browser-storage-v1.json").items()}
    places, done = stored["cardlib.page"]["places"], stored["cardlib.progress"]["done"]
    screen = home(due=stored["cardlib.practice"]["due"], places=places, done=done)
    assert screen.frame["carry_on"]["href"] == "gops.ipynb#learn/carry-over"
    tile = tiles(screen)["gops"]
    assert 0 < sum(tile["stars"]["done"]) < 1
    assert plain(tile["badge"]["label"]) == f"2 of {len(to_learn(GAMES['gops']))} learnt"


@pytest.mark.parametrize("junk", [None, 7, True, "war", [["war"]], {"war": 7}, {"war": {"a": []}, "players": "4"}])
def test_damaged_storage_loses_no_game(junk):
    screen = Screen(Home("en"), mastery=junk)
    for kept in (junk, dict.fromkeys(("choices", "last", "places", "done"), junk)):
        recall(screen, kept)
        assert set(tiles(screen)) == set(GAMES)
        assert not any(tile["stars"] or tile["badge"] for tile in screen.frame["games"])


def unread(value):
    """The texts of a frame that have a kanji and no reading."""
    if isinstance(value, dict):
        return unread([each for name, each in value.items() if name != "choices"])
    if isinstance(value, list) and value and isinstance(value[0], str):  # a span: its text, then its reading
        return [] if re.search("[ぁ-ー]", str(value[1:2])) else unread(value[0])
    if isinstance(value, list):
        return [text for each in value for text in unread(each)]
    return [value] if isinstance(value, str) and KANJI.search(value) else []


@pytest.mark.parametrize("name", GAMES)
def test_every_kanji_has_its_reading(name):
    info, first = GAMES[name], steps(name)[0]
    due = dict.fromkeys(to_learn(info), 0)
    for query in ("", name, *(variant["name"]["en"] for variant in info.variants)):
        for place, done in ((first, [first]), (first, steps(name)), (CHECK, [])):
            screen = home("ja", due, last=name, places={name: place}, done={name: done}, choices={"query": query})
            assert tiles(screen)
            assert unread(screen.frame) == []
    assert unread(home("ja", choices={"players": 1, "query": name}).frame) == []
    assert unread({"label": [["漢字"]], "name": "札"}) == ["漢字", "札"]
