// The Real cards tab. As a rare screen it is one file: see screens.js.

/** @import { Asking, CardKey, CardSection, Dealt, Heaped, Keypad, Laying, PadLine, Picker, RealFrame, Row, Scores, TableCard } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { word } from "../shared/kit.js";
import { button, field, lines, notice } from "../shared/controls.js";
import { columns, h, patch, plain, text, within } from "../shared/dom.js";
import { learnTerms } from "../shared/glossary.js";
import { keepingFocus } from "../shared/input.js";
import { animal } from "../table/felt/faces.js";
import { face, minis, SYMBOLS, strip } from "../table/felt/felt.js";

const SMALLEST = 0.72;
const SHRINKS = { "data-shrinks": true, "data-keeps": "style", tabindex: 0 };

// A question being put: the facts and cards on the felt, the words, and the keypad.

/** @param {Row} spec */
function row({ key, label, cards, active, room }) {
  const places = cards.map((card, at) => h("span.ck-place-for", { "data-id": at }, face(card)));
  return h(
    "div.ck-row",
    { "data-id": key, "data-active": active, style: `--n:${cards.length + Number(room)}` },
    h(
      "div.ck-row-cards",
      places,
      room && h("span.ck-place-for", h("button.ck-gap", { "data-does": key, tabindex: -1, "aria-hidden": true })),
    ),
    h("button.ck-row-label", { "data-key": key, "aria-pressed": active }, text(label)),
  );
}

/** @param {CardKey} spec */
function cardKey({ card, key, name, dim }) {
  const suit = SYMBOLS[card?.[0] ?? ""];
  const about = { "data-key": key, "aria-label": name, "data-dim": dim, "data-suit": suit ? card?.[0] : "joker" };
  return h("button.ck-card-key", about, h("span", `${suit ?? "★"}\ufe0e`), h("b", suit ? card?.slice(1) : "JK"));
}

/** @param {Keypad} spec */
function keypad({ cards, buttons, digits, joker, back, clear, ok }) {
  const suits = [0, 13, 26, 39].map((at) => h("div.ck-suit-keys", cards.slice(at, at + 13).map(cardKey)));
  const wordy = buttons.some(({ label }) => plain(label).length > 4);
  const across = wordy ? 2 : Math.ceil(Math.sqrt(buttons.length));
  const grid = { "data-style": digits ? "typing" : wordy ? "words" : "signs", style: `--columns:${across}` };
  const keys = cards.length ? h("div.ck-card-keys", suits) : h("div.ck-choice-keys", grid, buttons.map(button));
  const controls = [h("div", { "data-style": "typing" }, button(back)), button(clear), joker && cardKey(joker)];
  return h("div.ck-keypad", keys, h("div.ck-controls", controls, button(ok)));
}

/** @param {Asking} spec @param {string} lang @param {HTMLElement} ours */
function asking(spec, lang, ours) {
  const count = spec.rows.reduce((sum, each) => sum + each.cards.length + Number(each.room), 0);
  const rows = h("div.ck-row-list", { style: `--all:${count};--rows:${spec.rows.length}` }, spec.rows.map(row));
  return [
    h(
      "div.ck-baize",
      spec.topics.length > 1 && h("div.ck-topics", spec.topics.map(button)),
      h("div.ck-facts", spec.facts.map(button)),
      spec.rows.length > 0 && h("div.ck-rows", rows),
      spec.strip && strip(spec.strip, 0),
    ),
    h(
      "div.ck-ruling",
      { ...SHRINKS, "data-tone": spec.tone },
      lines(spec.lines, lang),
      spec.prompt && h("p.ck-wanted", text(spec.prompt)),
      spec.topics.length > 0 && spec.lines.length === 0 && ours,
    ),
    spec.keypad && keypad(spec.keypad),
    spec.buttons.length > 0 && h("div.ck-real-bar", spec.buttons.map(button)),
  ];
}

