"""The table that `cardlib.play` returns: its seats, its names, and a user's own code at it."""

import pytest

import cardlib
from cardlib.bots import book_bot
from cardlib.screens.play.guests import DISMISS
from tests.support.screens import Screen, finish, one_move, plain

NAMES = ["eve", "**<b>{n}", "山《やま》", "x" * 99]


def broken(*_):
    raise KeyError("oops")


def sit(game, lang="en", **keywords):
    """The table, its screen, and the moves heard with the length of the game at the time."""
    table, heard = cardlib.play(game, lang, **keywords), []
    table.on_move(lambda seat, move, events: heard.append((len(table.game.moves), seat, move)))
    return table, Screen(table.presenter), heard


def numbered(game):
    return [(count, *play) for count, play in enumerate(game.moves, 1)]


def run_out(screen):
    """Whoever sits there follows the hint."""
    while "again" not in screen.keys:
        screen.wait()
        if key := next((key for key in ("skip", "next", "next-deal", "uncover") if key in screen.keys), None):
            screen.do(key)
        elif "hint" in screen.keys:
            screen.do("hint")
            screen.make(screen.presenter.hinted)


def plates(screen):
    return [seat["name"] for seat in screen.frame["felt"]["seats"]]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"bots": [None, "book", "book"], "level": "book"}, "together with level"),
        ({"bots": [None, "book", "book"], "bot": book_bot}, "together with bot"),
        ({"bots": [None, "book", "book"], "players": 4}, "bots has 3 entries, but the game has 4"),
        ({"bots": [None, "book", "book"], "names": NAMES}, "names has 4 entries"),
        ({"bots": [None, "book", "book"], "seat": 1}, "a bot’s seat"),
        ({"bots": [None, "book", "strnog"]}, "Did you mean 'strong'"),
        ({"bots": [None, "book", 3]}, "or None for a person, not 3"),
        ({"bots": "book"}, "must be a list"),
        ({"names": "ABCD"}, "must be a list"),
        ({"names": ["A", " ", "C"]}, "not blank"),
        ({"seat": -1}, "no seat -1"),
    ],
)
def test_a_lineup_that_cannot_be_seated_is_refused(keywords, message):
    with pytest.raises(cardlib.SetupError, match=message) as caught:
        cardlib.play("hearts", **keywords)
    assert caught.value.explain("ja") != str(caught.value)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_names_stay_as_written_on_plates_in_sentences_and_in_the_review(lang):
    _, screen, _ = sit("gops", lang, seed=1, seat=2, names=NAMES[:3])
    assert plates(screen) == [NAMES[2], *NAMES[:2]]
    run_out(screen)
    assert [row["name"] for row in screen.frame["felt"]["sheet"]["deals"][0]["rows"]] == NAMES[:3]
    screen.press("panel:log")
    lines = [plain(line["text"]) for line in screen.frame["panel"]["lines"]]
    assert all(any(line.startswith(name) for line in lines) for name in NAMES[:2])
    screen.press("review")
    assert plates(screen) == [NAMES[2], *NAMES[:2]]


def test_a_seat_and_names_outlast_a_change_of_players():
    _, screen, _ = sit("hearts", seed=1, seat=3, names=["Haru", *NAMES[1:]])
    screen.press("panel:settings")
    screen.choose("set:players", "5")
    screen.press("start")
    assert plates(screen) == ["x" * 39 + "…", "Sora", "Haru", *NAMES[1:3]]
    screen.press("panel:settings")
    screen.choose("set:players", "3")
    screen.press("start")
    assert screen.game.people == (0,)


def test_only_the_strong_seat_thinks_in_slices(monkeypatch):
    monkeypatch.setenv("CARDLIB_EFFORT", "30")
    table, screen, _ = sit("hearts", seed=1, bots=[None, "book", "strong", book_bot])
    ticks = []
    while screen.frame["tick"] is not None:
        ticks += table.game.to_act
        screen.press("tick")
    assert ticks == [1, 2, 2, 3]


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        ("gops", [None, "random", None]),
        ("gops", ["book", "random"]),
        ("neko_no_me", [book_bot, None, "book"]),
        ("ikkyu_san", ["book", None, "book", None]),
        ("war", ["book", None]),
    ],
)
def test_every_move_is_heard_once_in_order_as_the_game_takes_it(game, bots):
    table, screen, heard = sit(game, seed=2, bots=bots)
    for _ in range(2):
        run_out(screen)
        assert heard == numbered(table.game)
        assert cardlib.load(table.game.record()).over
        heard.clear()
        screen.press("again")
    assert table.game.people == tuple(seat for seat, bot in enumerate(bots) if bot is None)


