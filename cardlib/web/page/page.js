// A page of plain parts round another screen, or round nothing: the projector, and the teacher's and pupils' pages.

/** @import { Block, Frame, PageFrame } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { button, field, progress } from "../shared/controls.js";
import { columns, h, patch, plain, svg, text } from "../shared/dom.js";
import { hasKeyboard } from "../shared/input.js";
import { onDashboard } from "../shared/kit.js";
import { settling } from "../shared/settling.js";

const BEAT_MS = 5000;
const SMALLEST = 0.75;
const ALERT = { role: "alert", "data-id": "alert" };
const QUESTION = '[data-style="question"]';
const CURRENT_DOT = '[data-style="dots"] [aria-pressed="true"]';

/** @param {Block} spec @returns {Element} */
function block(spec) {
  switch (spec.block) {
    case "text":
      return h(
        "p.ck-words",
        { "data-style": spec.style || null, ...(spec.style === "alert" && ALERT) },
        text(spec.text),
      );
    case "button":
      return button(spec);
    case "field":
      return field(spec);
    case "link": {
      const opens = spec.download ? { download: "" } : { target: "_blank" };
      return h("a.ck-button", { href: spec.href, "data-id": plain(spec.label), ...opens }, text(spec.label));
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
      const rows = spec.rows.map((row) => h("tr", ...row.map((cell) => h("td", block(cell)))));
      return h("table.ck-list", columns(heads, rows));
    }
    case "fold":
      return h("details.ck-fold", h("summary", text(spec.label)), h("div", spec.parts.map(block)));
    case "group":
      return h("div.ck-group", { "data-id": spec.id, "data-style": spec.style }, spec.parts.map(block));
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
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * @param {Surface} surface
 * @param {(surface: Surface) => Screen<Frame | null>} anyScreen
 * @returns {Screen<PageFrame & {serial?: number}>}
 */
export function open(surface, anyScreen) {
  const { root, stage, act, send, signal } = surface;
  const inner = anyScreen(surface);
  const [head, foot] = [h("div.ck-head"), h("div.ck-foot")];
  stage.before(head);
  stage.after(foot);
  /** @type {Record<string, string>} */
  let keys = {};
  let [fittedTo, scale] = [head.firstChild?.textContent, 1];
  let [beating, serial] = [0, 0];
  signal.addEventListener("abort", () => clearInterval(beating));

  /** A class page shows that it is there, and asks for any frame that it has missed. */
  const beat = () => document.hidden || send({ key: "sync", value: serial });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const picking = document.activeElement instanceof HTMLSelectElement;
    if (!hasKeyboard(root) || !keys[event.key] || event.altKey || picking) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) act(keys[event.key]);
  }
  document.addEventListener("keydown", onKey, { capture: true, signal });
  root.addEventListener("change", ({ target }) => keys.ArrowRight && target instanceof HTMLElement && target.blur());
  root.addEventListener("cardlib:onward", (event) => {
    event.stopPropagation();
    act("page:onward");
  });

  /** On a projector nobody scrolls, so the type gives way, down to a point, until all of it is on the screen. */
  function fit() {
    const page = document.documentElement;
    const title = head.firstChild?.textContent;
    if (title !== fittedTo) [fittedTo, scale] = [title, 1];
    page.style.setProperty("--fit", `${scale}`);
    while (scale > SMALLEST && page.scrollHeight > innerHeight) {
      scale -= 0.05;
      page.style.setProperty("--fit", `${scale}`);
    }
  }

  return {
    ...inner,
    async show(frame) {
      if (frame.leave) location.replace(frame.leave);
      if (frame.live) beating ||= window.setInterval(beat, BEAT_MS);
      serial = frame.serial ?? 0;
      keys = frame.keys ?? {};
      root.dataset.layout = frame.layout ?? "plain";
      root.toggleAttribute("data-quiet", frame.live);
      root.toggleAttribute("data-bare", !frame.inner);
      const name = document.querySelector(".page-home span");
      if (frame.name && name) name.textContent = frame.name;
      const current = head.querySelector(CURRENT_DOT);
      const asked = root.querySelector(QUESTION);
      patch(head, h("div.ck-head", frame.head.map(block)));
      patch(foot, h("div.ck-foot", frame.foot.map(block)));
      const dot = head.querySelector(CURRENT_DOT);
      if (dot !== current) dot?.scrollIntoView({ block: "nearest", inline: "center" });
      followQuestion(root, asked);
      await inner.show(frame.inner);
      if (frame.layout === "large" && onDashboard()) fit();
    },
  };
}
