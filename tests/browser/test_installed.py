"""The package as others get it: from a git address, from a wheel, and as Binder installs it."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import ROOT
from tests.support.harness import DIRECT, Server, serving, wait_until
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.browser, pytest.mark.install]


def run(*command, cwd):
    result = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def clone(tmp_path):
    """A repository that holds the working tree as it is now."""
    clone = tmp_path / "clone"
    shutil.copytree(
        ROOT, clone, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__", "cardlib-notebooks")
    )
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "test", cwd=clone)
    return clone


@pytest.fixture
def programs(tmp_path):
    """The bin folder of a new, empty environment."""
    run(sys.executable, "-m", "venv", tmp_path / "venv", cwd=tmp_path)
    return tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")


def do_the_first_step(browser, url):
    with Visitor(browser) as visitor:
        visitor.open(url)
        visitor.press(visitor.table.locator('[data-id="hearts"] a'))
        visitor.do("hand:C7")
        assert "Haru got the heart" in visitor.said()
        assert visitor.page.locator('link[href$="/style.css"]').evaluate("link => link.sheet.cssRules.length") > 100
        assert visitor.page.locator("head > style").count() == 0  # which the kernel would have sent instead
        assert (visitor.errors, visitor.outside) == ([], [])


def test_from_a_git_address_and_from_a_wheel(browser, clone, programs, tmp_path):
    run(programs / "pip", "install", "--no-compile", f"git+{clone.as_uri()}", cwd=tmp_path)
    run(programs / "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path / "dist", clone, cwd=tmp_path)
    clone.rename(tmp_path / "moved")
    (wheel,), package = (tmp_path / "dist").glob("*.whl"), next(programs.parent.glob("**/site-packages/cardlib"))
    with zipfile.ZipFile(wheel) as files:  # it holds the same, so what follows shows both to work
        packed = {name for name in files.namelist() if name.startswith("cardlib/")}
    assert packed == {path.relative_to(package.parent).as_posix() for path in package.rglob("*") if path.is_file()}

    (home := tmp_path / "home").mkdir(exist_ok=True)
    with Server([programs / "cardlib", "--port", "{port}", "--no-browser"], home) as voila:
        do_the_first_step(browser, voila.url)
    run(programs / "cardlib", "site", home / "cards", cwd=home)
    with serving(home / "cards") as site:
        do_the_first_step(browser, site.url)
    with Server([programs / "cardlib", "lab", "--port", "{port}", "--no-browser"], home, {"JUPYTER_TOKEN": "t"}) as lab:
        assert b"cardlib.play" in DIRECT.open(f"{lab.url}api/contents/ja/hearts.ipynb?token=t").read()


def test_as_binder_installs_and_opens_it(browser, clone, programs, tmp_path):
    run(programs / "pip", "install", "--no-compile", "--requirement", "binder/requirements.txt", cwd=clone)
    command = [programs / "jupyter-lab", "--ip=127.0.0.1", "--port={port}", "--no-browser", "--allow-root"]
    command += ["--ServerApp.base_url=/user/visitor/", f"--ServerApp.root_dir={clone}"]
    with Server(command, tmp_path, {"JUPYTER_TOKEN": "t"}) as lab:
        do_the_first_step(browser, f"{lab.url}user/visitor/voila/render/notebooks/index.ipynb?token=t")
        wait_until(lambda: not lab.kernels(), what="the kernels of the closed pages to be shut down")
