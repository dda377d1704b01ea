"""The route by which dashboards load the front end. A Jupyter server takes it as an extension."""

from __future__ import annotations

import gzip
import re
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from tornado.web import HTTPError, RequestHandler

from cardlib import web

TYPES = {".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".svg": "image/svg+xml"}
"""Windows' own list may be wrong."""

_offered: dict[str, web.Files] = {}
"""By stamp. A page that was open before an upgrade goes on getting the version that it began with."""
_compressed = cache(gzip.compress)


def folder_for(files: web.Files) -> str:
    """Serve these from now on, in a folder whose name changes with them."""
    _offered[stamp := web.stamp(files)] = files
    return f"cardlib/{stamp}/"


def offer(module: str) -> dict[str, Any]:
    """The template's filter: where the files are as they now stand, and which of them this module needs."""
    files = web.read()
    return {"folder": folder_for(files), "modules": web.needed_by(module, files)}


class WebFile(RequestHandler):
    def get(self, stamp: str, name: str) -> None:
        if name not in _offered.get(stamp, {}):
            raise HTTPError(404)
        body = _offered[stamp][name].encode()
        self.set_header("Content-Type", f"{TYPES[PurePosixPath(name).suffix]}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):  # Binder's server compresses nothing itself
            self.set_header("Content-Encoding", "gzip")
            body = _compressed(body)
        self.finish(body)


def route(config: Any, base_url: str) -> tuple[str, type[WebFile]]:
    """The route to add. From now on the template uses it; without it, a page gets the files from its kernel."""
    config.merge(type(config)(VoilaExporter={"filters": {"cardlib_offer": offer}}))
    return rf"{re.escape(base_url)}cardlib/(\w+)/(.+)", WebFile


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_handlers(".*", [route(server.config, server.base_url)])
