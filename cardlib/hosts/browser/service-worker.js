// The service worker: it keeps one whole build of the site, and answers from that before the network.
//
// It is one statement, so that a copy which was cut short does not run. offline.py fills in the build.

(() => {
  /**
   * @typedef {{path: string, type: string}} Entry
   * @typedef {Entry & {hash: string}} Hashed
   * @typedef {Hashed & {zipped: string}} Large With the type of its contents, if it is compressed.
   * @typedef {object} Build
   * @property {string} name
   * @property {string} kit The folder of its code.
   * @property {Hashed} pack The contents of `packed`, end to end and compressed.
   * @property {(Entry & {size: number})[]} packed
   * @property {Large[]} alone The large files. The page has fetched them already, or an earlier build has them.
   * @property {Hashed[]} later Those that are kept only once they have been asked for.
   * @property {string} away The page to show for one of those, with no network.
   */
  /** @type {Build} */
  const build = JSON.parse("BUILD");
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const SITE = worker.registration.scope;
  /** Other sites may share the origin, and so the caches. */
  const OURS = `cardlib ${SITE} `;
  const CACHE = `${OURS}${build.kit} ${build.name}`;
  const PATHS = new Set([...build.packed, ...build.alone, ...build.later].map(({ path }) => path));
  /** The folders that are named after their contents, which an open page of an earlier build may still need. */
  const CODE = /^(kit|pyodide)-[0-9a-f]{12}\//;

  /** @param {string} path */
  const addressOf = (path) => SITE + path.split("/").map(encodeURIComponent).join("/");

  /** @type {(cache: Cache, file: Entry, body: Blob) => Promise<void>} */
  const put = (cache, { path, type }, body) =>
    cache.put(
      addressOf(path),
      new Response(body, { headers: { "Content-Type": type, "Content-Length": `${body.size}` } }),
    );

  /** @param {Blob} file */
  const unzipped = (file) => new Response(file.stream().pipeThrough(new DecompressionStream("gzip")));

  /** A large file, ready for use. Its address names its contents, so any build's will do. @param {Large} file */
  async function large(file) {
    const kept = await caches.match(addressOf(file.path));
    if (kept) return kept;
    const body = await obtain(file);
    if (!file.zipped) return new Response(body);
    return new Response(unzipped(body).body, { headers: { "Content-Type": file.zipped, "Cardlib-Unzipped": "yes" } });
  }

  /** The answer's contents, if they are that file's. @param {Hashed} file @param {Response | undefined} answer */
  async function checked(file, answer) {
    if (!answer?.ok) return;
    const contents = await answer.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents));
    const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hash === file.hash) return new Blob([contents]);
  }

  /** From the browser's own cache however stale, or else the server. @param {Hashed} file */
  async function obtain(file) {
    const address = addressOf(file.path);
    const body =
      (await checked(file, await fetch(address, { cache: "force-cache" }))) ??
      (await checked(file, await fetch(address, { cache: "reload" })));
    if (!body) throw new Error(`${address} is missing, or is not this build's`);
    return body;
  }

  /** Nothing is stored until everything has arrived and been checked. */
  async function fill() {
    const [pack, bodies] = await Promise.all([obtain(build.pack), Promise.all(build.alone.map(large))]);
    const unpacked = await unzipped(pack).arrayBuffer();
    const cache = await caches.open(CACHE);
    try {
      for (const [at, file] of build.alone.entries()) await cache.put(addressOf(file.path), bodies[at]);
      let at = 0;
      for (const file of build.packed) {
        await put(cache, file, new Blob([new Uint8Array(unpacked, at, file.size)]));
        at += file.size;
      }
    } catch (full) {
      await caches.delete(CACHE);
      throw full;
    }
  }

  /** Delete the builds that no open page runs on, and fetch this one again if something has emptied the caches. */
  async function tidy() {
    const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
    if (worker.registration.installing || worker.registration.waiting) return;
    for (const name of names.filter((each) => each.startsWith(OURS) && each !== CACHE)) {
      const [kit] = name.slice(OURS.length).split(" ");
      if (kit === build.kit || !held.some((lock) => lock.name === `${SITE}${kit}/`)) await caches.delete(name);
    }
    if (!names.includes(CACHE)) await fill();
  }

  /** @param {Hashed} file */
  async function fetchAndKeep(file) {
    const answer = await fetch(addressOf(file.path), { cache: "no-cache" });
    const body = await checked(file, answer.clone());
    if (body && (await caches.has(CACHE))) await put(await caches.open(CACHE), file, body).catch(() => {});
    return new Response(answer.body, answer); // A page may not be answered with one that was redirected.
  }

  /** @param {Request} request @param {string} path */
  async function answer(request, path) {
    const from = PATHS.has(path) ? { cacheName: CACHE } : {};
    const kept = await caches.match(addressOf(path), from).catch(() => undefined);
    if (kept) return kept;
    const later = build.later.find((file) => file.path === path);
    try {
      return await (later ? fetchAndKeep(later) : fetch(request));
    } catch (offline) {
      if (request.mode !== "navigate") throw offline;
      return new Response(build.away.replace("SITE", SITE), { headers: { "Content-Type": "text/html" } });
    }
  }

  worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(tidy()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
    const asked = decodeURIComponent(request.url.slice(SITE.length).split(/[?#]/)[0]);
    const path = [asked, `${asked}.html`, `${asked}index.html`].find((each) => PATHS.has(each) || CODE.test(each));
    if (path) event.respondWith(answer(request, path));
  });
})();
