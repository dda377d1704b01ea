// A running chart with a line for each seat. Dashes and a key tell the lines apart without colour.

/** @import { Chart } from "../frames.js" */
import { h, plain, text } from "../shared/dom.js";

const COLOURS = ["#1f62d0", "#c22433", "#14613f", "#8a4fb8", "#a35a00", "#1d2433"];
const DASHES = ["none", "7 3", "2 3", "10 3 2 3", "4 4", "12 5"];

/** @param {number[][]} lines @param {number} first The first line's place among the colours. @param {number} top */
function plot(lines, first, top) {
  const paths = lines.map((values, at) => {
    const points = values.map(
      (value, x) => `${(100 * x) / Math.max(values.length - 1, 1)},${100 - (100 * value) / top}`,
    );
    const style = (first + at) % COLOURS.length;
    return `<polyline points="${points.join(" ")}" stroke="${COLOURS[style]}" stroke-dasharray="${DASHES[style]}"/>`;
  });
  const picture = h("span.ck-plot", { "data-art": paths.join("") });
  picture.innerHTML = `<svg viewBox="0 -2 100 104" preserveAspectRatio="none" aria-hidden="true">${paths.join("")}</svg>`;
  return picture;
}

/** @param {Chart} spec */
export function chart({ label, lines }) {
  const values = lines.map((line) => line.values.map(Number));
  const top = Math.max(1, ...values.flat());
  const key = lines.map(({ name }, at) => h("span", plot([[1, 1]], at, 2), `${name} ${values[at].at(-1)}`));
  return h(
    "div.ck-chart",
    { role: "group", "aria-label": plain(label) },
    h("div.ck-key", h("b", text(label)), key),
    h("div.ck-axis", { "aria-hidden": true }, h("span", `${top}`), h("span", "0")),
    plot(values, 0, top),
  );
}
