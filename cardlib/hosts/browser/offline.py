"""What lets the site work offline and from the home screen: the service worker, and the copy that it is to keep."""

from __future__ import annotations

import hashlib
import json
import mimetypes
from collections.abc import Sequence
from pathlib import Path

from cardlib.hosts.browser import bundle
from cardlib.hosts.browser.pages import Page
from cardlib.hosts.browser.runtime import Files

HERE = Path(__file__).parent
WORKER = "service-worker.js"
ZIPPED = {
    "module.bin": "text/javascript",
    "wasm.bin": "application/wasm",
    "data.bin": "application/octet-stream",
    "python.bin": "application/octet-stream",
    bundle.SNAPSHOT: "application/octet-stream",
}
"""What each holds. They are kept unpacked, which saves every later visit the work."""
TYPES = mimetypes.MimeTypes()
"""Python's own table, whatever this computer's says."""


def added_to(site: Files, kit: str, pages: Sequence[Page]) -> Files:
    """The whole site. The service worker comes last, since a browser that finds it fetches all that it names."""
    site = dict(bundle.files_in(HERE / "app")) | site
    later = _left_out(site, pages)
    alone = [
        name for name in site if name.startswith((kit, "pyodide-")) and name.endswith(".bin") and name not in later
    ]
    packed = [name for name in site if name not in later and name not in alone]
    pack = bundle.squeezed(b"".join(site[name] for name in packed))
    pack_name = f"offline-{_hash(pack)[:12]}.bin"

    def listed(name: str) -> dict[str, object]:
        return {"path": name, "type": TYPES.guess_type(name)[0] or "application/octet-stream"}

    build = {
        "kit": kit,
        "pack": listed(pack_name) | {"hash": _hash(pack)},
        "packed": [listed(name) | {"size": len(site[name])} for name in packed],
        "alone": [
            listed(name) | {"hash": _hash(site[name]), "zipped": ZIPPED.get(Path(name).name, "")} for name in alone
        ],
        "later": [listed(name) | {"hash": _hash(site[name])} for name in sorted(later)],
        "away": (HERE / "away.html").read_text(encoding="utf-8"),
    }
    build["name"] = _hash(json.dumps(build).encode())[:12]
    worker = (HERE / WORKER).read_bytes().replace(b'"BUILD"', json.dumps(json.dumps(build)).encode())
    return site | {pack_name: pack, WORKER: worker}


def _left_out(site: Files, pages: Sequence[Page]) -> set[str]:
    """What no game needs, and so is kept only once it has been asked for."""
    read_only = {name for page in pages if page.read_only for name in (page.address, *page.pictures)}
    needed = {name for page in pages if not page.read_only for name in page.pictures} | {"index.html"}
    library = set() if any(page.imports for page in pages) else {name for name in site if name.endswith("/stdlib.bin")}
    return (read_only - needed) & set(site) | library


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
