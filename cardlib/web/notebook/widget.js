// The kernel's one anywidget, which connects a notebook to the channel. Nothing here has a time limit.

/** @import { Files, Message } from "../host.js" */
/** @typedef {typeof import("../link.js")} Link */
/**
 * @typedef {object} Model The part of a widget's model that we use.
 * @property {(name: string) => string} get
 * @property {(event: string, listener: (message: Message) => void) => void} on
 * @property {(content: object, callbacks?: undefined, buffers?: ArrayBuffer[]) => void} send
 * @property {{get_model: (id: string) => Promise<Model>}} widget_manager
 */

const page = /** @type {Record<string, Promise<Link> | undefined>} */ (/** @type {unknown} */ (globalThis));
const SHARED = "cardlib-__STAMP__";
const LOOK_MS = 1000;

/** @type {(ms: number) => Promise<undefined>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Files} files */
async function install(files) {
  /** @type {typeof import("./modules.js")} */
  const modules = await import(
    URL.createObjectURL(new Blob([files["notebook/modules.js"]], { type: "text/javascript" }))
  );
  return modules.install(files);
}

/** Outputs that ipywidgets has given up on. It may be one of ours, which only the kernel can tell. */
const abandoned = () =>
  [...document.querySelectorAll(".jp-OutputArea-output.jupyter-widgets, .jupyter-widgets-error-widget")].filter(
    (output) => !output.closest(".ck-place") && !output.querySelector(".lm-Widget"),
  );

/** @param {Model} model @param {AbortSignal} signal */
async function connect(model, signal) {
  const name = model.get("line");
  /** @type {Model | undefined} */
  let found;
  while (!found) {
    if (signal.aborted) return;
    found = await model.widget_manager.get_model(name).catch(() => pause(LOOK_MS));
  }
  const line = found;
  /** @param {object} message @param {ArrayBuffer[]} [buffers] */
  function send(message, buffers) {
    try {
      line.send(message, undefined, buffers);
    } catch {
      // The kernel has gone. The table that gets no answer says so.
    }
  }

  // A dashboard has a line of its own, and borrows this one for its taps: see line.js.
  if (document.documentElement.hasAttribute("data-cardlib")) {
    document.dispatchEvent(new CustomEvent("cardlib:line", { detail: send }));
    return;
  }

  const sent = new Promise((resolve) =>
    line.on("msg:custom", (message) => {
      if (message.kind !== "assets") return;
      page[SHARED] ??= install(message.files);
      resolve(undefined);
    }),
  );
  for (let patience = 5000; !page[SHARED]; patience *= 2) {
    send({ key: "assets" });
    await Promise.race([sent, pause(patience)]);
  }
  const board = (await page[SHARED]).attend(`ck-on-${name}`, { send });
  line.on("msg:custom", board.deliver);

  const reported = new WeakSet();
  while (!signal.aborted) {
    const news = abandoned().filter((output) => !reported.has(output));
    for (const output of news) reported.add(output);
    if (news.length) send({ key: "rescue" });
    await pause(LOOK_MS);
  }
  board.close();
}

export default {
  /** @param {{model: Model, signal: AbortSignal}} context */
  initialize({ model, signal }) {
    connect(model, signal);
  },
  render() {
    requestAnimationFrame(() => document.dispatchEvent(new Event("cardlib:place")));
  },
};
