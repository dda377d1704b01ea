"""A game from outside the package: the example, Sevens, and copies of it with a fault planted."""

import ast
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

import cardlib
from cardlib import authoring
from cardlib.lessons.practice import ask, askable
from cardlib.publish import added, build, servers
from cardlib.screens.home import Home
from tests.support import ROOT
from tests.support.playing import legal, play, refused
from tests.support.screens import Screen

SEVENS = ROOT / "examples" / "sevens"


@pytest.fixture(autouse=True)
def _only_ours_afterwards(monkeypatch):
    monkeypatch.setattr(cardlib.GAMES, "added", {})


@pytest.fixture
def changed(tmp_path):
    """Makes a copy of Sevens in which each text is replaced by the one after it."""

    def changed(*edits, name="a copy"):
        folder = shutil.copytree(SEVENS, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            (file,) = (file for file in folder.iterdir() if old in file.read_text(encoding="utf-8"))
            file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        return folder

    return changed


def test_sevens_passes_the_contract():
    info = cardlib.register(SEVENS)
    assert cardlib.register(str(SEVENS)) is cardlib.register(import_module(info.package)) is cardlib.GAMES["sevens"]
    assert repr(cardlib.testing.check(info.id)) == "sevens passes all 14 checks."


def test_sevens_imports_only_public_names_and_the_tutorial_quotes_it():
    source = (SEVENS / "definition.py").read_text(encoding="utf-8")
    public = {"cardlib": cardlib.__all__, "cardlib.authoring": authoring.__all__}
    for node in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)):
        if node.module.partition(".")[0] not in sys.stdlib_module_names:
            assert {alias.name for alias in node.names} <= set(public[node.module])
    whole = "".join(file.read_text(encoding="utf-8") for file in SEVENS.glob("*.*"))
    tutorial = (ROOT / "docs" / "develop" / "adding-a-game.md").read_text(encoding="utf-8")
    quoted = re.findall(r"^```(?:python|toml)\n(.*?)^```", tutorial.partition("## 7.")[0], re.DOTALL | re.MULTILINE)
    lines = {line.strip() for line in whole.splitlines()}
    assert len(quoted) > 5
    assert [line for block in quoted for line in block.splitlines() if line.strip() not in lines] == []


def test_the_rules_of_sevens():
    cardlib.register(SEVENS)
    game = cardlib.new("sevens", 3, position={"hands": ["S8 S10", "S9 HK", "HQ DA"], "passes": [3, 0, 0]})
    assert (legal(game, 0), refused(game, 0, "S10")) == ({"S8", "pass"}, "next-to")
    assert play(game, "0:S8, 1:pass") == ["drop-out.dropped"]
    assert play(game, "2:HQ") == ["next-to.played"]
    assert "S10" in legal(game, 0), "the row runs on past the cards of one who dropped out"
    assert play(game.copy(), "0:pass, 2:pass") == ["drop-out.dropped", "drop-out.last", "winner.won"]
    play(game, "0:S10")
    assert (game.scores, game.winners) == ((1, 0, 0), (0,))


SEE = '"passes": tuple(self.passes)'
PLANTED = {
    "a leak in the view": ((SEE, f'{SEE}, "peek": tuple(self.hands[1])'), "leak to seat 0.* changes peek"),
    "a leak in an event": (("seat=first)", "seat=first, card=self.hands[1][0])"), "leak.* changes history"),
    "open hands": (("self.hand_piles()", "self.hand_piles(shown=True)"), "A hand leaks.* hand 1"),
    "no limit to passes": (("self.passes[seat] -= 1", "pass"), "endless.* always made the last move"),
    "a lost card": (("self.layout += hand", "pass"), "Cards have been lost"),
    "a live list in the view": ((SEE, '"passes": self.passes'), "A view changed"),
    "no words": (("says.passed", "says.past"), "no words for pass.passed"),
    "a bad tip": (('advise(PASS, "stuck")', 'advise(view.hand[0], "stuck")'), r"tip\(\) chose .* not a legal move"),
    "a crash": (("hand.clear()", "hand.empty()"), r"Line \d+ of definition.py raised AttributeError"),
    "a bad lesson": (('solution = ["H8"]', 'solution = ["D3"]'), "lesson does not work.*♦3"),
}


@pytest.mark.parametrize(("edit", "told"), PLANTED.values(), ids=PLANTED)
def test_the_check_says_what_was_planted(changed, edit, told):
    info = cardlib.register(changed(*edit))
    with pytest.raises(cardlib.testing.ContractError, match=f"(?s){told}") as caught:
        cardlib.testing.check(info.id, samples=2)
    assert "不合格" in pickle.loads(pickle.dumps(caught.value)).explain("ja")


def test_the_check_stops_a_method_that_never_returns(changed, monkeypatch):
    monkeypatch.setattr("cardlib.testing.watchdog.PATIENCE", 0.5)
    info = cardlib.register(changed("self.passes[seat] -= 1", "while True: self.passes[seat] -= 1"))
    with pytest.raises(cardlib.testing.ContractError, match=r"apply\(\) has not returned .*definition.py, line \d+"):
        cardlib.testing.check(info.id)


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (('id = "sevens"', 'id = "hearts"'), "The id hearts is taken"),
        (('id = "sevens"', 'id = "../index"'), "cannot be an id"),
        (("minutes = 10", "minutes = "), "text.toml is not TOML.*line 8"),
        (("players = [3, 6]", "players = 4"), r"players is missing or malformed.*\[3, 6\]"),
        (('title = { ja = "パスは', 'titel = { ja = "パスは'), "lacks 'title'"),
        (("PASSES = 3", "PASSES = 3 / 0"), r"Line \d+ of definition.py raised ZeroDivisionError"),
        (("PASSES = 3", "raise SystemExit"), "SystemExit"),
        (("GAME = ", "MY_GAME = "), "must set GAME"),
        (("def piles", "def heaps"), "Sevens does not define piles"),
    ],
)
def test_a_broken_game_is_refused_with_its_cause_and_can_be_mended(changed, edit, told):
    folder, before = changed(*edit), dict(cardlib.GAMES)
    with pytest.raises(cardlib.SetupError, match=told) as caught:
        cardlib.register(folder)
    assert "登録できません" in caught.value.explain("ja")
    assert dict(cardlib.GAMES) == before
    shutil.rmtree(folder)
    assert cardlib.new(cardlib.register(changed()).id).to_act


