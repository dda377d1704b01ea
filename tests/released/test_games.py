"""Games, cards, views, bots and errors."""

import json
from random import Random

import pytest

import cardlib
from cardlib.core.cards import PACK, RANKS
from tests.released import hearts, in_both_languages, japanese

NAMES = """GAMES BotError Card CardlibError Event Game Hand IllegalMove LessonError Move PositionError RecordError Rule
SetupError UnreadableMove View bot estimate exercises explore home imagine lesson load new play practice projector
replay review simulate tournament"""


TO_THE_END = ("CK", "C6", "S4", "S7", "SQ")


def test_every_name_is_exported():
    assert set(NAMES.split()) <= set(cardlib.__all__)
    assert [name for name in [*NAMES.split(), "plot"] if not hasattr(cardlib, name)] == []


def test_a_games_description():
    info = cardlib.GAMES["hearts"]
    assert (info.title("en"), info.title(lang="ja"), list(info.players)) == ("Hearts", "ハート", [3, 4, 5, 6])
    rule = info.rules["hearts.follow-suit"]
    assert isinstance(rule, cardlib.Rule)
    assert in_both_languages(rule.title)
    assert in_both_languages(rule.text)
    assert not rule.ruling
    assert info.rules["hearts.last-pot"].ruling


def test_a_seed_gives_the_same_deal_as_ever():
    game = cardlib.new("hearts", players=4, seed=1, deals=1)
    assert isinstance(game, cardlib.Game)
    assert game.to_act == (1,)
    assert " ".join(game.view(1).hand) == "S3 S8 H3 H4 H7 H8 C7 C10 CJ CK CA D6 DQ"
    assert cardlib.new("hearts", 4, seed=2, deals=1).view(1).hand != game.view(1).hand


def test_a_shuffle_of_ones_own_puts_the_top_card_first():
    game = cardlib.new("gops", 2, shuffle=lambda cards: sorted(cards, key=lambda card: -card.number))
    assert list(game.view(None).prizes) == ["DK"]


def test_playing_a_move():
    game = hearts()
    assert (game.to_act, set(game.legal_moves(0)), list(game.legal_moves(1))) == ((0,), {"C6", "CK"}, [])
    assert game.why_not(0, "CK") is None
    assert game.why_not(1, "S4").rule == "hearts.turn"
    events = game.play(0, "CK")
    assert [event.rule for event in events] == ["hearts.follow-suit", "hearts.trick", "hearts.hearts-cost"]
    taken = events[1]
    assert isinstance(taken, cardlib.Event)
    assert (taken.data["seat"], taken.data["card"]) == (0, "CK")
    assert in_both_languages(taken.explain)
    assert "♣K" in taken.explain(lang="en")
    assert list(game.moves) == [(1, "C9"), (2, "HJ"), (3, "H4"), (0, "CK")]
    assert (game.last_move, list(game.events)[-3:]) == ("CK", list(events))
    assert (game.over, game.scores, game.winners) == (False, (0, 0, 0, 0), ())


def test_the_end_of_a_game_and_of_a_deal():
    game = hearts(*TO_THE_END)
    assert (game.over, game.to_act, game.scores, game.winners) == (True, (), (-2, 0, 0, 0), (1, 2, 3))
    longer = hearts(*TO_THE_END, deals=2)
    view, closing = longer.view(0), longer.closing_view(0)
    assert (longer.over, view.deal, view.dealer, len(view.hand), view.scores) == (False, 2, 1, 13, (-2, 0, 0, 0))
    assert (closing.deal, closing.dealer, len(closing.hand)) == (1, 0, 0)
    assert [[line.points for line in deal] for deal in view.sheet] == [[-2, 0, 0, 0]]


def test_copy_undo_and_at():
    game = hearts("CK", "C6")
    copy, earlier = game.copy(), game.at(3)
    copy.undo()
    assert [len(each.moves) for each in (game, copy, earlier)] == [5, 4, 3]
    copy.undo(count=2)
    assert (copy.to_act, earlier.to_act, game.to_act) == ((3,), (0,), (1,))


def test_a_record_is_text_that_loads():
    game = hearts(*TO_THE_END)
    record = json.loads(game.record())
    assert (record["format"], record["game"], record["players"]) == ("cardlib-record", "hearts", 4)
    loaded = cardlib.load(game.record())
    assert (loaded.moves, loaded.scores) == (game.moves, game.scores)


def test_a_call_out_of_turn_is_asked_in_secret():
    game = cardlib.new(
        "neko_no_me", 3, seed=1, position={"hands": ["H7 CK", "S2 C5", "SK DK"], "pile": "D4 H4", "turn": 0}
    )
    assert not game.asking
    game.play(0, "H7")
    assert (game.asking, game.to_act, set(game.legal_moves(1))) == (True, (1,), {"dobon", "pass"})
    assert (game.view(1).to_act, game.view(2).to_act) == ((1,), ())


def test_a_view():
    game = hearts()
    view = game.view(0)
    game.play(0, "C6")  # a view never changes
    assert isinstance(view, cardlib.View)
    assert isinstance(view.hand, cardlib.Hand)
    assert (list(view.hand), "CK" in view.hand, set(view.legal_moves)) == (["C6", "CK"], True, {"C6", "CK"})
    assert (view.hand_sizes, view.to_act, view.options["deals"]) == ((2, 1, 1, 1), (0,), 1)
    assert [event.data["card"] for event in view.history] == ["C9", "HJ", "H4"]
    assert (list(view.trick.cards), view.facts["trick"]) == (["C9", "HJ", "H4"], view.trick)
    plain = json.loads(json.dumps(view.to_dict()))
    assert (plain["hand"], plain["hand_sizes"]) == (["C6", "CK"], [2, 1, 1, 1])
    assert (plain["history"][0]["rule"], plain["history"][0]["key"]) == ("hearts.lead", "lead.leads")
    assert list(game.view(None).hand) == []


