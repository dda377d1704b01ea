// A dashboard's line to its kernel, and the page's one alarm.
//
// The tables use one comm on the kernel's websocket, and none of Voila's front end, which is megabytes long and gives
// up on a widget after two seconds. Silence is never taken for a fault: the server is asked what has become of the
// kernel, and only its answer raises the alarm.

/** @import { Files, Kit, Message } from "../../../../../../web/host.js" */
/** @typedef {typeof import("../../../../../../web/link.js")} Link */
/** @typedef {"" | "slow" | "away" | "gone" | "failed" | "fault"} Trouble */

(() => {
  const PATIENCE_MS = 5000;
  const LOOK_MS = 1500;
  const STALLED_MS = 15000;
  const PROBE_MS = 60000;

  const { baseUrl = "/" } = document.documentElement.dataset;
  const alarm = /** @type {HTMLElement} */ (document.querySelector(".page-alarm"));
  const random = () => [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(16)).join("");
  /** @returns {string | undefined} */
  const kernelId = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").kernelId;

  // Jupyter refuses a request unless it echoes this cookie, which standalone Voila never sets.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http
  if (!xsrf()) document.cookie = `_xsrf=${random()}; path=/; SameSite=Lax`;

  // The alarm.

  /** @type {Trouble} */
  let trouble = "";
  /** @type {Trouble} What is left to say when the line is well. */
  let standing = "";
  let leaving = false;

  /** @param {Trouble} now */
  function show(now) {
    if (leaving) return;
    trouble = now;
    alarm.hidden = !now;
    alarm.dataset.trouble = now;
  }

  /** @returns {Promise<"here" | "busy" | "gone" | "away">} */
  async function probe() {
    try {
      const address = `${baseUrl}api/kernels/${kernelId() ?? "0-0-0-0-0"}`;
      const headers = { "X-XSRFToken": xsrf() };
      const answer = await fetch(address, { headers, cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
      if (answer.status >= 500) return "away"; // a proxy, answering for it
      if (!answer.ok) return "gone";
      return (await answer.json()).execution_state === "busy" ? "busy" : "here";
    } catch {
      return "away";
    }
  }

  function reload() {
    leaving = true;
    location.reload();
  }
  // With no server, a reload would leave the browser's own error page, which never tries again.
  alarm.querySelector("button")?.addEventListener("click", async () => {
    (await probe()) === "away" ? show("away") : reload();
  });

  // The front end. It comes from the server, while the kernel is still starting. If the server has no route for it,
  // or a file is lost or very late, the kernel is asked for it as in a notebook. Whichever comes first is used.

  /** @type {(ms: number) => Promise<void>} */
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  /** @type {Promise<Link> | undefined} */
  let installed;

  /** @param {string} [folder] */
  async function installFromServer(folder) {
    if (!folder) return;
    const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${folder}style.css` });
    /** @type {[Link, Kit, unknown]} */
    const [link, kit] = await Promise.all([
      import(`${folder}link.js`),
      fetch(`${folder}kit.json`).then((answer) => answer.json()),
      new Promise((onload, onerror) => document.head.append(Object.assign(styles, { onload, onerror }))),
    ]);
    if (!installed) link.install(kit);
    installed ??= Promise.resolve(link);
  }
  const served = installFromServer(document.currentScript?.dataset.folder).catch(console.warn);

  /** @param {Files} files */
  async function installFromKernel(files) {
    const loader = new Blob([files["notebook/modules.js"]], { type: "text/javascript" });
    return (await import(URL.createObjectURL(loader))).install(files);
  }

  // The line.

  const comm = random();
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {ReturnType<Link["attend"]> | undefined} */
  let board;
  let silentSince = 0;
  let patience = 3 * PATIENCE_MS;
  let ended = false; // the kernel has been restarted, and knows nothing of this page

  /** @param {string} type @param {object} content @param {ArrayBuffer[]} [buffers] */
  function post(type, content, buffers = []) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    const header = { msg_id: random(), msg_type: type, session: comm, username: "", version: "5.3" };
    const message = {
      header,
      parent_header: {},
      metadata: {},
      channel: "shell",
      content: { comm_id: comm, ...content },
    };
    if (!buffers.length) return socket.send(JSON.stringify(message));
    // Jupyter's framing for a message with one buffer: the number of parts, and where each begins.
    const text = new TextEncoder().encode(JSON.stringify(message));
    const head = new DataView(new ArrayBuffer(12));
    for (const [at, number] of [2, 12, 12 + text.length].entries()) head.setUint32(4 * at, number);
    socket.send(new Blob([head, text, buffers[0]]));
  }

  /** The last thing that the person did while the line was down. @type {(() => void) | undefined} */
  let unsent;

  /**
   * An Output widget shows only what is printed in answer to a message from Voila's front end. So where that is
   * loaded, taps go by its line. The answers still come by ours.
   * @type {typeof send | undefined}
   */
  let borrowed;
  document.addEventListener("cardlib:line", (event) => {
    borrowed = /** @type {CustomEvent<typeof send>} */ (event).detail;
  });

  /** @param {object} data @param {ArrayBuffer[]} [buffers] @returns {void} */
  function send(data, buffers) {
    const [tap, open] = ["token" in data, socket?.readyState === WebSocket.OPEN];
    if (tap && !open) unsent = () => send(data, buffers);
    silentSince ||= performance.now();
    tap && open && borrowed ? borrowed(data, buffers) : post("comm_msg", { data }, buffers);
  }

  async function attend() {
    const link = await installed?.catch(() => show("failed"));
    board ??= link?.attend("ck-place", { send, alarm: show });
  }

  /** @param {MessageEvent} event */
  function hear({ data }) {
    if (typeof data !== "string") return;
    const { header, content } = JSON.parse(data);
    const ours = content.comm_id === comm;
    if (["restarting", "dead"].includes(content.execution_state) || (ours && header.msg_type === "comm_close")) {
      ended = true;
      show("gone");
    } else if (ours) {
      /** @type {Message} */
      const message = content.data;
      if (silentSince && performance.now() - silentSince < PATIENCE_MS) patience = 3 * PATIENCE_MS;
      silentSince = 0;
      if (trouble !== "fault" || message.kind !== "pong") show(standing);
      if (message.kind === "assets") installed ??= installFromKernel(message.files);
      board ? board.deliver(message) : attend();
    }
  }

  function connect() {
    socket?.removeEventListener("message", hear);
    socket?.close();
    silentSince = performance.now();
    const host = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${host}${baseUrl}api/kernels/${kernelId()}/channels?session_id=${random()}`);
    socket.addEventListener("message", hear);
    socket.addEventListener("open", async () => {
      post("comm_open", { target_name: "cardlib", data: {} });
      send({ key: "ping" });
      unsent?.();
      unsent = undefined;
      board?.again();
      await Promise.race([served, pause(PATIENCE_MS)]);
      if (!installed) send({ key: "assets" });
      served.then(attend);
    });
  }

  async function look() {
    const cut = socket?.readyState === WebSocket.CLOSED;
    const silence = silentSince && performance.now() - silentSince;
    if (!(cut || ended || silence > PATIENCE_MS)) return;
    if (!trouble && !cut) show("slow");
    const asked = silentSince;
    const kernel = await probe();
    if (!cut && !ended && silentSince !== asked) return; // the answer came meanwhile
    if (kernel === "away") return show("away");
    if (kernel === "gone" || ended) {
      ended = true;
      return show("gone");
    }
    if (trouble === "away" || (cut && asked)) show("slow");
    if (!cut && silence < patience) return;
    if (!cut) patience *= 2; // a line can die without closing, but it may also just be that slow
    connect();
  }

  // While the page is arriving. Voila sends something at least every ten seconds: a heartbeat, if nothing else.

  let arrivedAt = performance.now();
  const arrivals = new MutationObserver(() => {
    arrivedAt = performance.now();
  });
  arrivals.observe(document.body, { childList: true, subtree: true });

  /** A browser says nothing of a page that is cut short, but leaves it loading for ever. */
  async function awaitTheRest() {
    const stalled = () => document.readyState === "loading" && performance.now() - arrivedAt > STALLED_MS;
    while (document.readyState === "loading" && !leaving) {
      const kernel = stalled() && (await probe());
      if (kernel && stalled()) kernel === "away" ? show("away") : kernel === "busy" || reload();
      await pause(LOOK_MS);
    }
  }
  awaitTheRest();

  // Voila gives up on a kernel that takes a minute to start, but goes on sending heartbeats.
  let heartbeats = 0;
  Object.assign(window, {
    voila_heartbeat() {
      if (kernelId()) return;
      show("slow");
      if (++heartbeats === 10) reload();
    },
    voila_finish() {},
  });

  // Once it has arrived.

  async function watch() {
    arrivals.disconnect();
    standing = document.querySelector("[data-whole]") ? "" : "failed";
    show(standing);
    // A table inside another widget has no place until Voila's front end has drawn that.
    const begin = () => !socket && document.querySelector(".ck-place") && connect();
    document.addEventListener("cardlib:place", begin);
    while (!leaving && !ended) {
      begin();
      await pause(standing ? PATIENCE_MS : LOOK_MS);
      if (!document.hidden && !leaving) await look();
    }
  }
  document.addEventListener("DOMContentLoaded", watch);

  // Voila's front end would shut the kernel down at beforeunload, which a tablet never sends and a download does.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    leaving = true;
    const form = new FormData();
    form.append("_xsrf", xsrf());
    if (kernelId()) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId()}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && reload());
})();
