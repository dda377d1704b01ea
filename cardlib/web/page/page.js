// A page of plain parts round another screen, or round nothing: the projector, and the teacher's and pupils' pages.

/** @import { Block, Frame, PageFrame } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { button, field, progress } from "../shared/controls.js";
import { columns, h, patch, plain, svg, text, within } from "../shared/dom.js";
import { hasKeyboard } from "../shared/input.js";
import { onDashboard, word } from "../shared/kit.js";
import { download } from "../shared/progress.js";
import { settling } from "../shared/settling.js";
import { sounding } from "../shared/sound.js";

const ALERT = { role: "alert", "data-id": "alert" };
const QUESTION = '[data-style="question"]';
const REFUSAL = { role: "alert", "data-id": "refusal" };
const CURRENT_DOT = '[data-style="dots"] [aria-pressed="true"]';

/** @type {(specs: Block[], lang: string) => Element[]} */
const blocks = (specs, lang) => specs.map((spec) => block(spec, lang));

/** @param {Block} spec @param {string} lang @returns {Element} */
function block(spec, lang) {
  switch (spec.block) {
    case "text":
      return h(
        "p.ck-words",
        {
          "data-style": spec.style || null,
          ...(spec.style === "alert" && ALERT),
          ...(spec.style === "refusal" && REFUSAL),
        },
        text(spec.text),
      );
    case "button":
      return button(spec);
    case "field":
      return field(spec);
    case "link": {
      const opens = spec.download ? { download: "" } : { target: spec.href.startsWith("#") ? null : "_blank" };
      return h("a.ck-button", { href: spec.href, "data-id": plain(spec.label), ...opens }, text(spec.label));
    }
    case "entry": {
      const input = h("input", { type: "text", inputmode: "url", "data-key": spec.key, maxlength: spec.limit });
      return h("label.ck-menu", h("span", text(spec.label)), input);
    }
    case "copy": {
      const input = h("input", { type: "text", readonly: true, value: spec.text, "aria-label": plain(spec.label) });
      return h("div.ck-menu.ck-copy", input, h("button.ck-button", { "data-copy": true }, text(spec.label)));
    }
    case "qr": {
      const picture = svg("svg", { viewBox: `0 0 ${spec.size} ${spec.size}` }, svg("path", { d: spec.path }));
      return h("div.ck-qr", { role: "img", "aria-label": spec.name }, picture);
    }
    case "chart":
      return settling(spec.chart);
    case "bars": {
      const bars = spec.bars.map((bar) =>
        h("label", h("b", text(bar.label)), progress(bar), h("span", text(bar.note))),
      );
      return h("div.ck-bars", bars);
    }
    case "table": {
      const heads = spec.heads.map((head) => h("th", { scope: "col" }, text(head)));
      const rows = spec.rows.map((row) => h("tr", ...row.map((cell) => h("td", block(cell, lang)))));
      return h("table.ck-list", columns(heads, rows));
    }
    case "fold":
      return h("details.ck-fold", h("summary", text(spec.label)), h("div", blocks(spec.parts, lang)));
    case "popup": {
      const switches = spec.id === "options" && h("div.ck-switches", { "data-kept": true });
      const opener = h("summary", h("span", plain(spec.label) ? text(spec.label) : word("menu", lang)));
      return h("details.ck-popup", { "data-id": spec.id }, opener, h("div", blocks(spec.parts, lang), switches));
    }
    case "group":
      return h("div.ck-group", { "data-id": spec.id, "data-style": spec.style }, blocks(spec.parts, lang));
  }
}

/**
 * Bring a new question into view, with the focus on its harmless answer; and afterwards give the focus back.
 * @param {HTMLElement} root
 * @param {Element | null} before The question that was open before this frame.
 */
function followQuestion(root, before) {
  const question = root.querySelector(QUESTION);
  if (question === before) return;
  question?.scrollIntoView({ block: "nearest" });
  const opener = `[data-key="${before?.getAttribute("data-id")}"]`;
  const next = question ? question.querySelector(".ck-primary") : root.querySelector(opener);
  const shown = next?.closest(".ck-popup")?.firstElementChild ?? next;
  if (shown instanceof HTMLElement) shown.focus({ preventScroll: true });
}

/** Without HTTPS there is no clipboard, but a selection can still be copied. @param {HTMLElement | null} pressed */
async function copy(pressed) {
  const input = pressed?.previousElementSibling;
  if (!pressed || !(input instanceof HTMLInputElement)) return;
  input.select();
  const written = navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  pressed.toggleAttribute("data-copied", written ? await written : document.execCommand("copy"));
}

