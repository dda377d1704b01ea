"""Nothing that an entrant keeps outlives its game, or reaches another seat."""

import importlib

import cardlib

PLAY = """
def play(kept, view, rng):
    '''It raises if what it has kept is from another seat or an earlier game, and if it has lost this game's.'''
    now = view.seat, len(view.history)
    assert all(seat == now[0] and time < now[1] for seat, time in kept), "it remembers"
    assert kept or len(view.hand) == 5, "it forgets"
    kept.append(now)
    return rng.choice(view.legal_moves)
"""
HIDING_PLACES = {
    "in_global": "KEPT = []\ndef bot(view, rng): return play(KEPT, view, rng)",
    "in_default": "def bot(view, rng, kept=[]): return play(kept, view, rng)",
    "in_attribute": "def bot(view, rng): return play(vars(bot).setdefault('kept', []), view, rng)",
    "in_closure": "def make(kept): return lambda view, rng: play(kept, view, rng)\nbot = make([])",
    "in_partial": "import functools\nbot = functools.partial(play, [])",
    "in_instance": "class Bot(list):\n  def __call__(self, view, rng): return play(self, view, rng)\nbot = Bot()",
    "in_class": "class Bot:\n  def play(self, view, rng):\n    Bot.kept = getattr(Bot, 'kept', [])\n"
    "    return play(Bot.kept, view, rng)\nbot = Bot().play",
    "in_helper": "import our_helper\ndef bot(view, rng): return play(our_helper.KEPT, view, rng)",
    "in_late_helper": "def bot(view, rng):\n  from our_folder.notes import KEPT\n  return play(KEPT, view, rng)",
    "with_library": "KEPT = []\ndef bot(view, rng):\n  import decimal, numpy\n  return play(KEPT, view, rng)",
}


def test_no_kind_of_bot_remembers_another_game_or_seat(tmp_path, monkeypatch):
    installed = tmp_path / "site-packages"
    for folder in (installed, tmp_path / "our_folder"):
        folder.mkdir()
    (tmp_path / "our_helper.py").write_text("KEPT = []")
    (tmp_path / "our_folder" / "notes.py").write_text("KEPT = []")
    (installed / "our_installed.py").write_text(PLAY + HIDING_PLACES["in_global"])
    for name, source in HIDING_PLACES.items():
        (tmp_path / f"{name}.py").write_text(PLAY + source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(installed)

    bots = {"installed": importlib.import_module("our_installed").bot}
    for name, source in HIDING_PLACES.items():
        exec(PLAY + source, cell := {"__name__": "__main__"})
        bots[f"file {name}"] = tmp_path / f"{name}.py"
        bots[f"module {name}"] = importlib.import_module(name).bot
        bots[f"cell {name}"] = cell["bot"]
    standings = cardlib.tournament("nap", bots, 2, 1, workers=1)
    assert {name: str(error) for name, error in standings.forfeits.items()} == {}
    assert len(standings.table) == len(bots)


def test_a_bot_at_every_seat_shares_nothing_with_itself():
    exec(PLAY + HIDING_PLACES["in_class"], cell := {"__name__": "__main__"})
    assert not cardlib.tournament("nap", [cell["bot"]] * 4, 1, 1, workers=1).forfeits


def test_two_entrants_helpers_of_one_name_stay_apart(tmp_path):
    for name in ("haru", "natsu"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "helper.py").write_text(f"OWNER = {name!r}")
        (tmp_path / f"{name}.py").write_text(
            f"import sys\nsys.path.append({str(tmp_path / name)!r})\n"
            f"def bot(view, rng):\n  import helper\n  assert helper.OWNER == {name!r}\n"
            "  return rng.choice(view.legal_moves)",
            encoding="utf-8",
        )
    assert not cardlib.tournament("nap", tmp_path, 1, 1, workers=1).forfeits


def test_a_bot_that_cannot_be_copied_forfeits_with_the_cause():
    class Unwilling:
        def __call__(self, view, rng):
            return rng.choice(view.legal_moves)

        def __reduce__(self):
            return int, ("no",)

    forfeits = cardlib.tournament("nap", [Unwilling(), "book"], 1, 1, workers=1).forfeits
    assert "could not be set up in another process: ValueError" in str(forfeits["Unwilling"])
