"""Standalone Voila for a slow line. It is apart from `servers` because importing Voila takes a second."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import Any

from tornado.websocket import WebSocketClosedError
from voila.app import Voila

from cardlib.publish import contents_route, web_route


def _matters(record: logging.LogRecord) -> bool:
    """Jupyter prints a traceback when it writes to a tab that has just closed."""
    return not (record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError))


class CardlibVoila(Voila):  # type: ignore[misc]
    def init_settings(self) -> dict[str, Any]:
        logging.getLogger("asyncio").addFilter(_matters)
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # it warns of Jupyter's own ping settings
        return {
            **super().init_settings(),
            "compress_response": True,
            "websocket_compression_options": {},
            "static_immutable_cache": ["/voila/labextensions/"],  # each file's name holds its hash
        }

    def init_handlers(self) -> list[Any]:
        contents = contents_route.routes(Path(self.root_dir), self.server_url)
        return [web_route.route(self.config, self.server_url), *contents, *super().init_handlers()]
