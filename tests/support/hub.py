"""A JupyterHub on loopback, for the tests and the benchmarks."""

import os
import secrets
import shutil
import sys
from contextlib import suppress

import psutil
import pytest

from tests.support import ROOT
from tests.support.harness import Server, free_port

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
    hub = Hub([sys.executable, "-m", "jupyterhub", "--config", ROOT / "tests/support/hub_overrides.py"], home, env)
    hub.env["HUB_PUBLIC_PORT"] = str(hub.port)
    return hub
