"""Standalone Voila for a slow line. It is apart from `servers` because importing Voila takes a second."""

from __future__ import annotations

from typing import Any

from voila.app import Voila


class CardlibVoila(Voila):  # type: ignore[misc]
    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            "websocket_compression_options": {},
            "static_immutable_cache": ["/voila/labextensions/"],  # each file's name holds its hash
        }