@pytest.mark.parametrize(
    ("given", "told"), [("no/such", "no such folder"), (7, "folder, or its package"), (json, "lacks text.toml")]
)
def test_what_is_no_game_is_refused(given, told):
    with pytest.raises(cardlib.SetupError, match=told):
        cardlib.register(given)


def test_a_folder_named_like_a_module_does_not_replace_it(changed):
    cardlib.register(changed(name="json"))
    assert sys.modules["json"] is json
    assert cardlib.new("sevens").to_act


def test_it_has_a_tile_and_practice_with_or_without_drills(changed):
    cardlib.register(SEVENS)
    assert "sevens.ipynb" in [tile["href"] for tile in Home("ja").handle({"key": "hello"})["games"]]
    assert "sevens.next-to" in askable("sevens")
    drilled = """from cardlib.authoring import Activities
from cardlib.authoring.drills import Drill, Playable
GAME = Definition(Sevens, scene, tip, activities=lambda: Activities([Drill("next-to", Playable(), play="?")]))"""
    cardlib.register(changed('id = "sevens"', 'id = "drilled"', "GAME = Definition(Sevens, scene, tip)", drilled))
    assert askable("drilled") == ("drilled.next-to",)
    assert ask("drilled", "next-to", 1).rule == "drilled.next-to"


def test_worker_processes_play_it(changed):
    def by_name(view, rng):
        return cardlib.bot("sevens", "book")(view, rng)

    cardlib.register(changed())
    here, away = (cardlib.simulate("sevens", 6, [by_name] * 3, 1, workers=n, progress=False) for n in (1, 2))
    assert here.equals(away)
    assert cardlib.replay(away.iloc[-1]).scores == tuple(away.score[-3:])
    bots = {"mine": by_name, "luck": "random", "book": "book"}
    standings = cardlib.tournament("sevens", bots, 1, 1, players=3, workers=1, timeout=60, progress=False)
    assert not standings.forfeits


def test_entry_points_add_games_and_a_bad_one_costs_only_itself(changed, tmp_path):
    changed(name="good")
    changed('id = "sevens"', 'id = "war"', name="clashing")
    changed('id = "sevens"', 'id = "bad"', "PASSES = 3", "import no_such_module", name="bad")
    (about := tmp_path / "mine-1.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[cardlib.games]\nsevens = good\nwar = clashing\nbad = bad\ngone = a.b\n")
    code = (
        "import sys, cardlib; cardlib.new('war'); print('good' in sys.modules, len(cardlib.GAMES))\n"
        "print(cardlib.testing.check('sevens', 1), {'pytest', 'hypothesis'} & set(sys.modules)); cardlib.new('bad')"
    )
    env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, encoding="utf-8", timeout=120)
    assert done.stdout.splitlines() == ["False 17", "sevens passes all 14 checks. set()"]
    assert "The id war is taken" in done.stderr
    assert "a.b cannot be registered" in done.stderr
    assert re.search("failed to load.*no_such_module", done.stderr.splitlines()[-1])


def test_its_notebooks_go_into_a_copy_and_never_among_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "run", build.notebook)  # a kernel for each notebook is too slow for here
    for into in (None, servers.notebooks()):
        with pytest.raises(cardlib.SetupError, match="--into"):
            added.build(into, [str(SEVENS)])
    written = {path.relative_to(tmp_path).as_posix() for path in added.build(tmp_path, [str(SEVENS)])}
    assert {"index.ipynb", "ja/index.ipynb", "ja/sevens.ipynb", "en/sevens.ipynb"} <= written
    assert (tmp_path / "en/hearts.ipynb").read_bytes() == (servers.notebooks() / "en/hearts.ipynb").read_bytes()
    assert not list(servers.notebooks().rglob("sevens*"))
    cardlib.GAMES.added.clear()
    names = {}
    for cell in json.loads((tmp_path / "en/sevens.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert names["game"].over


def test_a_game_whose_pages_cannot_be_made_leaves_the_others_served(changed, caplog):
    cardlib.register(SEVENS)
    cardlib.register(changed('id = "sevens"', 'id = "unsound"', 'task = "deal"', 'task = "dance"'))
    with added.site() as site:
        found = {path.stem for path in (site / "en").glob("*.ipynb")}
    assert found >= set(cardlib.GAMES) - {"unsound"}
    assert "No notebook can be made for unsound" in caplog.text


def test_a_fault_in_an_added_lesson_leaves_the_home_page_whole(changed):
    cardlib.register(changed('id = "pass"', 'id = "pass"\nnonsense = 1'))
    home = Screen(Home("en"))
    home.send({"key": home.frame["recall"], "value": {"last": "sevens", "done": {"sevens": ["pass"]}}})
    assert len(home.frame["games"]) == 17
