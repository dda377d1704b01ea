import pytest

import cardlib
from cardlib.core.voice import Voice
from tests.support.playing import legal, play, refused, stacked


def table(players=2, options=(), **position):
    return cardlib.new("pigs_tail", players, position=position, **dict(options))


@pytest.mark.parametrize(
    ("pile", "card", "options", "rule"),
    [
        ("H5", "H9", {}, "match"),
        ("H5", "D5", {}, None),
        ("H5 S2", "H9", {}, None),
        ("H5", "D9", {"same_colour": True}, "same-colour"),
        ("S5", "C9", {"same_colour": True}, "same-colour"),
        ("H5", "S5", {"same_colour": True}, None),
        ("H5", "S5", {"same_rank": True}, "same-rank"),
        ("H5", "S7", {"slap_rank": "7"}, "slap-rank"),
        ("", "S7", {"slap_rank": "7"}, "slap-rank"),
        ("H7", "S5", {"slap_rank": "7"}, None),
        ("H4", "SQ", {"multiples": True}, "multiples"),
        ("HK", "SA", {"multiples": True}, "multiples"),
        ("H4", "S6", {"multiples": True}, None),
        ("JK", "SA", {"multiples": True, "same_colour": True, "jokers": "return"}, None),
    ],
)
def test_what_matches(pile, card, options, rule):
    game = table(options={"slap": True, **options}, pile=pile, stock=card, hands=["C2", ""])
    said = play(game, "0:draw, 0:slap 300, 1:slap 400")
    assert said == ([f"{rule}.hit", "slap.takes"] if rule else ["first-foul.takes"])
    assert card in game.view(None).taken[1 if rule else 0]


@pytest.mark.parametrize(
    ("most_wins", "scores", "winners", "working"),
    [(False, (-3, 0), (1,), "3 cards × −1 = −3"), (True, (3, 0), (0,), "3 cards × +1 = 3")],
)
def test_the_drawer_takes_a_match_and_the_last_pile_is_nobodys(most_wins, scores, winners, working):
    game = table(options={"most_wins": most_wins}, pile="S2 H5", stock="H9 H3 C4", short_stock=True)
    play(game, "0:draw, 1:draw, 0:draw")
    assert (game.scores, game.winners) == (scores, winners)
    assert Voice("en", game.info.phrases).plain(game.view(0).sheet[0][0].working) == working


def test_nobody_reacts_to_the_first_card_even_of_the_chosen_rank():
    game = cardlib.new("pigs_tail", 3, shuffle=stacked("S7"), slap=True, slap_rank="7")
    play(game, "0:draw")
    assert (game.to_act, game.view(0).pile) == ((1,), ("S7",))


def test_a_card_from_the_hand_counts_as_a_drawn_one():
    game = table(options={"from_hand": True, "jokers": "take"}, hands=["H3 C8 JK", ""], pile="H6")
    assert legal(game, 0) == {"draw", "H3", "C8"}
    assert refused(game, 0, "JK") == "from-hand"
    assert play(game, "0:H3") == ["from-hand.laid", "match.hit", "match.takes"]
    assert game.view(0).hand_sizes == (4, 0)
    assert refused(table(hands=["H3", ""]), 0, "H3") == "draw"


def test_a_joker_is_taken_even_as_the_first_card_and_nobody_reacts():
    game = cardlib.new("pigs_tail", 2, shuffle=stacked("JK S2"), jokers="take", slap=True)
    play(game, "0:draw")
    assert (game.view(0).taken, game.to_act) == ((("JK",), ()), (1,))
    play(game, "1:draw")
    assert game.to_act == (0, 1)


def test_a_joker_gives_every_card_back_and_the_top_one_sets_nothing_off():
    game = table(options={"jokers": "return"}, hands=["H3 C8 JK", ""], pile="H6", stock="JK HK")
    play(game, "0:draw")
    assert legal(game, 0) == {"top H3", "top C8"}
    assert refused(game, 0, "top JK") == refused(game, 0, "draw") == "joker-return"
    play(game, "0:top H3")
    assert (game.view(0).hand_sizes, len(game.view(0).pile)) == ((0, 0), 5)
    play(game, "1:draw")
    assert game.view(0).hand_sizes == (0, 6)


def test_with_nothing_to_put_on_top_the_jokers_go_under():
    game = table(options={"jokers": "return"}, hands=["JK", ""], pile="H6", stock="JK")
    play(game, "0:draw")
    assert (game.view(0).pile, game.view(0).hand_sizes) == (("JK", "JK", "H6"), (0, 0))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"slap_rank": "7"}, "slap_rank.*needs"),
        ({"multiples": True}, "multiples.*needs"),
        ({"most_wins": True, "slap": True}, r"most_wins.*together.*\(slap\)"),
        ({"most_wins": True, "from_hand": True}, "most_wins.*together.*from_hand"),
    ],
)
def test_options_that_do_not_go_together(options, message):
    with pytest.raises(cardlib.SetupError, match=message):
        cardlib.new("pigs_tail", **options)


@pytest.mark.parametrize(("jokers", "pile"), [("take", "JK H6"), ("return", "H6 JK")])
def test_a_joker_cannot_be_written_where_it_never_stays(jokers, pile):
    with pytest.raises(cardlib.PositionError, match="pile"):
        table(options={"jokers": jokers}, pile=pile)
