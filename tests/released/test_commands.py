"""Every command and flag. Those that serve are also run by the tests of routes, formats and browsers."""

import csv
import runpy
import shlex
import shutil
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from tests.released import DATA, japanese, sample


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """``python -m cardlib`` in an empty folder, without the cost of a process. Returns the status and the output."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["cardlib", *shlex.split(line)])
        with pytest.raises(SystemExit) as ended:
            runpy.run_module("cardlib", run_name="__main__")
        return ended.value.code or 0, "".join(capsys.readouterr())

    return run


def test_the_command_is_installed():
    (command,) = entry_points(group="console_scripts", name="cardlib")
    assert callable(command.load())


@pytest.mark.parametrize(
    "line",
    [
        "--port 9000 --browser --no-browser",
        "lab mine --port 9000 --browser --no-browser",
        "class --host 127.0.0.1 --port 9000 --lang ja --data 3b.sqlite --pupils 30 --lesson a.toml --lesson b.toml",
        "class --browser --no-browser",
        "lesson a.toml --game hearts --port 9000 --browser --no-browser",
    ],
)
def test_the_flags_of_a_server(run, line):
    """A flag that is not known is refused before ``--help`` is heeded."""
    status, told = run(f"{line} --help")
    assert (status, "Usage" in told) == (0, True)
    assert run(f"{line} --no-such-flag --help")[0] == 2


def test_lesson(run):
    assert run("lesson mine.toml --new gops")[0] == 0
    assert run("lesson mine.toml --new hearts")[0] == 2
    assert run("lesson mine.toml --check")[0] == run("lesson mine.toml --check --game gops")[0] == 0
    assert run("lesson mine.toml --check --game hearts")[0] == 2
    assert [path.name for path in Path().glob("mine*")] == ["mine.toml"]


def test_a_teachers_lesson_keeps_the_name_that_its_progress_is_stored_under(run):
    shutil.copy(DATA / "own" / "my-lesson.toml", ".")
    assert run("lesson my-lesson.toml --write")[0] == 0
    key = sample("own/my-lesson.en.ipynb")["metadata"]["cardlib"]["game"]
    assert key.startswith("own-hearts-")
    assert [key in Path(f"my-lesson.{lang}.ipynb").read_text(encoding="utf-8") for lang in ("en", "ja")] == [True] * 2


def test_print(run):
    assert run("print war --lang ja --seed 4821 --into sheets")[0] == run("print war")[0] == 0
    pages = [path.read_text(encoding="utf-8") for path in Path("sheets").glob("*.html")]
    assert sorted(('lang="ja"' in page, "4821" in page) for page in pages) == [
        (True, False),
        (True, True),
        (True, True),
    ]
    assert len(list(Path("cardlib-printouts").glob("*.html"))) == 3


def test_binder(run):
    status, told = run("binder OWNER/REPO --ref v1")
    assert status == 0
    assert "https://mybinder.org/v2/gh/OWNER/REPO/v1?urlpath=voila%2Frender%2Fnotebooks%2Findex.ipynb" in told


def test_build_checks_its_games(run):
    """A build that goes ahead starts a kernel for each notebook, which is too slow for here."""
    status, told = run("build hearts poker --into built")
    assert (status, "poker" in told, "Usage" in told) == (2, True, False)


def test_tournament(run):
    Path("bots").mkdir()
    for name, above in (("matcher", "- 1"), ("one_up", "% 13")):
        bid = f"next(card for card in view.hand if card.number == view.prizes[-1].number {above} + 1)"
        Path("bots", f"{name}.py").write_text(f"def bot(view, rng):\n    return {bid}\n")
    flags = "--rounds 2 --players 2 --option upset=true --seed 1 --timeout 30 --lang ja --csv standings.csv"
    status, told = run(f"tournament bots --game gops {flags}")
    assert (status, japanese(told)) == (0, True)
    with Path("standings.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["rank"], row["bot"], row["games"]) for row in csv.DictReader(file)]
    assert rows == [("1", "one_up", "4"), ("2", "matcher", "4")]
