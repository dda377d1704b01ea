"""Tournaments: fair seating, honest ranks, and faulty bots that forfeit while the rest go on."""

import csv
from collections import Counter

import psutil
import pytest
from typer.testing import CliRunner

import cardlib
from cardlib.cli import app
from cardlib.lab.tournament.run import _clearly_ahead, schedule

GOOD = "def bot(view, rng):\n    print('考え中')\n    return view.legal_moves[0]\n"
FAULTY = {
    "raises": ("def bot(view, rng):\n    return view.hand[99]\n", "IndexError: tuple index out of range (line 2)"),
    "hangs": ("def bot(view, rng):\n    while True:\n        pass\n", "took more than 1.5 s over one move"),
    "illegal": ("def bot(view, rng):\n    return 'bid 1'\n", "which is illegal"),
    "forgets": ("def bot(view, rng):\n    view.legal_moves[0]\n", "returned None"),
    "exits": ("import os\ndef bot(view, rng):\n    os._exit(1)\n", "brought its process down"),
    "asks": ("def bot(view, rng):\n    return input()\n", "EOFError"),
    "=typo": ("def bot(view, rng)\n    return 1\n", "SyntaxError: expected ':' (line 1)"),
    "<b>empty": ("", "no function called bot"),
    "huge": ("#" * 1_000_001, "too large"),
}


@pytest.mark.parametrize(("entrants", "players"), [(2, 4), (4, 4), (7, 3), (30, 5)])
def test_everyone_plays_each_deal_once_from_each_seat(entrants, players):
    matches = list(schedule(range(entrants), entrants, players, 3, 1))
    places = Counter((deal, seat, who) for deal, seats in matches for seat, who in enumerate(seats) if who < entrants)
    assert (len(places), set(places.values())) == (3 * players * entrants, {1})


def test_ranks_with_intervals_are_the_same_on_any_workers():
    def first(view, rng):
        return view.legal_moves[0]

    one, two = (cardlib.tournament("gops", [first, "book", "random", first], 30, 1, workers=n) for n in (1, 2))
    assert one.table.equals(two.table)
    assert one.games.equals(two.games)
    table = one.table.set_index("bot")
    assert (table.index[0], table.clear["book"], set(table.index)) == ("book", True, {*table.index, "first 2"})
    assert table.edge.sum() == pytest.approx(0)
    assert (table.low < table.edge).all()
    assert table.won["book"] == one.games[one.games.bot == "book"].won.mean()
    prizes = {cardlib.replay(row).at(0).view(0).prizes for row in one.games[one.games["round"] == 3].itertuples()}
    assert len(prizes) == 1


def test_equal_bots_share_a_rank():
    table = cardlib.tournament("nap", {"a": "book", "b": "book"}, 10, 1, players=2, workers=1).table
    assert (table["rank"].tolist(), table.clear.any()) == ([1, 1], False)


def test_two_rounds_with_one_gap_are_no_clear_lead():
    assert not _clearly_ahead([3, 3], [1, 1])
    assert _clearly_ahead([3] * 20, [1] * 20)


def test_entrants_never_share_a_name():
    standings = cardlib.tournament("nap", {1: "book", "1": "random", "(book)": "random"}, 1, 1, workers=1)
    assert set(standings.games.bot) == {"1", "1 2", "(book) 2", "(book)"}


@pytest.mark.parametrize(("name", "cause"), [("marks.csv", "already exists"), ("missing/out.csv", "cannot be written")])
def test_a_csv_file_is_refused_before_any_bot_runs(tmp_path, name, cause):
    (tmp_path / "marks.csv").write_text("mine")
    (tmp_path / "bot.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n{GOOD}", encoding="utf-8")
    result = CliRunner().invoke(app, ["tournament", str(tmp_path), "--game", "nap", "--csv", str(tmp_path / name)])
    assert cause in str(result.exception)
    assert ((tmp_path / "marks.csv").read_text(), (tmp_path / "ran").exists()) == ("mine", False)


def test_a_csv_file_that_appears_during_the_run_is_kept(tmp_path):
    out = tmp_path / "out.csv"
    (tmp_path / "bot.py").write_text(f"open({str(out)!r}, 'w').close()\n{GOOD}", encoding="utf-8")
    result = CliRunner().invoke(app, ["tournament", str(tmp_path), "--game", "nap", "--rounds", "1", "--csv", str(out)])
    assert ("already exists" in str(result.exception), "Rank" in result.stdout, out.read_text()) == (True, True, "")


@pytest.mark.slow
def test_a_folder_of_bots_with_every_kind_of_fault(tmp_path):
    for name, (source, _) in FAULTY.items():
        (tmp_path / f"{name}.py").write_text(source)
    (tmp_path / "はる.py").write_bytes(GOOD.replace("\n", "\r\n").encode("cp932"))
    (tmp_path / "なつ.PY").write_bytes(GOOD.encode("utf-8-sig"))
    (tmp_path / "._はる.py").write_bytes(b"\0")
    before = set(psutil.Process().children())
    arguments = ["--game", "nap", "--rounds", "5", "--seed", "1", "--timeout", "1.5", "--option", "no_race=True"]
    result = CliRunner().invoke(app, ["tournament", str(tmp_path), *arguments, "--csv", str(tmp_path / "out.csv")])
    assert result.exit_code == 0, result.output
    assert "Running the code in every .py file" in result.stderr
    for name, (_, report) in FAULTY.items():
        assert any(name in line and report in line for line in result.stdout.splitlines()), name
    assert "考え中" not in result.output
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert {row["bot"] for row in rows if row["rank"]} == {"はる", "なつ"}
    assert {row["games"] for row in rows if row["rank"]} == {"20"}
    assert "'=typo" in [row["bot"] for row in rows]
    assert not [child for child in set(psutil.Process().children()) - before if "tracker" not in str(child.cmdline())]


def test_names_stay_text_and_a_tournament_with_no_survivor_says_so():
    standings = cardlib.tournament("nap", {"<i>": lambda view, rng: None}, 2, 1, workers=1, lang="ja")
    assert "<i>" not in standings._repr_html_()
    assert "残ったボットはありません" in repr(standings)
    assert (len(standings.table), len(standings.games), list(standings.forfeits)) == (0, 0, ["<i>"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "no such folder"}, "no folder"),
        ({"bots": []}, "list of bots"),
        ({"bots": ["book"] * 201}, "from 1 to 200"),
        ({"rounds": 10**9}, "rounds must be"),
        ({"timeout": 0}, "timeout must be"),
        ({"lang": "fr"}, "fr"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(cardlib.SetupError, match=cause):
        cardlib.tournament("nap", **{"bots": ["book"]} | arguments)


def test_options_as_typed():
    read = cardlib.GAMES["two_ten_jack"].read_options
    typed = ["deals＝２", "free_joker=TRUE", "scoring=etori"]
    assert read(typed) == {
        "deals": 2,
        "free_joker": True,
        "scoring": "etori",
    }
    with pytest.raises(cardlib.SetupError, match="name=value"):
        read(["deals"])
