// A page of plain parts round a table: the projector, and the teacher's and pupils' pages.

/** @import { Block, PageFrame } from "../frames.js" */
import { button, field } from "../shared/controls.js";
import { h, patch, plain, text } from "../shared/dom.js";
import { onDashboard } from "../shared/kit.js";
import { settling } from "../explore/settling.js";

const SMALLEST = 0.75;
const ALERT = { role: "alert", "data-id": "alert" };
const QUESTION = '[data-style="question"]';
const SVG = "http://www.w3.org/2000/svg";

/** @param {{size: number, path: string, name: string}} spec */
function qr({ size, path, name }) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return h("div.ck-qr", { role: "img", "aria-label": name }, picture);
}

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
    case "link":
      return h(
        "a.ck-button",
        {
          href: spec.href,
          "data-id": plain(spec.label),
          target: spec.download ? null : "_blank",
          download: spec.download && "",
        },
        text(spec.label),
      );
    case "qr":
      return qr(spec);
    case "chart":
      return settling(spec.chart);
    case "bars":
      return h(
        "div.ck-bars",
        {},
        spec.bars.map(({ label, value, goal, note }) =>
          h("label", {}, h("b", {}, text(label)), h("progress", { value, max: goal || 1 }), h("span", {}, text(note))),
        ),
      );
    case "table": {
      const heads = spec.heads.map((head) => h("th", { scope: "col" }, text(head)));
      const rows = spec.rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, block(cell)))));
      return h("table.ck-list", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
    }
    case "fold":
      return h("details.ck-fold", {}, h("summary", {}, text(spec.label)), h("div", {}, spec.parts.map(block)));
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
 * Put a head and a foot round a widget's stage.
 * @param {HTMLElement} root
 * @param {HTMLElement} stage
 * @param {(key: string) => void} act
 */
export function surround(root, stage, act) {
  const [head, foot] = [h("div.ck-head"), h("div.ck-foot")];
  stage.before(head);
  stage.after(foot);
  /** @type {Record<string, string>} */
  let keys = {};
  let [fittedTo, scale] = [head.firstChild?.textContent, 1];

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const active = document.activeElement;
    const ours = root.clientWidth && (active === document.body || active?.contains(root) || root.contains(active));
    if (!ours || !keys[event.key] || event.altKey || active instanceof HTMLSelectElement) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) act(keys[event.key]);
  }
  document.addEventListener("keydown", onKey, true);
  root.addEventListener("change", ({ target }) => keys.ArrowRight && target instanceof HTMLElement && target.blur());
  root.addEventListener("cardlib:onward", (event) => {
    event.stopPropagation();
    act("page:onward");
  });

  return {
    /** @param {PageFrame} frame */
    show(frame) {
      if (frame.leave) location.replace(frame.leave);
      keys = frame.keys ?? {};
      root.dataset.layout = frame.layout ?? "plain";
      root.toggleAttribute("data-bare", !frame.inner);
      const name = document.querySelector(".page-home span");
      if (frame.name && name) name.textContent = frame.name;
      const current = head.querySelector('[data-style="dots"] [aria-pressed="true"]');
      const asked = root.querySelector(QUESTION);
      patch(head, h("div.ck-head", {}, frame.head.map(block)));
      patch(foot, h("div.ck-foot", {}, frame.foot.map(block)));
      const dot = head.querySelector('[data-style="dots"] [aria-pressed="true"]');
      if (dot !== current) dot?.scrollIntoView({ block: "nearest", inline: "center" });
      followQuestion(root, asked);
    },
    /** On a projector nobody scrolls, so the type gives way, down to a point, until all of it is on the screen. */
    fit() {
      if (root.dataset.layout !== "large" || !onDashboard()) return;
      const page = document.documentElement;
      const title = head.firstChild?.textContent;
      if (title !== fittedTo) [fittedTo, scale] = [title, 1];
      page.style.setProperty("--fit", `${scale}`);
      while (scale > SMALLEST && page.scrollHeight > innerHeight) {
        scale -= 0.05;
        page.style.setProperty("--fit", `${scale}`);
      }
    },
    close: () => document.removeEventListener("keydown", onKey, true),
  };
}
