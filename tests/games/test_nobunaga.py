import json
import re
from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot, tip
from cardlib.core.reading import read_move
from cardlib.core.voice import Voice
from cardlib.lessons.practice import ask
from cardlib.lessons.reader import built_in
from cardlib.screens.play.opening import open_table
from cardlib.text.words import LANGUAGES
from tests.support.answers import told
from tests.support.playing import legal, piles, play, refused, unlikely_moves
from tests.support.screens import Screen

POINTS = [f"{suit}{rank}" for suit in "SHDC" for rank in ("A", "K", "Q", "J", "10")]


def in_play(hands, options=None, **fields):
    """Seat 0 is Nobunaga, with 12 in hearts. Unless a hand holds the named card, seat 1 has played it."""
    position = {"hands": hands, "bid": 12, "trumps": "H", "nobunaga": 0, "named": "SA"} | fields
    if position["named"] not in " ".join(hands).split():
        position.setdefault("ieyasu", 1)
    return cardlib.new("nobunaga", len(hands), position=position, **options or {})


def naming(hands, kitty="", **options):
    position = {"hands": hands, "kitty": kitty, "bid": 12, "trumps": "H", "nobunaga": 1}
    return cardlib.new("nobunaga", len(hands), position=position, **options)


def trick(cards, first, trumps="H"):
    """The winning card, the rule that decides, and the rival with its reason."""
    cards = cards.split()
    game = in_play(cards, first=first, trumps=trumps, named=cards[-1])
    play(game, ", ".join(f"{seat}:{card}" for seat, card in enumerate(cards)))
    won, lost = (event for event in game.events if event.key.endswith(("takes", "trick.taken")) or "best" in event.data)
    return f"{won.data['card']} {won.key.partition('.')[0]}, {lost.data['card']} {lost.key}"


@pytest.mark.parametrize(
    ("cards", "later", "first"),
    [
        ("C9 SA HQ HJ", "HQ trump-queen, SA trump-queen.beats", "SA spade-ace, HQ first-trick.asleep"),
        ("S9 S2 SA SK", "SA spade-ace, S2 spade-ace.beats", "SA spade-ace, SK spade-ace.beats"),
        ("C9 SA HJ DQ", "SA spade-ace, DQ spade-ace.beats", "SA spade-ace, C9 spade-ace.beats"),
        ("H9 H2 HJ HK", "H2 same-two, HJ same-two.beats", "HK trick, H2 first-trick.asleep"),
        ("D9 D2 DJ D3", "D2 same-two, DJ same-two.beats", "DJ trick, D2 first-trick.asleep"),
        ("C9 DQ HJ DJ", "DQ other-queen, HJ other-queen.beats", "C9 trick, DQ first-trick.asleep"),
        ("H9 HJ DJ HQ", "HJ trump-jack, DJ trump-jack.beats", "HQ trick, HJ first-trick.asleep"),
        ("C9 DJ HA DQ", "DJ other-jack, HA other-jack.beats", "C9 trick, DJ first-trick.asleep"),
        ("CK H3 DA C5", "H3 trumps, CK trumps.beats", "CK trick, H3 first-trick.asleep"),
        ("H9 HQ HK H3", "HK trumps, HQ trump-queen.fails", "HK trick, HQ trick.lower"),
        ("C9 C2 CK D3", "CK trick, C2 same-two.fails", "CK trick, C9 trick.lower"),
        ("C9 JK CK C3", "CK trick, JK joker-lead.fails", "CK trick, JK joker-lead.fails"),
        ("C9 SJ DA C3", "C9 trick, DA trick.off-suit", "C9 trick, DA trick.off-suit"),
    ],
)
def test_each_rung_and_its_near_miss_in_the_first_trick(cards, later, first):
    assert (trick(cards, False), trick(cards, True)) == (later, first)


