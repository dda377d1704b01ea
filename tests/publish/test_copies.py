"""``cardlib --folder``, and what the command says about a copy."""

import shutil

import pytest
from typer.testing import CliRunner

from cardlib import cli
from cardlib.publish import contents_route, servers
from tests.released import DATA


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command beside a copy from the last release. In place of serving a folder, it prints it."""
    shutil.copytree(DATA, tmp_path / "cardlib-notebooks")
    monkeypatch.setattr(servers, "serve", lambda port, browser, tell, folder: (print(f"[{folder}]"), tell("http://x/")))
    monkeypatch.setattr(servers, "lab", lambda folder, port, browser: print(f"[{folder}]"))

    def run(*words, inside="."):
        monkeypatch.chdir(tmp_path / inside)
        result = CliRunner().invoke(cli.app, words)
        return result.output + str(result.exception or "")

    return run


@pytest.mark.parametrize("inside", [".", "cardlib-notebooks", "cardlib-notebooks/en/lab"])
def test_near_a_copy_it_says_that_it_serves_the_originals(run, tmp_path, inside):
    told = run(inside=inside)
    assert f"[{servers.notebooks()}]" in told and f'cardlib --folder "{tmp_path / "cardlib-notebooks"}"' in told


def test_a_copy_is_served_with_the_address_of_a_notebook_that_nothing_links(run, tmp_path):
    (copy := tmp_path / "cardlib-notebooks").joinpath("my quiz.ipynb").write_text('{"metadata": {}}')
    told = run("--folder", copy.name)
    assert f"[{copy}]" in told and "Serving your copy" in told and "http://x/voila/render/my%20quiz.ipynb" in told
    assert "[mine]" in run("--folder", "mine", "lab")


def test_elsewhere_no_copy_is_mentioned(run):
    assert "--folder" not in run(inside=servers.notebooks() / "en")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--folder nowhere", "no folder nowhere"),
        ("--folder cardlib-notebooks/hub", "no notebook in"),
        ("--folder cardlib-notebooks/index.ipynb", "is a file"),
        ("--folder cardlib-notebooks class --host 127.0.0.1", "class cannot use --folder"),
        ("--folder a lab b", "Two folders"),
    ],
)
def test_a_folder_that_cannot_be_used(run, line, cause):
    assert cause in run(*line.split())


def test_only_a_folder_without_our_home_pages_gets_another(tmp_path):
    (tmp_path / "quiz.ipynb").touch()
    assert [path for path, *_ in contents_route.routes(tmp_path, "/")] == [r"/voila/render/index\.ipynb", "/"]
    assert contents_route.routes(servers.notebooks(), "/") == []
