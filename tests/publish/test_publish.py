"""The committed notebooks, the commands, and the Binder folder."""

import json
import re
import socket
import subprocess
import sys
import tomllib

import nbformat
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import cardlib
from cardlib.lessons.reader import built_in
from cardlib.publish import binder, servers
from cardlib.publish.build import notebook
from cardlib.publish.pages import pages
from cardlib.screens.learn.tables import open_step
from cardlib.text.words import LANGUAGES
from cardlib.widgets.screen import saved_picture
from tests.support import ROOT

PAGES = list(pages())


def cardlib_command(*arguments):
    return subprocess.run([sys.executable, "-m", "cardlib", *arguments], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.path)
def test_a_committed_notebook_is_what_its_sources_build(page):
    committed = nbformat.read(ROOT / "notebooks" / page.path, as_version=4)
    nbformat.validate(committed)
    for cell in committed.cells:
        if cell.cell_type == "code":
            assert cell.execution_count, "nbval skips the comparison for a cell that was never run"
            cell.update(outputs=[], execution_count=None)
    assert committed == notebook(page), "stale: run `cardlib build`"


@pytest.mark.parametrize("game", cardlib.GAMES.built_in)
def test_a_committed_picture_is_what_its_step_draws(game):
    for lang in LANGUAGES:
        cells = json.loads((ROOT / "notebooks" / lang / f"{game}.ipynb").read_bytes())["cells"]
        saved = {cell["id"]: cell.get("outputs") for cell in cells}
        lesson = built_in(cardlib.GAMES[game])
        for step in lesson.steps:
            (output,) = saved[f"step-{step.id}"]
            shown = {kind: "".join(lines) for kind, lines in output["data"].items()}
            assert shown == saved_picture(open_step(lesson, step, lang)), "stale: run `cardlib build`"


def test_no_notebook_is_left_over():
    found = {path.relative_to(ROOT / "notebooks").as_posix() for path in (ROOT / "notebooks").rglob("*.ipynb")}
    assert {path for path in found if ".ipynb_checkpoints" not in path} == {page.path for page in PAGES}


def test_nothing_outside_a_games_folder_names_it():
    for path in (ROOT / "cardlib").rglob("*"):
        if path.suffix in (".py", ".js", ".css") and path.parent.name not in cardlib.GAMES:
            code = re.sub(r'""".*?"""', "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
            assert not [name for name in cardlib.GAMES if f'"{name}"' in code], path


def test_copying_the_notebooks_never_overwrites(tmp_path):
    added, kept = servers.copy_notebooks(tmp_path)
    assert (len(added), kept) == (len(PAGES), [])
    edited, deleted = tmp_path / "ja" / "hearts.ipynb", tmp_path / "en" / "gops.ipynb"
    edited.write_text("mine")
    deleted.unlink()
    assert servers.copy_notebooks(tmp_path) == ([deleted], [edited])
    assert edited.read_text() == "mine"


def test_a_busy_port_and_a_bad_folder_are_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = cardlib_command("--port", str(taken.getsockname()[1]), "--no-browser")
    (tmp_path / "file").touch()
    for result, message in ((busy, "is in use"), (cardlib_command("lab", str(tmp_path / "file")), "Cannot copy")):
        assert result.returncode == 2
        assert message in result.stderr
        assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("OWNER/REPO", "gh/OWNER/REPO"),
        ("git@github.com:OWNER/REPO.git", "gh/OWNER/REPO"),
        ("https://gitlab.com/GROUP/SUB/REPO/", "gl/GROUP%2FSUB%2FREPO"),
        ("https://git.example/repo.git", "git/https%3A%2F%2Fgit.example%2Frepo.git"),
    ],
)
def test_binder_links(address, spec):
    for link in binder.links(address, "release/1").values():
        start, path = link.split("?urlpath=")
        assert start == f"https://mybinder.org/v2/{spec}/release%2F1"
        assert (ROOT / "/".join(path.split("%2F")[2:])).is_file()


@pytest.mark.parametrize(
    "address", ["", "cardlib", "/some/folder", "https://github.com/OWNER", "https://me:secret@git.example/x"]
)
def test_binder_links_need_a_public_address(address):
    with pytest.raises(cardlib.SetupError) as error:
        binder.links(address)
    assert "secret" not in str(error.value)


def test_binder_pins_a_version_that_the_package_allows():
    *pins, last = [line for line in (ROOT / "binder" / "requirements.txt").read_text().splitlines() if line[0] != "#"]
    versions = {canonicalize_name(name): version for name, version in (pin.split("==") for pin in pins)}
    assert last == "./"
    for wanted in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier


def test_a_reading_stays_raised_where_jupyterlab_strips_the_ruby():
    (page,) = (page for page in PAGES if page.path == "ja/hearts.ipynb")
    as_lab_shows_it = re.sub("</?(ruby|rt)>", "", "".join(cell.source for cell in page.cells))
    assert '台札<sup class="ck-reading">だいふだ</sup>' in as_lab_shows_it
    assert "台札だいふだ" not in as_lab_shows_it
