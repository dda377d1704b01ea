// One place on the page: it hands each frame to a screen, and sends back what the person did.

/** @import { Act, Message, Port } from "./host.js" */
import { recall } from "./practice/mastery.js";
import { anyScreen } from "./screens.js";
import { h } from "./shared/dom.js";
import { listen } from "./shared/input.js";
import { onDashboard, word } from "./shared/kit.js";
import { choices, keepChoice } from "./shared/ours.js";
import { download } from "./shared/progress.js";
import { device, visit } from "./shared/storage.js";
import { warnThrough } from "./shared/unstored.js";

/** A dashboard's Markdown cells that come just before this place, in the same step. @param {HTMLElement} place */
function wordsAbove(place) {
  const cell = place.parentElement;
  const words = [];
  const selector = `.page-markdown[data-step="${CSS.escape(cell?.dataset.step ?? "")}"]`;
  for (let above = cell?.previousElementSibling; above?.matches(selector); above = above.previousElementSibling) {
    words.unshift(above);
  }
  return words;
}

/** @param {HTMLElement} place @param {Port} port @param {AbortSignal} signal */
export function mount(place, port, signal) {
  const stage = h("div.ck-stage");
  const alarm = h("div.ck-alarm", { role: "alert" });
  const live = h("div.ck-unseen", { role: "status" });
  // JupyterLab would otherwise take the keys for its own shortcuts.
  const root = h("div.ck", { "data-lm-suppress-shortcuts": true }, alarm, stage, live);
  place.append(root);
  signal.addEventListener("abort", () => root.remove());

  let lang = document.documentElement.lang === "ja" ? "ja" : "en";
  let actedAt = 0;
  let heard = ""; // our rules and any link to others, as the screen last knew them
  const news = () => JSON.stringify([choices(), location.hash.startsWith("#ours/") && location.hash]);

  /** @type {Act} */
  function act(key, value, buffers) {
    root.ariaBusy = "true";
    actedAt = performance.now();
    port.send({ key, token: root.dataset.token, value, ...screen.extras() }, buffers);
  }
  const sinceAct = () => performance.now() - actedAt;
  const prose = wordsAbove(place);
  const screen = anyScreen({ root, stage, live, prose, act, sinceAct, send: port.send, signal });
  listen(root, act);

  /** @param {string} problem */
  const raise = (problem) => alarm.replaceChildren(h("p", word(problem, lang)));

  return {
    /** @param {Message} message */
    async receive(message) {
      alarm.replaceChildren();
      if (message.kind === "pong" || message.kind === "assets") return;
      if (message.kind === "file") return download(message);
      lang = message.lang;
      if (root.lang !== lang) root.lang = lang; // setting it styles everything again
      if (message.kind === "fault") (port.alarm ?? raise)("fault");
      else {
        const inStep = heard === news();
        if (message.ours) keepChoice(message.ours);
        if (inStep) heard = news();
        await screen.show(message);
        if (message.kind === "page" && message.leave && inStep) heard = news();
        root.dataset.token = message.token;
        if (!(message.kind === "page" && message.live)) warnThrough(lang, port); // a class keeps its own progress
      }
      root.ariaBusy = "false";
    },
    /** Ask for the frame as it now is. Whatever was sent before may have been lost. */
    greet() {
      screen.forget();
      heard = news();
      const address = onDashboard() ? location.origin + location.pathname + location.hash : "";
      const kept = { mastery: recall(), ours: choices() };
      port.send({ key: "hello", device: device(), visit, language: navigator.language, address, ...kept });
    },
    behind: () => heard !== news(),
    unanswered() {
      if (!port.alarm) raise("rerun");
    },
  };
}
