// The worker: it starts Python, and passes the page's messages to kernel.py one at a time.

/** @import { Message } from "../../../web/host.js" */
/**
 * @typedef {Record<string, string | null>} Saves Games in progress that have changed, by name; null if removed.
 * @typedef {{folder: string, cells: object[], effort: string}} Job A page's cells.
 * @typedef {{page?: Job, message: object, saves: Saves}} Order With a page's first message comes its job.
 * @typedef {{frame: Message, saves: Saves}} Answer
 * @typedef {{loaded: number} | {ready: true} | {failed: string} | {visit: number, answer: string}} News
 * @typedef {{mkdirTree(path: string): void, writeFile(path: string, data: Uint8Array, how?: object): void}} Disk
 */

const KIT = new URL("../../../", import.meta.url);
const PYODIDE = new URL("../RUNTIME/", KIT);

/** @type {(news: News) => void} */
const tell = (news) => postMessage(news);

const bytes = { expected: 0, arrived: 0 };

/** @type {(contents: ArrayBuffer, type: string) => string} */
const addressOf = (contents, type) => URL.createObjectURL(new Blob([contents], { type }));

/** The contents of a compressed file. @param {URL} address */
async function unzipped(address) {
  const { ok, body, headers } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} could not be fetched`);
  bytes.expected += Number(headers.get("Content-Length"));
  const counting = new TransformStream({
    transform(chunk, onward) {
      bytes.arrived += chunk.length;
      tell({ loaded: bytes.arrived / Math.max(bytes.expected, bytes.arrived) });
      onward.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** See `packed` in bundle.py. @param {Uint8Array} pack @param {Disk} disk */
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

/** An import cannot wait for a promise. @param {Disk} disk @param {string} path */
function fetchStdlib(disk, path) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", new URL("stdlib.bin", PYODIDE), false);
  request.send();
  if (request.status !== 200) throw new Error("the standard library could not be fetched");
  disk.writeFile(path, new Uint8Array(request.response));
}

/** @returns {Promise<(order: string, upload?: Uint8Array) => string>} */
async function start() {
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, pack] = await Promise.all([
    import(`${PYODIDE}pyodide.js`),
    unzipped(new URL("module.bin", PYODIDE)).then((code) => import(addressOf(code, "text/javascript"))),
    unzipped(new URL("wasm.bin", PYODIDE)),
    unzipped(new URL("python.bin", KIT)),
  ]);
  // Pyodide would fetch its WebAssembly and its standard library, and we have both.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) => new Response(`${address}`.endsWith(".wasm") ? wasm : null, { headers });
  const python = await loadPyodide({
    indexURL: `${PYODIDE}`,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule,
    env: { PYTHONPATH: "/lib/python3.14:/site", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {Disk} */ disk) => unpack(new Uint8Array(pack), disk),
  });
  const { Kernel } = python.pyimport("cardlib.hosts.browser.kernel");
  return Kernel((/** @type {string} */ path) => fetchStdlib(python.FS, path)).answer;
}

const started = start();
started.then(
  () => tell({ ready: true }),
  (error) => tell({ failed: `${error}` }),
);

addEventListener("message", async ({ data: { visit, order, upload } }) => {
  const answer = await started.catch(() => undefined);
  try {
    if (answer) tell({ visit, answer: answer(order, upload && new Uint8Array(upload)) });
  } catch (error) {
    tell({ failed: `${error}` });
  }
});
