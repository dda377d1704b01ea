"""Pyodide without the linking that installed packages would need.

It exports 8,500 symbols for them, and makes JavaScript objects for each at every start. The site installs no package.
"""

from __future__ import annotations

import re

from cardlib.hosts.browser.pack import Files

HEADER = b"\0asm\1\0\0\0"
EXPORTS, DATA, DATA_COUNT = 7, 11, 12
"""Kinds of section in a WebAssembly file."""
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


def apart(wasm: bytes) -> tuple[bytes, bytes]:
    """The code, and the memory that it starts with. A browser keeps its own copy of a module for as long as it runs."""
    sections = _sections(wasm)
    data, memory = sections.pop(DATA), bytearray()
    del sections[DATA_COUNT]
    count, at = _number(data, 0)
    for _ in range(count):  # a part is two bytes, its address, one byte, its size and its contents
        address, at = _number(data, at + 2)
        size, at = _number(data, at + 1)
        memory += bytes(address - len(memory)) + data[at : at + size]
        at += size
    return _module(sections), bytes(memory)


def _exporting(wasm: bytes, names: set[str]) -> bytes:
    sections = _sections(wasm)
    exports, kept = sections[EXPORTS], []
    count, at = _number(exports, 0)
    for _ in range(count):  # an export is the size of its name, its name, its kind and its index
        size, name = _number(exports, at)
        _, end = _number(exports, name + size + 1)
        kept += [exports[at:end]] if exports[name : name + size].decode() in names else []
        at = end
    return _module(sections | {EXPORTS: _written(len(kept)) + b"".join(kept)})


def _sections(wasm: bytes) -> dict[int, bytes]:
    sections, at = {}, len(HEADER)
    while at < len(wasm):
        size, start = _number(wasm, at + 1)
        sections[wasm[at]], at = wasm[start : start + size], start + size
    return sections


def _module(sections: dict[int, bytes]) -> bytes:
    return HEADER + b"".join(bytes([kind]) + _written(len(body)) + body for kind, body in sections.items())


def _number(wasm: bytes, at: int) -> tuple[int, int]:
    """A number in LEB128, and where it ends."""
    if wasm[at] < 128:
        return wasm[at], at + 1
    higher, end = _number(wasm, at + 1)
    return higher << 7 | wasm[at] & 127, end


def _written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _written(number >> 7)
