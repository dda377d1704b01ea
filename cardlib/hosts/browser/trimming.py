"""Pyodide without the linking that installed packages would need.

It exports 8,500 symbols for them, and makes JavaScript objects for each at every start. The site installs no package.
"""

from __future__ import annotations

import re

from cardlib.hosts.browser.pack import Files

EXPORT_SECTION = 7
EDITS = {
    "updateGOT(origExports);": "",
    ";updateTableMap(0,wasmTable.length)": "",
    # Each function of WebGL would be compiled into a module of its own.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}


def trimmed(pyodide: Files, ours: str) -> Files:
    """It keeps the symbols that its own scripts name, or that `ours` do."""
    script = pyodide["pyodide.asm.mjs"].decode()
    for old, new in EDITS.items():
        before, after = script.split(old)
        script = before + new + after
    # `var _malloc,…;function assignWasmExports(wasmExports){_malloc=…;…}` gives each symbol a variable.
    before, _, rest = script.partition(";function assignWasmExports(wasmExports){")
    before, _, declared = before.rpartition("var ")
    assigned, _, after = rest.partition("}")
    named = {*re.findall(r"\w+", " ".join([before, after, pyodide["pyodide.mjs"].decode(), ours]))}
    declared = ",".join(name for name in declared.split(",") if name in named)
    assigned = ";".join(line for line in assigned.split(";") if named.intersection(line.split("=")[:-1]))
    script = f"{before}var {declared};function assignWasmExports(wasmExports){{{assigned}}}{after}"
    wasm = _exporting(pyodide["pyodide.asm.wasm"], {*re.findall(r"\w+", script)})
    return pyodide | {"pyodide.asm.mjs": script.encode(), "pyodide.asm.wasm": wasm}


def _exporting(wasm: bytes, names: set[str]) -> bytes:
    start = 8  # after the file's header. A section is its kind, its size and its contents.
    while wasm[start] != EXPORT_SECTION:
        start = sum(_number(wasm, start + 1))
    count, at = _number(wasm, _number(wasm, start + 1)[1])
    kept = []
    for _ in range(count):  # an export is the size of its name, its name, its kind and its index
        size, name = _number(wasm, at)
        _, end = _number(wasm, name + size + 1)
        kept += [wasm[at:end]] if wasm[name : name + size].decode() in names else []
        at = end
    section = _written(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _written(len(section)) + section + wasm[at:]


def _number(wasm: bytes, at: int) -> tuple[int, int]:
    """A number in LEB128, and where it ends."""
    if wasm[at] < 128:
        return wasm[at], at + 1
    higher, end = _number(wasm, at + 1)
    return higher << 7 | wasm[at] & 127, end


def _written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _written(number >> 7)
