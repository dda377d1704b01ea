from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot, random_bot
from cardlib.core.voice import Voice
from cardlib.lessons.reader import built_in
from cardlib.screens.home import Home
from cardlib.screens.play.opening import open_table
from tests.support.playing import legal, piles, play, play_out, positions, random_move, refused
from tests.support.screens import Screen, plain

NAME = "two_ten_jack"


def arranged(*hands, options=None, **position):
    return cardlib.new(NAME, len(hands), seed=1, position={"hands": hands, **position}, **options or {})


def played(trick, **position):
    """A game after one trick, led by seat 0. Everyone has a spare card that obliges them to nothing."""
    cards = trick.split()
    spare = next(suit for suit in "DHS" if suit != cards[0][0])
    game = arranged(*(f"{card} {spare}{rank}" for card, rank in zip(cards, "678", strict=True)), **position)
    return game, play(game, ", ".join(f"{seat}:{card}" for seat, card in enumerate(cards)))


def table(game, lang="en"):
    return Screen(open_table(game, lang, None, None, "book", {}))


def chips(screen, row):
    return [(plain(chip["text"]), chip["state"]) for chip in screen.frame["felt"]["strips"][row]["chips"]]


@pytest.mark.parametrize(("players", "stock"), [(2, 46), (3, 42), (4, 36), (5, 30)])
def test_the_deal(players, stock):
    view = cardlib.new(NAME, players).view(0)
    assert (view.hand_sizes, view.stock_size, view.stock_top, view.to_act) == ((4,) * players, stock, None, (0,))


@pytest.mark.parametrize(
    ("options", "suits"),
    [
        ({}, "CDH"),
        ({"deals": 4}, "CDHC"),
        ({"scoring": "etori"}, "CDH"),
        ({"scoring": "double_minus"}, "DH"),
        ({"scoring": "double_minus", "deals": 3}, "DHD"),
    ],
)
def test_trumps_and_the_first_trick_move_on_between_deals(options, suits):
    game, rng = cardlib.new(NAME, 4, seed=3, **options), Random(3)
    for number, trump in enumerate(suits):
        view = game.view(None)
        assert (view.trump, view.to_act, view.last_trick, view.points) == (trump, (number,), None, (0,) * 4)
        assert (view.stock_top, view.exposed) == (None, ((),) * 4)
        assert {card for pile in piles(game) for card in pile.cards}.isdisjoint({f"{trump}3", f"{trump}4"})
        for count in range(52):
            view = game.view(None)
            assert (view.first, view.last_was_first) == (count < 4, 4 <= count < 8)
            struck = [chip.state == "off" for chip in game.info.scene(view).strips[0].chips]
            assert struck == [False, *[count < 4] * 3, False, False]
            assert bool(game._deal.ranking.asleep) == (count < 4)
            game.play(*random_move(game, rng))
    assert game.over


@pytest.mark.parametrize(
    ("trick", "later", "first"),
    [
        ("HK CA SA", (2, "spade-ace.takes", "spade-ace.beats"), (2, "spade-ace.takes", "spade-ace.beats")),
        ("S2 SA SK", (1, "spade-ace.takes", "spade-ace.beats"), (1, "spade-ace.takes", "spade-ace.beats")),
        ("JK CA SA", (2, "spade-ace.takes", "joker-lead.outranked"), None),
        ("JK CA C2", (0, "joker-lead.takes", "joker-lead.beats"), None),
        ("JK JK H5", (0, "joker-lead.takes", "joker-lead.fails"), None),
        ("HK H2 HA", (1, "same-two.takes", "same-two.beats"), (2, "trick.taken", "first-trick.asleep")),
        ("CK C2 CA", (1, "same-two.takes", "same-two.beats"), (2, "trick.taken", "first-trick.asleep")),
        ("HK H2 S9", (0, "trick.taken", "same-two.fails"), (0, "trick.taken", "trick.lower")),
        ("H2 JK H5", (2, "trick.taken", "joker-lead.fails"), (2, "trick.taken", "joker-lead.fails")),
        ("HA C5 H9", (1, "trumps.takes", "trumps.beats"), (0, "trick.taken", "first-trick.asleep")),
        ("HA C5 C9", (2, "trumps.takes", "trumps.lower"), (0, "trick.taken", "first-trick.asleep")),
        ("C5 CK C9", (1, "trumps.takes", "trumps.lower"), (1, "trick.taken", "trick.lower")),
        ("H5 SK H9", (2, "trick.taken", "trick.off-suit"), (2, "trick.taken", "trick.off-suit")),
        ("H5 HK H9", (1, "trick.taken", "trick.lower"), (1, "trick.taken", "trick.lower")),
    ],
)
def test_every_rung_and_the_same_cards_in_the_first_trick(trick, later, first):
    game, said = played(trick)
    assert (*game.to_act, *said[1:3]) == later
    if first is None:
        assert refused(arranged("JK H5", "C5 C6", first=True), 0, "JK") == "joker-lead"
    else:
        game, said = played(trick, first=True)
        assert (*game.to_act, *said[1:3]) == first


