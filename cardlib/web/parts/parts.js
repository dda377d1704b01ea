// A hand or a trick by itself, on a strip of felt as wide as its place.

/** @import { HandFrame, TrickFrame } from "../frames.js" */
/** @import { Screen, Surface } from "../host.js" */
import { h, patch, text } from "../shared/dom.js";
import { keepingFocus } from "../shared/input.js";
import { animal } from "../table/felt/faces.js";
import { handCard, played } from "../table/felt/felt.js";
import { spread } from "../table/felt/fit.js";
import { withMotion } from "../table/felt/motion.js";

const [SMALLEST, LARGEST] = [44, 72];

/** @param {HandFrame} frame */
function hand({ hand: cards, name, label, disabled }) {
  const held = cards.map((card) => handCard(card, { picking: true, drawnFrom: null }));
  if (disabled) for (const card of held) card.ariaDisabled = "true";
  return [label && h("p.ck-caption", label), h("div.ck-hand", { role: "group", "aria-label": name }, held)];
}

/** @param {TrickFrame} frame */
function trick({ turns, name: label }) {
  const each = turns.map(({ name, played: cards }, seat) =>
    h(
      "div.ck-seat",
      { "data-id": seat },
      played({ seat, played: cards }),
      name && h("div.ck-plate", { "data-anchor": seat }, animal(seat), h("span.ck-name", name)),
    ),
  );
  return h("div.ck-turns", { role: "group", "aria-label": label }, each);
}

/** @param {Surface} surface @returns {Screen<HandFrame | TrickFrame>} */
export function open({ root, stage, live, signal }) {
  function fit() {
    const felt = stage.querySelector(".ck-felt");
    if (!(felt instanceof HTMLElement)) return;
    const width = stage.clientWidth;
    const across = Math.max(felt.querySelectorAll(".ck-seat").length * 1.3, 6);
    const card = Math.floor(Math.max(SMALLEST, Math.min(LARGEST, width / across)));
    felt.setAttribute("style", `--card:${card}px;${spread(felt, card, width)}`);
  }
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(stage);
  signal.addEventListener("abort", () => sizes.disconnect());

  return {
    show(frame) {
      const held = frame.kind === "hand";
      const felt = h("div.ck-felt.ck-part", { "data-keeps": "style", "data-plays": !held });
      const notes = held ? frame.notes.map((note) => h("p", text(note))) : [];
      const fresh = h("div.ck-stage", felt, h("div.ck-notes", { role: "alert" }, notes));
      felt.append(h("div", held ? hand(frame) : trick(frame)));
      keepingFocus(root, () =>
        withMotion(root, null, () => {
          patch(stage, fresh);
          fit();
        }),
      );
      if (!held) live.textContent = frame.turns.flatMap((turn) => turn.played.map(({ name }) => name)).join("; ");
    },
  };
}
