// The site's line to Python in the worker. It is loaded once, however many pages follow.

/** @import { Kit, Message, Port } from "../../../web/host.js" */
/** @import { Answer, News } from "./worker.js" */
import { keepSite } from "./offline.js";
import { turnPages } from "./turning.js";

/** The page's head has started it. @type {{worker: Worker, news: Event[]}} */
const { worker, news } = Reflect.get(globalThis, "cardlib") ?? { worker: {}, news: [] };
const KEEP_MS = 1500; // after the first frames
const frontEnd = Promise.all([
  import("../../../web/link.js"),
  import("./saves.js"),
  fetch(new URL("../../../web/kit.json", import.meta.url)).then(
    (answer) => /** @type {Promise<Kit>} */ (answer.json()),
  ),
]);

/** @type {"starting" | "running" | "failed"} */
let python = "starting";
/** The number of the page that is showing. An answer to an earlier one is not drawn. */
let visit = 0;
/** @type {{deliver(message: Message): void, close(): void} | undefined} */
let board;

/** @param {"" | "failed" | "fault"} trouble */
function alarm(trouble) {
  const box = document.querySelector(".page-alarm");
  if (!(box instanceof HTMLElement)) return;
  box.hidden = !trouble || !document.querySelector(".ck-place");
  box.dataset.trouble = trouble;
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  if (python === "starting") python = "failed"; // or else it was this page's cell, and the next page may work
  alarm("failed");
}

/** @param {Event} event */
async function hear(event) {
  if (!(event instanceof MessageEvent)) return fail(event);
  /** @type {News} */
  const data = event.data;
  if ("loaded" in data) document.documentElement.style.setProperty("--loaded", data.loaded.toFixed(2));
  else if ("failed" in data) fail(data.failed);
  else if ("ready" in data) {
    python = "running";
    setTimeout(keepSite, KEEP_MS);
  } else {
    const { frame, saves } = /** @type {Answer} */ (JSON.parse(data.answer));
    (await frontEnd)[1].keep(saves);
    if (data.visit !== visit) return;
    alarm("");
    board?.deliver(frame);
  }
}
worker.onmessage = worker.onerror = hear;
news.splice(0).forEach(hear);

function leave() {
  visit++;
  board?.close();
}

async function arrive() {
  if (document.documentElement.hasAttribute("data-too-old")) return worker.terminate?.();
  const ours = visit;
  turnPages({ running: () => python === "running", leave, arrive });
  document.querySelector(".page-alarm button")?.addEventListener("click", () => location.reload());
  /** Those that were drawn when the site was written. @type {Message[]} */
  const frames = JSON.parse(document.getElementById("site-frames")?.textContent ?? "");
  const [link, saves, kit] = await frontEnd;
  if (ours !== visit) return;
  if (python === "failed") alarm("failed");

  /** @type {Port["send"]} */
  function send(message, [upload] = []) {
    worker.postMessage({ visit, upload, order: JSON.stringify({ message, saves: saves.news() }) });
    const early = frames.findIndex(({ screen }) => screen === message.screen);
    if (early >= 0 && python === "starting") queueMicrotask(() => board?.deliver(frames.splice(early, 1)[0]));
  }
  link.install(kit);
  board = link.attend("ck-place", { send, alarm });
}

const begin = () => arrive().catch(fail);
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", begin);
else begin();
