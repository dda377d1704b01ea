"""The front end's files, and the route that serves them."""

import gzip
import re
import shutil

import pytest
from tornado.testing import AsyncHTTPTestCase
from tornado.web import Application
from traitlets.config import Config

from cardlib import web
from cardlib.publish import web_route


def test_every_module_is_loaded_and_a_rare_screen_needs_no_other_rare_file():
    files = web.read()
    usual = set(web.needed_by("link.js", files))
    rare = set(re.findall(r'\w: "\./(.+?)"', files["screens.js"]))
    unloaded = {"frames.js", "host.js", "notebook/modules.js", "notebook/widget.js", "style.css", "kit.json"}
    assert set(files) - usual - unloaded == rare == {"explore/explore.js", "page/page.js"}
    for module in rare:
        assert set(web.needed_by(module, files)) - usual == {module}


def test_every_style_is_in_the_one_sheet():
    sheet = web.read()["style.css"]
    assert [path.name for path in web.FOLDER.rglob("*.css") if path.read_text("utf-8") not in sheet] == ["style.css"]


class TestRoute(AsyncHTTPTestCase):
    def get_app(self):
        return Application([web_route.route(Config(), "/user/a.b+c/")])

    @pytest.fixture(autouse=True)
    def _own_copy(self, tmp_path, monkeypatch):
        monkeypatch.setattr(web, "FOLDER", shutil.copytree(web.FOLDER, tmp_path / "web"))

    def get(self, path, **headers):
        return self.fetch(f"/user/a.b+c/{path}", headers=headers, decompress_response=False)

    def test_after_an_upgrade_each_page_gets_its_own_version(self):
        old, source = web_route.offer("link.js")["folder"], (web.FOLDER / "app.js").read_text("utf-8")
        (web.FOLDER / "app.js").write_text("// new")
        new = web_route.offer("link.js")["folder"]
        assert self.get(f"{old}app.js").body.decode() == source
        assert gzip.decompress(self.get(f"{new}app.js", **{"Accept-Encoding": "gzip"}).body) == b"// new"

    def test_it_serves_nothing_else(self):
        folder = web_route.offer("link.js")["folder"]
        for path in ("cardlib/0123456789ab/app.js", f"{folder}__init__.py", f"{folder}../cli.py"):
            assert self.get(path).code == 404
