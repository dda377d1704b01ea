"""The keypad and the score pad, in one game or another."""

import json
from pathlib import Path

import pytest

from cardlib import GAMES
from cardlib.real.pad import MOST_LINES
from cardlib.screens.deferred import open_real
from cardlib.widgets.save_files import Slot
from tests.support.carrying import HERE, THERE, Page
from tests.support.screens import DEVICE, Screen, plain

SAMPLE = json.loads((Path(__file__).parents[1] / "data" / "score-pad-v1.json").read_text("utf-8"))


class Real(Screen):
    def __init__(self, game, taps="", device=DEVICE, **options):
        super().__init__(open_real(GAMES[game], "en", None, options), device)
        self.tap(taps)

    def tap(self, taps):
        for key in taps.split():
            self.press(key)
        return self

    def hearts(self, *counts):
        return self.tap(" ".join(["pad:add", *(f"hearts/{seat}={n}" for seat, n in enumerate(counts))]))

    @property
    def shown(self):
        return self.frame["shown"]

    @property
    def said(self):
        return " ".join(map(plain, self.shown.get("said") or [line["text"] for line in self.shown["lines"]]))

    @property
    def rows(self):
        return [" ".join(face["card"] for face in row["cards"]) for row in self.shown["rows"]]

    @property
    def totals(self):
        return {tally["name"]: tally["total"] for tally in self.shown["tallies"]}


def test_an_impossible_card_is_not_added_and_says_why():
    screen = Real("nobunaga", "trumps=H card:S9")
    for card, cause in (("S9", "only 1 of ♠9"), ("S4", "♠4 is not in play")):
        assert cause in screen.tap(f"card:{card}").said
        assert screen.rows == ["S9"]
    assert "5 players play only 5" in screen.tap("card:S2 card:S3 card:S5 card:S6 card:S7").said
    screen.tap("fact:players players=6 card:S4")
    assert screen.rows == ["S9 S2 S3 S5 S6 S4"]
    assert "only 5" in screen.tap("fact:players players=5").said


def test_a_tapped_card_says_why_and_is_the_one_taken_back():
    screen = Real("hearts", "card:S9 card:HA card:SQ row:cards:1")
    assert screen.said.startswith("♥A does not win")
    assert screen.tap("back").rows == ["S9 SQ"]
    assert screen.tap("back back back").rows == [""]


def test_clearing_keeps_trumps_but_not_the_first_trick():
    screen = Real("nobunaga", "trumps=H fact:first card:S9 card:H2")
    assert screen.said.startswith("♠9 is the best")
    assert screen.tap("clear card:S9 card:H2").said.startswith("♥2 is the best")


def test_the_hand_is_asked_for_only_if_it_matters():
    assert len(Real("hearts", "question:may card:S9 card:S2").rows) == 2
    screen = Real("hearts", "question:may card:S9 card:H2")
    assert plain(screen.shown["prompt"]).startswith("Do you hold a spade?")
    assert screen.tap("ok").said.startswith("You may play ♥2")


def test_a_deal_that_does_not_add_up_is_not_taken_until_it_is_changed():
    screen = Real("hearts", "tab:scores").hearts(4, 0, 8, 0)
    assert "4 + 0 + 8 + 0 = 12, but there are 13" in screen.said
    assert "pad:write" not in screen.keys
    assert [*screen.tap("fact:hearts/2 hearts/2=9 pad:write").totals.values()] == ["−4", "6", "−9", "6"]


def test_changing_a_deal_changes_what_follows_from_it():
    screen = Real("hearts", "tab:scores").hearts(1, 1, 1, 10).tap("pad:write").hearts(0, 4, 4, 5).tap("pad:write")
    assert screen.totals["Player 1"] == "25"
    screen.tap("correct:0 fact:hearts/0 hearts/0=0 fact:hearts/1 hearts/1=2 pad:write")
    assert screen.totals["Player 1"] == "26"
    assert screen.tap("correct:0 pad:strike").totals["Player 1"] == "13"
    assert screen.tap("pad:undo").totals["Player 1"] == "26"
    assert screen.tap("pad:new").totals == {}
    assert screen.tap("pad:undo").totals["Player 1"] == "26"


def test_a_later_deal_that_no_longer_fits_is_kept_and_pointed_out():
    first, second = "out/0=0 out/1=1 out/2=2 out/3=3", "out/0=1 out/1=2 out/2=3"
    screen = Real("chofugo", f"tab:scores pad:add {first} pad:write pad:add {second} pad:write", miyako_ochi=True)
    screen.tap("correct:0 fact:out/0 clear out/0=2 out/1=1 out/2=0 out/3=3 pad:write")
    assert "Deal 2 no longer fits" in screen.said
    assert "pad:add" not in screen.keys
    assert "deal 3 of 10" in screen.tap("correct:1 out/1=0 pad:write").said


def test_names_deals_and_a_half_written_line_survive_a_reload():
    screen = Real("hearts", "tab:scores players=3")
    screen.press("name:1", " <b>{n}</b>　**はる**はるはる ")
    screen.hearts(4, 0, 9).tap("pad:write").hearts(1, 2)
    again = Real("hearts", "hearts/2=10 pad:write")
    assert again.totals == {"Player 1": "−5", "<b>{n}</b> *": "11", "Player 3": "−19"}


def test_a_pad_keeps_its_players_and_rules():
    screen = Real("nobunaga", "tab:scores pad:add nobunaga=1 bid=13 ieyasu=3 took=14 others=6 pad:write", stakes=True)
    assert "keeps the players and rules" in screen.tap("tab:set-up players=4 tab:scores").said
    assert Real("nobunaga").totals == screen.totals != {}
    assert screen.totals["Player 2"] == "2"


def stored(saved):
    Slot(DEVICE, "pad of nobunaga").write(saved)
    return Real("nobunaga", "tab:scores")


def test_version_1_opens():
    screen = stored(SAMPLE).tap("pad:cancel")
    assert screen.totals == {"はる": "−1", "Natsu": "2", "Player 3": "−1", "Player 4": "1", "Player 5": "−1"}


def test_a_full_pad_says_so():
    screen = stored(SAMPLE | {"lines": SAMPLE["lines"][:1] * MOST_LINES, "draft": None})
    assert "holds 100 deals" in screen.said
    assert "pad:add" not in screen.keys


@pytest.mark.parametrize(
    "damage",
    [
        *({name: value} for name in ("players", "options", "names", "lines") for value in (99, [7], "x")),
        {"players": None},
        {"draft": {"at": 9, "answers": {}}},
        {"draft": {"at": 0, "answers": {"bid": []}}},
        {"options": {"no_such": True}},
    ],
    ids=str,
)
def test_a_damaged_pad_is_set_aside(damage):
    screen = stored(SAMPLE | damage)
    assert "set aside" in screen.notice
    assert screen.totals == {}


def test_a_pad_travels_in_the_progress_file():
    here = Real("hearts", "tab:scores", HERE).hearts(4, 0, 9, 0).tap("pad:write")
    assert Page(THERE).open(Page(HERE).save()) == "The file added 1 score pad."
    assert Real("hearts", device=THERE).totals == here.totals
