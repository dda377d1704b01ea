// One screen: the words, the room for the felt, and a bar of buttons that never moves.

/** @import { Button, Spans, TableCore } from "../frames.js" */
/** @import { Surface } from "../host.js" */
/** @import { Child } from "../shared/dom.js" */
import { button, lines, switches } from "../shared/controls.js";
import { h, patch, plain, text, typeset } from "../shared/dom.js";
import { word } from "../shared/kit.js";
import { speaker } from "../shared/speech.js";
import { feltFitter } from "./felt/fit.js";

/**
 * @typedef {object} Parts
 * @property {string} kind
 * @property {string} lang
 * @property {TableCore} core
 * @property {Child} room The felt, or the scores in its place.
 * @property {Child} main The buttons that move things on.
 * @property {Child} [notice]
 * @property {Child} [lead] What is read first. Without it, the page's own words for the step stand there.
 * @property {Child} [story] What the prompt rests on.
 * @property {Child} [after] What follows the explanation, and may have to be scrolled to.
 * @property {Child} [over] A panel over the felt.
 * @property {Child} [fields] Kept with the tools.
 */

/** The most of an upright screen that the words may take. */
const TALK_SHARE = 0.5;
const TYPE_SIZES = [1, 0.92, 0.85, 0.8];

/** @param {string} id @param {Spans} title @param {Child} contents @param {string} lang @param {string} [closer] The key that closes it. */
export const overlay = (id, title, contents, lang, closer) =>
  h(
    "div.ck-panel.ck-over",
    { "data-id": id },
    h(
      "div.ck-over-head",
      h("p.ck-title", text(title)),
      closer && h("button.ck-button", { "data-does": closer }, word("close", lang)),
    ),
    h("div.ck-over-body", { tabindex: 0 }, contents),
  );

/** @param {Button[]} tools @param {Parts} parts */
function bar(tools, { main, fields, lang }) {
  const [pinned, rest] = [tools.filter(({ key }) => key === "hint"), tools.filter(({ key }) => key !== "hint")];
  const menu = rest.length > 0 && [
    h("button.ck-button.ck-menu-switch", { "data-menu": true }, word("menu", lang)),
    h("div.ck-more", rest.map(button), switches(lang), fields),
  ];
  return h("div.ck-deck", h("div.ck-tools", pinned.map(button), menu), h("div.ck-main", main));
}

/** @param {Parts} parts */
function draw(parts) {
  const { core, lang } = parts;
  const verdict = core.verdict && h("p.ck-verdict", text(core.verdict));
  const repeats = core.lines.some((each) => plain(each.text).includes(plain(core.prompt)));
  return h(
    "div.ck-screen",
    { "data-kind": parts.kind, "data-easy": core.easy },
    h(
      "div.ck-talk",
      { tabindex: 0 },
      parts.notice,
      h("div.ck-lead", { "data-id": parts.lead ? "own" : "page", "data-kept": !parts.lead }, parts.lead),
      h(
        "div.ck-asked",
        { "data-repeats": repeats },
        parts.story,
        h("div.ck-prompt", h("p", text(core.prompt)), speaker(lang)),
      ),
      h("div.ck-say", { "data-tone": core.tone, "data-running": core.running }, verdict, lines(core.lines, lang)),
      parts.after,
    ),
    h("div.ck-room", parts.room),
    parts.over,
    bar(
      core.tools.filter(({ primary }) => !primary),
      parts,
    ),
  );
}

/**
 * Give the words the height that the instruction and the answer need. The older lines of a commentary give way first,
 * then the lead once there is an answer, and last the size of the type.
 * @param {HTMLElement} screen
 * @param {number[]} sizes Those that the type may have, largest first.
 */
function fitTalk(screen, sizes) {
  const talk = /** @type {HTMLElement} */ (screen.querySelector(".ck-talk"));
  const say = /** @type {HTMLElement} */ (talk.querySelector(".ck-say"));
  /** The height down to the end of a part. @param {Element | null} part */
  const downTo = (part) =>
    Math.ceil((part ?? say).getBoundingClientRect().bottom - talk.getBoundingClientRect().top + talk.scrollTop) + 8;
  const study = screen.dataset.kind === "lesson" ? talk.querySelector('[data-id="study"]') : null;
  const all = () => downTo(say.hasChildNodes() ? say : (study ?? talk.querySelector(".ck-asked")));
  talk.removeAttribute("style");
  talk.removeAttribute("data-brief");
  const past = say.hasAttribute("data-running") ? [...say.querySelectorAll(".ck-line:not(:last-child)")] : [];
  for (const each of past) each.removeAttribute("data-past");
  for (const each of past) each.toggleAttribute("data-past", all() > talk.clientHeight);
  if (all() <= talk.clientHeight) return;
  talk.toggleAttribute("data-brief", say.hasChildNodes() || screen.dataset.kind === "question");
  // After a right answer, or while a trick is held, the rest may be scrolled to.
  const gist = say.dataset.tone === "right" ? 2 : say.matches('[data-tone="plain"]:not([data-running])') ? 1 : 0;
  const last = say.querySelectorAll(".ck-line")[gist - 1];
  for (const size of sizes) {
    if (size < 1) talk.style.setProperty("--type", `${size}em`);
    const needed = last ? downTo(last) : all();
    talk.style.setProperty("--talk", `${Math.min(needed, screen.clientHeight * TALK_SHARE)}px`);
    if (needed <= talk.clientHeight + 1 || (study && !say.hasChildNodes())) return;
  }
}

/** Set the page's own words as the table sets its own. @param {Element} words */
function adopt(words) {
  for (const holder of words.querySelectorAll(":not(.ck-suit)")) {
    for (const node of [...holder.childNodes]) {
      if (node instanceof Text) node.replaceWith(...typeset(node.data));
    }
  }
  return words;
}

/** Returns what draws a frame's parts, and keeps them fitted to the screen. @param {Surface} surface */
export function stageKeeper({ stage, prose, signal }) {
  const fitFelt = feltFitter();
  let [scene, told] = ["", ""];

  function fit() {
    const screen = stage.querySelector(".ck-screen");
    if (!(screen instanceof HTMLElement) || !screen.clientWidth) return;
    const room = /** @type {HTMLElement} */ (screen.querySelector(".ck-room"));
    // Browsers differ in how tall a line with readings is. Smaller type makes room for a felt that does not fit.
    for (const at of TYPE_SIZES.keys()) {
      fitTalk(screen, TYPE_SIZES.slice(at));
      fitFelt(room, scene);
      if (!room.hasAttribute("data-scrolls")) break;
    }
  }
  const sizes = new ResizeObserver(fit);
  sizes.observe(stage);
  document.addEventListener("cardlib:furigana", fit, { signal });
  signal.addEventListener("abort", () => sizes.disconnect());

  /** @param {Parts} parts @param {string} [afresh] While this stays the same, the cards keep their size if they can. */
  return (parts, afresh = "") => {
    scene = afresh;
    patch(stage, h("div.ck-stage", draw(parts)));
    const lead = stage.querySelector(".ck-lead[data-kept]:empty");
    lead?.append(...prose.map(adopt));
    fit();
    const talk = /** @type {HTMLElement} */ (stage.querySelector(".ck-talk"));
    const now = JSON.stringify([parts.core.prompt, parts.core.lines]);
    if (now !== told) talk.scrollTop = 0;
    told = now;
    document.dispatchEvent(new Event("cardlib:dialog")); // a panel may have covered the felt
  };
}
