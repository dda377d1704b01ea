"""hub/jupyterhub_config.py, from login to a playable page. hub_overrides.py holds all that differs here."""

import os
import runpy
import secrets
import shutil
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from traitlets.config import Config

from tests.browser.harness import Server, free_port, wait_until
from tests.browser.visitor import Visitor

ROOT = Path(__file__).parents[2]
CONFIG = ROOT / "hub" / "jupyterhub_config.py"
SECRET = secrets.token_hex(8)


class Hub(Server):
    def servers(self):
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                found += [child] if "jupyterhub.singleuser" in child.cmdline() else []
        return found

    def log_in(self, visitor, name):
        visitor.page.goto(self.url)
        visitor.page.fill("[name=username]", name)
        visitor.page.fill("[name=password]", f"{name}-{SECRET}")
        visitor.page.click("#login_submit")

    def post_login(self, context, name, password):
        """The same without drawing the pages, which is quicker."""
        context.request.get(f"{self.url}hub/login")
        xsrf = next(cookie["value"] for cookie in context.cookies() if cookie["name"] == "_xsrf")
        return context.request.post(
            f"{self.url}hub/login", form={"username": name, "password": password, "_xsrf": xsrf}
        )


def start_hub(home):
    path = os.pathsep.join((str(ROOT / "node_modules" / ".bin"), os.environ["PATH"]))
    if not shutil.which("configurable-http-proxy", path=path):
        assert not os.environ.get("CI"), "CI must have configurable-http-proxy"
        pytest.skip("no configurable-http-proxy: run npm install")
    env = {"PATH": path, "HUB_CONFIG": str(CONFIG), "HUB_SECRET": SECRET, "HUB_PORTS": f"{free_port()} {free_port()}"}
    hub = Hub([sys.executable, "-m", "jupyterhub", "--config", Path(__file__).with_name("hub_overrides.py")], home, env)
    hub.env["HUB_PUBLIC_PORT"] = str(hub.port)
    return hub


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