def test_undo_and_review_are_not_heard_and_the_game_is_a_copy():
    table, screen, heard = sit("gops", seed=1, players=2)
    table.game.play(0, "S2")
    screen.do("hand:S7")
    screen.press("undo")
    assert (len(heard), table.game.moves) == (2, ())
    finish(screen)
    screen.press("review")
    screen.press("review:forward")
    assert heard[2:] == numbered(table.game)


def test_a_game_is_resumed_unheard_and_only_into_its_own_seating():
    bots = [None, "book", None]
    table, screen, _ = sit("gops", bots=bots)
    for key in ("uncover", "hand:S7"):
        screen.do(key)
    for other in ({"players": 3}, {"players": 3, "seat": 2}, {"bots": bots[1:] + bots[:1]}):
        assert sit("gops", **other)[0].game.moves == ()
    again, _, heard = sit("gops", bots=bots)
    assert (again.game.moves, again.game.people, heard) == (table.game.moves, (0, 2), [])


def test_a_record_must_fit_the_bots():
    table, screen, _ = sit("gops", bots=["book", None])
    screen.press("panel:settings")
    assert not {"set:players", "set:people", "set:level"} & set(screen.keys)
    screen.press("open", cardlib.new("gops", 3).record())
    assert "2 seats" in screen.said
    screen.press("open", (other := cardlib.new("gops", 2, seed=5)).record())
    assert (table.game.events, table.game.people) == (other.events, (1,))


@pytest.mark.crashes
def test_a_callback_that_fails_is_shown_and_the_others_still_hear():
    table, screen, heard = sit("gops", seed=1, players=2)
    assert table.on_move(broken) is broken
    one_move(screen)
    assert "KeyError: 'oops' (line 14: raise KeyError" in screen.notice
    table.on_move(broken, remove=True)
    screen.press(DISMISS)
    one_move(screen)
    assert ("oops" in screen.notice, len(heard)) == (False, 4)


@pytest.mark.crashes
@pytest.mark.parametrize("game", ["ikkyu_san", "war"])
def test_a_race_or_a_skip_survives_a_broken_bot_and_so_does_play_again(game):
    table, screen, _ = sit(game, "ja", seed=2, bot=broken, again=broken)
    run_out(screen)
    assert "oops" in screen.notice
    screen.press("again")
    assert ("again()" in screen.notice, table.game.over) == (True, False)


@pytest.mark.crashes
def test_a_refused_move_gets_its_rule_and_shows_no_card():
    game = cardlib.new("hearts", 3, position={"hands": ["C7 C3", "C4 D9", "C5 C6"], "leader": 0})
    _, screen, _ = sit(game, bot=lambda view, rng: "D9" if view.seat == 1 else book_bot(view, rng))
    screen.do("hand:C7")
    assert game.info.rules["hearts.follow-suit"].statement["en"].replace("**", "") in screen.notice
    assert "9" not in screen.notice


@pytest.mark.crashes
def test_a_failure_over_a_secret_answer_waits_for_the_end_of_the_deal():
    position = {"hands": ["H7 C9 CK", "S6 SK", "S3 S4", "D3 D4"], "pile": "H4", "turn": 0}
    game = cardlib.new("neko_no_me", 4, position=position, seed=1)
    shy = ["book", lambda view, rng: "pass" if view.chance else book_bot(view, rng)]
    table, screen, _ = sit(game, bots=[None, *shy, broken])
    table.on_move(lambda seat, move, events: move == "pass" and broken())
    screen.press("hand:H7")
    while screen.presenter.board.phase != "sheet":
        assert not screen.notice
        screen.press("next")
    assert screen.notice.count("raised KeyError") == 2
