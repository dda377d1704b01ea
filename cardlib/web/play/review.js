// The review's controls, and its findings.

/** @import { Bar, Findings } from "../frames.js" */
import { button, gauge } from "../shared/controls.js";
import { h, text } from "../shared/dom.js";

/** @param {Bar} spec */
export function stepper({ buttons: [back, forward], slider, place }) {
  const range = h("input", { type: "range", "data-key": slider.key, min: 0, max: slider.most, value: slider.value });
  return [button(back), h("label.ck-slider", h("span", place), range), button(forward)];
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
