// A table frame: the prompt, the felt, the explanation, and the tools.

/** @import { TableFrame } from "../frames.js" */
import { chart } from "./chart.js";
import { button, line, notice } from "../shared/controls.js";
import { h, text } from "../shared/dom.js";
import { actions, drawFelt, strip } from "./felt/felt.js";
import { onDashboard, word } from "../shared/kit.js";
import { panel, sheet } from "./panels.js";
import { bar } from "../play/review.js";

/** A dashboard has this switch in its header. */
export const furigana = () =>
  h(
    "button.ck-button",
    {
      type: "button",
      "data-id": "furigana",
      "data-furigana": true,
      "aria-pressed": !document.querySelector(".no-furigana"),
    },
    word("furigana", "ja"),
  );

/** @param {TableFrame} frame @param {number[]} gone The empty places of the ring. */
export function drawTable(frame, gone) {
  const { felt, heading, lang } = frame;
  const onward =
    frame.onward &&
    onDashboard() &&
    h("button.ck-button.ck-primary", { type: "button", "data-id": "onward", "data-onward": true }, text(frame.onward));
  const opened = frame.panel && panel(frame.panel, lang);
  const asking = frame.panel?.kind === "seating";
  return [
    frame.notice && notice(frame.notice),
    asking && opened,
    heading && h("div.ck-heading", {}, h("p.ck-title", {}, text(heading.title)), h("p", {}, text(heading.text))),
    frame.bar && bar(frame.bar),
    h(
      "div.ck-table",
      {},
      h("div.ck-prompt", { "data-tone": frame.onward ? "right" : null }, h("p", {}, text(frame.prompt)), onward),
      felt.sheet ? h("div.ck-result", {}, sheet(felt.sheet), actions(felt)) : drawFelt(felt, gone),
      !felt.sheet && felt.strips.length > 0 && h("div.ck-strips", {}, felt.strips.map(strip)),
      h(
        "div.ck-say",
        { "data-tone": frame.tone },
        frame.lines.map((each) => line(each, lang)),
      ),
      felt.chart && chart(felt.chart),
    ),
    h("div.ck-tools", {}, frame.tools.map(button), lang === "ja" && !onDashboard() && furigana()),
    !asking && opened,
  ];
}
