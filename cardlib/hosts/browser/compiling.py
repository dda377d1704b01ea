"""Making the bytecode. It runs inside Pyodide, and keeps of the standard library what the kit's modules import."""

from __future__ import annotations

import ast
import contextlib
import gc
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from cardlib.hosts.browser import kernel, pack

STDLIB = Path(contextlib.__file__).parent
USED_LATE = "copy heapq linecache traceback encodings.cp932 encodings.cp874 encodings.euc_jp"
"""What the standard library imports only as it is used. Anything else that is missed is fetched then: see late.py."""
IN_THE_WORKER = ("__init__", "kernel", "late", "saves")


def _modules(folder: Path) -> dict[Path, str]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*.py")))
    return {folder / path: ".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths}


def _bytecode(path: Path) -> bytes:
    """Without docstrings, except in Pyodide's own modules, which read theirs."""
    optimize, tree = 0 if "pyodide" in str(path) else 2, ast.parse(path.read_bytes())
    if path.is_relative_to(kernel.ROOT / "cardlib"):
        _drop_signatures(tree)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(tree, str(path), "exec", optimize=optimize))


def _drop_signatures(tree: ast.AST) -> None:
    """Each annotated function would bring a second one, to work out annotations that nothing here reads."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def write(into: str) -> None:
    gc.enable()
    for path, name in _modules(kernel.ROOT).items():
        with contextlib.suppress(ImportError):  # it needs pandas, say, and so no page can use it
            if name.startswith("cardlib.") and (".hosts." not in name or path.stem in IN_THE_WORKER):
                import_module(name)
    for name in ("charset_normalizer", "segno.encoder", *USED_LATE.split()):
        import_module(name)
    modules = _modules(STDLIB) | _modules(kernel.ROOT)
    used = {path for path, name in modules.items() if name in sys.modules or name.startswith("encodings.utf")}
    files = {f"{path}c": _bytecode(path) for path in modules if path in used}
    files |= {str(path): path.read_bytes() for path in sorted(kernel.ROOT.rglob("*.*")) if path.suffix != ".py"}
    late = [name for path, name in _modules(STDLIB).items() if path not in used]
    files[str(kernel.ROOT / "late.txt")] = " ".join(late).encode()
    Path(into).write_bytes(pack.packed({name.lstrip("/"): data for name, data in files.items()}))
