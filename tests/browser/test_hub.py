"""hub/jupyterhub_config.py, from login to a playable page. hub_overrides.py holds all that differs here."""

import runpy
from contextlib import closing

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
