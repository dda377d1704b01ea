"""The links that open a public copy of this repository on Binder."""

from __future__ import annotations

import re
from urllib.parse import quote, urlsplit

from cardlib.core import errors
from cardlib.text.words import LANGUAGES

BINDER = "https://mybinder.org/v2"


def _spec(repository: str) -> str:
    """How Binder names a repository."""
    address = re.sub(r"^git@([^:/]+):", r"https://\1/", repository.strip())
    if re.fullmatch(r"[\w-]+/[\w.-]+", address, re.ASCII):
        address = f"https://github.com/{address}"
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    path = parts.path.strip("/").removesuffix(".git")
    if parts.username or parts.password:
        raise errors.SetupError("repository-login")
    if parts.scheme in ("http", "https") and parts.hostname and path and not re.search(r"\s", address):
        host = parts.hostname.removeprefix("www.")
        if host == "gitlab.com":
            return f"gl/{quote(path, safe='')}"
        if host != "github.com":
            return f"git/{quote(address, safe='')}"
        if path.count("/") == 1:
            return f"gh/{path}"
    raise errors.SetupError("repository", given=errors.quote(repository))


def links(repository: str, ref: str = "HEAD") -> dict[str, str]:
    """
    >>> links("https://github.com/OWNER/REPO.git")["dashboards"]
    'https://mybinder.org/v2/gh/OWNER/REPO/HEAD?urlpath=voila%2Frender%2Fnotebooks%2Findex.ipynb'
    """
    paths = {"dashboards": "voila/render/notebooks/index.ipynb"}
    paths |= {f"dashboards ({lang})": f"voila/render/notebooks/{lang}/index.ipynb" for lang in LANGUAGES}
    paths["JupyterLab"] = "lab/tree/notebooks/index.ipynb"
    start = f"{BINDER}/{_spec(repository)}/{quote(ref, safe='')}"
    return {name: f"{start}?urlpath={quote(path, safe='')}" for name, path in paths.items()}