@pytest.mark.parametrize(
    ("cards", "trumps", "outcome"),
    [
        ("JK HJ DQ H2", "H", "JK joker-lead, DQ joker-lead.beats"),
        ("JK JK H3 H2", "H", "JK joker-lead, H3 joker-lead.beats"),
        ("JK SA HJ H2", "H", "SA spade-ace, JK joker-lead.outranked"),
        ("JK SA HQ H2", "H", "HQ trump-queen, SA trump-queen.beats"),
        ("HJ DQ JK H3", "H", "DQ other-queen, HJ other-queen.beats"),
        ("HQ H2 H9 H3", "H", "H2 same-two, HQ same-two.beats"),
        ("S2 SA SQ SJ", "S", "SQ trump-queen, SA trump-queen.beats"),
        ("D9 CJ SQ SJ", "C", "SQ other-queen, CJ other-queen.beats"),
    ],
)
def test_led_jokers_and_black_trumps(cards, trumps, outcome):
    assert trick(cards, False, trumps) == outcome


def test_a_joker_may_not_open_the_deal_and_later_calls_for_printed_trumps():
    hands = ["JK C3 C5", "H3 DJ JK", "SA C6 D3", "C7 C8 C9"]
    assert refused(in_play(hands, first=True), 0, "JK") == "joker-lead"
    game = in_play(hands)
    play(game, "0:JK")
    assert legal(game, 1) == {"H3"}
    assert (refused(game, 1, "DJ"), refused(game, 1, "JK")) == ("printed-suit", "joker-follow")


@pytest.mark.parametrize("free", [False, True])
def test_a_joker_forced_by_the_three_is_not_refused_for_not_following_suit(free):
    hands = ["S3 C3", "JK SK", "SA C6", "JK C8"]
    game = in_play(hands, {"free_joker": free})
    play(game, "0:S3")
    assert (legal(game, 1), refused(game, 1, "SK")) == ({"JK"}, "joker-call")
    assert play(game, "1:JK") == ["joker-call.answers"]
    assert legal(game, 2) == {"SA"}
    game = in_play(hands, {"free_joker": free}, first=True)
    assert play(game, "0:S3") == ["first-trick.no-call"]
    assert legal(game, 1) == ({"SK", "JK"} if free else {"SK"})


@pytest.mark.parametrize("key", ["hand:JK", "hand:JK+"])
def test_with_two_jokers_in_hand_each_can_be_played(key):
    game = in_play(["JK JK C3", "H3 D6 C5", "H6 D7 C6", "H7 D8 C7"])
    assert sorted(game.legal_moves(0)) == ["C3", "JK"]
    screen = Screen(open_table(game, "en", None, None, "book", {}))
    screen.do(key)
    screen.go_on()
    assert screen.hand == ["C3", "JK"]
    screen.do("hand:JK")
    assert screen.hand == ["C3"]


def test_bids_rise_by_number_and_then_by_suit_and_each_seat_speaks_once():
    game = cardlib.new("nobunaga", 4, seed=1)
    play(game, "1:bid 12 H")
    assert (refused(game, 2, "bid 12 D"), refused(game, 2, "bid 21 S")) == ("bidding", "bid-range")
    assert play(game, "2:bid 12 S, 3:bid 13 C, 0:pass") == ["bidding.passes", "bidding.won"]
    assert (game.to_act, game.view(0).trump, game.view(0).target) == ((3,), "C", 13)


def test_an_auction_skips_those_who_have_passed():
    game = cardlib.new("nobunaga", 4, seed=1, auction=True)
    play(game, "1:pass, 2:bid 11 H, 3:bid 12 C, 0:pass, 2:bid 12 H")
    assert play(game, "3:pass")[-1] == "bidding.won"
    assert game.view(0).nobunaga == 2


def test_when_all_pass_the_next_dealer_deals_again():
    game = cardlib.new("nobunaga", 4, seed=1)
    assert "all-pass.again" in play(game, "1:pass, 2:pass, 3:pass, 0:pass")
    assert (game.to_act, game.view(0).deal) == ((2,), 1)


def test_what_may_not_be_named():
    game = naming(["", "SA", "", "", ""])
    assert [refused(game, 1, f"call {card}") for card in ("SA", "JK", "D4")] == ["call", "call-limits", "call-limits"]


