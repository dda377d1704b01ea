"""hub/jupyterhub_config.py, from login to a playable page. hub_overrides.py holds all that differs here."""

import os
import runpy
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from traitlets.config import Config

from tests.support.harness import wait_until
from tests.support.hub import CONFIG, SECRET, start_hub
from tests.support.visitor import Visitor


@pytest.mark.browser
def test_from_login_to_a_playable_page(browser, tmp_path):
    with start_hub(tmp_path) as hub, Visitor(browser) as haru, closing(browser.new_context()) as other:
        wait_until(lambda: "JupyterHub is now running" in hub.log(), what="the hub")
        hub.log_in(haru, "haru")
        for name, password in (("natsu", f"haru-{SECRET}"), ("stranger", f"stranger-{SECRET}")):
            assert "Invalid username or password" in hub.post_login(other, name, password).text()
        wait_until(hub.servers, what="the first pupil's server")
        assert "Active user limit exceeded" in hub.post_login(other, "natsu", f"natsu-{SECRET}").text()

        haru.page.wait_for_url("**/voila/render/**", timeout=90_000)
        haru.settle()
        assert haru.page.url.startswith(f"{hub.url}user/haru/voila/render/index.ipynb")
        haru.press(haru.table.locator('a[href$="hearts.ipynb"]'))
        haru.do("hand:C7")
        assert "Haru got the heart" in haru.said()
        haru.tab("play")
        haru.play_one()
        assert [path.relative_to(tmp_path).parts[:2] for path in tmp_path.rglob("games/*.json")] == [("homes", "haru")]
        assert (tmp_path / "homes" / "haru").stat().st_mode & 0o777 == 0o700
        assert (haru.errors, haru.outside) == ([], [])
        assert other.request.get(haru.page.url).status == 403

        haru.page.goto("about:blank")
        wait_until(lambda: not hub.kernels(), what="the kernels of the closed pages to be shut down")
        assert len(hub.servers()) == 1
        (tmp_path / "cull").touch()
        wait_until(lambda: not hub.servers(), what="the idle server to be culled")


def test_the_hub_faces_the_network_only_with_a_certificate(tmp_path, monkeypatch):
    def address():
        return runpy.run_path(str(CONFIG), {"get_config": Config})["c"].JupyterHub.bind_url

    monkeypatch.chdir(tmp_path)
    (tmp_path / "fullchain.pem").touch()
    assert address() == "http://127.0.0.1:8000"
    (tmp_path / "privkey.pem").touch()
    assert address() == "https://:443"


@pytest.fixture
def spawn(monkeypatch):
    """What the hub does before it starts the server of an account with this home. Returns the account's ids."""
    from jupyterhub.spawner import LocalProcessSpawner

    ids = (os.getuid(), os.getgid()) if os.getuid() else (54321, 54322)  # only root can give a folder away
    config = runpy.run_path(str(CONFIG), {"get_config": Config})["c"]

    def prepare(home):
        account = SimpleNamespace(pw_dir=str(home), pw_uid=ids[0], pw_gid=ids[1])
        monkeypatch.setattr("pwd.getpwnam", {"haru": account}.__getitem__)
        LocalProcessSpawner(config=config, user=SimpleNamespace(name="haru")).run_pre_spawn_hook()
        return ids

    before = os.umask(0o077)  # as in cardlib-hub.service
    yield prepare
    os.umask(before)


def test_a_pupil_from_a_directory_gets_a_private_home_folder(spawn, tmp_path):
    ids = spawn(home := tmp_path / "school" / "year 3" / "haru")
    assert (home.stat().st_uid, home.stat().st_gid) == ids
    assert [path.stat().st_mode & 0o777 for path in (home, *home.parents[:3])] == [0o700, 0o755, 0o755, 0o700]
    assert home.parent.stat().st_uid == os.getuid()


def test_whatever_is_in_a_home_folders_place_is_left_alone(spawn, tmp_path):
    def listing():
        return {path: path.lstat() for path in tmp_path.iterdir()}

    (tmp_path / "folder").mkdir()
    (tmp_path / "folder").chmod(0o750)
    (tmp_path / "link").symlink_to(tmp_path / "unmounted")
    for home in (before := listing()):
        spawn(home)
    assert listing() == before


def test_a_home_folder_that_cannot_be_given_to_the_pupil_is_not_left_behind(spawn, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "chown", Mock(side_effect=PermissionError))
    with pytest.raises(PermissionError):
        spawn(tmp_path / "haru")
    assert list(tmp_path.iterdir()) == []
