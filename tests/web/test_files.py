"""The front end's files, and the route that serves them."""

import asyncio
import gzip
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.web import Application
from traitlets.config import Config

from cardlib import web
from cardlib.publish import web_route
from tests.support.harness import free_port


def test_every_module_is_loaded_and_a_rare_screen_needs_no_other_rare_file():
    files = web.read()
    usual = set(web.needed_by("link.js", files))
    rare = set(re.findall(r'\w: "\./(.+?)"', files["screens.js"]))
    unloaded = {"frames.js", "host.js", "notebook/modules.js", "notebook/widget.js", "style.css", "kit.json"}
    assert (
        set(files) - usual - unloaded
        == rare
        == {"explore/explore.js", "page/page.js", "parts/parts.js", "real/real.js"}
    )
    for module in rare:
        assert set(web.needed_by(module, files)) - usual == {module}


def test_every_style_is_in_the_one_sheet():
    sheet = web.read()["style.css"]
    assert [path.name for path in web.FOLDER.rglob("*.css") if path.read_text("utf-8") not in sheet] == ["style.css"]


def get(path, **headers):
    """From a server with a base address as on a hub. It has its own thread, since Playwright keeps this one's loop."""

    async def ask():
        server = Application([web_route.route(Config(), "/user/a.b+c/")]).listen(port := free_port(), "127.0.0.1")
        try:
            address = f"http://127.0.0.1:{port}/user/a.b+c/{path}"
            client = SimpleAsyncHTTPClient(force_instance=True)
            return await client.fetch(address, raise_error=False, headers=headers, decompress_response=False)
        finally:
            server.stop()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()


def test_after_an_upgrade_each_page_gets_its_own_version(tmp_path, monkeypatch):
    monkeypatch.setattr(web, "FOLDER", shutil.copytree(web.FOLDER, tmp_path / "web"))
    old, source = web_route.offer("link.js")["folder"], (web.FOLDER / "app.js").read_text("utf-8")
    (web.FOLDER / "app.js").write_text("// new")
    new = web_route.offer("link.js")["folder"]
    assert get(f"{old}app.js").body.decode() == source
    assert gzip.decompress(get(f"{new}app.js", **{"Accept-Encoding": "gzip"}).body) == b"// new"


def test_the_route_serves_nothing_else():
    folder = web_route.offer("link.js")["folder"]
    for path in ("cardlib/0123456789ab/app.js", f"{folder}__init__.py", f"{folder}../cli.py"):
        assert get(path).code == 404