@pytest.mark.parametrize(
    ("hands", "kitty", "drawn", "removed", "size"),
    [
        (["H4", "", "", ""], "H5 SK SQ SJ S10 S9", ["SK S9", "SQ", "SJ", "S10"], "H4 H5", 13),
        (["S4", "", "H4 D4", "", ""], "SK C4 SQ SJ", ["SJ", "", "SK SQ", "", ""], "S4 H4 D4 C4", 10),
        ([""] * 6, "", [""] * 6, "", 9),
        (["S4", "H5", "", "", "", "", "H4"], "SK SQ SJ D4 C4", ["SJ", "SK", *[""] * 4, "SQ"], "S4 H4 D4 C4 H5", 7),
    ],
)
def test_the_exchange_for_each_number_of_players(hands, kitty, drawn, removed, size):
    game = naming(hands, kitty)
    before = [set(game.view(seat).hand) for seat in range(game.players)]
    game.play(1, game.legal_moves(1)[0])
    for seat, cards in enumerate(drawn):
        assert set(game.view(seat).hand) - before[seat] == set(cards.split())
    view = game.view(None)
    assert (set(view.removed), set(view.hand_sizes), view.kitty) == (set(removed.split()), {size}, 0)
    assert not any(f'"{card}"' in json.dumps(view.to_dict()) for card in " ".join(drawn).split())


def test_nobunaga_who_draws_the_named_card_is_alone_and_only_he_knows():
    game = naming(["", "S4", "", "", ""], "SA")
    assert "alone.drew" in play(game, "1:call SA")
    assert [game.view(seat).ieyasu for seat in (0, 1, None)] == [None, 1, None]
    assert play(game, "1:SA") == ["alone.revealed"]


def everything_shown(game, seat):
    view = game.view(seat)
    shown = [view.to_dict(), game.info.scene(view), game.info.scene(view, held=True)]
    if seat is not None:
        shown += [game.why_not(seat, move) for move in unlikely_moves(game, seat, Random(1))]
    return [*shown, view.legal_moves and tip(view, Random(1))]


def test_only_ieyasu_knows_until_the_card_is_played():
    def with_ieyasu(second, third):
        game = naming(["C5 D5", "C3 D3", f"CA D6 {second}", f"CK D7 {third}", "C10 D8", "C6 D9"])
        for made in ["1:call SA", "1:C3", "2:CA", "3:CK", "4:C10", "5:C6", "0:C5", "2:D6", "3:D7"]:
            play(game, made)
            yield game

    for game, other in zip(with_ieyasu("SA", "SK"), with_ieyasu("SK", "SA"), strict=True):
        for seat in (0, 1, 4, 5, None):
            assert everything_shown(game, seat) == everything_shown(other, seat)
    own, nobunagas = (game.info.scene(game.view(seat)) for seat in (2, 1))
    assert (own.places[2].role.key, nobunagas.places[2].role) == ("role.secret-ieyasu", None)
    assert ([meter.value for meter in own.meters], [meter.value for meter in nobunagas.meters]) == ([3], [0])


def test_the_table_waits_when_ieyasu_is_revealed_in_the_middle_of_a_trick():
    screen = Screen(open_table(in_play(["S5 C3", "SA C5", "S6 C6", "S7 C7"]), "en", None, None, "book", {}))
    screen.do("hand:S5")
    assert (screen.prompt, len(screen.game.moves), "next" in screen.keys) == ("Haru is Ieyasu!", 2, True)
    assert all(seat["role"] for seat in screen.frame["felt"]["seats"])


def test_the_strip_shows_what_sleeps_until_the_first_trick_is_cleared():
    game = in_play(["C3 D3", "C5 SA", "C6 D6", "H7 D7"], first=True)
    play(game, "0:C3, 1:C5, 2:C6, 3:H7")
    held, live = (
        [chip.state for chip in game.info.scene(game.view(0), each).strips[0].chips] for each in (True, False)
    )
    assert (held, live) == (["off", "", *["off"] * 6, "now", ""], [""] * 10)


@pytest.mark.parametrize(
    ("took", "bid", "honnoji", "wins"),
    [
        (12, 12, False, 1),
        (11, 12, False, 0),
        (20, 12, False, 1),
        (20, 12, True, 0),
        (19, 12, True, 1),
        (20, 20, True, 1),
    ],
)
def test_the_score(took, bid, honnoji, wins):
    taken = [" ".join(cards) for cards in (POINTS[5:took], POINTS[:5], POINTS[took:], [])]
    game = in_play(["C3", "C5", "C6", "C7"], {"honnoji": honnoji}, taken=taken, bid=bid)
    play(game, "0:C3, 1:C5, 2:C6, 3:C7")
    assert game.scores == (wins, wins, 1 - wins, 1 - wins)