// The pages with no keypad: setting up, the score sheet, and the card for the table.

/** Make its type smaller until nothing has to be scrolled to, as far as that can still be read. @param {Element} box */
function shrink(box) {
  for (let size = 1; size >= SMALLEST; size -= 0.04) {
    box.setAttribute("style", `--type:${size.toFixed(2)}`);
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

/** @param {Picker} spec */
const picker = ({ label, buttons, menu }) =>
  menu ? field(menu) : h("div.ck-picker", { role: "group" }, h("span", text(label)), h("div", buttons.map(button)));

/** @param {number} size */
function circle(size) {
  const backs = [...Array(size).keys()].map((at) => h("i", { style: `--turn:${(at / size).toFixed(4)}turn` }));
  return h("div.ck-places", backs);
}

/** @param {Heaped} spec */
const heap = ({ label, cards, count, ring }) =>
  h(
    "div.ck-heap",
    { "data-many": cards.length > 8 },
    ring ? circle(ring) : h("div.ck-row-cards", cards.length > 8 ? minis(cards, "ck-many") : cards.map(face)),
    h("span", text(label), count && [" ", h("b", count)]),
  );

/** @param {Dealt} spec */
function dealt({ top, count, name, across }) {
  const named = { role: "img", "aria-label": name };
  if (!across) return top && h("div.ck-dealt", face(top), h("b", named, `${count}`));
  const places = [...Array(count).keys()].map((at) => h("b", `${at + 1}`));
  return h("div.ck-numbered", { ...named, style: `--across:${across}` }, places);
}

/** The dealer sits at the bottom. @type {(seat: Dealt, at: number, all: Dealt[]) => HTMLElement} */
function seat(spec, at, all) {
  const angle = (2 * Math.PI * at) / all.length;
  return h(
    "div.ck-sitter",
    { style: `left:${50 - 50 * Math.sin(angle)}%;top:${50 + 50 * Math.cos(angle)}%` },
    h("div", animal(at), dealt(spec)),
    h(
      "div",
      spec.tags.map((tag) => h("span.ck-badge", text(tag))),
    ),
  );
}

/** @param {Laying} spec @param {HTMLElement} ours */
const laying = (spec, ours) => [
  h("div.ck-pickers", spec.pickers.map(picker)),
  h(
    "div.ck-baize",
    h("div.ck-heaps", spec.pack.map(heap)),
    h(
      "div.ck-round",
      { "data-crowd": spec.seats.length > 8 },
      h("div.ck-oval", spec.seats.map(seat), h("div.ck-heaps", spec.middle.map(heap))),
    ),
  ),
  h(
    "div.ck-ruling",
    SHRINKS,
    h(
      "ol",
      spec.steps.map((step) => h("li", text(step))),
    ),
    ours,
  ),
];

/** @type {(line: PadLine, at: number, all: PadLine[]) => HTMLElement} */
const padLine = ({ title, said, working, correct }, at, all) =>
  h(
    "div.ck-pad-line",
    { "data-id": `${all.length - at} of ${all.length}` },
    h(
      "details",
      { open: at === 0 },
      h("summary", h("b", text(title)), " ", text(said)),
      working.map((each) => h("p", text(each))),
    ),
    correct && button(correct),
  );

/** @param {Scores} spec @param {HTMLElement} ours */
function scores(spec, ours) {
  const boxes = spec.names.map(({ key, name, hint, most }, at) => {
    const about = { "data-key": key, value: name, placeholder: hint, "aria-label": hint, maxlength: most };
    return h("label.ck-menu", { "data-id": key }, animal(at), h("input", { ...about, autocomplete: "off" }));
  });
  const heads = spec.heads.map((head) => h("th", { scope: "col" }, text(head)));
  const rows = spec.tallies.map(({ name, total, points, ahead }) =>
    h(
      "tr",
      { "data-ahead": ahead },
      h("th", { scope: "row" }, name),
      [total, ...points].map((each) => h("td", each)),
    ),
  );
  return [
    h(
      "div.ck-sheet-of-scores",
      { tabindex: 0 },
      h(
        "div",
        spec.pickers.map(picker),
        h(
          "div.ck-state-of-play",
          { "data-warns": spec.warns, role: "status" },
          spec.said.map((each) => h("p", text(each))),
        ),
        boxes.length > 0 && h("div.ck-names", boxes),
        rows.length > 0 && h("div.ck-tallies", { tabindex: 0 }, h("table", columns(heads, rows))),
      ),
      h("div", spec.lines.map(padLine), ours),
    ),
    h("div.ck-real-bar", spec.buttons.map(button)),
  ];
}

/** @param {CardSection} spec */
function section({ title, entries, ordered }) {
  const each = entries.map(({ name, cards, text: about }) =>
    h("li", minis(cards, "ck-examples"), h("p", name && h("b.ck-entry", text(name)), about && text(about))),
  );
  return h("section", h("h3", text(title)), h(ordered ? "ol" : "ul", each));
}

/** @param {TableCard} spec @param {HTMLElement} ours */
const tableCard = (spec, ours) => [
  h("div.ck-pickers", spec.pickers.map(picker)),
  h("div.ck-table-card", SHRINKS, h("h2", text(spec.title)), h("div.ck-sections", spec.sections.map(section))),
  h("div.ck-real-bar", ours, h("button.ck-button", { "data-print": true }, text(spec.print))),
];

/** Only a copy of the card is printed, so that it works inside a notebook too. @param {HTMLElement} root */
function printCard(root) {
  const parts = [...root.querySelectorAll(".ck-table-card, .ck-ours")].map((part) => part.cloneNode(true));
  const sheet = h("div.ck.ck-printed", { lang: root.lang }, parts);
  document.querySelector(".ck-printed")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}

// The row of tabs, and whichever page is showing.

/** @param {RealFrame} frame */
function page({ shown, rules, lang }) {
  const chooser = document.querySelector('[data-tab="ours"]');
  const ours = h("p.ck-ours", text(rules), " ", chooser && h("a", { href: "#ours" }, word("changeRules", lang)));
  if (shown.view === "asking") return asking(shown, lang, ours);
  if (shown.view === "laying") return laying(shown, ours);
  return shown.view === "scores" ? scores(shown, ours) : tableCard(shown, ours);
}

/** @param {Surface} surface @returns {Screen<RealFrame>} */
export function open({ root, stage, live, signal }) {
  const fit = () => stage.querySelectorAll("[data-shrinks]").forEach(shrink);
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(stage);
  signal.addEventListener("abort", () => sizes.disconnect());
  root.addEventListener("click", (event) => within(event, "[data-print]") && printCard(root), { signal });

  return {
    show(frame) {
      const { shown } = frame;
      if (frame.glossary) learnTerms(frame.lang, frame.glossary);
      const tabs = h("div.ck-real-tabs", frame.tabs.map(button), frame.notice && notice(frame.notice));
      const fresh = h("div.ck-real", { "data-view": shown.view, "data-easy": frame.easy }, tabs, page(frame));
      keepingFocus(root, () => patch(stage, h("div.ck-stage", fresh)));
      fit();
      if (shown.view !== "asking") return;
      const chosen = stage.querySelector('.ck-facts [aria-pressed="true"]');
      const baize = stage.querySelector(".ck-baize");
      if (chosen) chosen.scrollIntoView({ block: "nearest" });
      // A long line of the pad outgrows the felt, and what is being entered comes last.
      else if (shown.keypad && !shown.topics.length) baize?.scrollTo(0, baize.scrollHeight);
      live.textContent = [...shown.lines.map((line) => line.text), shown.prompt ?? []].map(plain).join(" ");
    },
  };
}
