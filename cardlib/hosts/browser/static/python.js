// Starting Pyodide on our files: in a browser's worker, and under Node to compile them and to take the snapshot.
//
// A snapshot is Python's memory once the kit is imported, so that a browser need not start Python at all.

/**
 * @typedef {object} Disk
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, data: Uint8Array, how?: object) => void} writeFile
 * @typedef {{FS: Disk, pyimport(name: string): Record<string, Function>}} Python
 * @typedef {(instance: WebAssembly.Instance, module: WebAssembly.Module) => void} Instantiated
 * @typedef {{instantiateWasm(imports: object, done: Instantiated): void}} Settings
 * @typedef {{HEAPU32: Uint32Array, __PyRuntime: number, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number}} Runtime
 * @typedef {(settings: Settings) => Promise<Runtime>} Create
 */

/** How much of the memory the WebAssembly file fills in by itself, in words. */
const DATA = 1 << 20;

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
  env: {
    PYTHONPATH: "/lib/python3.14:/site",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0",
    PYTHONNODEBUGRANGES: "1",
  },
  fsInit: async (/** @type {Disk} */ disk) => unpack(pack, disk),
});

/** The low part of the memory in one of Pyodide's snapshots, after its header. @param {Uint8Array} snapshot */
const lowPart = ({ buffer }) => new Uint32Array(buffer, new Uint32Array(buffer, 0, 2)[1], DATA);

/** Take the WebAssembly's own data out of it, or put that back. @param {Uint32Array} low @param {Uint32Array} data */
function toggle(low, data) {
  for (let at = 0; at < DATA; at++) low[at] ^= data[at];
}

/**
 * Our file: Pyodide's header and the low part less that data; then the heap; and last the heap's address.
 * @param {Uint8Array} snapshot @param {Uint32Array} data
 */
export function slimmed(snapshot, data) {
  const low = lowPart(snapshot);
  toggle(low, data);
  const above = new Uint32Array(snapshot.buffer, low.byteOffset + low.byteLength);
  let [start, end] = [0, above.length];
  while (!above[start]) start++; // the stack, which is empty
  while (!above[end - 1]) end--;
  const head = snapshot.subarray(0, above.byteOffset);
  return new Blob(/** @type {BlobPart[]} */ ([head, above.subarray(start, end), Uint32Array.of(DATA + start)]));
}

/** `use` gets that data before any code has run on it. @param {Create} create @param {(data: Uint32Array) => void} use @returns {Create} */
export const withData = (create, use) => (settings) => {
  const { instantiateWasm } = settings;
  settings.instantiateWasm = (imports, done) =>
    instantiateWasm(imports, (instance, module) => {
      use(new Uint32Array(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer, 0, DATA));
      done(instance, module);
    });
  return create(settings);
};

/** The options for starting from our file. @param {Create} create @param {ArrayBuffer} file */
export function fromSnapshot(create, file) {
  const low = lowPart(new Uint8Array(file));
  const above = new Uint32Array(file, low.byteOffset + low.byteLength);
  return {
    _loadSnapshot: new Uint8Array(file, 0, above.byteOffset),
    /** @type {Create} */
    async createPyodideModule(settings) {
      const runtime = await withData(create, (data) => toggle(low, data))(settings);
      runtime.HEAPU32.set(above.subarray(0, -1), above.at(-1));
      // One word depends on the engine: whether it has the quicker way to call C functions.
      const at = (runtime.__PyRuntime + runtime.HEAPU32[runtime.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
      low[at] = runtime.HEAPU32[at];
      return runtime;
    },
  };
}
