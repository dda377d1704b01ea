// The review's controls above the table, and its findings below.

/** @import { Bar, Findings } from "../frames.js" */
import { button, field, gauge } from "../shared/controls.js";
import { h, text } from "../shared/dom.js";

/** @param {Bar} spec */
export function bar({ buttons: [back, forward], slider, place, field: eyes }) {
  const range = h("input", { type: "range", "data-key": slider.key, min: 0, max: slider.most, value: slider.value });
  return h("div.ck-stepper", button(back), h("label.ck-slider", h("span", place), range), button(forward), field(eyes));
}

/** @param {Findings} spec */
export function findings({ progress, notes, mistakes }) {
  return h(
    "div.ck-findings",
    progress && gauge(progress),
    mistakes.map(button),
    notes.map((note) => h(mistakes.length ? "p.ck-help" : "p", text(note))),
  );
}
