"""What `cardlib site` writes and says, given a teacher's notebooks. tests/browser/test_site.py plays its pages."""

import gzip
import json
import re
import shutil
import sys
import tempfile

import pytest
from nbformat.v4 import new_markdown_cell

import cardlib
from cardlib.hosts.browser import bundle, pages, runtime, site
from tests.support import ROOT, harness, teacher

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return teacher.home(tmp_path_factory)


@pytest.fixture(scope="module")
def said(home):
    return (home / "said").read_text(encoding="utf-8").splitlines()


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_each_cell_that_cannot_run_is_named_with_its_number_and_cause_and_no_other_is(said):
    named = [line for line in said if line.startswith("Cell ")]
    assert len(named) == len(teacher.UNFIT) == sum("番目のセル" in line for line in said)
    for number, (line, (source, cause)) in enumerate(zip(named, teacher.UNFIT.items(), strict=True), 2):
        assert line.startswith(f"Cell {number} of unfit.ipynb ({source[:5]}")
        assert f"cannot run in a browser: {cause}" in line


def test_the_files_that_are_published_and_those_that_are_missing_are_listed(said):
    taken, lost = (next(line for line in said if words in line) for words in ("in the site too", "points to files"))
    assert re.split(", | and ", taken.partition(": ")[2].removesuffix(".")) == [
        "en/sheet.pdf",
        "helper.py",
        "my pictures/図 1.svg",
        "support/anywhere.py",
        "support/person.py",
        "３年 2組/helper.py",
        "３年 2組/名前 1.txt",
    ]
    assert lost.startswith("unfit.ipynb") and lost.endswith(": ../outside.svg and gone.png.")
    assert sum("points to files" in line for line in said) == 1


def test_nothing_else_of_the_folder_is_published_and_no_path_of_this_computer(home):
    private = [teacher.SECRET, "unused.svg", str(home), str(ROOT), sys.prefix, f"{tempfile.gettempdir()}/cardlib"]
    for name, data in contents(home / "cards").items():
        data = name.encode() + (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
        assert [text for text in private if text.encode() in data] == [], name
    assert not (home / "new.txt").exists()


def test_a_second_build_is_the_same_byte_for_byte(home, tmp_path):
    teacher.build(home, tmp_path / "again")
    first, second = contents(home / "cards"), contents(tmp_path / "again")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_bytecode_is_taken_from_the_cache_only_if_it_is_whole(home, tmp_path, monkeypatch):
    sources = runtime.pyodide(), bundle.package()
    whole, kept = bundle.compiled(*sources), (runtime.cache() / "bytecode").read_bytes()
    monkeypatch.setenv("CARDLIB_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    for data, expected in ((kept, whole), (kept[:-1], None)):
        runtime.keep("bytecode", data)
        assert bundle.compiled(*sources) == expected


def book(cell, **metadata):
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": [cell]})


DAMAGED = {
    "empty": "",
    "cut short": '{"cells": [',
    "a list": "[]",
    "no source": book({"cell_type": "code", "metadata": {}}),
    "our metadata": book({"cell_type": "markdown", "source": "a", "metadata": {}}, cardlib={"tabs": ["learn"]}),
    "attachment": book({"cell_type": "markdown", "source": "![](attachment:a.png)", "metadata": {}}),
}


@pytest.mark.parametrize("text", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_notebook_is_named(tmp_path, text):
    (file := tmp_path / "mine.ipynb").write_text(text)
    with pytest.raises(cardlib.SetupError, match=r"Cannot read a/mine\.ipynb as a notebook: ."):
        pages.Publisher(None, {}).page(file, "a/mine.ipynb")


def test_a_cell_that_ends_python_is_traced_to_its_notebook_and_nothing_is_written(tmp_path):
    teacher.write_notebook(tmp_path / "mine/a.ipynb", new_markdown_cell("Fine"))
    teacher.write_notebook(tmp_path / "mine/b.ipynb", "import os\nos._exit(0)")
    with pytest.raises(cardlib.SetupError, match=r"Python stopped while the cells of b\.ipynb"):
        site.build(tmp_path / "cards", tmp_path / "mine", [], None)
    assert not (tmp_path / "cards").exists()


def test_an_added_game_that_needs_a_library_is_refused_by_its_name(tmp_path):
    game = shutil.copytree(ROOT / "examples/sevens", tmp_path / "sevens")
    with (game / "definition.py").open("a") as source:
        source.write("import psutil\n")
    with pytest.raises(AssertionError, match=r"An added game cannot run in a browser.*psutil"):
        harness.build_site(tmp_path / "cards", CARDLIB_GAMES=str(game))
