"""Free play, as messages and frames."""

import json
from random import Random

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.screens.play.opening import open_table
from cardlib.text.markup import Span
from cardlib.text.words import LANGUAGES, Words
from tests.support.playing import midgame, some_setups
from tests.support.screens import Screen, finish, one_move, plain, with_people
from tests.support.texts import bare

every_game = pytest.mark.parametrize("name", cardlib.GAMES)


def table(game="hearts", lang="en", seed=1, players=None, device="d" * 16, **options):
    screen = Screen(open_table(game, lang, players, seed if isinstance(game, str) else None, "book", options), device)
    screen.wait()
    return screen


@every_game
def test_a_game_can_be_played_to_its_score_sheet_with_the_fewest_and_most_players(name):
    for setup, lang in zip(some_setups(name, 2), LANGUAGES, strict=True):
        screen = table(lang=lang, **setup)
        finish(screen)
        rows = screen.frame["felt"]["sheet"]["deals"][0]["rows"]
        assert tuple(int(row["total"].replace("−", "-")) for row in rows) == screen.game.scores
        winners = screen.game.winners if len(rows) > 1 else ()  # one who plays alone has beaten nobody
        assert tuple(seat for seat, row in enumerate(rows) if row["won"]) == winners
        screen.press("again")
        assert (screen.game.players, screen.game.over) == (setup["players"], False)


@every_game
@pytest.mark.slow
def test_pressing_anything_at_random_never_faults(name):
    for setup in some_setups(name, 4):
        rng = Random(setup["seed"])
        screen = table(lang=rng.choice(LANGUAGES), **setup)
        for _ in range(250):
            key = "tick" if screen.frame["tick"] is not None and rng.random() < 0.7 else rng.choice(screen.keys)
            if screen.frame["race"] and rng.random() < 0.7:
                screen.press("race", rng.choice([{}, {"0": 300}, {"0": -1, "9": 5}, {"0": "x"}, None]))
                continue
            screen.press(key, rng.choice([0, 1, 1, 2, 99, -1, "x", None, [], {}, b"{}"]))
        assert screen.frame["prompt"]


def test_a_dimmed_card_says_why_and_links_to_its_rule():
    game = cardlib.new("hearts", 3, position={"hands": ["H5 C3", "C9 D4", "C7 CQ"]})
    game.play(1, "C9")
    screen = table(game)
    assert [card["dim"] for card in screen.frame["felt"]["hand"]] == [True, False]
    screen.do("hand:H5")
    assert screen.said == "♥5 cannot be played. The lead is ♣9 and you still have clubs, so it must be ♣3."
    assert screen.frame["lines"][0]["rule"]["id"] == "hearts.follow-suit"
    assert len(game.moves) == 1  # the table has a copy


def test_a_finished_trick_stays_until_it_is_read_and_can_be_seen_again():
    screen = table()
    one_move(screen)
    played = [face for seat in screen.frame["felt"]["seats"] for face in seat["played"]]
    assert (len(played), screen.frame["tick"]) == (4, None)
    assert sum(face["mark"] == "best" for face in played) == sum(bool(face["led"]) for face in played) == 1
    screen.do("next")
    screen.do("panel:recap")
    assert [play["face"]["card"] for play in screen.frame["panel"]["plays"]] == [
        move for _, move in screen.game.moves[:4]
    ]


def test_the_log_does_not_run_ahead_of_the_table():
    screen = table("gops")
    screen.do("panel:log")
    screen.do("hand:S7")
    assert screen.game.events[-1].key.startswith("prize.")
    assert "prize" not in screen.frame["panel"]["lines"][0]["rule"]["id"]


def test_a_double_click_or_a_stale_message_makes_one_move_at_most():
    position = {"hands": ["S4 H9", "C2"], "pile": "C7", "stock": "D2 D3 D4", "turn": 0}
    screen = table(cardlib.new("eight", 2, position=position))
    click = {"key": "move:draw", "token": screen.frame["token"]}
    for message in (click, click, click | {"token": None}, {"key": "move:draw"}):
        screen.send(message)
    assert len(screen.game.moves) == 1


@pytest.mark.parametrize(
    "message",
    [
        None,
        3,
        [],
        {},
        {"key": []},
        {"key": "tick"},
        {"key": "_undo"},
        {"key": "hand:JK"},
        {"key": "set:open_hands", "value": 1},
    ],
)
def test_only_what_was_offered_can_be_done(message):
    screen = table()
    before = screen.frame
    screen.send(message | {"token": before["token"]} if isinstance(message, dict) else message)
    assert screen.frame == before


def test_undo_returns_to_the_persons_last_decision():
    screen = table()
    before = screen.hand, screen.game.moves
    one_move(screen)
    screen.go_on()
    screen.do("undo")
    assert (screen.hand, screen.game.moves) == before
    assert "undo" not in screen.keys


def test_the_hint_marks_a_legal_card():
    screen = table()
    screen.do("hint")
    (marked,) = (card["card"] for card in screen.frame["felt"]["hand"] if card["flag"] == "hint")
    assert marked in screen.game.legal_moves(0)


def test_settings_start_the_game_that_was_chosen():
    screen = table()
    screen.press("panel:settings")
    screen.choose("set:players", "5")
    screen.choose("set:level", "Play at random")
    screen.press("start")
    assert (screen.game.players, screen.game.options, screen.presenter.preferences.level) == (5, {"deals": 5}, "random")
    screen = table("gops")
    screen.press("panel:settings")
    screen.choose("set:option:upset", True)
    screen.press("start")
    assert screen.game.options["upset"] is True


