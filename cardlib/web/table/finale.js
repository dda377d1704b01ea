// The end of a chapter: a small celebration, what the learner can now do, and what comes next.

/** @import { Finale } from "../frames.js" */
import { h, svg, text } from "../shared/dom.js";
import { onDashboard, word } from "../shared/kit.js";

const STAR = "m20 3 5.3 11.2 12.2 1.6-9 8.5 2.3 12.2L20 30.6 9.2 36.5l2.3-12.2-9-8.5 12.2-1.6Z";

/** @param {Finale} spec @param {string} lang */
export function finale(spec, lang) {
  const confetti = Array.from({ length: 24 }, (_, at) =>
    h("i", { style: `--x:${at * 4 + 1}%;--wait:${(at * at * 3 + at * 5) % 11}` }, `${"♠♥♣♦"[at % 4]}\ufe0e`),
  );
  const play = onDashboard() && document.querySelector('[data-tab="play"]');
  return h(
    "div.ck-finale",
    h("div.ck-confetti", { "aria-hidden": true }, confetti),
    h(
      "div.ck-box",
      svg("svg", { viewBox: "0 0 40 40", "aria-hidden": true }, svg("path", { d: STAR })),
      h("p.ck-title", text(spec.title)),
      h("p", text(spec.can)),
      h("p", h("b", text(spec.next))),
      play && h("a.ck-button", { href: "#play" }, word("playNow", lang)),
    ),
  );
}