/** @param {HTMLElement} root @param {Element | null} [spared] */
function closePopups(root, spared) {
  for (const popup of root.querySelectorAll(".ck-popup[open]")) {
    const opener = /** @type {HTMLElement} */ (popup.firstElementChild);
    if (opener === spared) continue;
    if (popup.contains(document.activeElement)) opener.focus({ preventScroll: true });
    popup.removeAttribute("open");
  }
}

/**
 * If this is all that a dashboard shows, give it the whole window. Its own bar then stands in for the header.
 * @param {HTMLElement} root
 * @param {PageFrame} frame
 * @returns {Element[]} The header's switches and links, for the bar's menu.
 */
function takeWindow(root, { layout, live, lang }) {
  const header = document.querySelector(".page-head:not(:has(h1))");
  const alone = document.querySelectorAll("main > :is(.page-code, .page-markdown)").length === 1;
  if (layout === "desk" || layout === "form" || !onDashboard() || !header || !alone) return [];
  document.documentElement.toggleAttribute("data-fitted", true);
  document.documentElement.dataset.layout = root.dataset.layout;
  header.toggleAttribute("hidden", true);
  const sound = h("button", { "data-sound": true, "aria-pressed": sounding() }, word("sound", lang));
  const switches = [...header.querySelectorAll(".page-switches > *")];
  const taken = live ? switches : [sound, ...switches, ...header.querySelectorAll(".page-home")];
  for (const each of taken) each.classList.add("ck-button");
  return taken;
}

/**
 * @param {Surface} surface
 * @param {(surface: Surface) => Screen<Frame | null>} anyScreen
 * @returns {Screen<PageFrame>}
 */
export function open(surface, anyScreen) {
  const { root, stage, act, signal } = surface;
  const inner = anyScreen(surface);
  const [head, foot] = [h("div.ck-head"), h("div.ck-foot")];
  stage.before(head);
  stage.after(foot);
  /** @type {Record<string, string>} */
  let keys = {};
  /** @type {Element[] | undefined} */
  let switches;
  /** @type {HTMLElement | null} */
  let touched = null;
  root.addEventListener("pointerdown", (event) => (touched = within(event, "[data-style=form] > *")), { signal });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") closePopups(root);
    const picking = document.activeElement instanceof HTMLSelectElement;
    if (!hasKeyboard(root) || !keys[event.key] || event.altKey || picking) return;
    event.preventDefault();
    event.stopPropagation();
    globalThis.speechSynthesis?.cancel();
    if (!event.repeat) act(keys[event.key]);
  }
  document.addEventListener("keydown", onKey, { capture: true, signal });
  document.addEventListener("click", (event) => closePopups(root, within(event, "summary")), { signal });
  root.addEventListener("click", (event) => copy(within(event, "[data-copy]")), { signal });
  root.addEventListener("change", ({ target }) => keys.ArrowRight && target instanceof HTMLElement && target.blur());
  root.addEventListener("cardlib:onward", (event) => {
    event.stopPropagation();
    act("page:onward");
  });

  return {
    ...inner,
    async show(frame) {
      if (frame.leave) location.replace(frame.leave);
      if (frame.download) download(frame.download);
      keys = frame.keys ?? {};
      root.dataset.layout = frame.layout ?? "plain";
      root.toggleAttribute("data-quiet", frame.live);
      root.toggleAttribute("data-bare", !frame.inner);
      switches ??= takeWindow(root, frame);
      const current = head.querySelector(CURRENT_DOT);
      const asked = root.querySelector(QUESTION);
      const refused = root.querySelector('[data-id="refusal"]');
      const top = touched?.getBoundingClientRect().top;
      patch(head, h("div.ck-head", blocks(frame.head, frame.lang)));
      patch(foot, h("div.ck-foot", blocks(frame.foot, frame.lang)));
      head.querySelector(".ck-switches:empty")?.append(...switches);
      const dot = head.querySelector(CURRENT_DOT);
      if (dot !== current) dot?.scrollIntoView({ block: "nearest", inline: "center" });
      followQuestion(root, asked);
      // What is above a switch may grow, and Safari would let it slide from under the finger.
      if (top && touched?.isConnected && frame.layout === "form")
        scrollBy(0, touched.getBoundingClientRect().top - top);
      if (!refused) root.querySelector('[data-id="refusal"]')?.scrollIntoView({ block: "nearest" });
      await inner.show(frame.inner);
    },
  };
}