def test_the_facts_that_the_lab_notebooks_read():
    assert cardlib.new("eight", 2, position={"hands": ["S2 S3", "C2 C3"], "pile": "D4 H5"}).view(0).top == "H5"
    game = cardlib.new("big_or_small", 2, seed=1, position={"stock": "SK H2"})
    game.play(0, "big")
    game.play(1, "small")
    assert [card.number for card in game.view(0).seen] == [13]
    game = cardlib.new("war", 2, position={"piles": ["SK S2", "H3 H4"]})
    before = game.view(None).rounds
    for seat in game.to_act:
        game.play(seat, game.legal_moves(seat)[0])
    assert (before, game.view(None).rounds) == (0, 1)


def test_cards():
    assert list(RANKS) == ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    assert list(PACK) == [suit + rank for suit in "SHDC" for rank in RANKS]
    ace = PACK[13]
    assert isinstance(ace, cardlib.Card)
    assert isinstance(ace, str)
    assert (ace, ace.suit, ace.rank, ace.number, ace.high, ace.label) == ("HA", "H", "A", 1, 14, "♥A")


@pytest.mark.parametrize(
    ("name", "position", "typed", "parts"),
    [
        ("chofugo", {"hands": ["C5 D5 S9", "S3", "S4", "S6"]}, "D5 C5", ("", {"C5", "D5"}, "", None, False)),
        ("eight", {"hands": ["S2", "H8 S3 S4"], "pile": "H5"}, "H8=S", ("", {"H8"}, "S", None, False)),
        ("page_one", {"hands": ["S2 S3", "H5 S4"]}, "H5!", ("", {"H5"}, "", None, True)),
        ("eight", {"hands": ["S2", "S3"], "pile": "H5"}, "draw", ("draw", set(), "", None, False)),
        ("nobunaga", None, "bid 12 H", ("bid", set(), "H", 12, False)),
        ("nobunaga", None, "パス", ("pass", set(), "", None, False)),
    ],
)
def test_moves(name, position, typed, parts):
    game = cardlib.new(name, position and len(position["hands"]), seed=1, position=position)
    game.play(game.to_act[0], typed)
    move = game.last_move
    assert isinstance(move, cardlib.Move)
    assert isinstance(move, str)
    assert (move.verb, set(move.cards), move.named, move.quantity, move.call) == parts


@pytest.mark.parametrize("typed", ["H10", "h10", "10H", "♥10", "Ｈ１０", "ハートの10", "ten of hearts"])
def test_typed_text_is_read_generously(typed):
    game = cardlib.new("hearts", 3, position={"hands": ["S2", "H10", "S3"]}, deals=1)
    game.play(1, typed)
    assert game.last_move == "H10"


def test_a_slap_takes_its_time():
    game = cardlib.new("ikkyu_san", 2, seed=1, position={"pile": "S2 DK", "stock": "SA"})
    game.play(0, game.legal_moves(0)[0])
    assert "slap" in game.legal_moves(1)
    game.play(1, "slap 350")
    assert (game.last_move.verb, game.last_move.quantity) == ("slap", 350)


def test_the_three_levels():
    view = hearts().view(0)
    chosen = {level: cardlib.bot("hearts", level) for level in ("random", "book", "strong")}
    assert {chosen["random"](view, Random(seed)) for seed in range(20)} == {"C6", "CK"}
    assert chosen["book"](view, Random(1)) == chosen["strong"](view, Random(1), effort=0.01) == "C6"


def test_things_draw_themselves():
    game = hearts()
    assert "<svg" in PACK[0]._repr_svg_()
    assert "<svg" in game.view(0).hand._repr_svg_()
    assert "<svg" in game.view(0)._repr_html_()
    assert "<svg" in game._repr_html_()
    assert japanese(game.draw("ja")._repr_html_())
    assert not japanese(game.draw("en")._repr_html_())


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("IllegalMove", lambda: hearts().play(1, "S4")),
        ("UnreadableMove", lambda: hearts().play(0, "???")),
        ("SetupError", lambda: cardlib.new("poker")),
        ("SetupError", lambda: cardlib.new("hearts", 2)),
        ("SetupError", lambda: cardlib.new("hearts", colour=1)),
        ("SetupError", lambda: cardlib.bot("hearts", "genius")),
        ("SetupError", lambda: hearts().view(4)),
        ("SetupError", lambda: hearts().draw("fr")._repr_html_()),
        ("BotError", lambda: cardlib.simulate("gops", 1, [lambda view, rng: "JK", "book"], 1, progress=False)),
        ("PositionError", lambda: cardlib.new("hearts", 3, position={"hands": ["SA", "SA", "S2"]})),
        ("RecordError", lambda: cardlib.load("{}")),
        ("LessonError", lambda: cardlib.lesson("mine.toml", source="game = 'hearts'")),
    ],
)
def test_errors(kind, cause):
    with pytest.raises(getattr(cardlib, kind)) as raised:
        cause()
    assert isinstance(raised.value, cardlib.CardlibError)
    assert isinstance(raised.value, ValueError)
    assert in_both_languages(raised.value.explain)


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    game = cardlib.new("hearts", seed=1, deals=1)
    game.play(1, "H4")
    with pytest.raises(cardlib.IllegalMove) as raised:
        game.play(2, "S4")
    assert (raised.value.rule, len(game.moves), game.to_act) == ("hearts.follow-suit", 1, (2,))
