"""HandPicker and TrickDisplay, as Python sees them and as a page taps them."""

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

import cardlib
from cardlib.publish.cells import Writer
from cardlib.publish.in_python import in_python
from cardlib.publish.make import make_page
from cardlib.widgets import HandPicker, TrickDisplay
from cardlib.widgets.channel import channel
from tests.support.screens import Screen, finish, one_move


@pytest.fixture
def sent(monkeypatch):
    """The frames that reach the page unasked."""
    monkeypatch.setattr(channel(), "send", (frames := []).append)
    return frames


def look(part, key="hello", token=""):
    answers = []
    part.receive({"key": key, "token": token}, answers.append)
    return answers[0]


def tap(hand, card):
    return look(hand, f"hand:{card}", look(hand)["token"])


def picked(frame):
    return [card["key"] for card in frame["hand"] if card["picked"]]


def test_taps_choose_in_order_and_reach_a_linked_trick(sent):
    hand, trick, heard = HandPicker("SA h10 3♦"), TrickDisplay("", names=["Haru", "Natsu"]), []
    ipywidgets.dlink((hand, "value"), (trick, "cards"))
    hand.observe(lambda change: heard.append(change.new), "value")
    hand.on_click(heard.append)
    assert hand.cards == ("SA", "H10", "D3")
    assert [turn["played"] for turn in look(trick)["turns"]] == [[], []]
    tap(hand, "D3")
    assert picked(tap(hand, "SA")) == ["hand:SA", "hand:D3"]
    assert heard == [("D3",), "D3", ("D3", "SA"), "SA"]
    assert [(turn["name"], turn["played"][0]["card"]) for turn in sent[-1]["turns"]] == [
        ("Haru", "D3"),
        ("Natsu", "SA"),
    ]
    assert {frame["kind"] for frame in sent} == {"trick"}
    hand.on_click(heard.append, remove=True)
    tap(hand, "D3")
    assert (hand.value, trick.cards, heard[4:]) == (("SA",), ("SA",), [("SA",)])


def test_of_two_cards_alike_the_one_tapped_is_chosen():
    hand = HandPicker("JK S2 JK")
    assert picked(tap(hand, "JK+")) == ["hand:JK+"]
    hand.value = "JK JK"
    assert picked(look(hand)) == ["hand:JK", "hand:JK+"]
    hand.cards = "S2 JK"
    assert hand.value == ("JK",)


def test_most_disabled_and_a_tap_on_cards_that_have_since_changed():
    hand = HandPicker("SA SK SQ", most=2, value="SA SK")
    tap(hand, "SQ")
    assert hand.value == ("SK", "SQ")
    token = look(hand)["token"]
    hand.cards = "SA SK"
    look(hand, "hand:SA", token)
    hand.disabled = True
    tap(hand, "SA")
    assert hand.value == ("SK",)


def test_a_callback_can_deal_the_next_hand():
    hand = HandPicker("SA SK")
    hand.on_click(lambda card: setattr(hand, "cards", "H2"))
    assert [(card["card"], card["picked"]) for card in tap(hand, "SA")["hand"]] == [("H2", False)]


def test_interact_takes_a_hand():
    box = ipywidgets.interactive(lambda chosen: len(chosen), chosen=HandPicker("SA SK"))
    tap(box.children[0], "SK")
    assert box.result == 1


@pytest.mark.crashes
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_what_a_callback_raises_shows_under_the_hand(lang):
    hand, heard = HandPicker("SA SK", lang=lang), []
    hand.observe(lambda change: 1 / 0, "value")
    hand.on_click(heard.append)
    said = "".join(span.text for note in tap(hand, "SK")["notes"] for span in note)
    assert "ZeroDivisionError" in said
    assert "1 / 0" in said
    assert (hand.value, heard) == (("SK",), ["SK"])
    hand.unobserve_all("value")
    assert tap(hand, "SA")["notes"] == []


def test_the_winner_is_marked_until_its_card_is_taken_back():
    trick = TrickDisplay("S9 SA", winner=1, lang="ja")
    assert [turn["played"][0]["tag"] for turn in look(trick)["turns"]] == [None, "勝ち"]
    trick.cards = "S9"
    assert trick.winner is None


def test_no_card_is_in_the_state_that_a_browser_holds():
    for part in (HandPicker("SQ", value="SQ"), TrickDisplay("SQ")):
        assert "SQ" not in str(part.get_state())
        part.set_state({"cards": ["H2"], "value": []})
        assert part.cards == ("SQ",)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: HandPicker("SA banana"), "banana"),
        (lambda: HandPicker("SA", value="H2"), "Cannot choose ♥2"),
        (lambda: HandPicker("SA", value="SA SA"), "Cannot choose ♠A"),
        (lambda: HandPicker(["SA"] * 201), "200 at most"),
        (lambda: HandPicker("SA", most="one"), "most must be a whole number"),
        (lambda: HandPicker("SA", lang="fr"), "fr"),
        (lambda: HandPicker("SA").on_click("print"), "function"),
        (lambda: TrickDisplay("SA", names="Haru Natsu"), "names must be a list"),
        (lambda: TrickDisplay("SA SK", winner=2), "With 2 cards it cannot be 2"),
        (lambda: TrickDisplay("SA SK", winner="SA"), "winner must be a whole number"),
    ],
)
@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(cardlib.CardlibError, match=cause) as refusal:
        make()
    assert refusal.value.explain("ja") != refusal.value.explain("en")


def test_every_games_trick_draws_itself():
    drawn = []
    for name in cardlib.GAMES:
        game = cardlib.new(name, seed=1)
        while "trick" in (view := game.view(None)).facts and not getattr(view.trick, "cards", view.trick):
            game.play(game.to_act[0], game.legal_moves(game.to_act[0])[-1])
        if "trick" in view.facts:
            picture = DisplayFormatter().format(view.trick)[0]["image/svg+xml"]
            assert f">{game.moves[-1][0]} ★</text>" in picture
            assert all(f">{card.rank}</text>" in picture for card in game.moves[-1][1].cards if card.suit)
            drawn.append(name)
    assert len(drawn) == 7


def run(cells):
    """The names that a notebook's cells leave behind. nbval runs them too, but taps nothing."""
    names = {"cardlib": cardlib}
    for cell in cells:
        if cell.kind == "code":
            exec(cell.source, names)
    return names


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_three_activities_of_make_your_own(lang):
    made = run(make_page(Writer(lang)).cells)
    first, best = made["question"].cards, made["asked"].best
    made["answer"].index = best
    assert made["question"].winner == best
    assert first[best].label in made["verdict"].value
    made["another"].click()
    assert (made["question"].cards != first, made["question"].winner) == (True, None)

    finish(Screen(made["table"].presenter))
    assert (len(made["taken"]), sum(made["taken"][-1])) == (14, 13)

    tap(made["pack"], "C2")
    made["deal"].click()
    assert {"SA", "HA", "HK", "C2"} < set(made["place"].children[0].game.view(0).hand)


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_the_python_part_of_a_games_notebook_answers_taps(name):
    made = run(in_python(Writer("en"), cardlib.GAMES[name]))
    if "hand" in made:
        for card in made["hand"].cards[:3]:
            assert tap(made["hand"], card)["notes"] == []
            assert (made["laid"].cards[-1], bool(made["why"].value)) == (card, True)
    else:
        one_move(table := Screen(made["table"].presenter))
        table.go_on()
        assert made["latest"].cards
