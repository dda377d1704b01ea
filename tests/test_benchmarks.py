"""What the benchmarks share."""

import ast
import re
import sys
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import cardlib
from benchmarks import report, strength
from cardlib import bots

BEFORE = "# Figures\n\n## One\n\nold\n\n## Two\n\nkept\n"
BENCHMARKS = {
    path: found[1]
    for path in sorted(Path(report.__file__).parent.glob("*.py"))
    if (found := re.search(r'run\("(.+)", main\)', path.read_text(encoding="utf-8")))
}


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "PAGE", tmp_path / "figures.md")
    report.PAGE.write_text(BEFORE, encoding="utf-8")
    return report.PAGE


def status(monkeypatch, *arguments, title="One", met=True):
    def measure(*given):
        table = report.Report("measure", "result")
        table.row("arguments", len(given), met=met)
        return table

    monkeypatch.setattr(sys, "argv", ["benchmark", *arguments])
    with pytest.raises(SystemExit) as stopped:
        report.run(title, measure)
    return stopped.value.code


def test_a_run_prints_its_table_and_fails_on_a_miss(page, monkeypatch, capsys):
    assert [status(monkeypatch, "hearts"), status(monkeypatch, met=False)] == [0, 1]
    assert {"| arguments | 1 |", "| arguments | 0 (**missed**) |"} < set(capsys.readouterr().out.splitlines())
    assert page.read_text(encoding="utf-8") == BEFORE


def test_write_replaces_one_section_or_adds_it(page, monkeypatch):
    assert [status(monkeypatch, "--write", title=title) for title in ("One", "Three", "Three")] == [0, 0, 0]
    top, one, two, three = page.read_text(encoding="utf-8").split("\n## ")
    assert (top, two, three) == ("# Figures\n", "Two\n\nkept\n", one.replace("One", "Three", 1))
    assert one.startswith(f"One\n\n{__doc__}\n\n| measure | result |\n| --- | --- |\n| arguments | 0 |\n\nMeasured on ")


def test_part_of_a_run_is_never_written(page, monkeypatch):
    assert status(monkeypatch, "hearts", "--write") == 2
    assert page.read_text(encoding="utf-8") == BEFORE


@pytest.mark.parametrize("path", BENCHMARKS, ids=lambda path: path.stem)
def test_a_benchmark_imports_and_its_method_is_on_the_page(path):
    method = ast.get_docstring(ast.parse(path.read_text(encoding="utf-8")))
    assert f"## {BENCHMARKS[path]}\n\n{method}\n\n" in report.PAGE.read_text(encoding="utf-8")
    if path.stem == "playouts":
        pytest.importorskip("pyspiel", reason="it is in the extra `bench`")
    assert callable(import_module(f"benchmarks.{path.stem}").main)


def test_the_gains_of_each_move_add_up_to_the_edge_where_no_card_is_unseen(monkeypatch):
    monkeypatch.setattr(strength, "FINISHES", 1)
    plain, by_moves = (strength.play_round("hearts", bots.random_bot, bots.book_bot, way, 1) for way in (False, True))
    assert by_moves == pytest.approx(plain) != 0


def test_a_finish_shuffles_the_unseen_cards_of_a_copy():
    table = cardlib.new("frog", seed=1, deals=1)
    before, move = [*map(str, table._deal.piles())], table.legal_moves(table.to_act[0])[0]
    assert len({strength.finish(table, move, Random(seed)) for seed in range(5)}) > 1
    assert [*map(str, table._deal.piles())] == before
