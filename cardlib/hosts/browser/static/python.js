// Starting Pyodide on our files: in a browser's worker, and under Node to compile them.

/**
 * @typedef {object} Disk
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, data: Uint8Array, how?: object) => void} writeFile
 * @typedef {{FS: Disk, pyimport(name: string): Record<string, Function>, makeMemorySnapshot(): Uint8Array}} Python
 */

/** See pack.py. @param {Uint8Array} pack @param {Disk} disk */
function unpack(pack, disk) {
  let at = pack.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
    if (!folders.has(folder)) disk.mkdirTree(folder);
    folders.add(folder);
    disk.writeFile(`/${name}`, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** The options for `loadPyodide`. The pack holds the standard library too. @param {Uint8Array} pack */
export const withFiles = (pack) => ({
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  env: { PYTHONPATH: "/lib/python3.14:/site", PYTHONDONTWRITEBYTECODE: "1" },
  fsInit: async (/** @type {Disk} */ disk) => unpack(pack, disk),
});
