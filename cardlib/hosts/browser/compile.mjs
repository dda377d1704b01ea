// Runs compiling.py in Pyodide, under Node, in a folder that holds Pyodide's files, python.js and the pack of source.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
import { withFiles } from "./python.mjs";

const python = await loadPyodide(withFiles(new Uint8Array(readFileSync("in.pack"))));
python.pyimport("cardlib.hosts.browser.compiling").write("/out.pack");
writeFileSync("out.pack", python.FS.readFile("/out.pack"));
