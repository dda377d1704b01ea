// A running average with its 95% band, against a line. A function of plain data, for any screen.

/** @import { Settling, Spans } from "../frames.js" */
import { h, svg, text } from "../shared/dom.js";

/** The start would flatten the rest, so the average may leave the chart in this share of the count, and the band in that. */
const [EARLY, WIDE] = [0.06, 0.4];

/** Round numbers between two limits, no more than about `count`. @type {(low: number, high: number, count: number) => number[]} */
function ticks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step || 0);
}

/** @type {(value: number) => string} */
const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 3 }).replace("-", "−");

/** @param {Settling} spec */
function scale({ points, line, exact, reach }) {
  const count = points.at(-1)?.[0] ?? 0;
  const settled = points.filter(([n]) => n >= count * EARLY);
  const values = settled.flatMap(([n, mean, low, high]) => (n < Math.max(count * WIDE, 5) ? [mean] : [low, high]));
  values.push(line.value - reach, line.value + reach, exact?.value ?? line.value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return [low - (high - low) * 0.08, high + (high - low) * 0.08];
}

/** @param {Settling} spec */
export function settling(spec) {
  const { points, line, exact, most } = spec;
  const [low, high] = scale(spec);
  /** @type {(count: number) => number} */
  const x = (count) => (100 * count) / most;
  /** @type {(value: number) => number} */
  const y = (value) => (100 * (high - value)) / (high - low);
  /** @type {(part: number) => string[]} */
  const path = (part) => points.map((point) => `${x(point[0]).toFixed(2)},${y(point[part]).toFixed(2)}`);
  /** @type {(kind: string, value: number) => Element} */
  const level = (kind, value) => svg("line", { class: `ck-settling-${kind}`, x2: 100, y1: y(value), y2: y(value) });
  /** @type {(kind: string, label: Spans) => Element} */
  const key = (kind, label) => {
    const sample = svg(kind === "band" ? "rect" : "line", {
      class: `ck-settling-${kind}`,
      ...(kind === "band" ? { width: 28, height: 12 } : { x2: 28, y1: 6, y2: 6 }),
    });
    return h("li", svg("svg", { viewBox: "0 0 28 12", "aria-hidden": "true" }, sample), h("span", text(label)));
  };

  const rungs = ticks(low, high, 6);
  const last = points.at(-1);
  // The drawing stretches to its box, and the numbers are HTML, so that they are as legible on a phone as anywhere.
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    rungs.map((value) => level("grid", value)),
    svg("polygon", { class: "ck-settling-band", points: [...path(2), ...path(3).reverse()].join(" ") }),
    level("line", line.value),
    exact && level("exact", exact.value),
    svg("polyline", { class: "ck-settling-average", points: path(1).join(" ") }),
  );
  return h(
    "figure.ck-settling",
    h("figcaption", text(spec.title)),
    h(
      "div.ck-settling-plot",
      { role: "img", "aria-label": spec.alt },
      drawing,
      rungs.map((value) => h("span.ck-settling-y", { style: `top:${y(value)}%` }, figure(value))),
      ticks(0, most, 5).map((count) => h("span.ck-settling-x", { style: `left:${x(count)}%` }, figure(count))),
      last && h("span.ck-settling-now", { style: `left:${x(last[0])}%;top:${y(last[1])}%` }),
    ),
    h("p.ck-settling-across", text(spec.across)),
    h(
      "ul.ck-settling-keys",
      key("average", spec.average),
      key("band", spec.band),
      key("line", line.label),
      exact && key("exact", exact.label),
    ),
  );
}
