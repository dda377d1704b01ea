// Explore: the question, the prediction, the buttons that run games, the chart and the verdict.

/** @import { Button, ExploreFrame, Inquiry, Conclusion } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { button } from "../shared/controls.js";
import { h, patch, plain, text } from "../shared/dom.js";
import { settling } from "../shared/settling.js";
import { ticker } from "../shared/sight.js";

/** @type {(buttons: Button[]) => HTMLElement} */
const row = (buttons) => h("div.ck-explore-row", buttons.map(button));

/** @param {Conclusion} spec */
const verdict = ({ side, book, answer, why, lines, exact }) =>
  h(
    "div.ck-explore-verdict",
    { "data-side": side ?? "open", "data-book": book },
    h("p.ck-title", text(answer)),
    h("p", text(why)),
    exact && h("p", text(exact)),
    lines.map((line) => h("p", text(line))),
  );

/** @param {Inquiry} spec */
function inquiry(spec) {
  /** @type {(at: number) => HTMLElement} */
  const step = (at) => h("p.ck-explore-step", h("b", String(at + 1)), h("span", text(spec.steps[at])));
  /** @type {(at: number, ...inside: HTMLElement[]) => HTMLElement} */
  const group = (at, ...inside) => h("div", { role: "group", "aria-label": plain(spec.steps[at]) }, step(at), inside);
  const notes = spec.notes.map((note) => h("p.ck-help", text(note)));
  return h(
    "div.ck-explore-parts",
    h(
      "div.ck-explore-ask",
      h("p.ck-explore-source", text(spec.source)),
      h("p.ck-title", { role: "heading", "aria-level": 2 }, text(spec.question)),
      h("p.ck-help", text(spec.how)),
      group(0, row(spec.predictions)),
      group(1, row(spec.runs), row(spec.tools), h("p.ck-help.ck-explore-status", text(spec.status))),
    ),
    h(
      "div.ck-explore-see.ck-box",
      step(2),
      settling(spec.chart),
      spec.reading && h("p.ck-explore-reading", text(spec.reading)),
      spec.verdict && verdict(spec.verdict),
    ),
    h("div.ck-explore-notes", notes),
  );
}

/** Draw a frame, and say what is new in it. @param {ExploreFrame} frame @param {Surface} surface */
function draw(frame, { stage, live }) {
  const now = frame.inquiry;
  const wasRunning = Boolean(stage.querySelector("[data-running]"));
  const running = frame.tick !== null;
  const fresh = h(
    "div.ck-explore",
    { "data-running": running, "data-easy": frame.easy },
    frame.topics.length > 1 && h("div.ck-explore-row.ck-explore-topics", frame.topics.map(button)),
    now ? inquiry(now) : h("p", text(frame.empty ?? [])),
  );
  patch(stage, h("div.ck-stage", fresh));
  if (!now) return;
  // The numbers change many times a second, so they are spoken only once the run has ended.
  const said = now.verdict
    ? [now.reading ?? [], now.verdict.answer, now.verdict.exact ?? [], ...now.verdict.lines]
    : [now.status];
  const sentence = said.map(plain).join(" ");
  if (live.textContent !== sentence) live.textContent = sentence;
  if (running && !wasRunning) stage.querySelector(".ck-settling")?.scrollIntoView({ block: "nearest" });
  if (wasRunning && !running) stage.querySelector(".ck-explore-verdict")?.scrollIntoView({ block: "nearest" });
}

/** @param {Surface} surface @returns {Screen<ExploreFrame>} */
export function open(surface) {
  const tickIn = ticker(surface);
  let ticked = "";
  return {
    forget: () => (ticked = ""),
    show(frame) {
      draw(frame, surface);
      surface.root.toggleAttribute("data-ticking", frame.tick !== null);
      if (frame.token !== ticked) tickIn(frame.tick); // one tick a position, however many views of the widget there are
      ticked = frame.token;
    },
  };
}
