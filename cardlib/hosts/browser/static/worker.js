// The worker: it starts Python, and passes the page's messages to kernel.py one at a time.

/** @import { Message } from "../../../web/host.js" */
/** @import { Disk, Python } from "./python.js" */
/**
 * @typedef {Record<string, string | null>} Saves Games in progress that have changed, by name; null if removed.
 * @typedef {{message: object, saves: Saves}} Order
 * @typedef {{frame: Message, saves: Saves}} Answer
 * @typedef {{loaded: number} | {ready: true} | {failed: string} | {visit: number, answer: string}} News
 * @typedef {{getBuffer(): {data: Uint8Array, release(): void}, destroy(): void}} Bytes Python's.
 */

const KIT = new URL("../../../", import.meta.url);
const PYODIDE = new URL("../RUNTIME/", KIT);

/** @type {(news: News) => void} */
const tell = (news) => postMessage(news);

const bytes = { expected: 0, arrived: 0 };

/** Its address names its contents, so any build's will do. There may be no caches. @param {URL} address */
const kept = async (address) => caches.match(address);

/** A compressed file, as it arrives. @param {URL} address @param {string} type */
async function unzipped(address, type = "application/octet-stream") {
  const answer = (await kept(address).catch(() => undefined)) ?? (await fetch(address));
  const { ok, body, headers } = answer;
  if (!ok || !body) throw new Error(`${address} could not be fetched`);
  if (headers.has("Cardlib-Unzipped")) return answer; // by the service worker, once and for all
  bytes.expected += Number(headers.get("Content-Length"));
  /** @type {Transformer} */
  const count = {
    transform(chunk, onward) {
      bytes.arrived += chunk.length;
      tell({ loaded: bytes.arrived / Math.max(bytes.expected, bytes.arrived) });
      onward.enqueue(chunk);
    },
  };
  const counting = new TransformStream(count, {}, { highWaterMark: Infinity }); // it arrives whether or not it is read yet
  const contents = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(contents, { headers: { "Content-Type": type } });
}

/** @param {Response} file */
const bodyOf = (file) => /** @type {ReadableStream<Uint8Array>} */ (file.body);

/** An import cannot wait for a promise. @param {Disk} disk @param {string} path */
function fetchStdlib(disk, path) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", new URL("stdlib.bin", PYODIDE), false);
  request.send();
  if (request.status !== 200) throw new Error("the standard library could not be fetched");
  disk.writeFile(path, new Uint8Array(request.response));
}

/** @returns {Promise<{open(job: string): void, answer(order: string, upload?: Uint8Array): Bytes}>} */
async function start() {
  const [wasm, { default: create }, pack, data, snapshot, { loadPyodide }, starting] = await Promise.all([
    WebAssembly.compileStreaming(unzipped(new URL("wasm.bin", PYODIDE), "application/wasm")),
    unzipped(new URL("module.bin", PYODIDE), "text/javascript")
      .then((file) => file.blob())
      .then((code) => import(URL.createObjectURL(code))),
    unzipped(new URL("python.bin", KIT)).then((file) => file.arrayBuffer()),
    unzipped(new URL("data.bin", PYODIDE)).then(bodyOf),
    unzipped(new URL("snapshot.bin", KIT)).then(bodyOf),
    import(`${PYODIDE}pyodide.js`),
    import("./python.js"),
  ]);
  const { filling, fromSnapshot, withFiles } = starting;
  // Pyodide would fetch its standard library, and fetch and compile its WebAssembly. We have done both.
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(wasm, imports);
    const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    try {
      await filling(data)(new Uint8Array(buffer));
    } catch (error) {
      fail(error); // Pyodide only logs it
      throw error;
    }
    return { module: wasm, instance };
  };
  const options = await fromSnapshot(create, snapshot);
  /** @type {Python} */
  const python = await loadPyodide({ ...withFiles(new Uint8Array(pack)), indexURL: `${PYODIDE}`, ...options });
  // Pyodide holds on to its options. Handing the bytes to nobody frees them.
  if (options._loadSnapshot) structuredClone(null, { transfer: [options._loadSnapshot.buffer] });
  const { Kernel } = python.pyimport("cardlib.hosts.browser.kernel");
  return Kernel((/** @type {string} */ path) => fetchStdlib(python.FS, path));
}

/** @param {Bytes} bytes */
function decoded(bytes) {
  const view = bytes.getBuffer();
  const text = new TextDecoder().decode(view.data);
  view.release();
  bytes.destroy();
  return text;
}

/** @param {unknown} error */
const fail = (error) => tell({ failed: `${error}` });

const started = start();
started.then(() => tell({ ready: true }), fail);

addEventListener("message", async ({ data: { job, visit, order, upload } }) => {
  const kernel = await started.catch(() => undefined);
  try {
    if (job) kernel?.open(job);
    else if (kernel) tell({ visit, answer: decoded(kernel.answer(order, upload && new Uint8Array(upload))) });
  } catch (error) {
    fail(error);
  }
});