def test_a_trick_is_explained_with_its_cards_and_points():
    game, _ = played("HA C10 SK")
    assert [event.explain("en") for event in game.events[-3:]] == [
        "♣10 is the highest trump, so Seat 1 takes the trick.",
        "♥A does not win. ♣10 is a trump, and beats any ordinary card of another suit.",
        "Seat 1 scores +6 for ♥A (+1), ♣10 (+10) and ♠K (−5).",
    ]
    assert game.view(None).points == (0, 6, 0)


def test_the_ace_of_spades_is_a_spade_and_a_led_joker_calls_for_trumps():
    for lead, allowed, rule in (("H9", {"H5"}, "follow-suit"), ("JK", {"C5"}, "joker-lead"), ("S9", {"SA"}, None)):
        game = arranged("H9 JK S9", "SA H5 C5")
        game.play(0, lead)
        assert legal(game, 1) == allowed
        assert rule is None or refused(game, 1, "SA") == rule


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize(("lead", "follower"), [("H9", "H5"), ("JK", "C5")])
def test_a_joker_follows_only_for_want_of_the_suit_unless_it_is_free(free, lead, follower):
    game = arranged("H9 JK D9", "JK H5 C5", options={"free_joker": free})
    game.play(0, lead)
    assert legal(game, 1) == ({follower, "JK"} if free else {follower})
    if free:
        assert play(game, "1:JK")[0] == "free-joker.plays"
        assert game.to_act == (0,)
    else:
        assert refused(game, 1, "JK") == "joker-follow"


def test_a_free_joker_still_may_not_open_the_deal():
    assert legal(arranged("JK H5", "C5 C6", first=True, options={"free_joker": True}), 0) == {"H5"}


def test_each_of_two_jokers_can_be_played():
    game = arranged("JK JK H5", "C5 C6 C7")
    assert game.legal_moves(0) == ("JK", "H5")
    play(game, "0:JK, 1:C5")
    assert game.view(0).hand == ("H5", "JK")
    play(game, "0:JK, 1:C6")
    assert game.view(0).hand == ("H5",)


@pytest.mark.parametrize("key", ["hand:JK", "hand:JK+"])
def test_each_of_two_jokers_can_be_tapped(key):
    screen = table(arranged("JK JK H5", "C5 C6 C7"))
    for tap, left in ((key, ["H5", "JK"]), ("hand:JK", ["H5"])):
        screen.do(tap)
        screen.go_on()
        assert screen.hand == left
    assert [move for seat, move in screen.game.moves if seat == 0] == ["JK", "JK"]


def test_the_first_draw_is_secret_and_the_others_are_public():
    game = arranged("H5 D5", "H9 D9", "H7 D7", stock="SA CJ S10 C2 C6 C7", first=True)
    assert game.view(0).stock_top is None
    play(game, "0:H5, 1:H9, 2:H7")
    assert [game.view(seat).hand for seat in range(3)] == [("S10", "D5"), ("SA", "D9"), ("CJ", "D7")]
    for seat in (0, 1, 2, None):
        view = game.view(seat)
        assert (view.exposed, view.stock_top) == ((("S10",), (), ("CJ",)), "C2")
        told = " ".join(event.explain("en") for event in view.history)
        assert "Seat 2 draws ♣J and Seat 0 draws ♠10" in told
        assert ("♠A" in told) == ("'SA'" in str(view.to_dict())) == (seat == 1)
        assert "'C6'" not in str(view.to_dict())
    play(game, "1:D9, 2:D7, 0:D5")
    assert game.view(None).exposed == (("S10", "C7"), ("C2",), ("C6", "CJ"))


def test_tapping_the_stock_tells_what_the_others_were_seen_to_draw():
    screen = table(arranged("HA D5", "H5 D9", first=True, stock="S3 S4 S6 S7"))
    screen.do("stock:0")
    assert screen.said.startswith("Only this card is face down.")
    screen.do("hand:HA")
    screen.go_on()
    screen.do("stock:0")
    assert screen.said.startswith("The next card drawn is ♠6.")
    assert screen.said.endswith("Haru still holds ♠4.")


def test_playing_a_joker_does_not_tell_that_its_holder_has_the_other():
    views = []
    for hidden in ("JK", "D5"):
        game = arranged(f"H9 {hidden}", "H5 C5", stock="JK C6")
        play(game, "0:H9, 1:H5, 0:JK")
        views.append(game.view(1).to_dict())
    assert views[0] == views[1]


