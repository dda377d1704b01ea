"""Making the bytecode. It runs inside Pyodide, and writes each file under its path in the browser."""

from __future__ import annotations

import marshal
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER

from cardlib.hosts.browser import kernel

STDLIB = f"lib/python{sys.version_info.major}.{sys.version_info.minor}/"
LATE = ("ast", "copy", "encodings.cp932", "encodings.cp874", "encodings.euc_jp", "heapq", "linecache", "traceback")
"""What the standard library imports only as it is used. Anything else that is missed is fetched then: see late.py."""


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def write(path: str) -> None:
    ours = {file.relative_to(kernel.ROOT).as_posix(): file for file in sorted(kernel.ROOT.rglob("*")) if file.is_file()}
    needed = {}
    for name, file in ours.items():
        with suppress(ImportError):  # it needs pandas, say, and so no page can use it
            if name.startswith("cardlib/hosts/") and file.stem not in ("__init__", "kernel", "late", "shelf"):
                continue
            if file.suffix == ".py" and file.stem != "__main__":
                import_module(_module(name))
            needed[f"site/{name}"] = file.read_bytes()
    for name in LATE:
        import_module(name)
    with zipfile.ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as stdlib:
        modules = {name: _module(name) for name in stdlib.namelist() if name.endswith(".py")}
        used = [name for name, module in modules.items() if module in sys.modules or "encodings.utf" in module]
        needed |= {STDLIB + name: stdlib.read(name) for name in used}
    needed["site/late.txt"] = " ".join(modules[name] for name in modules if name not in used).encode()
    with zipfile.ZipFile(path, "w") as out:
        for name, data in needed.items():
            if name.endswith(".py"):
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(data, f"/{name}", "exec"))
            out.writestr(zipfile.ZipInfo(name), data)
