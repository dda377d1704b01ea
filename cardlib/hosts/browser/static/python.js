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
 * @typedef {{HEAPU8: Uint8Array, HEAPU32: Uint32Array, __PyRuntime: number, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number}} Runtime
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
 * Our file: the size of its head and the heap's address; the head, which is Pyodide's header and the low part less that
 * data; and the heap.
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
  return new Blob(
    /** @type {BlobPart[]} */ ([Uint32Array.of(head.length, (DATA + start) * 4), head, above.subarray(start, end)]),
  );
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

/** Returns what fills one array after another, each until it is full or the stream ends. @param {ReadableStream<Uint8Array>} stream */
export function filling(stream) {
  let chunk = new Uint8Array(1 << 18);
  /** @type {() => Promise<{value?: Uint8Array}>} */
  let read;
  try {
    const reader = stream.getReader({ mode: "byob" }); // which reads into one buffer again and again
    read = () => reader.read(new Uint8Array(chunk.buffer));
  } catch {
    const reader = stream.getReader();
    read = () => reader.read();
  }
  chunk = chunk.subarray(0, 0);
  return async (/** @type {Uint8Array} */ array) => {
    for (let at = 0; ; ) {
      const part = chunk.subarray(0, array.length - at);
      array.set(part, at);
      at += part.length;
      chunk = chunk.subarray(part.length);
      if (at === array.length) return array;
      const { value } = await read();
      if (!value?.length) return array;
      chunk = /** @type {Uint8Array<ArrayBuffer>} */ (value);
    }
  };
}

/**
 * The options for starting from our file, which is empty if there was no Node to make it. The heap is read straight
 * into Python's memory.
 * @param {Create} create @param {ReadableStream<Uint8Array>} file
 */
export async function fromSnapshot(create, file) {
  const fill = filling(file);
  const [size, heap] = new Uint32Array((await fill(new Uint8Array(8))).buffer);
  if (!size) return { createPyodideModule: create };
  const head = await fill(new Uint8Array(size));
  const low = lowPart(head);
  return {
    _loadSnapshot: head,
    /** @type {Create} */
    async createPyodideModule(settings) {
      const runtime = await withData(create, (data) => toggle(low, data))(settings);
      await fill(runtime.HEAPU8.subarray(heap));
      // One word depends on the engine: whether it has the quicker way to call C functions.
      const at = (runtime.__PyRuntime + runtime.HEAPU32[runtime.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
      low[at] = runtime.HEAPU32[at];
      return runtime;
    },
  };
}