def test_drawing_the_last_card_gives_nobody_another_turn():
    game = arranged("H5", "H9", "H7", stock="D5 D6 D7", options={"deals": 1})
    assert play(game, "0:H5, 1:H9, 2:H7")[-1] == "stock.emptied"
    assert (game.to_act, game.view(0).hand_sizes) == ((1,), (1, 1, 1))
    play(game, "1:D5, 2:D6, 0:D7")
    assert game.over


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(("scoring", "total"), [("standard", 0), ("double_minus", -50), ("etori", 12)])
def test_every_deal_comes_to_its_total_and_everyone_plays_as_often(players, scoring, total):
    game = play_out(cardlib.new(NAME, players, seed=players, scoring=scoring), Random(1))
    sheet = game.view(None).sheet
    assert {sum(line.points for line in deal) for deal in sheet} == {total}
    turns = len(sheet) * {2: 27, 3: 18, 4: 13, 5: 10}[players]
    assert sorted(seat for seat, _ in game.moves) == sorted([*range(players)] * turns)


@pytest.mark.parametrize(
    ("scoring", "points", "working"),
    [
        ("standard", -12, "10×2 + 5×1 + 1×3 − 5×2 − 10×3"),
        ("double_minus", -23, "10×2 + 5×1 + 1×2 − 5×1 − 10×3 − 15×1"),
        ("etori", 5, "1×5"),
    ],
)
def test_the_score_sheet_shows_the_arithmetic(scoring, points, working):
    taken = ["D2 DJ DK D5 HA HQ H2 CJ C5 SA SQ S2 S5 S10 JK", ""]
    game = arranged("H9", "H8", taken=taken, trump="D", options={"scoring": scoring, "deals": 1})
    play(game, "0:H9, 1:H8")
    assert game.scores == (points, 0)
    lines = [Voice("en", game.info.phrases).plain(line.working) for line in game.view(0).sheet[0]]
    assert lines == [f"Points × cards: {working}", "No scoring cards"]


@pytest.mark.parametrize(
    ("hands", "position"),
    [
        (["H5", "H6"], {"trump": "S"}),
        (["H5", "H6"], {"stock": "D5"}),
        (["H5", "H6"], {"first": True, "leader": 1}),
        (["JK", "H6"], {"first": True}),
        (["D3", "H6", "H7", "H8"], {"trump": "D"}),
    ],
)
def test_impossible_positions_are_refused(hands, position):
    with pytest.raises(cardlib.CardlibError):
        arranged(*hands, **position)


def test_the_strips_follow_the_trick_on_the_table():
    screen = table(arranged("HA D5", "C5 D9", first=True, stock="S3 S4 S6 S7"))
    assert [text for text, _ in chips(screen, 1)] == [
        "♣ 2·10·J: +10",
        "♠ 2·5·10·J: −10",
        "♣ AKQ: +5",
        "♠ AKQ: −5",
        "♥♦ AKQJ10: +1",
    ]
    screen.do("strip:0:3")
    assert screen.frame["lines"][0]["rule"]["id"] == "two_ten_jack.first-trick"
    screen.do("hand:HA")
    assert [state for _, state in chips(screen, 0)] == ["", "off", "off", "off", "now", ""]
    screen.go_on()
    assert [state for _, state in chips(screen, 0)] == [""] * 6
    for at, rule in enumerate(("spade-ace", "joker-lead", "same-two", "trumps", "trick")):
        screen.do(f"strip:0:{at}")
        assert screen.frame["lines"][0]["rule"]["id"] == f"two_ten_jack.{rule}"


@pytest.mark.parametrize(
    ("lang", "name", "step", "scoring"),
    [
        ("en", "Double Minus", "double-minus", "double_minus"),
        ("ja", "ダブルマイナス", "double-minus", "double_minus"),
        ("en", "Etori", "etori", "etori"),
        ("ja", "絵取り", "etori", "etori"),
    ],
)
def test_a_variant_is_found_from_the_home_page_and_chosen_in_settings(lang, name, step, scoring):
    home = Screen(Home(lang))
    home.press("search", name)
    assert [tile["href"] for tile in home.frame["games"]] == [f"{NAME}.ipynb#learn/{step}"]
    assert built_in(cardlib.GAMES[NAME]).find(step).options["scoring"] == scoring
    screen = table(cardlib.new(NAME), lang)
    screen.press("panel:settings")
    screen.choose("set:option:scoring", name)
    screen.press("start")
    assert screen.game.options == {"scoring": scoring, "free_joker": False, "deals": 3 if scoring == "etori" else 2}


def test_whatever_a_card_on_the_table_says_can_be_put_into_words():
    for game in positions(cardlib.new(NAME, 3, seed=2, free_joker=True), Random(2)):
        scene = game.info.scene(game.view(0), held=True)
        faces = [face for place in scene.places for face in place.played] + [f for z in scene.zones for f in z.cards]
        assert all(Voice(lang, game.info.phrases).plain(face.why) for face in faces for lang in ("ja", "en"))


@pytest.mark.parametrize("scoring", ["standard", "double_minus", "etori"])
def test_the_book_bot_beats_random_players(scoring):
    wins, rng = 0, Random(1)
    for seed in range(60):
        game = cardlib.new(NAME, 4, seed=seed, scoring=scoring)
        while not game.over:
            (seat,) = game.to_act
            game.play(seat, (book_bot if seat == seed % 4 else random_bot)(game.view(seat), rng))
        wins += seed % 4 in game.winners
    assert wins >= 22  # chance would give 15
