// Under Node, in a folder that holds Pyodide's files, python.js and the source: make the bytecode and the snapshot.

import { readFileSync, writeFileSync } from "node:fs";
import create from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";
import { slimmed, withData, withFiles } from "./python.mjs";

const compiler = await loadPyodide(withFiles(new Uint8Array(readFileSync("in.pack"))));
compiler.pyimport("cardlib.hosts.browser.compiling").write("/out.pack");
const pack = compiler.FS.readFile("/out.pack");
writeFileSync("out.pack", pack);

Date.now = performance.now = () => 0; // so that the same source makes the same snapshot
let data;
let room;
const python = await loadPyodide({
  ...withFiles(pack),
  createPyodideModule: withData(create, (given) => {
    [data, room] = [given.slice(), given.buffer.byteLength];
  }),
  _makeSnapshot: true,
  _sysExecutable: "python",
});
writeFileSync("imported.txt", python.pyimport("cardlib.hosts.browser.kernel").before_snapshot());

// Memory that has been freed still holds what was there, which would have to be downloaded.
const { _malloc, _free, _sbrk, HEAPU8 } = python._module;
const [end, taken] = [_sbrk(0), []];
for (let size = 1 << 20; size >= 8; size >>= 1) {
  for (let at = _malloc(size); taken.push(at) && at < end; at = _malloc(size)) HEAPU8.fill(0, at, at + size);
  _free(taken.pop());
}
for (const at of taken) _free(at);

if (python._module.HEAPU8.length > room) throw new Error("The kit has outgrown the memory that Pyodide starts with.");
writeFileSync("out.snapshot", new Uint8Array(await slimmed(python.makeMemorySnapshot(), data).arrayBuffer()));