def test_trumps_the_bid_and_ieyasu_never_carry_into_the_next_deal():
    game = in_play(["C3", "SA", "C6", "C7"], {"deals": 2})
    play(game, "0:C3, 1:SA, 2:C6, 3:C7")
    fresh = cardlib.new("nobunaga", 4)
    assert all(game.view(seat).facts == fresh.view(seat).facts for seat in range(4))
    assert "bid 11 C" in legal(game, 2)
    assert sum(len(pile.cards) for pile in piles(game) if pile.name == "kitty") == 6


@pytest.mark.parametrize(
    "fields", [{"named": "JK"}, {"named": "H4"}, {"named": "SA SK"}, {"ieyasu": 2}, {"first": True, "leader": 1}]
)
def test_a_position_that_could_not_arise_is_refused(fields):
    with pytest.raises(cardlib.CardlibError):
        in_play(["C3", "SA", "C6", "C7"], **fields)


@pytest.mark.parametrize("players", [4, 5, 6, 7])
def test_book_bots_start_most_deals_and_everything_they_cause_can_be_said(players):
    game, rng = cardlib.new("nobunaga", players, seed=1, deals=20), Random(1)
    while not game.over:
        game.play(game.to_act[0], book_bot(game.view(game.to_act[0]), rng))
    assert sum(event.key == "all-pass.again" for event in game.events) <= 6
    assert all(event.explain(lang) for event in game.events for lang in LANGUAGES)


# The lesson. tests/lessons/test_teaching.py tries every first answer; these pin what is said to the likeliest.

INFO = cardlib.GAMES["nobunaga"]


def answered(step, *moves, lang="en"):
    return told(INFO, built_in(INFO).find(step), tuple(read_move(move, INFO.verbs) for move in moves), lang)


@pytest.mark.parametrize(("lang", "refusal"), [("en", "♦8 cannot be played"), ("ja", "♦8 は出せません")])
def test_an_illegal_card_picked_beside_a_legal_one_is_named_first(lang, refusal):
    assert answered("follow-suit", "CK", "D8", lang=lang).said.startswith(refusal)


@pytest.mark.parametrize(
    ("bid", "reason"),
    [("bid 20 H", "Lose a single one"), ("bid 11 D", "your only trump is ♦6"), ("bid 17 C", "just 11 or 12")],
)
def test_a_rash_bid_or_one_in_a_short_suit_is_a_miss(bid, reason):
    screen = answered("bid", bid)
    assert screen.frame["tone"] == "wrong"
    assert reason in screen.said
    assert "in hearts, of which you hold six" in screen.said


@pytest.mark.parametrize(("lang", "words"), [("ja", "抜|山札|交換"), ("en", "remove|kitty|exchange")])
def test_the_exchange_is_not_spoken_of_before_its_step(lang, words):
    lesson = built_in(INFO)
    for step in lesson.steps[: lesson.ids.index("exchange")]:
        texts = [step.title, step.text, step.more, step.ask, *step.hints, *(each.text for each in step.mistakes)]
        said = [*map(Voice(lang).plain, filter(None, texts)), told(INFO, step, step.solution, lang).said]
        assert not re.search(words, " ".join(said)), step.id


@pytest.mark.parametrize("name", ["nobunaga", "nap"])
def test_the_lesson_speaks_of_no_book_and_no_limit_of_moves(name):
    source = (cardlib.GAMES[name].folder / "lesson.toml").read_text(encoding="utf-8")
    assert re.findall("本の|本では|[Tt]he book|万手|50,000", source) == []


def test_queen_is_spelt_one_way():
    assert [path.name for path in INFO.folder.glob("*.toml") if "クィーン" in path.read_text(encoding="utf-8")] == []


def test_a_question_about_naming_the_joker_gives_it_its_article():
    asked = [ask("nobunaga", "call-limits", seed).text("en") for seed in range(20)]
    assert any("Are you allowed to name the joker?" in text for text in asked)