def test_open_hands_shows_every_hand():
    screen = table()
    assert [seat["hand"] for seat in screen.frame["felt"]["seats"]] == [None] * 4
    screen.press("panel:settings")
    screen.choose("set:open_hands", True)
    assert [card["card"] for card in screen.frame["felt"]["seats"][2]["hand"]] == list(screen.game.view(2).hand)


def test_people_sharing_a_device_see_a_cover_and_never_each_others_cards():
    screen = table("gops")
    with_people(screen, 2)
    screen.do("panel:log")
    assert (screen.hand, screen.prompt) == ([], "Pass the device to Sora.")
    screen.do("uncover")
    screen.do("hand:S7")
    assert (screen.hand, screen.prompt) == ([], "Pass the device to Haru.")
    covered = json.dumps(screen.frame, ensure_ascii=False)
    screen.do("uncover")
    assert screen.hand[0] == "CA"
    for frame in (covered, json.dumps(screen.frame, ensure_ascii=False)):
        assert "S7" not in frame
        assert "♠7" not in frame
    screen.do("undo")
    assert screen.hand == []


def test_with_open_hands_nobody_passes_the_device():
    screen = table("gops")
    with_people(screen, 2)
    screen.press("panel:settings")
    screen.choose("set:open_hands", True)
    screen.press("panel:settings")
    assert (screen.hand[0], screen.prompt[:6], screen.frame["felt"]["cover"]) == ("SA", "Sora: ", None)
    screen.do("hand:S7")
    assert (screen.hand[0], screen.prompt[:6], screen.frame["felt"]["cover"]) == ("CA", "Haru: ", None)


def test_a_record_is_saved_and_opened_and_a_bad_one_loses_nothing():
    screen = table()
    one_move(screen)
    screen.press("panel:settings")
    screen.press("save")
    record = screen.frame["download"]["text"]
    other = table(seed=2)
    other.press("panel:settings")
    before = other.game.record()
    bad = {record[:-9].encode(): "damaged", "too-large": "too large", cardlib.new("gops").record(): "record of GOPS"}
    for data, message in bad.items():
        other.press("open", data)
        assert message in other.said
        assert other.game.record() == before
    other.press("open", record.encode())
    assert other.game.record() == record


def two_people():
    """A record of GOPS in which the first of two people has chosen a card."""
    screen = table("gops")
    with_people(screen, 2)
    for key in ("uncover", "hand:S7", "panel:settings", "save"):
        screen.do(key)
    return screen.frame["download"]["text"]


def as_version_1(record):
    return json.dumps({name: value for name, value in json.loads(record).items() if name != "people"} | {"version": 1})


def opening(record, game="gops", lang="en"):
    screen = table(game, lang, seed=2)
    screen.press("panel:settings")
    screen.press("open", record.encode())
    return screen


def test_a_record_keeps_who_was_a_person():
    record = two_people()
    for screen in (opening(record), table(cardlib.load(record))):
        assert (screen.hand, screen.prompt, screen.frame["tick"]) == ([], "Pass the device to Haru.", None)
    alone = json.dumps(json.loads(record) | {"people": [1]})
    assert opening(alone).hand[0] == "CA"


def test_an_older_record_asks_who_was_a_person():
    screen = opening(as_version_1(two_people()))
    before = screen.game.record()
    assert plain(screen.frame["panel"]["title"]) == "Who was playing this game?"
    screen.send({"key": "tick", "token": screen.frame["token"]})
    screen.press("seating:cancel")
    assert (screen.game.record(), screen.said) == (before, "Your game is as it was.")
    screen.press("open", as_version_1(two_people()).encode())
    screen.press("set:people", 1)
    screen.do("seating:open")
    assert (screen.game.moves, screen.prompt) == (((0, "S7"),), "Pass the device to Haru.")
    screen = opening(as_version_1(two_people()))
    screen.press("set:seat", 1)
    screen.do("seating:open")
    assert (screen.game.people, screen.hand[0]) == ((1,), "CA")


@every_game
def test_while_it_asks_no_hand_is_shown_and_nothing_moves(name):
    game = midgame(next(iter(some_setups(name, 1))) | {"players": None}, Random(1))
    screen = table(name, "ja", seed=2)
    screen.presenter.preferences.open_hands = True
    screen.press("panel:settings")
    screen.press("open", as_version_1(game.record()).encode())
    frame, felt = screen.frame, screen.frame["felt"]
    assert (frame["panel"]["kind"], frame["tick"], frame["race"]) == ("seating", None, None)
    assert not felt["hand"] and not any(seat["hand"] for seat in felt["seats"])
    assert not (game.info.for_children and bare(frame))


def test_a_value_is_never_read_as_markup():
    spans = Voice("en", {"say": {"en": "{what}!"}}).spans(Words("say", what="**<b>親《x》{y}"))
    assert spans == [Span("**<b>親《x》{y}"), Span("!")]


def test_a_card_tapped_only_to_hear_why_not_does_not_stay_in_the_way():
    game = cardlib.new("chofugo", 4, position={"hands": ["C3 CK", "D4 D5", "H4 H5", "S9 S4"], "leader": 3})
    game.play(3, "S9")
    screen = table(game)
    screen.do("hand:C3")
    assert screen.frame["tone"] == "wrong"
    screen.do("hand:CK")
    assert screen.picked == ["hand:CK"]
