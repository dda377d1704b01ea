// A table frame: the prompt, the felt, the explanation, and the tools.

/** @import { TableFrame } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { bar } from "../play/review.js";
import { furigana, lines, notice, onward, tools } from "../shared/controls.js";
import { h, patch, plain, text } from "../shared/dom.js";
import { learnTerms } from "../shared/glossary.js";
import { keepingFocus } from "../shared/input.js";
import { ticker } from "../shared/sight.js";
import { finish } from "../shared/storage.js";
import { chart } from "./chart.js";
import { actions, drawFelt, strip } from "./felt/felt.js";
import { withMotion } from "./felt/motion.js";
import { raceKeeper } from "./felt/race.js";
import { ringMemory } from "./felt/ring.js";
import { panel, sheet } from "./panels.js";

/** @param {TableFrame} frame @param {number[]} gone The empty places of the ring. */
function draw(frame, gone) {
  const { felt, heading, lang } = frame;
  const next = onward(frame.onward, "button.ck-button.ck-primary");
  const opened = frame.panel && panel(frame.panel, lang);
  const asking = frame.panel?.kind === "seating";
  return [
    frame.notice && notice(frame.notice),
    asking && opened,
    heading && h("div.ck-heading", h("p.ck-title", text(heading.title)), h("p", text(heading.text))),
    frame.bar && bar(frame.bar),
    h(
      "div.ck-table.ck-box",
      h("div.ck-prompt", { "data-tone": frame.onward ? "right" : null }, h("p", text(frame.prompt)), next),
      felt.sheet ? h("div.ck-result", sheet(felt.sheet), actions(felt)) : drawFelt(felt, gone),
      !felt.sheet && felt.strips.length > 0 && h("div.ck-strips", felt.strips.map(strip)),
      h("div.ck-say", { "data-tone": frame.tone }, lines(frame.lines, lang)),
      felt.chart && chart(felt.chart),
    ),
    tools(frame.tools, furigana(lang)),
    !asking && opened,
  ];
}

/** @param {{name: string, text: string}} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {Surface} surface @returns {Screen<TableFrame>} */
export function open(surface) {
  const { root, stage, live } = surface;
  const emptyPlaces = ringMemory(surface);
  const races = raceKeeper(surface);
  const tickIn = ticker(surface);
  /** @type {string[]} */
  let spoken = [];

  /** Say what is new, and bring a correction or a hint into view. @param {TableFrame} frame */
  function tell(frame) {
    const sentences = [...frame.lines.map((line) => plain(line.text)), plain(frame.prompt)];
    const news = sentences.filter((sentence) => !spoken.includes(sentence));
    spoken = sentences;
    if (!news.length) return;
    live.textContent = news.join(" ");
    if (["wrong", "hint"].includes(frame.tone)) stage.querySelector(".ck-say")?.scrollIntoView({ block: "nearest" });
  }

  return {
    forget: races.forget,
    show(frame) {
      const opened = stage.querySelector(".ck-panel");
      const fresh = h("div.ck-stage", draw(frame, emptyPlaces(frame.felt.ring)));
      const change = () => patch(stage, fresh);
      // A card that is to be slapped must be there to read in the very paint that starts the clock.
      keepingFocus(root, frame.race ? change : () => withMotion(root, frame.felt.drawnFrom, change));
      const shown = stage.querySelector(".ck-panel");
      if (shown !== opened && !frame.done && !frame.bar) shown?.scrollIntoView({ block: "nearest" });

      root.toggleAttribute("data-ticking", frame.tick !== null || Boolean(frame.race));
      races.follow(frame.token, frame.race);
      // A bot thinks within its pause, so that a forced move takes as long as a hard one.
      tickIn(frame.tick === null ? null : frame.tick - (frame.steady ? surface.sinceAct() : 0));
      root.dataset.hinted = frame.hinted ?? "";
      if (frame.glossary) learnTerms(frame.lang, frame.glossary);
      if (frame.chosen) document.dispatchEvent(new CustomEvent("cardlib:chosen", { detail: frame.chosen }));
      if (frame.done) finish(frame.done.game, frame.done.step);
      if (frame.download) download(frame.download);
      tell(frame);
    },
  };
}
