// Runs compiling.py in Pyodide, under Node, in a folder that holds Pyodide's files and in.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const python = await loadPyodide({ lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });
python.unpackArchive(new Uint8Array(readFileSync("in.zip")), "zip", { extractDir: "/site" });
python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/site")
from cardlib.hosts.browser import compiling
compiling.write("/out.zip")
`);
writeFileSync("out.zip", python.FS.readFile("/out.zip"));
